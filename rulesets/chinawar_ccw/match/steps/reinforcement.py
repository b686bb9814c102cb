"""Rules 19.2 to 19.5 and 20.1: the PLA's Reinforcement Phase."""

from collections.abc import Iterable, Iterator, Sequence

from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_ccw.campaign.doctrine import Doctrine
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.effects import entered, exposed
from chinawar_ccw.match.state import Stage, State
from chinawar_ccw.match.steps.step import DONE, Intent, Remarks, Step, Verb
from chinawar_ccw.match.survey import Survey, once
from chinawar_ccw.pieces.forces import Force, Unit
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON
from chinawar_ccw.reinforcements.allowances import MANCHURIAN_FACTORS, PLA_FACTORS, factors
from chinawar_ccw.reinforcements.place import Piece
from chinawar_ccw.reinforcements.replacements import Replacements, markers_needed
from chinawar_ccw.terms import BASE_MARKERS, GUNS_ARRIVE, Side, Zone


def is_north(look: Survey, where: Hex) -> bool:
    """On a map with no zones, any hex may take Manchuria's share."""
    return not look.ground.zones or look.ground.zones.get(where) is Zone.MANCHURIA


def arrivals(look: Survey, north: bool) -> list[Unit]:
    """Those that count against this turn's allowance."""
    names = [name for name in (*look.doings.new, *look.doings.rebuilt) if name in look.hex_of]
    units = (look.counters[n] for n in names if is_north(look, look.hex_of[n]) is north)
    return [Unit.parse(str(unit.defense)) for unit in units if not unit.is_gun]


@once
def on_offer(look: Survey) -> list[str]:
    """The next counter of each kind in the dead pile and among the spares, and the guns."""
    first: dict[object, str] = {}
    for name in (name for name in (*look.dead, *look.state.spare) if side_of(name) is Side.PLA):
        first.setdefault((name in look.dead, look.counters[name]), name)
    return list(first.values())


class Reinforce(Verb):
    usage = "place UNIT HEX"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return (Intent((n,), where) for n in on_offer(look) for where in sorted(look.board.bases))

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        state, name, where = look.state, intent.unit, intent.where
        if name not in on_offer(look):
            yield "19.0", f"the PLA may place {listed(on_offer(look), 'or') or 'no counter'}"
            return
        yield from look.sites().objections(Piece.PLA_UNIT, where)
        new, rebuilt = (
            [other for other in names if look.hex_of.get(other) == where]
            for names in (look.doings.new, look.doings.rebuilt)
        )
        guns = [other for other in new if look.counters[other].is_gun]
        if look.counters[name].is_gun:
            if state.turn < GUNS_ARRIVE or guns:
                yield "19.4.2.A", "the guns come on turn 10, one to a marker"
            return
        is_new = name not in look.dead
        counts = len(new) - len(guns) + is_new, len(rebuilt) + (not is_new)
        rule, needed = markers_needed(look.referee, *counts)
        if needed > 1:
            yield rule, f"the marker in {look.label(where)} can take no more such units this turn"
        yield from _to_allowance(look, look.counters[name], is_north(look, where))

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        """With no unit, all of them, the strongest first: a marker is tapped to reach them."""
        legal = (each for each in self.legal(look) if tuple(units) in ((), each.units))
        ranked = sorted(legal, key=lambda each: -look.counters[each.unit].attack)
        return [self.order(look, intent) for intent in ranked]

    def note(self, look: Survey, intent: Intent) -> str:
        origin = "rebuilt" if intent.unit in look.dead else "new"
        return f"{origin} {look.counters[intent.unit].counter}"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        name, state, doings = intent.unit, look.state, look.doings
        umpire.say(
            "19.2", f"{name}, a {self.note(look, intent)}, comes on in {look.place(intent.where)}"
        )
        if look.counters[name].is_gun:  # it cannot fire as it arrives (19.4.2.A)
            state = evolve(state, fired=state.fired | {name: state.turn - 1})
        if name not in look.dead:
            state = state.did(new=(*doings.new, name))
        else:
            state = state.did(rebuilt=(*doings.rebuilt, name))
        return entered(look, state, name, [intent.where], umpire)


@once
def _to_allowance(look: Survey, unit: Unit, north: bool) -> Remarks:
    force = Force.parse(str(unit.defense))
    action = Replacements(
        Side.PLA,
        turn=look.state.turn,
        manchuria=force if north else Force(),
        elsewhere=Force() if north else force,
        manchuria_earlier=Force(tuple(arrivals(look, north=True))),
        elsewhere_earlier=Force(tuple(arrivals(look, north=False))),
    )
    reasons = look.umpire.objections(action)
    return [(rule, text + "; place the 1-8s first" * (rule == "19.2.C")) for rule, text in reasons]


