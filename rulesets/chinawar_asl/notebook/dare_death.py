"""Dare-Death squads in a game: their seals, who is berserk, and any Human Wave (18.6, 18.61)."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.errors import BadInput
from chinawar.values import counted, fold
from chinawar_asl.dare_death.designate import Designate, DesignateOutcome
from chinawar_asl.dare_death.end_berserk import EndBerserk, EndBerserkOutcome
from chinawar_asl.dare_death.go_berserk import GoBerserk, GoBerserkOutcome
from chinawar_asl.dare_death.human_wave import HumanWave, HumanWaveOutcome
from chinawar_asl.dare_death.reveal import Reveal, RevealOutcome
from chinawar_asl.notebook.ledger import Notebook, Phase, UnitNames, each_unit, find_name
from chinawar_asl.terms import Army, Leader
from chinawar_asl.units.counters import Lot

_UNNAMED = "squad-"
"""With a number, the name for a berserk squad whose ID was not given."""

# A game in any of these phases is past the charge, and short of the end of the Player Turn.
_CHARGING = (Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE, Phase.ROUT, Phase.ADVANCE)


def _count(ob: Iterable[Lot]) -> Counter[str]:
    """Leaders may be left out, since they change nothing."""
    factors = (lot.counter.factors for lot in ob for _ in range(lot.number))
    return Counter(each for each in factors if each not in list(Leader))


class Designations(Bookkeeper[Notebook, Designate, DesignateOutcome]):
    def phases(self, action: Designate) -> list[Phase]:
        return [Phase.SETUP]

    def fill(self, book: Notebook, draft: Draft[Designate]) -> None:
        draft.supply(ob=book.ob.get(draft.value("army")))
        if draft.value("ids"):
            draft.supply_salt("salt")
            # A first choice may have been typed late, but a second would be made with hindsight.
            is_second = draft.value("army") in book.seals
            draft.supply(after_setup=is_second and book.phase is not Phase.SETUP)

    def check(self, book: Notebook, action: Designate, referee: Referee) -> None:
        if action.ids and action.army in book.seals:
            referee.warn("this takes the place of an earlier choice, which stays in the log")
        briefed = book.ob.get(action.army)
        if briefed and _count(briefed) != _count(action.ob):
            referee.warn("this is not the OB that was briefed, which is {}", briefed)

    def record(
        self, book: Notebook, action: Designate, outcome: DesignateOutcome, _: Referee
    ) -> Notebook:
        book = evolve(book, allowance=book.allowance | {action.army: outcome.allowed})
        if not outcome.seals:
            return book
        seals = book.seals | {action.army: outcome.seals}
        return evolve(book, seals=seals, revealed=book.revealed.without(action.army))


class Reveals(Bookkeeper[Notebook, Reveal, RevealOutcome]):
    def fill(self, book: Notebook, draft: Draft[Reveal]) -> None:
        draft.supply(seals=book.seals.get(draft.value("army")))

    def record(
        self, book: Notebook, action: Reveal, outcome: RevealOutcome, _: Referee
    ) -> Notebook:
        if set(action.seals) != set(book.seals.get(action.army, ())):
            return book
        known = book.revealed.get(action.army, ())
        fresh = (name for name in outcome.confirmed if not find_name(name, known))
        return evolve(book, revealed=book.revealed | {action.army: (*known, *fresh)})


class Charges(Bookkeeper[Notebook, GoBerserk, GoBerserkOutcome]):
    def phases(self, action: GoBerserk) -> list[Phase]:
        return [Phase.MOVEMENT]

    def fill(self, book: Notebook, draft: Draft[GoBerserk]) -> None:
        draft.supply(army=book.moving_chinese)

    def check(self, book: Notebook, action: GoBerserk, referee: Referee) -> None:
        book.check_side(referee, action.army, book.phasing)
        if action.name and find_name(action.name, book.berserk_of(action.army)):
            referee.warn("the game has {} as berserk already", action.name)
        if book.human_wave:
            referee.warn("no unit of this Player Turn's Human Wave may take part (18.61)")
        _check_number_of_squads(book, action, referee)

    def record(self, book: Notebook, action: GoBerserk, _: object, referee: Referee) -> Notebook:
        army, taken = action.army, book.berserk_of(action.army)
        numbered = (f"{_UNNAMED}{number}" for number in count(1))
        name = action.name or next(name for name in numbered if not find_name(name, taken))
        referee.now("18.6", "the game has it as berserk, by the name {}", name)
        return evolve(
            book,
            charged=_added(book.charged, army, name),
            berserk=_added(book.berserk, army, name),
            berserk_in_melee=_removed(book.berserk_in_melee, army, name),
        )


class BerserkEndings(Bookkeeper[Notebook, EndBerserk, EndBerserkOutcome]):
    def fill(self, book: Notebook, draft: Draft[EndBerserk]) -> None:
        if draft.value("involuntary"):
            return
        army, name = draft.value("army"), draft.value("name")
        if name and army is None and book.is_ambiguous(name):
            raise BadInput(f"each army has a berserk {name}; add --army gmd or --army red")
        units = [
            (owner, known)
            for owner, known in each_unit(book.berserk, book.berserk_in_melee)
            if army in (None, owner) and (not name or find_name(name, [known]))
        ]
        if len(units) == 1:
            draft.supply(army=units[0][0], name=units[0][1])
        elif name:
            draft.supply(army=book.only_army)
        charging = book.berserk.get(draft.value("army"), ())
        if book.phase in _CHARGING and find_name(draft.value("name") or "", charging):
            draft.supply(mid_turn=True)

    def check(self, book: Notebook, action: EndBerserk, referee: Referee) -> None:
        units = book.labels(book.berserk, book.berserk_in_melee)
        known = action.army and find_name(action.name, book.berserk_of(action.army))
        if units and not action.involuntary and not known:
            flags = "--name" if action.army is None or book.berserk_of(action.army) else "--army"
            referee.warn("to end one that the game has, give its {}: {}", flags, units)

    def record(
        self, book: Notebook, action: EndBerserk, outcome: EndBerserkOutcome, referee: Referee
    ) -> Notebook:
        if action.involuntary or not action.name or (action.mid_turn and not action.melee):
            return book
        if (army := action.army) is None:
            if action.melee:
                referee.warn("for the game to keep {} as in Melee, add its --army", action.name)
            return book
        name = find_name(action.name, book.berserk_of(army)) or action.name
        change = _removed if outcome.ends else _added
        held = change(book.berserk_in_melee, army, name)
        return evolve(book, berserk=_removed(book.berserk, army, name), berserk_in_melee=held)


class HumanWaves(Bookkeeper[Notebook, HumanWave, HumanWaveOutcome]):
    def phases(self, action: HumanWave) -> list[Phase]:
        return [Phase.MOVEMENT]

    def check(self, book: Notebook, action: HumanWave, referee: Referee) -> None:
        book.check_side(referee, next(iter(book.armies(book.phasing)), Army.GMD), book.phasing)
        if names := book.labels(book.berserk):
            referee.warn("{} went berserk, and may not take part (18.61)", names)

    def record(self, book: Notebook, action: HumanWave, outcome: object, _: Referee) -> Notebook:
        return evolve(book, human_wave=True)


def _check_number_of_squads(book: Notebook, action: GoBerserk, referee: Referee) -> None:
    """A squad with no ID may be one from an earlier turn, so it counts only while berserk."""
    army = action.army
    most = len(book.seals.get(army, ())) or book.allowance.get(army)
    charged = book.charged.get(army, ())
    named = [name for name in charged if not name.startswith(_UNNAMED)]
    ever = {*map(fold, (*named, *book.revealed.get(army, ()), action.name))} - {""}
    at_once = {fold(name) for name in charged if find_name(name, book.berserk_of(army))}
    seen = max(len(ever), len(at_once | {fold(action.name)}))
    if most is not None and seen > most:
        limit = f"{most} sealed" if book.seals.get(army) else f"an OB that allows {most}"
        referee.warn(
            "this makes {}, and the game has {} (18.6); check its ID",
            counted(seen, "Dare-Death unit"),
            limit,
        )


def _removed(units: UnitNames, army: Army, name: str) -> UnitNames:
    others = tuple(known for known in units.get(army, ()) if fold(known) != fold(name))
    return units | {army: others} if others else units.without(army)


def _added(units: UnitNames, army: Army, name: str) -> UnitNames:
    return units | {army: (*_removed(units, army, name).get(army, ()), name)}
