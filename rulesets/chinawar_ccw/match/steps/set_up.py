"""Section 3: each side may change the set-up that it is offered."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex
from chinawar.matches import Order, Umpire
from chinawar_ccw.campaign.setup import ill_deployed, unguarded
from chinawar_ccw.match.effects import put
from chinawar_ccw.match.state import Stage, State
from chinawar_ccw.match.steps.leaders import DEMOTE, PROMOTE
from chinawar_ccw.match.steps.listing import Listed
from chinawar_ccw.match.steps.step import DONE, Intent, Remarks, Step, UnitByUnit, not_its_own
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import Side


def _to_ground(look: Survey, unit: Unit, where: Hex) -> Iterator[Remark]:
    """What no change of the set-up can mend."""
    board, ground = look.board, look.ground
    if where in ground.sea or where in ground.foreign:
        yield Remark("8.3.D", "it is in the sea, Mongolia or Korea")
    elif look.side is Side.PLA:
        if where not in look.control.base_area or board.kmt_city(where):
            yield Remark("3.3", "a unit starts on or beside a marker, and in no KMT town")
    else:
        yield from ill_deployed(look.control, where, [unit])
        if where in board.pla_holds:
            yield Remark("5.0.E", "the PLA holds it at the start")
        if unit.kind is Kind.CP and where not in ground.track_hexes:
            yield Remark("3.2.B", "a CP starts on a road or railway")


def _to_company(look: Survey, name: str, where: Hex) -> Iterator[Remark]:
    board, side = look.board, look.side
    if where == look.hex_of[name]:
        yield Remark("3.0", f"{name} is there already")
    elif board.at(side.enemy, where):
        yield Remark("8.3.A", "an enemy unit is there")
    else:
        yield from look.stacking[side].faults(where, [*board.at(side, where), look.counters[name]])


def _left_bare(look: Survey, name: str) -> list[Hex]:
    """The marker that would have no unit of its own without this one (3.3)."""
    others = [look.hex_of[other] for other in look.on_map[Side.PLA] if other != name]
    return unguarded(look.control, others) if look.side is Side.PLA else []


class Deploy(UnitByUnit):
    usage = "move UNIT HEX"

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if strangers := not_its_own(look, intent):
            yield from strangers
            return
        name, where = intent.unit, intent.where
        if name in look.doings.moved:
            yield "3.0", f"{name} has been set up already; `undo` takes that back"
        yield from _to_ground(look, look.counters[name], where)
        yield from _to_company(look, name, where)
        if (bare := _left_bare(look, name)) and where not in look.control.area_of(bare):
            yield "3.3", f"the marker in {look.board.named(bare)} needs a unit of its own"

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        intent = Intent(tuple(units))
        if len(units) != 1 or not_its_own(look, intent) or intent.unit in look.doings.moved:
            return ()
        name, unit = intent.unit, look.counters[intent.unit]
        known, key = look.kept, (Deploy, look.side, unit)
        if key not in known:
            known[key] = {at for at in look.ground.grid if not any(_to_ground(look, unit, at))}
        hexes: set[Hex] = known[key]
        if bare := _left_bare(look, name):
            hexes = hexes & look.control.area_of(bare)
        taken = hexes.intersection(look.hex_of.values())
        hexes = hexes - {where for where in taken if any(_to_company(look, name, where))}
        return Listed(hexes, lambda where: self.order(look, Intent((name,), where)))

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("3.0", f"{intent.unit} starts in {look.place(intent.where)}")
        state = put(look.state, intent.unit, look.label(intent.where))
        return state.did(moved=look.doings.moved | {intent.unit: Fraction(0)})


class SetUp(Step):
    stage = Stage.SET_UP
    verbs = (Deploy(), PROMOTE, DEMOTE, DONE)
    is_phase = True

    def advice(self, look: Survey) -> Iterable[Remark]:
        yield Remark("3.0", "a legal set-up is on the map: `done` takes it, or `move UNIT HEX`")
        if look.side is Side.KMT:
            yield Remark("3.2.A", "`demote ZONE` and then `promote ZONE` move a +1 leader")

    def taps(self, look: Survey) -> str:
        return "Done takes this set-up. To change it, tap a unit and then a lit hex."

    def regrets(self, look: Survey) -> Iterable[Remark]:
        if look.side is Side.KMT and look.state.idle_leaders:
            yield Remark("3.2.A", "a +1 leader has no command")
