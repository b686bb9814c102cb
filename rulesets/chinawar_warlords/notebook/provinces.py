"""What a saved game knows of each province: its famine and its guerrillas."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_warlords.notebook.bookkeeping import Keeper, fill_one_province
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.provinces.famine import Famine, FamineOutcome
from chinawar_warlords.provinces.province import Province, ProvinceOutcome


class ProvinceKeeper(Bookkeeper[Notebook, Province, ProvinceOutcome]):
    def fill(self, book: Notebook, draft: Draft[Province]) -> None:
        fill_one_province(book, draft)


class FamineKeeper(Keeper[Famine, FamineOutcome]):
    belongs = (Phase.FAMINE,)

    def check(self, book: Notebook, action: Famine, referee: Referee) -> None:
        if Chore.FAMINE in book.done:
            referee.warn("this replaces the famine already entered")
        if book.tax:
            referee.warn("the year's tax is entered already; type `tax` again for any that changes")

    def enter(
        self, book: Notebook, action: Famine, outcome: FamineOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book.having_done(Chore.FAMINE), famine=outcome.provinces)
