"""What a saved game does about the armies on its roster."""

from collections.abc import Iterable

from chinawar.adjudication import Draft, Referee
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    charge_for_armies,
    check_names,
    expand_forces,
)
from chinawar_warlords.notebook.entering import troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.pieces.army import Army, ArmyOutcome
from chinawar_warlords.pieces.transfer import Transfer, TransferOutcome
from chinawar_warlords.terms import Power, capacity


class ArmyKeeper(Keeper[Army, ArmyOutcome]):
    def parties(self, action: Army) -> Iterable[Power | None]:
        return [army.faction for army in action.strengths]

    def enter(
        self, book: Notebook, action: Army, outcome: ArmyOutcome, referee: Referee
    ) -> Notebook:
        """Armies are free as a scenario is deployed (18.1), and while a roster is being begun."""
        old, book = book, troops.with_roster(book, outcome.armies)
        for faction in dict.fromkeys(name.faction for name in outcome.armies):
            book = troops.recounted(book, faction)
            is_whole = len(old.roster_of(faction)) >= old.armies.get(faction, 0)
            if not old.first_year and (old.keeps_roster or (old.roster_of(faction) and is_whole)):
                book = charge_for_armies(old, book, referee, faction)
            if not book.unassigned(faction) and book.roster_of(faction):
                referee.note(
                    "3.1", "{}'s armies add up to its {}", faction.label, book.factors[faction]
                )
        return book


class TransferKeeper(Keeper[Transfer, TransferOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: Transfer) -> Iterable[Power | None]:
        return *action.giver.owners, *action.taker.owners

    def fill(self, book: Notebook, draft: Draft[Transfer]) -> None:
        expand_forces(book, draft, "", "giver", "taker")

    def check(self, book: Notebook, action: Transfer, referee: Referee) -> None:
        check_names(book, action.named, referee)

    def enter(
        self, book: Notebook, action: Transfer, outcome: TransferOutcome, referee: Referee
    ) -> Notebook:
        if len(action.named) != 2 or not all(name in book.roster for name in action.named):
            if any(book.roster_of(f) for f in book.factions if f in action.giver.owners):
                referee.warn("nothing is entered; name both armies, as in `transfer kmt1 kmt2 5`")
            return book
        armies = dict(zip(action.named, (outcome.giver, outcome.taker), strict=True))
        book = troops.with_roster(book, {a: min(n, capacity(a.faction)) for a, n in armies.items()})
        return troops.recounted(book, action.named[0].faction)
