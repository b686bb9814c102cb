"""The two rolls that end Japan's war: Soviet intervention (9.4) and surrender (17.4)."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag
from chinawar.tables import Bands
from chinawar_warlords.atlas import SOVIET_ZONE
from chinawar_warlords.dates import (
    FIRST_SOVIET_ROLL,
    FIRST_SURRENDER_ROLL,
    JAPAN_MUST_SURRENDER,
    Turn,
)
from chinawar_warlords.rulings import SovietIntervention

NEEDED = 6
SOVIET_BONUS = 2
YEAR_BONUS = Bands({1944: 0, 1946: 2, 1947: 5})


@frozen
class SovietsOutcome:
    intervenes: bool

    def __str__(self) -> str:
        return "The Soviets intervene" if self.intervenes else "The Soviets stay out"


class Soviets(Action[SovietsOutcome]):
    """Roll for Soviet intervention, an optional rule."""

    examples = ("1/1945",)
    dice_order = "one"

    turn: Input[Turn] = argument("the OP Turn, as in 1/1945")
    no_japan: bool = flag("Japan has left the game")

    def adjudicate(self, referee: Referee) -> SovietsOutcome:
        referee.adopt(SovietIntervention.ON)
        referee.require(self.turn >= FIRST_SOVIET_ROLL, "9.4", "the first roll is in 1/1945")
        referee.require(not self.no_japan, "9.4", "once Japan is out, the Soviets never come")
        text = "Japan surrenders by {}, and then the Soviets never come"
        referee.require(self.turn <= JAPAN_MUST_SURRENDER, "9.4", text, JAPAN_MUST_SURRENDER)
        return SovietsOutcome(soviets_intervene(referee))

    def outlook(self, odds: Odds[SovietsOutcome]) -> Iterator[Figure]:
        yield Figure.chance("The Soviets intervene", odds.chance(lambda o: o.intervenes))


def soviets_intervene(referee: Referee) -> bool:
    intervene = referee.dice.passes(1, (NEEDED,), "Soviet intervention")
    referee.note("9.4", "the Soviets need a 6; roll {}", referee.dice.last)
    if intervene:
        referee.now("9.4", "remove the Japanese from {}", SOVIET_ZONE)
        referee.now("9.4", "no Chinese army enters those this turn, and no Japanese ever again")
    return intervene


@frozen
class SurrenderOutcome:
    surrenders: bool

    def __str__(self) -> str:
        return "Japan surrenders" if self.surrenders else "Japan fights on"


class Surrender(Action[SurrenderOutcome]):
    """Roll for Japan's surrender, in each Event Phase from 3/1944."""

    examples = ("3/1944", "2/1946 --soviets")
    dice_order = "one, unless the surrender is certain"
    thrower = "Japan"

    turn: Input[Turn] = argument("the OP Turn, as in 3/1944")
    soviets: bool = flag("the Soviets have intervened")

    def adjudicate(self, referee: Referee) -> SurrenderOutcome:
        referee.require(self.turn >= FIRST_SURRENDER_ROLL, "17.4", "the first roll is in 3/1944")
        if self.soviets:
            referee.adopt(SovietIntervention.ON)
            if self.turn < FIRST_SOVIET_ROLL:
                referee.warn("by 9.4 the Soviets cannot have come before 1/1945")
        return SurrenderOutcome(japan_surrenders(referee, self.turn, self.soviets))

    def outlook(self, odds: Odds[SurrenderOutcome]) -> Iterator[Figure]:
        yield Figure.chance("Japan surrenders", odds.chance(lambda o: o.surrenders))


def japan_surrenders(referee: Referee, turn: Turn, soviets: bool) -> bool:
    drm = referee.modify("17.4", YEAR_BONUS(turn.year), "in {}", turn.year)
    drm += referee.modify("17.4", SOVIET_BONUS if soviets else 0, "for the Soviets")
    if surrenders := 1 + drm >= NEEDED:
        referee.note("17.4", "any roll reaches 6, so none is needed")
    else:
        surrenders = referee.dice.passes(1, range(NEEDED - drm, 7), "surrender")
        needs = f"{NEEDED - drm} or more" if drm else "a 6"
        referee.note("17.4", "surrender needs {}; roll {}", needs, referee.dice.last)
    if surrenders:
        referee.now("17.4", "remove every Japanese army")
    return surrenders
