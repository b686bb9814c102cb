"""Look-up tables, in which every value knows where it came from."""

from chinawar.tables.axes import NameAxis, NumberAxis, OddsAxis, ratio
from chinawar.tables.bands import Bands
from chinawar.tables.cells import Column, Origin
from chinawar.tables.chart import Chart
from chinawar.tables.headings import Heading
from chinawar.tables.lookups import ChartReader, Lookup, SheetReader
from chinawar.tables.sheet import Sheet
from chinawar.tables.table import Table

__all__ = [
    "Bands",
    "Chart",
    "ChartReader",
    "Column",
    "Heading",
    "Lookup",
    "NameAxis",
    "NumberAxis",
    "OddsAxis",
    "Origin",
    "Sheet",
    "SheetReader",
    "Table",
    "ratio",
]
