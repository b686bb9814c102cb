"""Section 9: an Event Phase, in order."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, capitalized, counted, listed
from chinawar_warlords.campaign.automatic_victory import PROVINCES_TO_WIN
from chinawar_warlords.campaign.elimination import is_eliminated
from chinawar_warlords.dates import (
    CCP_ENTERS,
    FIRST_SOVIET_ROLL,
    FIRST_SURRENDER_ROLL,
    JAPAN_ENTERS,
    JAPAN_MUST_SURRENDER,
    Turn,
    check_year,
)
from chinawar_warlords.powers.minor import minors_share
from chinawar_warlords.powers.soviets import soviets_intervene
from chinawar_warlords.powers.surrender import japan_surrenders
from chinawar_warlords.provinces.atlas import SOVIET_ZONE
from chinawar_warlords.provinces.current_values import InManyProvinces, Land
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.rulings import EventOrder, SovietIntervention
from chinawar_warlords.terms import Faction, Scenario, each_once


@frozen
class EventsOutcome:
    soviets_intervene: bool
    surrenders: bool
    emptied: tuple[str, ...]
    """The provinces that Japan leaves."""
    minors: FrozenMap[str, int]
    eliminated: tuple[Faction, ...]

    def __str__(self) -> str:
        news = ["the Soviets intervene"] if self.soviets_intervene else []
        news += ["Japan surrenders"] if self.surrenders else []
        news += [counted(len(self.minors), "new minor warlord")] if self.minors else []
        news += [f"{faction.label} is eliminated" for faction in self.eliminated]
        return capitalized("; ".join(news)) or "The events change nothing on the map"


class Events(InManyProvinces[EventsOutcome]):
    """Run an Event Phase: the Soviets, Japan's surrender, new minors, eliminations.

    The Soviets are rolled for only under --ruling soviet-intervention=on.
    """

    examples = (
        "1/1926 --vacant kiangsi,szechwan --landless sun",
        "2/1946 --soviets --japan chihli=8,shantung=8",
    )
    dice_order = "Soviet intervention, then surrender, where each is due"
    usual_options = "vacant landless japan soviets"
    thrower = "Japan"

    turn: Input[Turn] = argument("the OP Turn, as in 1/1926")
    scenario: Input[Scenario | None] = option("the scenario", default=None)
    vacant: Input[tuple[Site, ...]] = option("provinces with no regulars in them", default=())
    landless: Input[tuple[Faction, ...]] = option(
        "factions with no province (the CCP: no unit; Japan: no deployed factor)", default=()
    )
    japan: Input[tuple[Site, ...]] = option("the provinces that Japan garrisons alone", default=())
    no_japan: bool = flag("Japan is not in the game")
    soviets: bool = flag("the Soviets intervened in an earlier turn")

    @property
    def japan_in_play(self) -> bool:
        left_out = self.no_japan or (self.scenario and not self.scenario.has_japan)
        return not left_out and Turn(JAPAN_ENTERS, 1) <= self.turn <= JAPAN_MUST_SURRENDER

    def validate(self) -> None:
        check_year(self.scenario, self.turn.year)
        each_once(self.landless)
        if self.japan and not self.japan_in_play:
            raise BadInput(f"Japan is not in play in {self.turn}; leave out --japan")

    def adjudicate(self, referee: Referee) -> EventsOutcome:
        land = self.land(referee)
        land.names((*self.vacant, *self.japan))
        if self.turn == CCP_ENTERS and self.scenario is not Scenario.WARLORD_ERA:
            referee.now("9.2", "the CCP, if played, is in: it places guerrillas in its OP Phase")
        intervene, surrenders = self._roll_for_japan(referee)
        emptied = [
            place
            for place in self.japan
            if surrenders or (intervene and land.name(place) in SOVIET_ZONE)
        ]
        vacant = list(self.vacant)
        if (intervene or surrenders) and referee.ruled(EventOrder.MINORS_LAST):
            vacant += emptied
            if not self.japan:
                referee.now("15.4", "a minor arises in each province left empty: see `minor`")
        elif not vacant:
            referee.assume("every province has a garrison")
        minors = _new_minors(referee, land, vacant)
        eliminated = tuple(f for f in self.landless if is_eliminated(referee, f, 0, self.turn))
        referee.write_down(
            "16.2", "if a faction holds {} provinces, see `automatic-victory`", PROVINCES_TO_WIN
        )
        return EventsOutcome(intervene, surrenders, tuple(land.names(emptied)), minors, eliminated)

    def _roll_for_japan(self, referee: Referee) -> tuple[bool, bool]:
        if self.soviets:
            referee.adopt(SovietIntervention.ON)
        if not self.japan_in_play or self.turn < FIRST_SURRENDER_ROLL:
            return False, False
        if not self.japan:
            referee.assume("Japan is still in the game")
        intervene = (
            not self.soviets
            and self.turn >= FIRST_SOVIET_ROLL
            and referee.ruled(SovietIntervention.ON)
            and soviets_intervene(referee)
        )
        return intervene, japan_surrenders(referee, self.turn, self.soviets or intervene)

    def outlook(self, odds: Odds[EventsOutcome]) -> Iterator[Figure]:
        yield Figure.chance("The Soviets intervene", odds.chance(lambda o: o.soviets_intervene))
        yield Figure.chance("Japan surrenders", odds.chance(lambda o: o.surrenders))
        yield Figure.average("New minors, on average", odds.mean(lambda o: len(o.minors)))


def _new_minors(referee: Referee, land: Land, vacant: list[Site]) -> FrozenMap[str, int]:
    shares = {land.name(place): minors_share(land.value(place)) for place in vacant}
    if barren := [name for name, factors in shares.items() if not factors]:
        referee.note("15.4", "nothing is left to raise a minor in {}", barren)
    if minors := {name: factors for name, factors in shares.items() if factors}:
        referee.note("15.4", "a new minor has half its province's current value, rounded up")
        referee.now("15.4", "place minors: {}", listed(f"{n} {f}" for n, f in minors.items()))
    return FrozenMap(minors)
