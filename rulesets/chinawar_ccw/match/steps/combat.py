"""Sections 16 and 18: the Combat Phase."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from chinawar.adjudication import Action
from chinawar.adjudication import Step as Remark
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import listed, shown
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.combat.results import effects
from chinawar_ccw.combat.suppress import Suppress
from chinawar_ccw.match.effects import eliminated, removed
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps import attacks, calendar, regrets
from chinawar_ccw.match.steps.step import DONE, Intent, Remarks, Step, Verb, not_its_own
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.supply.lines import feeders
from chinawar_ccw.terms import DefenderFate, Result, Side


class Assault(Verb):
    """With no unit named, it only offers those that can."""

    usage = "attack HEX UNITS"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        return (group for each in attacks.targets(look) for group in attacks.groups(look, each))

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        """With no unit, the strongest attack on each hex."""
        near = (t for t in attacks.targets(look) if set(units) <= set(attacks.beside(look, t)))
        aimed = (t._replace(units=(*units,)) if units else attacks.strongest(look, t) for t in near)
        return [self.order(look, each) for each in aimed if each.units and self.allows(look, each)]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if intent.units:
            return attacks.objections(look, intent)
        if attacks.able(look, intent):
            return ()
        alone = (intent._replace(units=(name,)) for name in attacks.beside(look, intent))
        reasons = dict.fromkeys(r for each in alone for r in attacks.objections(look, each))
        return reasons or [
            ("16.0.B", f"no unit that may attack is beside {look.label(intent.where)}")
        ]

    def note(self, look: Survey, intent: Intent) -> str:
        if not intent.units:
            return "offers the units that can"
        declared = next(iter(attacks.odds(look, intent)))
        return f"{declared.ratio}, {shown(declared.attack)} against {shown(declared.defense)}"

    def prospect(self, look: Survey, intent: Intent) -> Iterator[tuple[Action[Any], str]]:
        whole = intent if intent.units else attacks.strongest(look, intent)
        supposing = "" if intent.units else f"this is for {listed(whole.units)}"
        yield attacks.action(look, whole), supposing

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        if not intent.units:
            return self._offered(look, intent, umpire)
        names = attacks.attackers(look, intent)
        struck = look.titles(attacks.defenders(look, intent))
        where = f"{struck} in {look.place(intent.where)}" if struck else look.place(intent.where)
        umpire.say("16.3.1", f"The {look.side.name} attacks {where} with {listed(names)}")
        outcome = umpire.judge(attacks.action(look, intent))
        state = _recorded(look, intent, outcome)
        return _result(look, state, intent, outcome, umpire) if outcome.result else state

    def _offered(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        names, best = attacks.able(look, intent), attacks.strongest(look, intent)
        units = listed(f"{n} ({look.counters[n].counter} in {look.state.at[n]})" for n in names)
        odds = self.note(look, best) if self.allows(look, best) else "too weak for your table"
        umpire.say("16.3.1", f"{look.place(intent.where)} can be attacked by {units}")
        umpire.show(look.drawing(intent.where, "target", (), look.side))
        text = f"`with all` sends {listed(best.units)}: {odds}"
        umpire.say("16.3.1", f"{text}. Or name some, as in `with {names[0]}`")
        return look.state.did(aim=self.line(look, intent).split()[1])


def _recorded(look: Survey, intent: Intent, outcome: AttackOutcome) -> State:
    """Who has fought, and on what supply. After a defection the hex may be attacked again."""
    doings, names = look.doings, attacks.attackers(look, intent)
    regulars = look.fighters_in(intent.where)
    struck = [intent.victim] if intent.victim else [look.label(intent.where), *regulars]
    return look.state.did(
        aim="",
        attackers=(*doings.attackers, *names),
        fought=(*doings.fought, *names) if regulars else doings.fought,
        attacked=doings.attacked if outcome.aborted else (*doings.attacked, *struck),
        fed=(*doings.fed, *_newly_fed(look, intent)) if outcome.supply_spent else doings.fed,
    )


def _newly_fed(look: Survey, intent: Intent) -> Iterator[str]:
    first, lines = attacks.fed_first(look, intent), look.lines[Side.KMT]
    origins = dict.fromkeys(look.hex_of[name] for name in attacks.attackers(look, intent))
    used = feeders([*map(lines.depots, origins)], {look.hex_of[name] for name in first})
    for where, units in used.items():
        names = [name for name in look.names_in(where) if look.counters[name] in units]
        if not any(name in look.doings.fed for name in names):
            yield min(names, key=lambda n: (n not in first, look.counters[n].is_ningsia_supply))


def _result(
    look: Survey, state: State, intent: Intent, outcome: AttackOutcome, umpire: Umpire
) -> State:
    """The defender's part is settled first, then the attacker's, and then the advance."""
    side, label, ours = look.side, look.label(intent.where), tuple(attacks.attackers(look, intent))
    if guns := [name for name in ours if look.counters[name].is_gun]:
        state = evolve(state, fired=state.fired | dict.fromkeys(guns, state.turn))
    origins = dict.fromkeys(look.hex_of[name] for name in ours)
    train = [name for where in origins for name in look.names_in(where, Kind.HQ, Kind.SUPPLY)]
    state = state.first(Task(Stage.ADVANCE, side, (*ours, *train) * outcome.may_advance, label))
    if outcome.result is Result.AR:
        state = state.first(Task(Stage.RETREAT, side, ours, label))
    if outcome.attacker_loss:
        state = state.first(Task(Stage.LOSSES, side, ours, label, Fraction(outcome.attacker_loss)))
    state = _of_defenders(look, state, intent, outcome, umpire)
    if not outcome.base_destroyed:
        return state
    umpire.say("9.3", f"The Base Area of {look.place(intent.where)} is destroyed")
    bases, new = less(state.bases, label), less(state.new_bases, label)
    return evolve(state, bases=bases, new_bases=new, bases_lost=state.bases_lost + 1)


def _of_defenders(
    look: Survey, state: State, intent: Intent, outcome: AttackOutcome, umpire: Umpire
) -> State:
    assert outcome.result
    _, fate = effects(look.referee, outcome.result)
    side, label, owed = look.side.enemy, look.label(intent.where), Fraction(outcome.defender_loss)
    units = tuple(attacks.defenders(look, intent))
    hqs = () if intent.victim else tuple(look.names_in(intent.where, Kind.HQ))
    if fate is DefenderFate.HOLDS:
        return state
    if not (units or hqs):
        umpire.say("16.1", f"No unit was there, and {look.place(intent.where)} lies open")
        return state
    if fate is DefenderFate.RETREATS:
        return state.first(Task(Stage.RETREAT, side, units or hqs, label))
    if fate is DefenderFate.LOSES_HALF and owed < sum(look.force(units).defenses):
        return state.first(Task(Stage.LOSSES, side, units, label, owed))
    return eliminated(state, (*units, *hqs), "16.7", "", umpire)


class Hunt(Verb):
    """With no unit named, all that may take part do."""

    usage = "suppress HEX UNITS"
    is_for_kmt = True

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent(where=at) for at in sorted(look.board.guerrillas) if look.side is Side.KMT]

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        """With no unit, all that may hunt each guerrilla."""
        aimed = (each._replace(units=(*units,)) for each in self.candidates(look))
        named = (each._replace(units=(*self.hunters(look, each),)) for each in aimed)
        return [self.order(look, each) for each in named if self.allows(look, each)]

    def near(self, look: Survey, intent: Intent) -> list[str]:
        hexes = (at for at in intent.where.within(1) if at in look.board.held[Side.KMT])
        return [name for where in hexes for name in look.fighters_in(where)]

    def hunters(self, look: Survey, intent: Intent) -> Sequence[str]:
        return intent.units or less(self.near(look, intent), *look.doings.fought)

    def _action(self, look: Survey, intent: Intent) -> Suppress:
        names = self.hunters(look, intent)
        return Suppress(look.force(names), has_attacked=any(n in look.doings.fought for n in names))

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        names, label = self.hunters(look, intent), look.label(intent.where)
        if intent.where not in look.board.guerrillas:
            return [("18.0.A", "no guerrilla is there")]
        if label in look.doings.hunted:
            return [("18.2.A", "a guerrilla is hunted once in a phase")]
        if not names or not set(names) <= set(self.near(look, intent)):
            text = "it takes combat units or CP on or beside it, that have not attacked regulars"
            return not_its_own(look, intent) or [("18.0", text)]
        return look.umpire.objections(self._action(look, intent))

    def note(self, look: Survey, intent: Intent) -> str:
        return f"with {listed(self.hunters(look, intent))}"

    def prospect(self, look: Survey, intent: Intent) -> Iterator[tuple[Action[Any], str]]:
        hunters = listed(self.hunters(look, intent))
        yield self._action(look, intent), f"{hunters} can then attack no regulars (18.0.B)"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, doings, label = look.state, look.doings, look.label(intent.where)
        umpire.say("18.2", f"The KMT hunts the guerrilla in {label} {self.note(look, intent)}")
        if umpire.judge(self._action(look, intent)).removed:
            state = evolve(state, guerrillas=less(state.guerrillas, label))
        hunters = tuple(dict.fromkeys((*doings.hunters, *self.hunters(look, intent))))
        return state.did(hunters=hunters, hunted=(*doings.hunted, label))


ASSAULT, HUNT = Assault(), Hunt()


class Combat(Step):
    stage = Stage.COMBAT
    verbs = (ASSAULT, HUNT, DONE)
    is_phase = True

    def waits(self, look: Survey) -> bool:
        return bool(look.board.stacks[look.side])

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        if spent := [name for name in state.doings.fed if name in state.at]:
            umpire.say("11.4.1.D", f"The supply that fed the attacks is spent: {listed(spent)}")
        return calendar.player_turn_ended(removed(state, spent, umpire), umpire)

    def advice(self, look: Survey) -> Iterator[Remark]:
        best = ASSAULT.choices_of(look, ())
        odds = (f"{order.words[1]} ({order.note.partition(',')[0]})" for order in best)
        is_barred = any(attacks.beside(look, target) for target in attacks.targets(look))
        why = " (`attack HEX` says why)" * is_barred
        if best:
            yield Remark("16.0", f"`attack` {listed(odds, 'or')}; `done` ends the player-turn")
        else:
            yield Remark("16.0", f"no attack can be made{why}; `done` ends the player-turn")
        if guerrillas := [look.label(each.where) for each in HUNT.legal(look)]:
            text = "all beside it take part, unless you name some, and then attack no regulars"
            yield Remark("18.0", f"`suppress` the guerrilla in {listed(guerrillas, 'or')}: {text}")
        yield from self.regrets(look)

    def taps(self, look: Survey) -> str:
        if ASSAULT.choices_of(look, ()) or any(HUNT.legal(look)):
            return "Tap a lit hex for its odds, or first the units that should take part."
        return "No attack can be made. Done ends the player-turn."

    def regrets(self, look: Survey) -> Iterable[Remark]:
        """Only an attack can still open a route."""
        doomed = list(regrets.starving(look, only_now=True))
        return doomed if doomed and any(ASSAULT.legal(look)) else ()