class Found(Verb):
    """A marker that a weak garrison has earned is used first, where either kind would do."""

    usage = "base HEX"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        state, zones = look.state, look.ground.zones
        hexes = {at for at in zones if zones[at] in state.garrison_bases}
        if state.bases_due:
            hexes |= look.control.around(look.board.held[Side.PLA])
        return (Intent(where=where) for where in sorted(hexes))

    def _earned_in(self, look: Survey, where: Hex) -> Zone | None:
        zone = look.ground.zones.get(where)
        if zone not in look.state.garrison_bases:
            return None
        return None if any(look.sites(zone).objections(Piece.GARRISON_BASE, where)) else zone

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        state = look.state
        if len(state.bases) >= BASE_MARKERS:
            return [("3.1", "all 20 markers are on the map")]
        if self._earned_in(look, intent.where):
            return ()
        if state.bases_due:
            return look.sites().objections(Piece.BASE, intent.where)
        if not state.garrison_bases:
            return [("19.5", "no marker is due")]
        sites = map(look.sites, state.garrison_bases)
        return [
            step for each in sites for step in each.objections(Piece.GARRISON_BASE, intent.where)
        ]

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, label = look.state, look.label(intent.where)
        if zone := self._earned_in(look, intent.where):
            earned = list(state.garrison_bases)
            earned.remove(zone)
            state = evolve(state, garrison_bases=tuple(earned))
        else:
            state = evolve(state, bases_due=state.bases_due - 1)
        umpire.say("19.5", f"A Base Area is set up in {look.place(intent.where)}")
        state = evolve(state, bases=(*state.bases, label), new_bases=(*state.new_bases, label))
        return exposed(state, umpire)


class Change(Verb):
    usage = "conventional"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent()] if look.state.turn >= MAY_CHANGE_ON else []

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        state = look.state
        return look.umpire.objections(
            Doctrine(state.turn, conventional=state.conventional, change=True)
        )

    def note(self, look: Survey, intent: Intent) -> str:
        return "for good: stacks of three and no -1, but no step from ZOC to ZOC"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("20.1.B", "The PLA changes to Conventional Warfare")
        return evolve(look.state, conventional=True)


REINFORCE, FOUND, CHANGE = Reinforce(), Found(), Change()


class Reinforcement(Step):
    stage = Stage.REINFORCEMENT
    verbs = (REINFORCE, FOUND, CHANGE, DONE)
    is_phase = True

    def waits(self, look: Survey) -> bool:
        return any(any(verb.legal(look)) for verb in (REINFORCE, FOUND, CHANGE))

    def advice(self, look: Survey) -> Iterator[Remark]:
        state, legal = look.state, list(REINFORCE.legal(look))
        if legal:
            for counter in ("1-8", "2-10"):
                open_ = {i.where for i in legal if look.counters[i.unit].counter == counter}
                if markers := look.board.named(open_, "or") if open_ else "":
                    yield Remark("19.2", f"`place {counter} HEX` brings on a unit at {markers}")
            yield Remark("19.2.C", "a 2-10 is allowed once for every two 1-8s")
            yield Remark("19.2.D", _factors_left(look))
        if any(look.counters[intent.unit].is_gun for intent in legal):
            yield Remark("19.4.2", "`place gun HEX` brings on a gun, for no factors")
        if any(FOUND.legal(look)):
            places = ["by a supplied unit"] * bool(state.bases_due)
            places += [f"in {zone.title()}" for zone in state.garrison_bases]
            due = counted(state.bases_due + len(state.garrison_bases), "marker")
            yield Remark("19.5", f"`base HEX` places {due}: {listed(places)}")
        if any(CHANGE.legal(look)):
            yield Remark(
                "20.1.B", f"`conventional` changes doctrine, {CHANGE.note(look, Intent())}"
            )

    def taps(self, look: Survey) -> str:
        steps = {
            f"Tap a marker for a unit: {_factors_left(look)}. Two 1-8s allow a 2-10.": REINFORCE,
            "Tap any other lit hex to set up a Base Area.": FOUND,
        }
        return " ".join(text for text, verb in steps.items() if any(verb.legal(look)))

    def regrets(self, look: Survey) -> Iterator[Remark]:
        if any(REINFORCE.legal(look)):
            yield Remark("19.3", "more units could come on, and factors not taken are lost")
        if any(FOUND.legal(look)):
            keeps = "; it will keep" if look.state.turn < look.state.last_turn else ""
            yield Remark("19.5", f"a Base Area marker could be placed{keeps}")


def _factors_left(look: Survey) -> str:
    north, south = (factors(arrivals(look, is_north)) for is_north in (True, False))
    left = PLA_FACTORS(look.state.turn) - north - south
    kept = min(max(MANCHURIAN_FACTORS - north, 0), left)
    return f"{counted(left, 'factor')} left" + (f", {kept} of them for Manchuria" if kept else "")
