"""Reading files as people save them, and writing them without loss."""

from chinawar.files.delimited import Row, join_rows, split_rows
from chinawar.files.reading import decode, parse_toml, read_bytes, read_if_present, read_toml
from chinawar.files.writing import replace_file, system_failures, write_file

__all__ = [
    "Row",
    "decode",
    "join_rows",
    "parse_toml",
    "read_bytes",
    "read_if_present",
    "read_toml",
    "replace_file",
    "split_rows",
    "system_failures",
    "write_file",
]
