from attrs import evolve, frozen

from chinawar.adjudication import Action, Ledger, Place, Ruleset, Ruling, argument, flag, option
from chinawar.values import FrozenMap, entry


class Bonus(Ruling, rule="1"):
    """Is there a bonus?"""

    OFF = "no"
    ON = "ten more"


RULESET = Ruleset(
    "toy",
    "Toy",
    package=__name__,
    actions={"": ["Raid", "Hide", "Lots"]},
    rulings=[Bonus],
    ledger="Book",
    setup="NewGame",
)


@frozen
class Loot:
    coins: int

    def __str__(self):
        return f"{self.coins} coins"


class Raid(Action[Loot]):
    """Two dice and the turn, halved at night."""

    examples = ("red", "red blue")
    dice_order = "two"

    band: str = argument("who raids", each=True)
    turn: int = option("the turn", low=1)
    night: bool = flag("it is dark")

    def adjudicate(self, referee):
        referee.require(self.band != "monks", "1", "monks do not raid")
        coins = referee.dice.total(2, "raiders") + self.turn + 10 * referee.ruled(Bonus.ON)
        return Loot(coins // (1 + self.night))


class Hide(Action[Loot]):
    """Bury a secret."""

    examples = ("cave",)

    place: str = argument("where", secret=True)
    salt: str | None = option("a salt", default=None, secret=True)

    def adjudicate(self, referee):
        referee.note("1", "buried in {}", self.place)
        return Loot(0)


class Lots(Action[Loot]):
    """One of each kind of roll."""

    examples = ("",)
    dice_order = "twenty, two, then a draw"

    def adjudicate(self, referee):
        ones = referee.dice.successes(20, (1,), "archers")
        low, high = referee.dice.faces(2, "omen")
        gold = referee.dice.draw(2, ["gold", "gold", "tin"], "cup").count("gold")
        return Loot(100 * ones + 10 * (low == high) + gold)


@frozen
class Book(Ledger):
    turn: int = entry(default=1, low=1)
    night: bool = False
    purses: FrozenMap[str, int] = entry(default=FrozenMap(), low=0)
    bands: tuple[str, ...] = ()

    phases = FrozenMap({"day": "trade", "dark night": "raid"})

    def place(self):
        return Place(str(self.turn), "dark night" if self.night else "day", over=self.turn > 9)

    def advance(self, referee):
        return evolve(self, turn=self.turn + self.night, night=not self.night)

    def due(self, referee):
        referee.now("1", "raid" if self.night else "trade")

    def fill(self, draft):
        draft.supply(turn=self.turn, night=self.night)
        draft.supply_salt("salt")

    def phases_of(self, action):
        return ["dark night"] if isinstance(action, Raid) else []

    def after(self, action, outcome, referee):
        if not isinstance(action, Raid):
            return self
        purse = {action.band: self.purses.get(action.band, 0) + outcome.coins}
        return evolve(self, purses=self.purses | purse, bands=(*self.purses | purse,))

    def fortunes(self, action, outcome):
        return {action.band: outcome.coins} if isinstance(action, Raid) else {}


class NewGame(Action[Book]):
    """Start."""

    examples = ("",)

    turn: int = option("the first turn", default=1)

    def adjudicate(self, referee):
        return Book(self.turn)
