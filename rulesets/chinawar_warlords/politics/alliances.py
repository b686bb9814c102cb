"""Section 5.3: making and breaking formal alliances."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.values import FrozenMap
from chinawar_warlords.politics.track import (
    Alliance,
    Standing,
    adjusted,
    award,
    partners,
    scores_in_words,
)
from chinawar_warlords.terms import Deed, Faction, Scenario, each_once


@frozen
class AllianceOutcome:
    factions: tuple[Faction, Faction]
    allied: bool
    points: FrozenMap[Faction, int]
    """Each faction's change."""
    scores: FrozenMap[Faction, int]
    """The new scores, where the old ones were given."""

    def __str__(self) -> str:
        one, other = (faction.label for faction in self.factions)
        return f"{one} and {other} are {'allies' if self.allied else 'allies no longer'}"


class Ally(Action[AllianceOutcome]):
    """Declare a formal alliance.

    Add a faction's PPs, as in feng:7, to get its new score.
    """

    examples = ("feng sun", "kmt:15 wu:2 --allied feng+sun")
    usual_options = ""

    first: Input[Standing] = argument("one faction")
    second: Input[Standing] = argument("the other")
    allied: Input[tuple[Alliance, ...]] = option(
        "the alliances in force", default=(), metavar="feng+sun,..."
    )
    mid_turn: bool = flag("it is not the Declarations Segment")
    scenario: Input[Scenario | None] = option("the scenario", default=None)

    def validate(self) -> None:
        each_once([self.first.faction, self.second.faction])
        partners(self.allied)

    def adjudicate(self, referee: Referee) -> AllianceOutcome:
        referee.require(self.scenario is not Scenario.WAR_YEARS, "18.4", "1937 has no alliances")
        referee.require(not self.mid_turn, "5.3", "alliances form only in the Declarations Segment")
        pair, partner = (self.first.faction, self.second.faction), partners(self.allied)
        if partner.get(pair[0]) is pair[1]:
            referee.note("5.3", "they are allied already, and renewing earns nothing")
            return _scored(referee, self.first, self.second, True, {})
        for faction in pair:
            if faction in partner:
                text = "{} must first break its alliance with {}"
                referee.forbid("5.3", text, faction.label, partner[faction].label)
        if not self.allied:
            referee.assume("neither has another ally")
        deeds = dict.fromkeys(pair, Deed.ALLIANCE_FORMED)
        outcome = _scored(referee, self.first, self.second, True, deeds)
        referee.remind("12.3", "they move and fight together, in one OP Phase")
        referee.remind("10.1", "they rank for initiative by the lower of their scores")
        return outcome


class BreakAlliance(Action[AllianceOutcome]):
    """Break a formal alliance.

    Add the breaker's PPs, as in feng:7, to get its new score.
    """

    examples = ("feng sun", "feng:7 sun --mid-turn")

    breaker: Input[Standing] = argument("who breaks it")
    partner: Input[Standing] = argument("its ally, which loses nothing")
    mid_turn: bool = flag("it is not the Declarations Segment")

    def validate(self) -> None:
        each_once([self.breaker.faction, self.partner.faction])

    def adjudicate(self, referee: Referee) -> AllianceOutcome:
        deed = breach_of_faith(mid_turn=self.mid_turn)
        when = "outside" if self.mid_turn else "in"
        referee.note("5.3", "{} breaks it {} Declarations", self.breaker.faction.label, when)
        outcome = _scored(referee, self.breaker, self.partner, False, {self.breaker.faction: deed})
        if self.mid_turn:
            referee.now(
                "12.3", "if their OP Phase is yet to come, both act in it, higher PPs first"
            )
            referee.now("5.3", "no new alliance until the next Declarations Segment")
        else:
            referee.now("5.3", "either may form another alliance at once")
        return outcome


def breach_of_faith(*, mid_turn: bool) -> Deed:
    return Deed.ALLIANCE_BETRAYED if mid_turn else Deed.ALLIANCE_ENDED


def _scored(
    referee: Referee, one: Standing, other: Standing, allied: bool, deeds: dict[Faction, Deed]
) -> AllianceOutcome:
    points = award(referee, {faction: [deed] for faction, deed in deeds.items()})
    scores = {
        standing.faction: adjusted(referee, standing.points, points[standing.faction])
        for standing in (one, other)
        if standing.points is not None and standing.faction in points
    }
    if scores:
        referee.write_down("5.1", "the track reads {}", scores_in_words(scores))
    return AllianceOutcome((one.faction, other.faction), allied, points, FrozenMap(scores))
