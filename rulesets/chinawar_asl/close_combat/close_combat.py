"""Close combat against Personnel (A11), and what Dare-Death squads bring to it (18.62)."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_asl.base_game import borrowed
from chinawar_asl.close_combat import sides
from chinawar_asl.morale import leader_creation
from chinawar_asl.rolls import Drm, Modified, Rolled
from chinawar_asl.rulings import NewLeader, PinnedDareDeath
from chinawar_asl.tables import BLACK_KILL, CLOSE_COMBAT, RED_KILL
from chinawar_asl.terms import Army, CombatOdds, Leader, SquadType
from chinawar_asl.units.armies import (
    check_if_commissar,
    check_leader,
    identify,
    is_commissar,
)
from chinawar_asl.units.conditions import Condition, Piece, morale_of
from chinawar_asl.units.counters import Counter

DARE_DEATH = Drm("18.62", -1, "Dare-Death, once for the attack, berserk or not")
# By the input that says whether each applies, or how many times.
COMBAT_DRM = {
    "ambush": Drm("A11", -1, "by an ambusher"),
    "ambushed": Drm("A11", +1, "against an ambusher"),
    "heroes": Drm("A11", -1, "for heroes, 1 each"),
    "cx": Drm("A11", +1, "by CX or TI units"),
    "vs_cx": Drm("A11", -1, "against CX or TI units"),
    "vs_broken": Drm("A11", -2, "against broken units"),
    "vs_withdrawing": Drm("A11", -2, "against a withdrawal"),
    "covering": Drm("A11", +1, "for units that cover it, 1 each"),
}


_RATIOS = {Fraction(odds.replace("-", "/")): odds for odds in list(CombatOdds)[1:-1]}


class CombatResult(Named):
    ELIMINATED = "eliminated"
    REDUCED = "reduced"
    NONE = "none"

    @property
    def label(self) -> str:
        if self is CombatResult.NONE:
            return "No effect"
        return "Casualty Reduction" if self is CombatResult.REDUCED else "The target is eliminated"


@frozen
class CloseCombatOutcome:
    column: CombatOdds
    kill_number: int
    drm: int
    result: CombatResult
    hand_to_hand: bool
    leader: Leader | None = None
    """One that the attack created. The other fields are then the attack as figured again."""

    def __str__(self) -> str:
        return self.result.label


class CloseCombat(Modified[CloseCombatOutcome]):
    """Resolve one close combat attack on Personnel, by either side.

    Give each side's counters (447+8-1), or its firepower with 1 for each leader or hero. With
    --army, and a Chinese counter or --unit, an Original 2 goes on to Leader Creation.
    """

    examples = (
        "3 4 --dare-death",
        "7 4 --dare-death --phasing --leader 8-1",
        "4 3 --army japanese --phasing",
        "3 8 --army gmd --unit 337",
    )
    dice_order = "two; with --unit, after an Original 2, one for a leader"
    thrower = "the attacker"
    usual_options = "army dare-death hand-to-hand phasing ambush ambushed leader drm"

    attack: Input[Fraction] = argument(
        "the firepower that attacks", low=0, high=200, respell=sides.firepower
    )
    defense: Input[Fraction] = argument(
        "the firepower attacked", low=0, high=200, respell=sides.firepower
    )
    dare_death: bool = flag("an unbroken Dare-Death MMC takes part in the attack")
    hand_to_hand: bool = flag("the combat is Hand-to-Hand")
    phasing: bool = flag("the attack is the ATTACKER's: it is that side's Player Turn")
    ambush: bool = flag("the attackers have just ambushed")
    ambushed: bool = flag("the attackers have just been ambushed")
    leader: Input[Leader | None] = option("a leader who directs other units", default=None)
    heroes: int = option("heroes in the attack", default=0, low=0, high=9)
    berserk: bool = flag("some attacker is berserk")
    pinned: bool = flag("all attackers are pinned, which halves the firepower given")
    dare_death_pinned: bool = flag("only the Dare-Death MMC are pinned; halve them yourself")
    cx: bool = flag("some attacker is CX or TI")
    vs_cx: bool = flag("the target is CX or TI")
    vs_broken: bool = flag("the target is broken")
    vs_concealed: bool = flag("the target is concealed, which halves the firepower given")
    vs_withdrawing: bool = flag("the target is withdrawing")
    covering: int = option("units that stay to cover it", default=0, low=0, high=20)
    pillbox: bool = flag("either side is in a pillbox, or rides a vehicle")
    army: Input[Army | None] = option("the attackers' army", default=None)
    unit: Input[Counter | None] = option("their best MMC", default=None, metavar="COUNTER")
    fanatic: bool = flag("that MMC is Fanatic")

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        return sides.written_out(words, warn)

    def validate(self) -> None:
        super().validate()
        if not (self.attack and self.defense):
            raise BadInput("each side has some firepower; count 1 for a leader or hero")
        if self.ambush and self.ambushed:
            raise BadInput("only one side ambushes; give one of --ambush and --ambushed")
        if self.covering and not self.vs_withdrawing:
            raise BadInput("--covering is for a withdrawal; add --vs-withdrawing")
        if self.dare_death_pinned and not self.dare_death:
            raise BadInput("--dare-death-pinned needs --dare-death")
        if self.fanatic and not self.unit:
            raise BadInput("--fanatic matters only to Leader Creation; add --army and --unit")
        if self.dare_death and self.army in (Army.JAPANESE, Army.OTHER):
            raise BadInput("only Chinese are Dare-Death; leave out --dare-death")
        check_leader(self.army, self.leader)
        if (
            self.unit
            and self.army not in (None, Army.JAPANESE)
            and identify(self.army, self.unit).is_smc
        ):
            raise BadInput("--unit is the MMC that may create a leader; give a leader as --leader")

    def adjudicate(self, referee: Referee) -> CloseCombatOutcome:
        check_if_commissar(referee, self.army, self.leader)
        self._doubt_dare_death(referee)
        hand_to_hand = self._is_hand_to_hand(referee)
        firepower = self._halved(referee, self.attack, self.pinned)
        column, kill_number = _look_up(referee, firepower, self.defense, hand_to_hand)
        drm = self._ferocity(referee, hand_to_hand) + self._modifiers(referee)
        led = self._leadership(referee, self.leader)

        original = referee.dice.total(2, "close combat")
        created = self._new_leader(referee, column) if original == 2 else None
        if created:
            referee.note("A18", "he joins in, and the same dice are read again")
            firepower += self._halved(referee, Fraction(1), pinned=False)
            column, kill_number = _look_up(referee, firepower, self.defense, hand_to_hand)
            is_better = not self.leader or created.modifier < self.leader.modifier
            if is_better or referee.ruled(NewLeader.REPLACES):
                led = self._leadership(referee, created)
        roll = Rolled(original, drm + led)
        result = _result_of(referee, roll, kill_number)
        return CloseCombatOutcome(column, kill_number, roll.drm, result, hand_to_hand, created)

    def _doubt_dare_death(self, referee: Referee) -> None:
        """--unit is only the best MMC, so another in the attack may be the Dare-Death one."""
        if self.dare_death and self.attack == 1 and not self.unit:
            referee.warn("only an MMC is Dare-Death (18.6); for a lone leader, leave that out")
        if not (self.dare_death and self.army and self.unit):
            return
        unit = identify(self.army, self.unit)
        if unit.is_crew:
            referee.warn(
                "a crew is never Dare-Death (18.6); unless such a squad or half-squad attacks "
                "with it, leave out --dare-death"
            )
        elif unit.family is SquadType.ASSAULT:
            referee.assume("the {} hardened from a Dare-Death MMC, or attacks with one", unit)

    @property
    def _dare_death_is_pinned(self) -> bool:
        return self.pinned or self.dare_death_pinned

    def _is_hand_to_hand(self, referee: Referee) -> bool:
        if self.hand_to_hand:
            referee.require(not self.pillbox, "G1.64", "no Hand-to-Hand with a pillbox or a rider")
            return True
        if not (self.dare_death or self.army is Army.JAPANESE):
            if not self.army and (self.phasing or self.ambush):
                referee.assume("not Japanese (--army), who would fight Hand-to-Hand")
            return False
        if self.ambushed or self._dare_death_is_pinned or self.pillbox:
            referee.note(
                "G1.64", "no Hand-to-Hand if ambushed or pinned, or with a pillbox or rider"
            )
            return False
        if self.phasing or self.ambush:
            rule, who = ("18.62", "Dare-Death") if self.dare_death else ("G1.64", "Japanese")
            referee.note(rule, "a {} ATTACKER or ambusher fights Hand-to-Hand", who)
            referee.now(
                "G1.64", "until this Melee ends, both sides use `close-combat --hand-to-hand`"
            )
            return borrowed(referee, "Hand-to-Hand", "automatic", True)
        referee.assume("not the ATTACKER (--phasing), who would fight Hand-to-Hand")
        return False

    def _halved(self, referee: Referee, firepower: Fraction, pinned: bool) -> Fraction:
        for halved, why in ((pinned, "pinned"), (self.vs_concealed, "a concealed target")):
            if halved:
                firepower /= 2
                referee.note("A11", "{}: firepower is halved to {}", why, firepower)
        return firepower

    def _ferocity(self, referee: Referee, hand_to_hand: bool) -> int:
        if self.army is Army.JAPANESE and hand_to_hand and not self.pinned:
            drm = borrowed(referee, "Hand-to-Hand", "DRM", -1)
            return referee.modify("G1.64", drm, "Japanese in Hand-to-Hand")
        if not self.dare_death:
            return 0
        if self._dare_death_is_pinned and (hand_to_hand or referee.ruled(PinnedDareDeath.NO)):
            referee.note("18.62", "pinned, the Dare-Death MMC earn no -1")
            return 0
        if hand_to_hand:
            drm = borrowed(referee, "Hand-to-Hand", "DRM", -1)
            return referee.modify("18.62", drm, "Hand-to-Hand, as Japanese; there is no second -1")
        return DARE_DEATH.apply(referee)

    def _modifiers(self, referee: Referee) -> int:
        drm = sum(each.apply(referee, getattr(self, name)) for name, each in COMBAT_DRM.items())
        return drm + self.further(referee, "A11")

    def _leadership(self, referee: Referee, leader: Leader | None) -> int:
        if leader and self.berserk:
            referee.note("A15.4", "no leader directs an attack with a berserk unit in it")
            return 0
        return referee.modify("A11", leader.modifier if leader else 0, "for the {} leader", leader)

    def _new_leader(self, referee: Referee, column: CombatOdds) -> Leader | None:
        if self.army is Army.JAPANESE:
            referee.note("G1.62", "the Japanese create no leaders")
            return None
        if not (self.army and self.unit):
            wanted = [flag for flag in ("army", "unit") if not getattr(self, flag)]
            text = "an MMC{} rolls for a leader, who joins this attack: {}enter it again with {}"
            who = "" if self.army else ", unless Japanese,"
            flags = [*(f"--{flag}" for flag in wanted), "--dice 1,1,N for the leader's die"]
            referee.now("A18", text, who, "`undo`, and " if referee.in_game else "", flags)
            return None
        referee.note("A18", "an Original 2: Leader Creation")
        marks = ([Condition.BERSERK] if self.berserk else []) + (
            [Condition.FANATIC] if self.fanatic else []
        )
        piece = Piece(self.army, self.unit).marked(*marks)
        morale = morale_of(referee, piece, is_commissar(self.army, self.leader))
        drm = leader_creation.for_long_odds(referee, column)
        return leader_creation.after_a_two(referee, piece, morale, drm)

    def outlook(self, odds: Odds[CloseCombatOutcome]) -> Iterator[Figure]:
        yield Figure.table("", odds.by(str))
        if self.unit and self.army not in (None, Army.JAPANESE):
            yield Figure.chance("A new leader", odds.chance(lambda outcome: outcome.leader))


def _look_up(
    referee: Referee, attack: Fraction, defense: Fraction, hand_to_hand: bool
) -> tuple[CombatOdds, int]:
    """The column and its kill number."""
    column, color = _column(attack / defense), RED_KILL if hand_to_hand else BLACK_KILL
    # The file spells odds out, so that no spreadsheet takes them for dates.
    row = column.replace("-", " to ").replace("<", "under ").replace(">", "over ")
    number = referee.sheet(CLOSE_COMBAT).read(row, color)
    referee.note(
        "A11",
        "{} against {} is {}: {} kill number {}",
        attack,
        defense,
        column,
        color.name,
        number,
    )
    return column, number


def _column(ratio: Fraction) -> CombatOdds:
    if ratio > max(_RATIOS):
        return CombatOdds.BEST
    reached = [printed for printed in _RATIOS if printed <= ratio]
    return _RATIOS[max(reached)] if reached else CombatOdds.WORST


def _result_of(referee: Referee, roll: Rolled, kill_number: int) -> CombatResult:
    referee.note("A11", "DR {} against {}: less eliminates, equal Reduces", roll, kill_number)
    if roll.original in (2, 12):
        who = "attackers" if roll.original == 2 else "units attacked"
        referee.now("A11", "on an Original {} the {} may withdraw", roll.original, who)
    if roll.final == kill_number:
        referee.now("A11", "Reduce one target by Random Selection, or more on a tie")
        return CombatResult.REDUCED
    return CombatResult.ELIMINATED if roll.final < kill_number else CombatResult.NONE
