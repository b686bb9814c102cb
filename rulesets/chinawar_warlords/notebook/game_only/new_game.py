"""Section 18: starting a saved game."""

from attrs import evolve

from chinawar.adjudication import Action, Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap
from chinawar_warlords.campaign.automatic_victory import PROVINCES_TO_WIN
from chinawar_warlords.campaign.setup import Setup, SetupOutcome
from chinawar_warlords.dates import Turn
from chinawar_warlords.notebook.entering import troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.provinces.atlas import Atlas
from chinawar_warlords.provinces.notation import Holding, Tally
from chinawar_warlords.terms import FIRST_YEAR, LAST_YEAR, Faction, Scenario, armies_for

# 18.4 lets the CCP put them anywhere. These are behind or beside the Japanese lines.
_GUERRILLA_COUNTRY = ("Chihli", "Shantung", "Shansi", "Honan", "Anhwei", "Kiangsu")


class NewGame(Action[Notebook]):
    """Start a game of Warlords.

    Each faction begins with the fewest armies that hold its factors and garrison its provinces.
    """

    examples = ("", "--scenario 1916 --roster", "--left-out japan --last-year 1935 --needed 12")
    usual_options = "scenario roster left-out last-year"

    scenario: Input[Scenario] = option("the scenario", default=Scenario.CAMPAIGN)
    left_out: Input[tuple[Faction, ...]] = option("factions left out", default=())
    last_year: int | None = option(
        "an agreed last year", default=None, low=FIRST_YEAR, high=LAST_YEAR
    )
    last_turn: int = option("the last OP Turn of that year", default=3, low=1, high=3)
    needed: int = option(
        "the provinces for an automatic victory", default=PROVINCES_TO_WIN, low=1, high=99
    )
    roster: bool = flag("keep each army's factors, and not only each faction's total")
    capitals: Input[tuple[Holding, ...]] = option(
        "the capitals that your rulebook underlines", default=(), metavar="wu:honan,..."
    )
    minors: Input[tuple[Tally, ...]] = option(
        "minors' factors, as your rulebook has them", default=(), metavar="yunnan:8,..."
    )

    def validate(self) -> None:
        if self.last_year and self.last_year < (first := self.scenario.first_year):
            raise BadInput(
                f"--last-year: the game begins in {first}; give that year or a later one"
            )

    def adjudicate(self, referee: Referee) -> Notebook:
        sheet = Setup(
            self.scenario, capitals=self.capitals, minors=self.minors, left_out=self.left_out
        )
        start = referee.consult(sheet, aloud=True)
        cards = start.factions
        if not cards:
            raise BadInput("--left-out: that leaves nobody on the map; keep a faction")
        holders = {name: faction for faction, card in cards.items() for name in card.provinces}
        capitals = {f: card.capital for f, card in cards.items() if card.capital}
        for faction, name in capitals.items():
            if holders.get(name) is not faction:
                raise BadInput(
                    f"{faction.label} does not hold {name} on this map; name another capital "
                    "with --capitals"
                )
        points = {f: card.points for f, card in cards.items() if card.points is not None}
        stated = [capital.owner for capital in self.capitals]
        book = Notebook(
            scenario=self.scenario,
            year=start.first_year,
            end=Turn(self.last_year or start.last_year, self.last_turn),
            needed=self.needed,
            factions=tuple(cards),
            entries=start.entries,
            treasury=FrozenMap({f: card.rps for f, card in cards.items()}),
            points=FrozenMap(points),
            factors=FrozenMap({f: card.factors for f, card in cards.items()}),
            armies=FrozenMap({f: card.fewest_armies for f, card in cards.items()}),
            control=FrozenMap({name: holders.get(name) for name in Atlas(referee).provinces}),
            minors=start.minors,
            capitals=FrozenMap(capitals),
            guessed_capitals=tuple(faction for faction in capitals if faction not in stated),
            ccp_had_capital=Faction.CCP in capitals,
            ranking=tuple(sorted(points, key=lambda faction: -points[faction])),
        )
        book = _deploy_guerrillas(book, referee, start)
        if self.roster:
            return _deploy_armies(book, referee)
        referee.now("18.1", "deploy; `game set armies.FACTION` enters more than the fewest armies")
        return book


def _deploy_armies(book: Notebook, referee: Referee) -> Notebook:
    roster: dict[ArmyName, int] = {}
    for faction in book.factions:
        spread = troops.spread(book.factors[faction], book.armies[faction], faction)
        armies = {ArmyName(faction, number): n for number, n in enumerate(spread, 1)}
        referee.tell("18.1", "{}", " ".join(f"{name}:{n}" for name, n in armies.items()))
        roster |= armies
    referee.now("18.1", "deploy these armies, or enter another share of the factors: `army`")
    return evolve(book, roster=FrozenMap(roster), keeps_roster=True)


def _deploy_guerrillas(book: Notebook, referee: Referee, start: SetupOutcome) -> Notebook:
    if not (card := start.factions.get(Faction.CCP)) or not card.guerrillas:
        return book
    spread = troops.spread(card.guerrillas, armies_for(Faction.CCP, card.guerrillas), Faction.CCP)
    places = [n for n in dict.fromkeys((*_GUERRILLA_COUNTRY, *book.control)) if n in book.control]
    guerrillas = {name: (factors,) for name, factors in zip(places, spread, strict=False)}
    text = "the game has a guerrilla army in each of {}; `guerrillas` changes or empties each"
    referee.now("18.4", text, list(guerrillas))
    return evolve(book, guerrillas=FrozenMap(guerrillas))
