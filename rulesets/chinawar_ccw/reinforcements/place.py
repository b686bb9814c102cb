"""Where each kind of piece may be put on the map."""

from collections.abc import Callable, Iterator
from functools import cached_property

from attrs import frozen

from chinawar.adjudication import Input, Referee, Step, argument, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import Named
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.position import Board, some
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, only_ningsias
from chinawar_ccw.pieces.war_zones import Commands, check_garrison_base, may_rebuild, named
from chinawar_ccw.rulings import GarrisonBaseUnderKmt
from chinawar_ccw.supply.lines import SupplyLines
from chinawar_ccw.terms import BASE_MARKERS, MAJOR_CITY, Side, Zone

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


_PLA = (Piece.GUERRILLA, Piece.BASE, Piece.GARRISON_BASE, Piece.PLA_UNIT)
_BY_ZONE = (Piece.GARRISON_BASE, Piece.KMT_UNIT, Piece.HQ)
_WHERE = {
    Piece.GUERRILLA: Step(
        "15.1", "on a railway within 3 of the PLA, clear of KMT ZOCs and big towns"
    ),
    Piece.BASE: Step("19.5.1.C", "in the hex or ZOC of a PLA unit that is in supply"),
    Piece.GARRISON_BASE: Step("19.5.2.C", "anywhere in the zone"),
    Piece.PLA_UNIT: Step("9.4.A", "on a marker from an earlier turn"),
    Piece.KMT_UNIT: Step("19.1.B", "at its HQ, or a KMT inland town in the HQ's zone"),
    Piece.CP: Step("19.1.C", "at any KMT town or city"),
    Piece.HQ: Step("13.5.C", "no place is given; by our reading, a KMT town in its home zone"),
    Piece.SUPPLY: Step("12.1.B", "on the south edge, or at Shanghai"),
    Piece.FORTRESS: Step("10.5.B", "where a supply unit stands"),
    Piece.AIRCRAFT: Step("11.2.3.A", "on a KMT city of 3 or more points"),
}
_THEN = {
    Piece.GUERRILLA: Step("15.5", "place or move guerrillas as the PLA Movement Phase ends"),
    Piece.BASE: Step("19.5.1.B", "it defends at once, and takes units from next turn"),
    Piece.GARRISON_BASE: Step("19.5.1.B", "it defends at once, and takes units from next turn"),
    Piece.SUPPLY: Step("12.3.A", "alone in a PLA ZOC it is destroyed at once"),
    Piece.FORTRESS: Step("10.5", "swap the supply unit for it as the Movement Phase ends"),
    Piece.AIRCRAFT: Step("11.2.3.C", "remove a supply unit to pay for it"),
}
_ANY_ARRIVAL = Step("19.8", "it may arrive in an enemy ZOC")


@frozen
class PlaceOutcome:
    piece: Piece
    hexes: tuple[str, ...]

    def __str__(self) -> str:
        return f"It may go in {some(self.hexes, 'or')}" if self.hexes else "It has nowhere to go"


