"""What a verdict can show beside its words. Each picture draws itself, in ASCII or as a file."""

from chinawar.pictures.area_map import Area, AreaMap, Shape, shapes
from chinawar.pictures.hex_sketch import HexSketch
from chinawar.pictures.picture import Picture
from chinawar.pictures.plot import Plot
from chinawar.pictures.text_table import TextTable

__all__ = ["Area", "AreaMap", "HexSketch", "Picture", "Plot", "Shape", "TextTable", "shapes"]
