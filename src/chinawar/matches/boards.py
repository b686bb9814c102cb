"""A match's board, described for the page to draw."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from chinawar.hexgrid import Grid, Hex
    from chinawar.pictures import Area


class Token(NamedTuple):
    """A counter on the board."""

    name: str
    label: str
    owner: str
    ready: bool = False
    """On hexes, whether it may be given an order now."""


class Board(NamedTuple):
    """`fills` gives each holder and owner one of eight colours, from 0."""

    areas: "Sequence[Area]"
    tokens: Mapping[str, Sequence[Token]]
    fills: Mapping[str, int]
    barriers: Sequence[tuple[str, str]] = ()
    notes: Sequence[str] = ()


class Town(NamedTuple):
    label: str
    holder: str
    is_large: bool = False


class HexBoard(NamedTuple):
    """Each layer is under the name that the key gives it. A hex in no terrain is left blank."""

    grid: "Grid"
    terrain: "Mapping[str, tuple[str, Collection[Hex]]]"
    """Each kind's colour, and its hexes."""
    lines: "Mapping[str, Collection[tuple[Hex, Hex]]]"
    """A `railway` or `road` joins each pair; a `river`, `lake` or `border` parts it."""
    regions: "Mapping[str, Collection[Hex]]"
    """Those whose names are printed on the map."""
    towns: "Mapping[Hex, Town]"
    marks: "Mapping[str, tuple[str, Collection[Hex]]]"
    """Each marker's sign, and the hexes that have one."""
    tokens: "Mapping[Hex | None, Sequence[Token]]"
    """Under None are those that may be brought on to the map."""
    colours: Mapping[str, str]
    """Of each owner and holder."""
    shaded: "Mapping[str, tuple[str, Collection[Hex]]]"
    """Areas that are always outlined, each with its owner."""
    overlays: "Mapping[str, tuple[str, Collection[Hex]]]"
    """Those that a player may lay over the map."""
    focus: "Collection[Hex]" = ()
    """Where a decision is wanted."""
    how: str = ""
    """What the seat that is waited for should tap."""
    notes: Sequence[str] = ()
