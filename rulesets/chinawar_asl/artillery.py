"""What the original Majority Squad Type gives Chinese OBA: its pile (18.42) and radio (18.421)."""

from typing import NamedTuple, TypeVar

from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar_asl.base_game import borrowed
from chinawar_asl.rulings import RedOba
from chinawar_asl.terms import Army, SquadType

Outcome = TypeVar("Outcome")


class Pile(NamedTuple):
    black: int
    red: int
    reds_drawn: int = 0

    def __str__(self) -> str:
        return f"{self.black} black and {self.red} red"

    @property
    def exhausted(self) -> bool:
        """Whether the battery is lost for the scenario (C1.2)."""
        return self.reds_drawn >= 2 or not self.black + self.red


NORMAL_PILE = Pile(5, 2)
RADIO = dict.fromkeys(SquadType, 6) | {SquadType.ELITE: 7, SquadType.ASSAULT: 8}


class Observed(Action[Outcome]):
    army: Input[Army] = argument("whose artillery it is")
    majority: Input[SquadType | None] = option(
        "the original Majority Squad Type of the whole OB, whatever the losses", default=None
    )

    def validate(self) -> None:
        super().validate()
        check_majority(self.army, self.majority)

    @property
    def original(self) -> SquadType | None:
        return SquadType.FIRST_LINE if self.army is Army.RED else self.majority

    def check_oba(self, referee: Referee) -> None:
        referee.require(
            has_oba(referee, self.army), "18.42", "by red-oba=no, Red Chinese have no OBA"
        )


def check_majority(army: Army, majority: SquadType | None) -> None:
    if army is Army.RED and majority not in (None, SquadType.FIRST_LINE):
        raise BadInput("every Red Chinese squad is a 3-3-7; leave out --majority")


def has_oba(referee: Referee, army: Army) -> bool:
    return army is Army.GMD or referee.ruled(RedOba.YES)


def radio_number(referee: Referee, majority: SquadType) -> int:
    number = RADIO[majority]
    referee.note("18.421", "a {} majority has a radio of {}", majority, number)
    return number


def ammunition(majority: SquadType) -> tuple[str, Pile]:
    if majority is SquadType.ASSAULT:
        return "Plentiful", NORMAL_PILE._replace(black=NORMAL_PILE.black + 1)
    if majority is SquadType.ELITE:
        return "normal", NORMAL_PILE
    return "Scarce", NORMAL_PILE._replace(red=NORMAL_PILE.red + 1)


def starting_pile(referee: Referee, majority: SquadType) -> Pile:
    supply, pile = ammunition(majority)
    referee.note("18.42", "a {} majority has {} ammunition: {}", majority, supply, pile)
    return pile if pile == NORMAL_PILE else borrowed(referee, "OBA rules", supply, pile)
