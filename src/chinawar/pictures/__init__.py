"""What a verdict can show beside its words. Each picture draws itself, in ASCII or as a file."""

from importlib import import_module
from typing import TYPE_CHECKING

from chinawar.pictures.hex_sketch import HexSketch
from chinawar.pictures.picture import Picture
from chinawar.pictures.plot import Plot
from chinawar.pictures.text_table import TextTable

__all__ = ["Area", "AreaMap", "HexSketch", "Picture", "Plot", "Shape", "TextTable", "shapes"]

if TYPE_CHECKING:
    from chinawar.pictures.area_map import Area, AreaMap, Shape, shapes
else:

    def __getattr__(name: str) -> object:
        """An area map is seldom wanted, and what it imports is slow to load."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.area_map"), name)
