"""Section 5.1: moving on the political track."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap
from chinawar_warlords.schedule import LIMIT, adjusted, drifted, scores_in_words, worth
from chinawar_warlords.standings import Standing, scores
from chinawar_warlords.terms import Deed, Faction


@frozen
class TrackOutcome:
    scores: FrozenMap[Faction, int]

    def __str__(self) -> str:
        return f"Political points: {scores_in_words(self.scores) or 'none are recorded'}"


class Points(Action[TrackOutcome]):
    """Change a faction's political points, within the track's limits."""

    examples = ("kmt:14 --by 3", "wu:2 province-lost capital-moved-far")

    standing: Input[Standing] = argument("the faction and its PPs, as in kmt:6")
    deeds: Input[tuple[Deed, ...]] = argument("what befell it, in order", default=())
    by: int = option("a further change", default=0, low=-2 * LIMIT, high=2 * LIMIT)

    def validate(self) -> None:
        scores([self.standing])
        if len(self.deeds) > 2 * LIMIT:
            raise BadInput(f"give at most {2 * LIMIT} deeds at a time")

    def adjudicate(self, referee: Referee) -> TrackOutcome:
        faction, score = self.standing.faction, self.standing.points
        if faction is Faction.JAPAN or score is None:
            referee.refuse("10.1", "Japan has no political points")
        for deed in self.deeds:
            change = referee.modify("5.1", worth(referee, deed), "{}", deed.replace("-", " "))
            score = adjusted(referee, score, change)
        score = adjusted(referee, score, referee.modify("5.1", self.by, "as given"))
        return TrackOutcome(FrozenMap({self.standing.faction: score}))


class Drift(Action[TrackOutcome]):
    """Move every score a point towards 0, as at the end of each Initiative Phase."""

    examples = ("kmt:6 feng:-1 ccp:0",)

    standings: Input[tuple[Standing, ...]] = argument("each faction and its PPs")

    def validate(self) -> None:
        scores(self.standings)

    def adjudicate(self, referee: Referee) -> TrackOutcome:
        referee.note("5.1", "each score moves a point towards 0, in every OP Turn")
        track = scores(self.standings)
        return TrackOutcome(FrozenMap({faction: drifted(n) for faction, n in track.items()}))
