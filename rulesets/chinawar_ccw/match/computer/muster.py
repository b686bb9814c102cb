"""Where new pieces go: replacements, leaders, Base Areas and guerrillas."""

from chinawar.hexgrid import Hex
from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.computer.plan import Idea, Ideas
from chinawar_ccw.match.counters import hq_of
from chinawar_ccw.match.steps.leaders import PROMOTE
from chinawar_ccw.match.steps.movement import LAY, LIFT
from chinawar_ccw.match.steps.reinforcement import CHANGE, FOUND, REINFORCE, is_north
from chinawar_ccw.match.steps.replacement import REBUILD
from chinawar_ccw.match.steps.step import Intent
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import Side

CHANGES_AT = 0.6
"""The share of the KMT's factors at which the PLA would rather fight than slip away."""


def replacement(outlook: Outlook) -> Ideas:
    look = outlook.look

    def merit(intent: Intent) -> tuple[bool, float, float]:
        unit, where = look.counters[intent.unit], intent.where
        has_room = not look.stacking[Side.KMT].faults(
            where, [*look.board.at(Side.KMT, where), unit]
        )
        is_fed = look.lines[Side.KMT].supplies(where) or bool(look.fighters_in(where))
        odds = outlook.threat(where) / (outlook.defense(where, Side.KMT) + 1)
        if unit.kind is Kind.HQ:
            return True, 9, bool(look.fighters_in(where)) - odds
        need = (
            min(odds, 4) * look.ground.points(where) ** 0.5 - 9 * (not is_fed) - 9 * (not has_room)
        )
        return has_room, float(unit.attack), need

    wanted = (i for i in REBUILD.legal(look) if look.counters[i.unit].kind is not Kind.SUPPLY)
    for intent in sorted(wanted, key=merit, reverse=True)[:1]:
        yield Idea(REBUILD, intent, "it is most needed there")

    def pressure(intent: Intent) -> float:
        return outlook.threat(look.hex_of[hq_of(intent.zone)]) if intent.zone else 0

    for intent in sorted(PROMOTE.legal(look), key=pressure, reverse=True):
        yield Idea(PROMOTE, intent, "that command faces the most")


def _pull(outlook: Outlook, where: Hex) -> float:
    """How much there is to win near a hex."""
    return sum(worth / (where.distance(at) + 2) ** 2 for at, worth in outlook.prizes.items())


def reinforcement(outlook: Outlook) -> Ideas:
    look, board = outlook.look, outlook.board
    ours, theirs = (sum(map(outlook.strength, look.on_map[side])) for side in (Side.PLA, Side.KMT))
    if ours >= CHANGES_AT * theirs:
        yield Idea(CHANGE, Intent(), "it is strong enough to stand and fight", "20.1.B")

    def need(intent: Intent) -> tuple[bool, float, float]:
        where = intent.where
        crowd = len(look.fighters_in(where)) >= (look.stacking[Side.PLA].limit(where)[1] or 9)
        danger = min(outlook.threat(where) / outlook.defense(where, Side.PLA, 1), 4) / 10
        merit = _pull(outlook, where) + danger - crowd
        return not is_north(look, where), outlook.strength(intent.unit), merit

    for intent in sorted(REINFORCE.legal(look), key=need, reverse=True)[:1]:
        yield Idea(REINFORCE, intent, "there is most to be won from there")

    def site(intent: Intent) -> float:
        area = look.control.area_of([intent.where])
        fresh, rails = area - look.control.base_area, area & look.ground.rail_hexes
        towns = sum(outlook.is_ours(at) * look.ground.points(at) for at in area)
        under = len(area & board.held[Side.KMT]) + 5 * (intent.where in board.held[Side.KMT])
        return (
            6 * _pull(outlook, intent.where) + len(fresh) / 3 + len(rails) / 4 + towns / 2 - under
        )

    for intent in sorted(FOUND.legal(look), key=site, reverse=True)[:1]:
        yield Idea(FOUND, intent, "it lies across the KMT's lines, near its towns", "19.5")


def guerrillas(outlook: Outlook) -> Ideas:
    """On lines that trains could use, apart from one another."""
    look, board = outlook.look, outlook.board
    useless = look.control.base_area | look.control.pla_units

    def merit(intent: Intent) -> float:
        where = intent.where
        apart = min((where.distance(other) for other in board.guerrillas), default=4)
        nearest = min((where.distance(at) for at in board.held[Side.KMT]), default=0)
        return min(apart, 4) - abs(nearest - 3) / 2

    if not outlook.turns_left:
        return
    places = [intent for intent in LAY.legal(look) if intent.where not in useless]
    for intent in sorted(places, key=merit, reverse=True)[:1]:
        if merit(intent) > 1.5:
            yield Idea(LAY, intent, "it cuts a line that trains use")
    for intent in LIFT.legal(look):
        if intent.where in useless:
            yield Idea(LIFT, intent, "no train could pass there anyway")
