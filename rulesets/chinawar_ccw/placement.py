"""Where may this piece go? The rules for each kind are in `sites`."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, Step, argument, option
from chinawar.errors import BadInput
from chinawar_ccw.board import Board, some
from chinawar_ccw.control import Control
from chinawar_ccw.drawing import Drawing, marked
from chinawar_ccw.forces import Kind
from chinawar_ccw.rulings import GarrisonBaseUnderKmt
from chinawar_ccw.sites import Piece, Sites
from chinawar_ccw.sketch import OnBoard
from chinawar_ccw.terms import BASE_MARKERS, Side, Zone
from chinawar_ccw.war_zones import Commands, check_garrison_base, may_rebuild, named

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
        sites = Sites(referee, control, self.zone)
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
            referee.show(Drawing(control, hexes, marked(hexes, "*", "may go here"), against))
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
        is_out = zone in self.hq_out or board.hq_zone(zone) not in (None, zone)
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