class Place(OnBoard[PlaceOutcome]):
    """Show where a new or returning piece may be placed, or check one hex."""

    examples = (
        "guerrilla --map 12x10 --rails 0501..0510 --pla 0303 --kmt 0506",
        "base 0404 --map 12x10 --pla 0403 --bases 0808",
        "kmt-unit --zone honan --map 8x6 --kmt 0303:hq:honan --cities 0505:2",
    )
    usual_options = "zone position map kmt pla"

    piece: Input[Piece] = argument("what is placed")
    hex: str | None = argument("the hex to check", default=None)
    zone: Input[Zone | None] = option("its command, or the zone that it is for", default=None)
    hq_out: Input[Commands] = option("commands whose HQ has left its home zone", default=())
    hq_lost: Input[Commands] = option("commands whose HQ is eliminated", default=())
    abandoned: Input[Commands] = option("commands that gave up their zone", default=())

    def validate(self) -> None:
        if self.zone and self.piece not in (*_BY_ZONE, Piece.PLA_UNIT):
            raise BadInput(f"zones do not matter to `place {self.piece}`; leave out --zone")
        stated = self.hq_out.anyone or self.hq_lost.anyone or self.abandoned.anyone
        if stated and not (self.piece is Piece.KMT_UNIT and self.zone):
            raise BadInput(
                "--hq-out, --hq-lost and --abandoned are for `place kmt-unit --zone ZONE`; "
                "type that, or leave them out"
            )
        super().validate()

    def adjudicate(self, referee: Referee) -> PlaceOutcome:
        board, piece = self.board(referee), self.piece
        control = Control(referee, board)
        sites = Sites(control, self.zone)
        self._check_piece(referee, board)
        if self.hex is None:
            hexes = [where for where in board.grid if not any(sites.objections(piece, where))]
        else:
            hexes = [board.grid.hex(self.hex)]
            for rule, cause in sites.objections(piece, hexes[0]):
                referee.forbid(rule, "not in {}: {}", board.label(hexes[0]), cause)
        rule, place = _WHERE[piece]
        if piece is Piece.GARRISON_BASE and referee.ruled(GarrisonBaseUnderKmt.NO):
            place += " that the KMT does not hold"
        referee.note(rule, place)
        held = board.holding(Side.KMT, Kind.COMBAT, Kind.CP).intersection(hexes)
        if held and piece in (Piece.BASE, Piece.GARRISON_BASE):
            referee.note(
                "9.1.E",
                "no rule bars it under the KMT in {}, but while they stay that hex has no defense "
                "and takes no units",
                board.named(held, "or"),
            )
        if hexes:
            referee.now(*_THEN.get(piece, _ANY_ARRIVAL))
            against = Side.KMT if piece in _PLA else Side.PLA
            control.draw(hexes, marked(hexes, "*", "may go here"), against)
        return PlaceOutcome(piece, board.labels(hexes))

    def _check_piece(self, referee: Referee, board: Board) -> None:
        """What forbids it wherever it goes."""
        if self.piece is Piece.KMT_UNIT and self.zone is None and any(board.hqs):
            raise BadInput("a unit may arrive at its own HQ; say whose it is, as in --zone honan")
        if self.piece in _BY_ZONE and not board.ground.zones:
            referee.assume("the whole map is in its zone")
        elif self.piece in _BY_ZONE and self.zone is None:
            raise BadInput(f"where a {self.piece} goes depends on its zone; add --zone honan, say")
        if self.piece in (Piece.BASE, Piece.GARRISON_BASE):
            referee.require(len(board.bases) < BASE_MARKERS, "3.1", "all 20 markers are on the map")
        if self.piece is Piece.GARRISON_BASE and self.zone:
            check_garrison_base(referee, self.zone)
        if self.piece is Piece.SUPPLY and board.ground.south_is_assumed:
            referee.assume("row {} is the south edge", board.grid.rows[-1])
        if self.piece is Piece.KMT_UNIT and self.zone:
            self._check_command(referee, board, self.zone)

    def _check_command(self, referee: Referee, board: Board, zone: Zone) -> None:
        position = board.position
        is_out = zone in self.hq_out or board.hq_is_out(zone)
        allowed = may_rebuild(
            referee,
            zone,
            hq_lost=zone in position.hq_lost or zone in self.hq_lost,
            abandoned=zone in position.abandoned or zone in self.abandoned,
            hq_out=is_out,
        )
        if not (allowed and is_out):
            return
        if zone not in board.hqs and board.ground.zones:
            raise BadInput(
                f"{named(zone)} rebuilds in the zone that its HQ has gone to; "
                f"add the HQ, as in --kmt 0505:hq:{zone}"
            )
        if zone is Zone.PEKING:
            referee.assume("it is not militia")


class Sites:
    def __init__(self, control: Control, zone: Zone | None) -> None:
        self.referee, self.control, self.zone = control.referee, control, zone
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
        elif self.board.kmt_city(where) >= MAJOR_CITY:
            yield Step("16.1.C", "by our reading a KMT city of 3 or more points must be attacked")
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
        board = self.board
        if where not in self.ground.south and where not in self.ground.called("Shanghai"):
            yield Step("12.1.B", "it is not Shanghai, nor what this map takes as the south edge")
        elif where in board.pla_holds or where in self.control.base_area - board.held[Side.KMT]:
            yield Step("12.1.B", "the PLA holds it, which by our reading closes it")

    def _fortress(self, where: Hex) -> Iterator[Step]:
        supply = self.board.at(Side.KMT, where).of(Kind.SUPPLY)
        if where in self.board.forts:
            yield Step("10.5.A", "it has a fortress already")
        if not supply:
            yield Step("10.5.B", "no supply unit is there")
        elif only_ningsias(supply):
            yield Step("12.4.B", "Ningsia's supply unit serves only for an attack")
        if supply and not self.control.is_safe_for_supply(where):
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
