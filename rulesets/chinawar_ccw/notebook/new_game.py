"""Section 3: starting a saved game."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, option
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_ccw.board.position import Position
from chinawar_ccw.notebook.ledger import Notebook


class Scenario(Named):
    """Those of our stand-in theatre."""

    MANCHURIA = "manchuria"
    CAMPAIGN = "campaign"


@frozen
class Opening:
    """What a match starts from. A notebook holds no board, and so takes neither."""

    scenario: Scenario | None = None
    position: Position | None = None

    def __str__(self) -> str:
        return "--scenario" if self.scenario else "--position"


class NewGame(Action[Notebook | Opening]):
    """Start a game. A match is played on our stand-in theatre, or on a position of your own."""

    examples = ("",)

    scenario: Input[Scenario | None] = option(
        "a match's scenario, if not the campaign", default=None
    )
    position: Input[Position | None] = option("for a match, a position's file", default=None)

    def validate(self) -> None:
        if self.scenario and self.position:
            raise BadInput("a match starts from --scenario or from --position; give one")

    def adjudicate(self, referee: Referee) -> Notebook | Opening:
        is_for_a_match = self.scenario or self.position
        return Opening(self.scenario, self.position) if is_for_a_match else Notebook()
