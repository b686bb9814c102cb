"""Rule 19.1: the KMT's Replacement Phase."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex
from chinawar.matches import Umpire, evolve
from chinawar.values import counted, listed, shown
from chinawar_ccw.match.counters import hq_of, is_militia, side_of
from chinawar_ccw.match.effects import entered, exposed
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps.leaders import DEMOTE, PROMOTE
from chinawar_ccw.match.steps.step import DONE, Intent, Remarks, Step, Verb, objections_to
from chinawar_ccw.match.survey import Survey, once, survey
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.reinforcements.allowances import KMT_FACTORS, kmt_cost
from chinawar_ccw.reinforcements.place import Piece
from chinawar_ccw.reinforcements.replacements import Replacements
from chinawar_ccw.terms import Side, Zone

_PIECES = {
    Kind.COMBAT: Piece.KMT_UNIT,
    Kind.CP: Piece.CP,
    Kind.HQ: Piece.HQ,
    Kind.SUPPLY: Piece.SUPPLY,
}


def _to_returning(look: Survey, name: str) -> Sequence[tuple[str | None, str]]:
    """Why it may not come back now, to any hex."""
    state, unit = look.state, look.counters[name]
    if side_of(name) is Side.PLA or name not in look.dead:
        return [("19.1.A", f"{name} is not in the KMT's dead pile")]
    if name in look.doings.rebuilt:
        return [("12.3.B", f"{name} was destroyed this turn, and returns on the next")]
    if (
        unit.kind is Kind.HQ
        and unit.command
        and (due := state.hq_due.get(unit.command, 0)) > state.turn
    ):
        return [("13.5.C", f"it may return on turn {due}")]
    return objections_to(look, _rebuilding(look, unit)) if unit.fights else []


@once
def _rebuilding(look: Survey, unit: Unit) -> Replacements:
    state, force, militia = look.state, Force((unit,)), is_militia(unit)
    return Replacements(
        Side.KMT,
        Force() if militia else force,
        militia=force if militia else Force(),
        hq_out=[zone for zone in Zone if look.board.hq_is_out(zone)],
        hq_lost=state.hq_lost,
        abandoned=state.abandoned,
        kmt_factors=factors_taken(look),
    )


def factors_taken(look: Survey) -> Fraction:
    return Fraction(sum(map(kmt_cost, look.force(look.doings.rebuilt))))


def _may_return(look: Survey) -> list[str]:
    return [name for name in look.dead if not _to_returning(look, name)]


def _placeable(look: Survey) -> list[str]:
    """Those that may return, and have a hex to return to."""
    return [name for name in _may_return(look) if _sites(look, look.counters[name])]


class Rebuild(Verb):
    usage = "place UNIT HEX"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        for name in _may_return(look):
            yield from (Intent((name,), where) for where in _sites(look, look.counters[name]))

    def legal(self, look: Survey) -> Iterator[Intent]:
        return self.candidates(look)

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        unit = look.counters[intent.unit]
        if reasons := _to_returning(look, intent.unit):
            return reasons
        if bars := list(_to_site(look, unit, intent.where)):
            sites = look.board.named(_sites(look, unit), "or")
            bars.append(Remark(bars[0].rule, f"the hexes open to it are {sites}"))
        return bars

    def note(self, look: Survey, intent: Intent) -> str:
        unit = look.counters[intent.unit]
        is_lost = unit.kind is Kind.SUPPLY and not look.control.is_safe_for_supply(intent.where)
        return unit.counter + ", destroyed there with no escort" * is_lost

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        name, unit, state = intent.unit, look.counters[intent.unit], look.state
        rule = {Kind.SUPPLY: "12.1.B", Kind.HQ: "13.5.C"}.get(unit.kind, "19.1")
        umpire.say(rule, f"{name} ({unit.counter}) returns in {look.place(intent.where)}")
        if unit.kind is Kind.HQ and unit.command:
            state = evolve(state, hq_due=state.hq_due.without(unit.command))
        state = entered(look, state, name, [intent.where], umpire)
        return exposed(state.did(rebuilt=(*look.doings.rebuilt, name)), umpire)


def _to_site(look: Survey, unit: Unit, where: Hex) -> Iterator[Remark]:
    return look.sites(unit.command).objections(_PIECES[unit.kind], where)


@once
def _sites(look: Survey, unit: Unit) -> list[Hex]:
    places = sorted({*look.ground.cities, *look.ground.south, *look.board.hqs.values()})
    return [where for where in places if not any(_to_site(look, unit, where))]


REBUILD = Rebuild()


def railhead(look: Survey, name: str) -> Hex:
    """Where a supply unit returns unless it is placed: safe, at Shanghai, on a railway, guarded."""
    ground, shanghai = look.ground, look.ground.called("Shanghai")

    def merit(where: Hex) -> tuple[bool, bool, bool, int | Fraction]:
        is_safe = look.control.is_safe_for_supply(where)
        escort = look.board.at(Side.KMT, where).attack
        return is_safe, where in shanghai, where in ground.rail_hexes, escort

    return max(_sites(look, look.counters[name]), key=merit)


class Replacement(Step):
    stage = Stage.REPLACEMENT
    verbs = (REBUILD, PROMOTE, DEMOTE, DONE)
    is_phase = True

    def waits(self, look: Survey) -> bool:
        return any(REBUILD.legal(look)) or _may_reshuffle(look)

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        for name in _may_return(survey(state, umpire)):
            look = survey(state, umpire)
            if look.counters[name].kind is Kind.SUPPLY and _sites(look, look.counters[name]):
                state = REBUILD.play(look, Intent((name,), railhead(look, name)), umpire)
        return state

    def advice(self, look: Survey) -> Iterable[Remark]:
        names = _placeable(look)
        if units := [name for name in names if look.counters[name].fights]:
            left, dead = (
                KMT_FACTORS - factors_taken(look),
                listed(map(look.state.with_counter, units)),
            )
            yield Remark("19.1", f"`place UNIT HEX` rebuilds {shown(left)} more factors, of {dead}")
        if supply := [name for name in names if look.counters[name].kind is Kind.SUPPLY]:
            where = look.place(railhead(look, supply[0]))
            yield Remark("12.1.B", f"`place` {listed(supply)}, or `done` brings them to {where}")
        for zone in (zone for zone in look.state.hq_lost if hq_of(zone) in names):
            yield Remark("13.5.C", f"`place {hq_of(zone)} HEX` brings back the {zone.title()} HQ")
        if _may_reshuffle(look):
            yield Remark("14.4.A", "`demote ZONE` and `promote ZONE` move the +1 leaders")

    def taps(self, look: Survey) -> str:
        return "Tap a counter below, and then a lit hex. Done brings back the supply."

    def regrets(self, look: Survey) -> Iterable[Remark]:
        names = _placeable(look)
        if units := [name for name in names if look.counters[name].fights]:
            left, who = shown(KMT_FACTORS - factors_taken(look)), counted(len(units), "unit")
            yield Remark("19.3", f"{who} could return, and the {left} factors not taken are lost")
        if hqs := [name for name in names if look.counters[name].kind is Kind.HQ]:
            yield Remark("13.5.D", f"{listed(hqs)} could return")
        if any(PROMOTE.legal(look)):
            yield Remark("19.6.B", "a +1 leader has no command")


def _may_reshuffle(look: Survey) -> bool:
    """Whether some command that has a 0 could be given a +1."""
    state = look.state
    led_by_0 = [zone for zone in Zone if hq_of(zone) in state.at and zone not in state.leaders]
    return bool(
        any(PROMOTE.candidates(look)) and led_by_0 and (state.leaders or state.idle_leaders)
    )
