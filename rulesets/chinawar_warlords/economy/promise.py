"""Section 5.4: promising a bribe."""

from collections.abc import Iterable

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import counted, entry
from chinawar_warlords.terms import MAX_RPS, NEEDS_A_GAME, Faction


@frozen
class Debt:
    """A bribe that has been promised, and not yet paid."""

    payer: Faction
    payee: Faction
    rps: int = entry(low=1, high=MAX_RPS)


def owed(debts: Iterable[Debt], payer: Faction, payee: Faction) -> int:
    return sum(debt.rps for debt in debts if (debt.payer, debt.payee) == (payer, payee))


@frozen
class PromiseOutcome:
    debt: Debt

    def __str__(self) -> str:
        debt = self.debt
        return f"{debt.payer.label} owes {debt.payee.label} {counted(debt.rps, 'RP')}"


class Promise(Action[PromiseOutcome]):
    """Enter an agreed bribe in a saved game, which pays it in the next Production Phase."""

    examples = ("wu feng 5",)

    payer: Input[Faction] = argument("who promises it")
    payee: Input[Faction] = argument("who is to have it")
    rps: int = argument("the RPs", low=1, high=MAX_RPS)

    def validate(self) -> None:
        if self.payer is self.payee:
            raise BadInput(f"{self.payer.label} cannot bribe itself; name two factions")

    def adjudicate(self, referee: Referee) -> PromiseOutcome:
        if not referee.in_game:
            raise BadInput(NEEDS_A_GAME)
        referee.note("5.4", "it is paid after tax, whether or not the bargain is kept")
        return PromiseOutcome(Debt(self.payer, self.payee, self.rps))
