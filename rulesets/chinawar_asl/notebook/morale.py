"""Morale checks and what follows them, in a game: it keeps each side's ELR as first given."""

from typing import Any, TypeVar

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_asl.morale.checks import MoraleCheckOutcome
from chinawar_asl.morale.heat_of_battle import Heat, Heated, HeatOfBattle, HeatOfBattleOutcome
from chinawar_asl.morale.leader_creation import LeaderCreation, LeaderCreationOutcome
from chinawar_asl.morale.morale_check import MoraleCheck
from chinawar_asl.morale.rally import Rally, RallyOutcome
from chinawar_asl.morale.stack_check import AtStack, StackCheck, StackCheckOutcome
from chinawar_asl.morale.stack_effects import Harm
from chinawar_asl.notebook.hardening import KeepsMajority
from chinawar_asl.notebook.ledger import Luck, Notebook, Phase
from chinawar_asl.notebook.whose import with_army
from chinawar_asl.terms import CHINESE, Army, Outcome

Act = TypeVar("Act", bound=Heated[Any])


class KnowsScenario(KeepsMajority[Act, Outcome]):
    def fill(self, book: Notebook, draft: Draft[Act]) -> None:
        if draft.value("army") in CHINESE:
            draft.supply(year=book.year, vs=book.vs)
        super().fill(book, draft)


class MoraleChecks(KnowsScenario[MoraleCheck, MoraleCheckOutcome]):
    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return with_army(book, words)

    def fill(self, book: Notebook, draft: Draft[MoraleCheck]) -> None:
        super().fill(book, draft)
        draft.supply(elr=book.elr_of(draft.value("army")))

    def record(
        self, book: Notebook, action: MoraleCheck, outcome: MoraleCheckOutcome, referee: Referee
    ) -> Notebook:
        return super().record(book.having_seen(action.army, action.elr), action, outcome, referee)

    def luck(self, book: Notebook, action: MoraleCheck, outcome: MoraleCheckOutcome) -> Luck:
        return {action.army.label: int(outcome.passed) + int(outcome.becomes is not None)}


class Rallies(KnowsScenario[Rally, RallyOutcome]):
    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return with_army(book, words, rallying=True)

    def phases(self, action: Rally) -> list[Phase]:
        return [Phase.RALLY]

    def fill(self, book: Notebook, draft: Draft[Rally]) -> None:
        super().fill(book, draft)
        army = draft.value("army")
        if army and book.phase is Phase.RALLY and draft.value("self_rally"):
            draft.supply(not_first=book.mmc_has_rallied or not book.may_be_on(army, book.phasing))

    def record(
        self, book: Notebook, action: Rally, outcome: RallyOutcome, referee: Referee
    ) -> Notebook:
        is_theirs = book.phase is Phase.RALLY and book.may_be_on(action.army, book.phasing)
        if is_theirs and not action.identify(action.unit).is_smc:
            book = evolve(book, mmc_has_rallied=True)
        return super().record(book, action, outcome, referee)

    def luck(self, book: Notebook, action: Rally, outcome: RallyOutcome) -> Luck:
        return {action.army.label: -1 if outcome.fate else int(outcome.rallied)}


class HeatRolls(KnowsScenario[HeatOfBattle, HeatOfBattleOutcome]):
    def luck(self, book: Notebook, action: HeatOfBattle, outcome: HeatOfBattleOutcome) -> Luck:
        ranked = (Heat.SURRENDER, Heat.BERSERK, Heat.HARDENING, Heat.HERO, Heat.HERO_AND_HARDENING)
        return {action.army.label: ranked.index(outcome.result)}


class NewLeaders(Bookkeeper[Notebook, LeaderCreation, LeaderCreationOutcome]):
    def luck(self, book: Notebook, action: LeaderCreation, outcome: LeaderCreationOutcome) -> Luck:
        leader = outcome.leader
        return {action.army.label: leader.morale - leader.modifier if leader else 0}


def fill_for_stack(book: Notebook, draft: Draft[Any], army: Army | None) -> None:
    draft.supply(elr=book.elr_of(army))
    if army is Army.GMD:
        draft.supply(year=book.year, majority_in_play=book.majority_in_play)


def after_stack(book: Notebook, action: AtStack[Any], army: Army | None) -> Notebook:
    if army is Army.GMD and action.majority_in_play:
        book = evolve(book, majority_in_play=action.majority_in_play)
    return book.having_seen(army, action.elr)


def badness(harm: Harm) -> int:
    return harm.pinned + 2 * harm.broke + 4 * harm.reduced


class StackChecks(Bookkeeper[Notebook, StackCheck, StackCheckOutcome]):
    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return with_army(book, words)

    def fill(self, book: Notebook, draft: Draft[StackCheck]) -> None:
        fill_for_stack(book, draft, draft.value("army"))
        draft.supply(vs=book.vs if draft.value("army") is Army.GMD else None)

    def record(
        self, book: Notebook, action: StackCheck, outcome: StackCheckOutcome, _: Referee
    ) -> Notebook:
        return after_stack(book, action, action.army)

    def luck(self, book: Notebook, action: StackCheck, outcome: StackCheckOutcome) -> Luck:
        return {action.army.label: -badness(outcome.harm)}
