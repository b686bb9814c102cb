"""Battery access (C1.2): a draw from the pile of 18.42, as it now stands."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, flag
from chinawar_asl.fire.fire_missions import FireMissions
from chinawar_asl.fire.oba import Battery, Chit, ask_for_access, draw_chit


@frozen
class BatteryAccessOutcome:
    """`black`, `red` and `reds_drawn` are the pile afterwards."""

    access: bool
    chit: Chit | None
    extra_chit: Chit | None
    black: int
    red: int
    reds_drawn: int
    exhausted: bool

    def __str__(self) -> str:
        if self.access:
            return "Access"
        return "No access, for the rest of the scenario" if self.exhausted else "No access"


class BatteryAccess(Battery[BatteryAccessOutcome]):
    """Draw for battery access. The odds also say how many missions the pile has left."""

    examples = ("gmd --majority 537", "red --black 3 --red 2", "gmd --majority 447 --extra")
    dice_order = "none, but a chit, then any extra one; name those drawn with --drawn black,red"
    usual_options = "majority extra battery"

    extra: bool = flag("enemy units are in or by the target hex, and the observer Knows none")
    has_access: bool = flag("it has access already, and makes only that extra draw")

    def adjudicate(self, referee: Referee) -> BatteryAccessOutcome:
        pile, chit, extra = self.pile(referee), None, None
        referee.assume("radio contact")
        if not self.has_access:
            chit, pile = ask_for_access(referee, pile)
        if chit is not Chit.RED and (self.extra or self.has_access) and not pile.exhausted:
            extra = draw_chit(referee, pile, "extra draw")
            referee.note("C1.2", "the extra chit is {}, and goes back into the pile", extra)
        access = Chit.RED not in (chit, extra)
        if not access:
            referee.now("C1.2", "remove its AR, SR or FFE; contact is kept")
        if not pile.exhausted:
            referee.write_down("C1.2", "next time: --black {} --red {} --reds-drawn {}", *pile)
        return BatteryAccessOutcome(access, chit, extra, *pile, pile.exhausted)

    def outlook(self, odds: Odds[BatteryAccessOutcome]) -> Iterator[Figure]:
        yield Figure.table("This draw", odds.by(str))
        if not self.has_access:
            # Any outcome, with its chit put back, is the pile that was drawn from.
            after = next(iter(odds))
            red = after.chit is Chit.RED
            whole = FireMissions(
                self.army,
                black=after.black + (not red),
                red=after.red + red,
                reds_drawn=after.reds_drawn - red,
            )
            yield from whole.outlook(whole.odds())
