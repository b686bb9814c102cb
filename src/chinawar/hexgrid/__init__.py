"""A hex grid: coordinates, the labels printed on a map, and searches over the cost of a step."""

from chinawar.hexgrid.grid import Grid, MapSize
from chinawar.hexgrid.hexes import Hex, Hexside
from chinawar.hexgrid.labels import Labels, Layout
from chinawar.hexgrid.search import Routes, cheapest, flood

__all__ = ["Grid", "Hex", "Hexside", "Labels", "Layout", "MapSize", "Routes", "cheapest", "flood"]
