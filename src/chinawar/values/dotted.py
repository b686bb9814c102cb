"""The values inside plain data, each under a dotted name such as treasury.wu."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from chinawar.values.names import kebab
from chinawar.values.wording import shown


def leaves(plain: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Each value under its dotted name."""
    records = isinstance(plain, list) and any(isinstance(item, dict) for item in plain)
    if records or (isinstance(plain, dict) and plain):
        for key, item in children(plain).items():
            yield from leaves(plain[item], f"{name}.{key}" if name else key)
    else:
        yield name, text_of(plain)


def text_of(plain: Any) -> str:
    if plain is None or plain in ([], {}):
        return "none"
    return json.dumps(plain) if isinstance(plain, dict) else shown(plain)


def children(plain: Any) -> Mapping[str, Any]:
    """The key or index that each name stands for."""
    if isinstance(plain, list):
        if plain and all(isinstance(item, dict) and "name" in item for item in plain):
            return {str(item["name"]): index for index, item in enumerate(plain)}
        return {str(index + 1): index for index in range(len(plain))}
    return {kebab(key) if "_" in key else key: key for key in plain}
