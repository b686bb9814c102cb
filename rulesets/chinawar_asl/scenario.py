"""The year and the opponent, which decide whether quarter is given (18.7)."""

from typing import TypeVar

from chinawar.adjudication import Action, Input, Referee, option
from chinawar_asl.terms import Nation

Outcome = TypeVar("Outcome")

NO_QUARTER_FROM = 1938


class InScenario(Action[Outcome], kw_only=True):
    year: int | None = option("the scenario's year", default=None, low=1911, high=1960)
    vs: Input[Nation | None] = option("the opponent", default=None)

    def merciless(self, referee: Referee) -> bool:
        """Whether 18.7 holds. It warns where half of the answer was left out."""
        late = self.year is not None and self.year >= NO_QUARTER_FROM
        if self.vs is Nation.JAPANESE and self.year is None:
            referee.warn("taken as before {}, when No Quarter begins; give --year", NO_QUARTER_FROM)
        if late and self.vs is None:
            referee.warn("No Quarter holds if the enemy is Japanese; give --vs")
        return late and self.vs is Nation.JAPANESE
