"""One counter: what it is, and what it is exchanged for."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, flag
from chinawar_asl import grades
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.counters import Counter
from chinawar_asl.grades import Hardening
from chinawar_asl.pieces import Piece, morale_of
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.terms import Army, SquadType
from chinawar_asl.unit_actions import Led, OneUnit
from chinawar_asl.units import Kind, Quality


@frozen
class IdentifyOutcome:
    army: Army
    counter: Counter
    kind: Kind
    quality: Quality
    morale: int
    broken_morale: int | None
    smoke: int
    half_squad: Counter | None

    def __str__(self) -> str:
        return f"{self.army.label} {self.counter.factors}: {self.quality.value} {self.kind}"


class Identify(OneUnit[IdentifyOutcome]):
    """Say what a counter is, and what it can turn into."""

    examples = ("gmd 337", "gmd 227crew", "red 9-0")

    def adjudicate(self, referee: Referee) -> IdentifyOutcome:
        piece = self.piece(referee)
        unit = piece.unit
        if self.army is Army.RED:
            referee.note("18.3", "use a {} counter", "Russian" if unit.is_crew else "Partisan")
        else:
            referee.note("18.1", "use a two-tone Chinese counter")
        broken = None if unit.is_smc else unit.broken_morale
        if not unit.is_smc:
            referee.note("A1", "morale {}, and {} when broken", unit.morale, broken)
        half = grades.half_of(piece).counter if unit.kind is Kind.SQUAD else None
        if half:
            referee.note("A1", "its half-squad is the {}", half.factors)
        if unit.smoke:
            referee.note("A24", "smoke exponent {}", unit.smoke)
        if unit.kind is Kind.SQUAD and unit.family is SquadType.ASSAULT:
            referee.note("18.21", "it may place WP")
        if not (unit.is_crew or unit.kind is Kind.HERO):
            referee.note(
                "A15.3",
                "Battle Hardening gives: {}",
                grades.better_grade(referee, piece) or "Fanatic",
            )
        if unit.quality is Quality.FIRST_LINE:
            referee.note("18.2", "or the 5-3-7 line, while 5-3-7s are the majority in play")
        if grades.immune_to_elr(piece):
            referee.note("A19.13", "ELR does not affect it")
        else:
            grades.replace(referee, piece)
        return IdentifyOutcome(
            piece.army, unit.counter, unit.kind, unit.quality, unit.morale, broken, unit.smoke, half
        )


@frozen
class ExchangeOutcome:
    becomes: Piece

    def __str__(self) -> str:
        return f"Becomes: {self.becomes}"


class BattleHarden(Hardening[ExchangeOutcome], OneUnit[ExchangeOutcome]):
    """Find what a unit Battle Hardens into."""

    examples = ("gmd 337", "gmd 127 --majority-in-play 537", "red 337")

    def adjudicate(self, referee: Referee) -> ExchangeOutcome:
        piece = self.piece(referee)
        self.check_choice(referee, piece)
        if piece.unit.is_crew or piece.unit.kind is Kind.HERO:
            referee.refuse("A15", "crews and heroes have no Heat of Battle to harden them")
        return ExchangeOutcome(self.harden(referee, piece))


class Replace(OneUnit[ExchangeOutcome]):
    """Replace a unit that failed a morale check by more than its ELR."""

    examples = ("gmd 537", "red 337", "gmd 336 --fanatic")

    fanatic: bool = flag("it is Fanatic")

    def adjudicate(self, referee: Referee) -> ExchangeOutcome:
        piece = self.piece(referee, fanatic=self.fanatic)
        if grades.immune_to_elr(piece):
            referee.refuse("A19.13", "ELR does not affect {}", piece.unit.kind.one)
        referee.assume("it was armed and unbroken")
        return ExchangeOutcome(grades.replace(referee, piece))


@frozen
class DeployOutcome:
    deployed: bool
    half_squad: Counter

    def __str__(self) -> str:
        split = f"Deploys into two {self.half_squad.factors} half-squads"
        return split if self.deployed else "Stays one squad"


class Deploy(Modified[DeployOutcome], Led[DeployOutcome]):
    """Split a squad into half-squads, which the G.M.D. seldom may."""

    examples = ("red 337 --leader 8-1", "gmd 447 --guarding")
    dice_order = "two for the task check, if there is one"

    guarding: bool = flag("it guards prisoners")
    crewing: bool = flag("one half is to crew a captured vehicle")

    def adjudicate(self, referee: Referee) -> DeployOutcome:
        piece = self.piece(referee)
        if piece.unit.kind is not Kind.SQUAD:
            referee.refuse("A1.31", "only a squad Deploys, not {}", piece.unit.kind.one)
        half = grades.half_of(piece).counter
        drm = self.leadership(referee, piece)
        if self.guarding or self.crewing:
            rule, why = (
                ("A20.5", "guard prisoners") if self.guarding else ("A21.22", "crew a vehicle")
            )
            if self.army is Army.GMD:
                referee.note("18.2", "this is one of the two cases in which the G.M.D. Deploy")
            referee.note(rule, "a squad splits to {} without a check", why)
            referee.assume("it is unbroken")
            return DeployOutcome(borrowed(referee, "Deployment", why, True), half)
        if self.army is Army.GMD:
            referee.forbid("18.2", "the G.M.D. do not Deploy, except with --guarding or --crewing")
        else:
            referee.note("18.3", "the ban on Deploying is the G.M.D.'s alone")
            inferred(referee, "Red Chinese may Deploy, as Partisans do")
        referee.assume("the Rally Phase; Good Order; a leader is there")
        morale = morale_of(referee, piece, self.with_commissar)
        drm += self.further(referee, "A1.31")
        roll = Rolled(referee.dice.total(2, "task check"), drm)
        referee.note("A1.31", "task check DR {} against morale {}", roll, morale)
        return DeployOutcome(roll.final <= morale, half)

    def outlook(self, odds: Odds[DeployOutcome]) -> Iterator[Figure]:
        yield Figure.chance("It Deploys", odds.chance(lambda outcome: outcome.deployed))
