"""Where each kind of piece may be put on the map. A rule yields its objections to one hex."""

from collections.abc import Callable, Iterator
from functools import cached_property

from chinawar.adjudication import Referee, Step
from chinawar.hexgrid import Hex
from chinawar.values import Named, fold
from chinawar_ccw.control import Control
from chinawar_ccw.forces import Kind
from chinawar_ccw.rulings import GarrisonBaseUnderKmt
from chinawar_ccw.supply_lines import SupplyLines
from chinawar_ccw.terms import MAJOR_CITY, Side, Zone

GUERRILLA_RANGE = 3  # 15.1.A


class Piece(Named):
    GUERRILLA = "guerrilla", "guerilla"
    BASE = "base", "marker"
    GARRISON_BASE = "garrison-base"
    PLA_UNIT = "pla-unit", "pla", "gun"
    KMT_UNIT = "kmt-unit", "kmt"
    CP = "cp", "police"
    HQ = "hq"
    SUPPLY = "supply"
    FORTRESS = "fortress", "fort"
    AIRCRAFT = "aircraft"


class Sites:
    def __init__(self, referee: Referee, control: Control, zone: Zone | None) -> None:
        self.referee, self.control, self.zone = referee, control, zone
        self.board, self.ground = control.board, control.board.ground

    def objections(self, piece: Piece, where: Hex) -> Iterator[Step]:
        if where in self.ground.sea or where in self.ground.foreign:
            yield Step("8.3.D", "it is in the sea, Mongolia or Korea")
            return
        yield from self._rules[piece](where)

    @cached_property
    def _rules(self) -> dict[Piece, Callable[[Hex], Iterator[Step]]]:
        return {
            Piece.GUERRILLA: self._guerrilla,
            Piece.BASE: self._base,
            Piece.GARRISON_BASE: self._garrison_base,
            Piece.PLA_UNIT: self._pla_unit,
            Piece.KMT_UNIT: self._kmt_unit,
            Piece.CP: self._cp,
            Piece.HQ: self._hq,
            Piece.SUPPLY: self._supply,
            Piece.FORTRESS: self._fortress,
            Piece.AIRCRAFT: self._aircraft,
        }

    def _guerrilla(self, where: Hex) -> Iterator[Step]:
        board = self.board
        if where not in self.ground.rail_hexes:
            yield Step("15.1.A", "it has no railway")
        if where not in self._guerrilla_range:
            yield Step("15.1.A", "it is over three hexes from any PLA unit or Base Area")
        if board.at(Side.KMT, where).fighters:
            yield Step("8.3.B", "a KMT unit is there")
        elif where in self.control.of(Side.KMT):
            yield Step("15.1.A", "it is in a KMT ZOC")
        if where in board.guerrillas:
            yield Step("15.1.B", "it has a guerrilla already")
        if self.ground.points(where) >= MAJOR_CITY:
            yield Step("8.3.B", "it is a city of 3 or more points")
        elif board.kmt_city(where) > 1:
            yield Step("15.1.C", "it is a KMT town of more than 1 point")

    @cached_property
    def _guerrilla_range(self) -> set[Hex]:
        homes = self.board.held[Side.PLA] | self.control.base_area
        return {near for home in homes for near in home.within(GUERRILLA_RANGE)}

    def _base(self, where: Hex) -> Iterator[Step]:
        if where in self.board.bases:
            yield Step("9.0.A", "it has a marker already")
        if where not in self._by_supplied_units:
            yield Step("19.5.1.C", "it is neither the hex nor the ZOC of a PLA unit in supply")

    @cached_property
    def _by_supplied_units(self) -> set[Hex]:
        supplied = filter(SupplyLines(self.control, Side.PLA).supplies, self.board.held[Side.PLA])
        return self.control.around(supplied) - self.board.forts

    def _garrison_base(self, where: Hex) -> Iterator[Step]:
        if where in self.board.bases:
            yield Step("9.0.A", "it has a marker already")
        yield from self._outside(self.zone, where, "19.5.2.C")
        held = self.board.at(Side.KMT, where) or self.board.kmt_city(where) >= MAJOR_CITY
        if held and self.referee.ruled(GarrisonBaseUnderKmt.NO):
            yield Step("19.5.2.C", "a KMT unit or city holds it, which by our reading bars it")

    def _pla_unit(self, where: Hex) -> Iterator[Step]:
        if where not in self.board.bases:
            yield Step("9.4.A", "it has no Base Area marker")
        if where in self.board.new_bases:
            yield Step("19.5.1.B", "its marker was placed this turn")
        if where in self.board.held[Side.KMT]:
            yield Step("8.1.D", "a KMT unit is there")
        yield from self._outside(self.zone, where, "19.2.D")

    def _kmt_unit(self, where: Hex) -> Iterator[Step]:
        hqs = self.board.hqs
        if where != hqs.get(self.zone, hqs.get(None)):  # an HQ that names no command is its own
            yield from self._kmt_town(where, "19.1.B")
            if where in self.ground.ports:
                yield Step("19.1.B", "it is a port, and the HQ is not there")
            yield from self._outside(self.board.hq_zone(self.zone), where, "19.1.B")

    def _cp(self, where: Hex) -> Iterator[Step]:
        yield from self._kmt_town(where, "19.1.C")

    def _hq(self, where: Hex) -> Iterator[Step]:
        for rule, cause in (
            *self._kmt_town(where, "13.5.C"),
            *self._outside(self.zone, where, "13.5.C"),
        ):
            yield Step(rule, f"{cause}, where by our reading an HQ returns")

    def _supply(self, where: Hex) -> Iterator[Step]:
        city, board = self.ground.cities.get(where), self.board
        if where not in self.ground.south and not (city and fold(city.name) == "shanghai"):
            yield Step("12.1.B", "it is neither on the south edge nor Shanghai")
        elif where in board.pla_holds or where in self.control.base_area - board.held[Side.KMT]:
            yield Step("12.1.B", "the PLA holds it, which by our reading closes it")

    def _fortress(self, where: Hex) -> Iterator[Step]:
        supply = self.board.at(Side.KMT, where).of(Kind.SUPPLY)
        if where in self.board.forts:
            yield Step("10.5.A", "it has a fortress already")
        if not supply:
            yield Step("10.5.B", "no supply unit is there")
        elif all(unit.is_ningsia_supply for unit in supply):
            yield Step("12.4.B", "Ningsia's supply unit serves only for an attack")
        if supply and where in self.control.of(Side.PLA) and where not in self.board.held[Side.KMT]:
            yield Step("12.3.A", "its supply unit has no escort in a PLA ZOC, and is destroyed")

    def _aircraft(self, where: Hex) -> Iterator[Step]:
        if self.board.kmt_city(where) < MAJOR_CITY:
            yield Step("11.2.3.A", "it is no KMT city of 3 or more points")

    def _kmt_town(self, where: Hex, rule: str) -> Iterator[Step]:
        if not self.board.kmt_city(where):
            yield Step(rule, "it is no KMT town or city")

    def _outside(self, zone: Zone | None, where: Hex, rule: str) -> Iterator[Step]:
        if zone and self.ground.zones and self.ground.zones.get(where) is not zone:
            yield Step(rule, f"it is not in the {zone.title()} zone")
