"""The command line."""

from chinawar.cli.app import main

__all__ = ["main"]
