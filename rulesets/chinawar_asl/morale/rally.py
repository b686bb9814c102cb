"""A rally attempt (A10.6), with Commissars (18.31) and Fate."""

from collections.abc import Iterator

from attrs import evolve, frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_asl.base_game import borrowed
from chinawar_asl.morale import leader_creation
from chinawar_asl.morale.heat_of_battle import Heat, Heated, after_a_two
from chinawar_asl.morale.leader_loss import tell_aftermath
from chinawar_asl.rolls import Drm, Modified, Rolled
from chinawar_asl.terms import Army, Leader
from chinawar_asl.units import grades
from chinawar_asl.units.conditions import Condition, Piece, morale_of
from chinawar_asl.units.counters import Kind
from chinawar_asl.units.helpers import Helper
from chinawar_asl.units.one_unit import Led

RALLY_DRM = DM, COVER, SELF_RALLY = (
    Drm("A10.6", +4, "DM"),
    Drm("A10.6", -1, "woods, building, pillbox or trench"),
    Drm("A10.6", +1, "Self-Rally"),
)


class RallyTerrain(Named):
    WOODS = "woods", "jungle", "light-jungle", "dense-jungle"  # G2.1
    BUILDING = "building", "stone", "wooden"
    PILLBOX = "pillbox"
    TRENCH = "trench"
    OTHER = "other", "open"


@frozen
class RallyOutcome:
    morale: int
    drm: int
    becomes: Piece | None
    """None if nothing is left."""
    rallied: bool = False
    """Whether it ends unbroken, by the roll or by Heat of Battle."""
    fate: bool = False
    heat_of_battle: Heat | None = None
    leader: Leader | None = None

    def __str__(self) -> str:
        result = "Fate" if self.fate else "Rallies" if self.rallied else "No rally"
        heat = f", with {self.heat_of_battle.label.lower()}" if self.heat_of_battle else ""
        leader = f", and a new {self.leader} leader" if self.leader else ""
        return f"{result}{heat}: {self.becomes or 'eliminated'}{leader}"


