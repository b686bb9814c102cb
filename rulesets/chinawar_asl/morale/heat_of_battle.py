"""Heat of Battle (A15), with the Chinese modifiers of 18.2 and 18.3."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, flag
from chinawar.tables import Bands
from chinawar.values import Named
from chinawar_asl.base_game import borrowed
from chinawar_asl.morale.leader_loss import tell_aftermath
from chinawar_asl.rolls import Drm, Modified, Modifier, Rolled, add_up
from chinawar_asl.scenario import InScenario, merciless
from chinawar_asl.terms import Army, Nation, Outcome, SquadType
from chinawar_asl.units.conditions import Condition, Piece
from chinawar_asl.units.counters import Kind, Quality
from chinawar_asl.units.grades import Hardening, harden


class Heat(Named):
    HERO = "hero"
    HERO_AND_HARDENING = "hero-and-hardening"
    HARDENING = "hardening"
    BERSERK = "berserk"
    SURRENDER = "surrender"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()


HEAT_TABLE = Bands(
    {
        4: Heat.HERO,
        5: Heat.HERO_AND_HARDENING,
        7: Heat.HARDENING,
        9: Heat.BERSERK,
        12: Heat.SURRENDER,
    }
)
HEAT_DRM = PARTISAN, JAPANESE, ELITE, INEXPERIENCED, BROKEN = (
    Drm("18.3", +1, "as a Partisan"),
    Drm("A15", +4, "Japanese"),
    Drm("A15", -1, "elite"),
    Drm("A15", +1, "Inexperienced"),
    Drm("A15", +1, "broken"),
)


@frozen
class HeatOfBattleOutcome:
    result: Heat
    drm: int
    becomes: Piece

    def __str__(self) -> str:
        return f"{self.result.label}: {self.becomes}"


class Circumstances(NamedTuple):
    """All that bears on a check besides the unit and its leaders."""

    elr: int | None = None
    year: int | None = None
    vs: Nation | None = None
    no_quarter: bool = False
    no_enemy: bool = False
    exempt: bool = False
    majority_in_play: SquadType | None = None
    harden_to: SquadType | None = None


class Heated(InScenario[Outcome], Hardening[Outcome], kw_only=True, group="Heat of Battle"):
    """An action that may come to a Heat of Battle roll."""

    fanatic: bool = flag("the unit is Fanatic")
    unarmed: bool = flag("the unit is unarmed")
    no_quarter: bool = flag("No Quarter is in effect")
    no_enemy: bool = flag("no Known enemy is in its LOS, or the nearest is in the Ocean")
    exempt: bool = flag(
        "no Heat of Battle: riding, crewing, climbing, in water, aloft or on Panjis"
    )

    @property
    def circumstances(self) -> Circumstances:
        scenario = self.year, self.vs, self.no_quarter, self.no_enemy, self.exempt
        return Circumstances(None, *scenario, self.majority_in_play, self.harden_to)


def _exemption(piece: Piece, about: Circumstances) -> str | None:
    """Who the unit is one of, if that spares it the roll."""
    reasons = {
        "crews": piece.unit.is_crew,
        "heroes": piece.unit.kind is Kind.HERO,
        "berserk units": Condition.BERSERK in piece,
        "units in a Human Wave": Condition.HUMAN_WAVE in piece,
        "unarmed units": Condition.UNARMED in piece,
        "exempt units": about.exempt,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def after_a_two(
    referee: Referee, piece: Piece, broken: bool, about: Circumstances
) -> tuple[Heat | None, Piece]:
    """Go on from an Original 2. A unit that the 2 has just rallied still counts as `broken`."""
    if reason := _exemption(piece, about):
        referee.note("A15", "an Original 2, but {} have no Heat of Battle", reason)
        return None, piece
    if piece.army is Army.OTHER:
        text = "an Original 2: heat-of-battle other {}, with its nation and class under --drm"
        referee.now("A15", text, piece.counter)
        referee.warn("Heat of Battle is left out for an army whose modifiers we do not know")
        return None, piece
    referee.note("A15", "an Original 2: Heat of Battle")
    outcome = _roll(referee, piece, broken, about)
    return outcome.result, outcome.becomes


def _roll(
    referee: Referee,
    piece: Piece,
    broken: bool,
    about: Circumstances,
    further: tuple[Modifier, ...] = (),
) -> HeatOfBattleOutcome:
    drm = _modifiers(referee, piece, broken) + add_up(referee, "A15", further)
    roll = Rolled(referee.dice.total(2, "Heat of Battle"), drm)
    result = HEAT_TABLE(roll.final)
    borrowed(referee, "Heat of Battle table", f"DR {roll.final}", result)
    referee.note("A15", "DR {}: {}", roll, result.label.lower())
    if result is Heat.SURRENDER and _fights_on(referee, piece, about):
        result = Heat.BERSERK
    if result is Heat.BERSERK and about.no_enemy:
        referee.note("A15.4", "with no enemy to charge, it Battle Hardens instead")
        result = Heat.HARDENING
    return HeatOfBattleOutcome(result, drm, _apply(referee, piece, result, about))


def _fights_on(referee: Referee, piece: Piece, about: Circumstances) -> bool:
    if piece.army is Army.RED:
        referee.note("18.3", "Partisans go berserk instead of surrendering")
    elif piece.army is Army.JAPANESE:
        referee.note("A15", "the Japanese go berserk instead of surrendering")
    elif Condition.FANATIC in piece or piece.unit.kind is Kind.COMMISSAR:
        referee.note("A15", "Fanatics and Commissars go berserk instead of surrendering")
    elif about.no_quarter:
        referee.note("A20.3", "under No Quarter it goes berserk instead of surrendering")
    elif piece.army is Army.OTHER:
        referee.assume("its nation surrenders from 12, and is given quarter (else --no-quarter)")
        return False
    elif merciless(referee, about.year, about.vs):
        referee.note("18.7", "No Quarter against the Japanese: it goes berserk instead")
    else:
        if about.year is None and about.vs is None:
            referee.assume("quarter is given (else --no-quarter, or --year and --vs)")
        return False
    return True


def _apply(referee: Referee, piece: Piece, result: Heat, about: Circumstances) -> Piece:
    if result is Heat.SURRENDER:
        text = "it surrenders to ADJACENT Known, armed, Good Order Infantry or Cavalry, if any"
        referee.now("A15", text)
        return piece.restored().marked(Condition.BROKEN, Condition.DISRUPTED)
    if result is Heat.BERSERK:
        return _go_berserk(referee, piece)
    if result is not Heat.HARDENING:
        piece = _make_hero(referee, piece)
    if result is Heat.HERO:
        return piece
    return harden(referee, piece, about.majority_in_play, about.harden_to)


def _modifiers(referee: Referee, piece: Piece, broken: bool) -> int:
    unit = piece.unit
    if piece.army is Army.GMD:
        referee.note("18.2", "the G.M.D. have a nationality DRM of 0")
    elif piece.army is Army.OTHER:
        referee.assume("--drm holds its nation's modifier, and -1 if elite or +1 if Inexperienced")
    return (
        PARTISAN.apply(referee, piece.army is Army.RED)
        + JAPANESE.apply(referee, piece.army is Army.JAPANESE)
        + ELITE.apply(referee, unit.quality is Quality.ELITE)
        + INEXPERIENCED.apply(referee, unit.inexperienced)
        + BROKEN.apply(referee, broken)
    )


def _make_hero(referee: Referee, piece: Piece) -> Piece:
    if piece.unit.is_leader:
        referee.now("A15", "he turns heroic, and rallies if he was broken")
        return piece.restored().marked(Condition.HEROIC)
    referee.now("A15", "place a 1-4-9 hero with it")
    if Condition.FANATIC in piece:
        referee.now("A10.8", "the hero is Fanatic too")
    return piece


def _go_berserk(referee: Referee, piece: Piece) -> Piece:
    referee.assume("a Known enemy is in its LOS (else --no-enemy)")
    referee.now("A15.4", "morale 10 and 8 MF; it must charge the nearest Known enemy")
    if piece.unit.kind is Kind.COMMISSAR:
        referee.note("A25.22", "by our reading a berserk Commissar no longer raises morale")
        referee.now("A25.22", "all Infantry with him that can have Heat of Battle go berserk too")
    elif piece.unit.is_leader:
        referee.now("A15.4", "units with him take a task check; those that pass go berserk")
    return piece.restored().marked(Condition.BERSERK)


def follow_commissar(referee: Referee, piece: Piece, about: Circumstances) -> Piece:
    """One that was with him when he went berserk, once it has taken all its checks."""
    if _exemption(piece, about):
        return piece
    text = "the {} follows the Commissar berserk: by our reading, after its own checks"
    referee.note("A25.22", text, piece.unit)
    return piece.restored().marked(Condition.BERSERK)


class HeatOfBattle(Modified[HeatOfBattleOutcome], Heated[HeatOfBattleOutcome]):
    """Roll Heat of Battle, after an Original 2 on a morale check or a rally."""

    examples = ("gmd 337", "red 337 --broken", "gmd 336 --year 1938 --vs japanese")
    dice_order = "two"
    usual_options = "broken fanatic no-enemy year vs"

    broken: bool = flag("it is broken, or was until that 2 rallied it")
    berserk: bool = flag("it is berserk already")
    human_wave: bool = flag("it is in a Human Wave")

    def adjudicate(self, referee: Referee) -> HeatOfBattleOutcome:
        piece = self.piece(
            referee,
            broken=self.broken,
            berserk=self.berserk,
            fanatic=self.fanatic,
            unarmed=self.unarmed,
            human_wave=self.human_wave,
        )
        self.check_choice(referee, piece)
        if reason := _exemption(piece, self.circumstances):
            referee.forbid("A15", "{} have no Heat of Battle", reason)
        outcome = _roll(referee, piece, self.broken, self.circumstances, self.drm)
        if outcome.result is Heat.HERO and Condition.BROKEN in outcome.becomes:
            referee.now("A15", "it stays broken only if that 2 did not rally it")
        if outcome.result is Heat.SURRENDER:
            tell_aftermath(referee, piece, outcome.becomes)
        return outcome

    def outlook(self, odds: Odds[HeatOfBattleOutcome]) -> Iterator[Figure]:
        chances = odds.by(lambda outcome: outcome.result)
        yield Figure.table("", {heat.label: chances[heat] for heat in Heat if heat in chances})
