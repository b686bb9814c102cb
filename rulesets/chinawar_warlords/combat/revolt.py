"""Section 7: the year's revolt."""

from collections.abc import Iterator

from attrs import field, frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, counted
from chinawar_warlords.combat import aftermath, casualties
from chinawar_warlords.dates import Dated
from chinawar_warlords.pieces.army_names import ByNamedArmies
from chinawar_warlords.pieces.forces import Contingent, Force
from chinawar_warlords.provinces.atlas import Atlas
from chinawar_warlords.terms import Faction, Local, Power, Role

RISING = 5
_REBELS = Force((Contingent(Local.REBELS, (RISING,)),))


@frozen
class RevoltOutcome:
    province: str
    succeeds: bool | None = None
    """None until the garrison is known."""
    minor: int = 0
    """The factors of the new minor warlord."""
    controller: Power | None = None
    losses: FrozenMap[Power, int] = field(factory=FrozenMap)
    retreats: FrozenMap[Power, int] = field(factory=FrozenMap)
    disbands: int = 0
    points: FrozenMap[Faction, int] = field(factory=FrozenMap)

    def __str__(self) -> str:
        if self.succeeds is None:
            return f"Revolt in {self.province}"
        if self.minor:
            return (
                f"{self.province} falls to a new minor warlord of {counted(self.minor, 'factor')}"
            )
        if self.controller is None:
            return f"The rebels fall, and so does the garrison's hold on {self.province}"
        lost = _garrisons_loss(self)
        cost = f", at a cost of {counted(lost, 'factor')}" if lost else ""
        return f"The revolt in {self.province} is crushed{cost}"


def _garrisons_loss(outcome: RevoltOutcome) -> int:
    return sum(lost for owner, lost in outcome.losses.items() if owner is not Local.REBELS)


class Revolt(ByNamedArmies[RevoltOutcome], Dated[RevoltOutcome]):
    """Draw the revolt's province, or fight the revolt out.

    Alone, it draws a chit. Then give the province and its garrison, or none if it has no regulars.
    """

    examples = ("", "hunan wu:4", "yunnan none", "kansu minor:2")
    dice_order = "the chit; or else a minor's CER, the rebels', the garrison's"
    usual_options = ""

    province: str | None = argument("where the revolt is", default=None)
    garrison: Input[Force | None] = argument("the regulars there, controller first", default=None)

    def validate(self) -> None:
        if self.garrison is not None and self.province is None:
            raise BadInput("a garrison needs its province, as in hunan wu:4")
        if (
            self.garrison
            and Local.MINOR in self.garrison.owners
            and len(self.garrison.regulars) > 1
        ):
            raise BadInput("a minor shares its province with no regulars (15.1); name one garrison")

    def thrower_of(self, purpose: str) -> str:
        if purpose == Role.DEFENDER and self.garrison:
            return self.garrison.label
        return "the revolt" if purpose == Role.ATTACKER else ""

    def adjudicate(self, referee: Referee) -> RevoltOutcome:
        self.mind_names(referee)
        atlas = Atlas(referee)
        if self.province is None:
            (province,) = referee.dice.draw(1, atlas.cup(), "revolt")
            referee.note("7.1", "one chit from a cup of {}", len(atlas.provinces))
        else:
            province = atlas.name(self.province)
        if self.garrison is None:
            if not referee.in_game:  # a saved game knows whose it is
                text = "give its garrison, or none: `revolt {} wu:8`"
                referee.now("7.2", text, province.lower())
            return RevoltOutcome(province)
        if self.garrison.guerrillas:
            referee.note("7.2", "guerrillas take no part")
        garrison = Force(tuple(part for part in self.garrison if not part.guerrilla))
        if not garrison:
            referee.note("7.2", "with no regulars there, the revolt succeeds")
            referee.now("7.2", "replace the marker with a minor warlord's army")
            return RevoltOutcome(province, True, RISING, Local.MINOR)
        return self._fight(referee, province, garrison)

    def _fight(self, referee: Referee, province: str, garrison: Force) -> RevoltOutcome:
        referee.note("7.2", "{} rebel factors attack, with no CER and no terrain", RISING)
        fight = casualties.fight(referee, _REBELS, garrison, 0, not self.in_1916_scenario)
        holder = garrison.owners[0]
        minor = fight.attacker.left.factors if fight.winner is Role.ATTACKER else 0
        gone = aftermath.Departures()
        if not fight.defender.left:
            referee.now("3.3", "remove the garrison")
        elif fight.defender.lost:
            left = [f"{part.label} {part.factors}" for part in fight.defender.left]
            referee.write_down("13.5", "take off the garrison's losses, leaving {}", left)
        after: Power | None
        if fight.winner is Role.ATTACKER:
            gone = aftermath.drive_out(referee, fight.defender)
            after = Local.MINOR
        else:
            after = next(iter(fight.defender.left.regulars), None)  # the holder, or else its guest
        marker = "replace the marker with a minor warlord's army" if minor else "remove the marker"
        referee.now("7.2", marker)
        points = aftermath.score(referee, fight, holder, after, battle=False)
        return RevoltOutcome(province, bool(minor), minor, after, fight.losses, *gone, points)

    def outlook(self, odds: Odds[RevoltOutcome]) -> Iterator[Figure]:
        if self.garrison is None:
            yield Figure.chance("Revolt in a given province", next(iter(odds.values())))
            return
        yield Figure.chance("The revolt succeeds", odds.chance(lambda o: o.succeeds))
        lost = odds.mean(_garrisons_loss)
        yield Figure.average("The garrison loses, on average", lost)