class Rally(Modified[RallyOutcome], Heated[RallyOutcome], Led[RallyOutcome]):
    """Try to rally a broken unit. An Original 2 goes on to Heat of Battle or Leader Creation."""

    examples = ("gmd 337 --leader 8-1 --dm", "red 337 --commissar --dm", "gmd 447 --self-rally")
    dice_order = (
        "two; after an Original 2, two for Heat of Battle or, in a Self-Rally, one for a leader; "
        "one if Fate wounds a leader"
    )
    usual_options = "leader dm terrain self-rally commissar drm"
    bare_options = "leader terrain"

    dm: bool = flag("it is under Desperation Morale")
    terrain: Input[RallyTerrain] = option("where it is", default=RallyTerrain.OTHER)
    self_rally: bool = flag("no leader is rallying it")
    not_first: bool = flag("this is not the first MMC attempt of its own side's Rally Phase")
    disrupted: bool = flag("it is Disrupted")
    wounded: bool = flag("he is wounded")
    has_tried: bool = flag("it has tried already in this Player Turn")

    def validate(self) -> None:
        super().validate()
        if self.self_rally and (self.leader or self.commissar):
            raise BadInput("a Self-Rally has no leader; leave out the one or the other")

    @property
    def helper(self) -> Helper:
        """Unless it is a Self-Rally, some leader is there."""
        if self.army is Army.JAPANESE and not self.self_rally:
            return Helper(self.leader, inspires=True)
        return super().helper

    def adjudicate(self, referee: Referee) -> RallyOutcome:
        piece = self.piece(
            referee,
            broken=True,
            disrupted=self.disrupted,
            wounded=self.wounded,
            fanatic=self.fanatic,
            unarmed=self.unarmed,
        )
        self._check_attempt(referee, piece)
        morale = morale_of(referee, piece, self.helper.inspires)
        drm = self._modifiers(referee, piece)

        roll = Rolled(referee.dice.total(2, "rally"), drm)
        referee.note("A10.6", "DR {} against broken morale {}", roll, morale)
        attempt = RallyOutcome(morale, drm, piece)
        if roll.original == 12:
            referee.note("A10.64", "an Original 12 is Fate: no rally, and Casualty Reduction")
            if self.helper.inspires and self.army is Army.RED:
                referee.note("18.31", "a Commissar's failure costs nothing, but Fate still does")
            left = grades.reduce(referee, piece)
            tell_aftermath(referee, piece, left)
            return evolve(attempt, becomes=left, fate=True)
        is_first_mmc = self.self_rally and not (self.not_first or piece.unit.is_smc)
        if roll.original == 2 and is_first_mmc and self.army is not Army.JAPANESE:
            referee.note(
                "A18", "an Original 2 on the first Self-Rally rallies it, and may raise a leader"
            )
            leader = leader_creation.after_a_two(referee, piece, morale)
            return evolve(attempt, becomes=piece.restored(), rallied=True, leader=leader)

        left = piece.restored() if roll.final <= morale else self._failed(referee, piece)
        heat = None
        if roll.original == 2 and left and not self.self_rally:
            heat, left = after_a_two(referee, left, True, self.circumstances)
        rallied = left is not None and Condition.BROKEN not in left
        return evolve(attempt, becomes=left, rallied=rallied, heat_of_battle=heat)

    def _failed(self, referee: Referee, piece: Piece) -> Piece | None:
        if self.helper.inspires and self.army is Army.JAPANESE:
            referee.note(
                "G1.4", "a unit that a Japanese leader fails to rally drops a class, or dies"
            )
            return grades.demoted(piece)
        if self.helper.inspires:
            referee.note("18.31", "a unit that a Commissar fails to rally is not Replaced")
        return piece

    def _check_attempt(self, referee: Referee, piece: Piece) -> None:
        self.check_choice(referee, piece)
        referee.require(not self.has_tried, "A10.6", "a unit tries to rally once in a Player Turn")
        if self.self_rally:
            referee.require(not self.disrupted, "A10.6", "a Disrupted unit cannot Self-Rally")
            if self.not_first and piece.unit.kind in (Kind.SQUAD, Kind.HALF_SQUAD):
                text = "a {} may Self-Rally only as the first attempt of its own Player Turn"
                referee.forbid("A10.6", text, piece.unit.kind)
            elif not (self.not_first or piece.unit.is_smc):
                referee.assume("the first MMC attempt of its own Rally Phase")
        elif not (self.leader or self.commissar):
            referee.assume("a leader with no modifier (else --leader or --self-rally)")

    def _modifiers(self, referee: Referee, piece: Piece) -> int:
        drm = self.leadership(referee, piece)
        if self.dm and self.helper.inspires and self.army is Army.JAPANESE:
            referee.note("G1.4", "a Japanese leader's rally ignores DM")
        elif self.dm and self.helper.inspires:
            referee.note("A25.22", "a Commissar's rally ignores DM")
        elif self.dm:
            drm += DM.apply(referee)
        if self.terrain is not RallyTerrain.OTHER:
            drm += COVER._replace(reason=self.terrain).apply(referee)
        drm += SELF_RALLY.apply(referee, self.self_rally)
        return borrowed(referee, "rally rules", "DRM", drm) + self.further(referee, "A10.6")

    def outlook(self, odds: Odds[RallyOutcome]) -> Iterator[Figure]:
        yield Figure.chance("It ends unbroken", odds.chance(lambda outcome: outcome.rallied))
        yield Figure.chance("Fate", odds.chance(lambda outcome: outcome.fate))
        if self.self_rally:
            yield Figure.chance("A new leader", odds.chance(lambda outcome: outcome.leader))
        else:
            yield Figure.chance("Heat of Battle", odds.chance(lambda o: o.heat_of_battle))
