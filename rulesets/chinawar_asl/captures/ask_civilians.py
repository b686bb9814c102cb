"""What civilians tell (E2.4), in a neutral or a friendly country (18.71)."""

from chinawar.adjudication import Input, Referee, argument, option
from chinawar.tables import Bands
from chinawar_asl.base_game import borrowed
from chinawar_asl.captures.interrogate import Information, InterrogationOutcome
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.terms import CHINESE, COUNTRY, Army

CIVILIAN_TABLE = Bands(
    {
        0: Information.EVERYTHING,
        1: Information.FORTIFICATIONS,
        3: Information.HIDDEN,
        5: Information.CONCEALED,
        7: Information.FALSE,
    }
)


class AskCivilians(Modified[InterrogationOutcome]):
    """See what civilians tell the phasing Chinese, where the scenario allows it."""

    examples = ("red", "gmd --wind 3")
    dice_order = "two for Wind Change, unless --wind gives it; then one if civilians come forward"

    army: Input[Army] = argument("whose Player Turn it is", among=CHINESE)
    wind: int | None = option("the Wind Change DR, if it was made", default=None, low=2, high=12)

    @property
    def thrower(self) -> str:
        return f"the {self.army.label} player"

    def adjudicate(self, referee: Referee) -> InterrogationOutcome:
        country = COUNTRY[self.army]
        friendly = country == "friendly"
        referee.note("18.71", "the {} are always in a {} country", self.army.label, country)
        needed = borrowed(referee, "civilian information", country, 4 if friendly else 3)
        drm = referee.modify("E2.4", -1 if friendly else 0, "to what they tell, as friends")
        drm += self.further(referee, "E2.4")

        wind = self.wind or referee.dice.total(2, "Wind Change")
        referee.note("E2.4", "Wind Change DR {}; civilians come forward on a {}", wind, needed)
        if wind != needed:
            return InterrogationOutcome(Information.NOTHING, drm)
        roll = Rolled(referee.dice.die("civilians"), drm)
        referee.note("E2.4", "dr {}", roll)
        return InterrogationOutcome(CIVILIAN_TABLE(roll.final), drm)
