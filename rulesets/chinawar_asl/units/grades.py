"""How a unit gets better or worse: Battle Hardening, Replacement and Casualty Reduction."""

from attrs import evolve, frozen

from chinawar.adjudication import Input, Referee, option
from chinawar.errors import BadInput
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.rolls import Rolled
from chinawar_asl.terms import Army, Outcome, SquadType
from chinawar_asl.units.armies import UNITS, identify, of_class, of_family
from chinawar_asl.units.conditions import Condition, Piece
from chinawar_asl.units.counters import Kind, Quality, UnitType
from chinawar_asl.units.one_unit import OneUnit

PARTISAN_ELR = 5

# A Replacement must drop a class, so a 5-3-7 passes over the 4-4-7, which is elite too.
_WORSE_SQUAD = {
    SquadType.ASSAULT: SquadType.FIRST_LINE,
    SquadType.ELITE: SquadType.FIRST_LINE,
    SquadType.FIRST_LINE: SquadType.CONSCRIPT,
}
_JAPANESE_CLASSES = [Quality.CONSCRIPT, Quality.SECOND_LINE, Quality.FIRST_LINE, Quality.ELITE]
_BETTER_SQUAD = {SquadType.CONSCRIPT: SquadType.FIRST_LINE, SquadType.FIRST_LINE: SquadType.ELITE}


class Hardening(OneUnit[Outcome], kw_only=True, group="Battle Hardening"):
    """An action in which a 3-3-7 may Battle Harden, and so has two ways to go (18.2)."""

    majority_in_play: Input[SquadType | None] = option(
        "the Majority Squad Type of the G.M.D. now in play", default=None
    )
    harden_to: Input[SquadType | None] = option(
        "the owner's choice where a 3-3-7 hardens", default=None
    )

    def validate(self) -> None:
        super().validate()
        if self.harden_to not in (None, SquadType.ELITE, SquadType.ASSAULT):
            raise BadInput("--harden-to is a 3-3-7's choice; write 447 or 537")

    def check_choice(self, referee: Referee, piece: Piece) -> None:
        if self.harden_to and not _has_a_choice(piece):
            raise BadInput("only a G.M.D. 3-3-7 or 1-2-7 has a choice; leave out --harden-to")
        if self.majority_in_play and piece.army is not Army.GMD:
            referee.warn("--majority-in-play matters only to the G.M.D.")
        if self.harden_to is SquadType.ASSAULT and self.majority_in_play is not SquadType.ASSAULT:
            wanted = _factors(SquadType.ASSAULT, piece.unit.kind)
            referee.forbid("18.2", "hardening to a {} needs --majority-in-play 537", wanted)


def _has_a_choice(piece: Piece) -> bool:
    return piece.army is Army.GMD and piece.unit.quality is Quality.FIRST_LINE


def harden(
    referee: Referee, piece: Piece, majority: SquadType | None, choice: SquadType | None
) -> Piece:
    referee.now("A15.3", "its owner may refuse the Battle Hardening")
    if not _has_known_grades(piece):
        referee.now(
            "A15.3", "take the next better counter for the {}, or else it turns Fanatic", piece.unit
        )
        return piece.restored().marked(Condition.HARDENED)
    unit, better = piece.unit, better_grade(referee, piece)
    if _has_a_choice(piece):
        better = of_family(piece.army, _branch(referee, unit.kind, majority, choice), unit.kind)
    borrowed(referee, "Battle Hardening", str(unit), better or "Fanatic")
    if not better:
        referee.note(
            "A15.3", "no {} {} is better, so it turns Fanatic", piece.army.label, unit.kind
        )
    return (piece.exchanged(better) if better else piece.marked(Condition.FANATIC)).restored()


def _branch(
    referee: Referee, kind: Kind, majority: SquadType | None, choice: SquadType | None
) -> SquadType:
    if majority is SquadType.ASSAULT:
        both = _factors(SquadType.ASSAULT, kind), _factors(SquadType.ELITE, kind)
        referee.note("18.2", "5-3-7s are the majority in play: it may take a {} or a {}", *both)
        return choice or SquadType.ASSAULT
    referee.note("18.2", "the 5-3-7 line is open only while 5-3-7s are the majority in play")
    if majority is None:
        referee.assume("5-3-7s are not the majority (else --majority-in-play 537)")
    return choice or SquadType.ELITE


def _factors(family: SquadType, kind: Kind) -> str:
    return of_family(Army.GMD, family, kind).counter.factors


def better_grade(referee: Referee, piece: Piece) -> UnitType | None:
    if piece.unit.is_leader and piece.army is Army.RED:
        inferred(referee, "a Red leader hardens by grade, and only the best turns Fanatic")
    return _next_grade(piece, +1)


def _ladder(piece: Piece) -> list[UnitType]:
    """A leader's grades, from the worst. Most other armies have the same leaders as the G.M.D."""
    army = Army.GMD if piece.army is Army.OTHER else piece.army
    return [unit for unit in UNITS[army] if unit.kind is piece.unit.kind]


def _has_known_grades(piece: Piece) -> bool:
    is_usual_leader = piece.unit.is_leader and piece.counter in (u.counter for u in _ladder(piece))
    return piece.army is not Army.OTHER or is_usual_leader


def _next_grade(piece: Piece, step: int) -> UnitType | None:
    """The unit one grade up (+1) or down (-1), if there is one."""
    unit = piece.unit
    if unit.is_leader:
        counters = [each.counter for each in _ladder(piece)]
        place = counters.index(piece.counter) + step
        return identify(piece.army, counters[place]) if 0 <= place < len(counters) else None
    if piece.army is Army.JAPANESE and unit.kind in (Kind.SQUAD, Kind.HALF_SQUAD):
        place = _JAPANESE_CLASSES.index(unit.quality) + step
        if 0 <= place < len(_JAPANESE_CLASSES):
            return of_class(_JAPANESE_CLASSES[place], unit.kind, striped=unit.striped)
    if unit.family and piece.army is Army.GMD:
        family = (_BETTER_SQUAD if step > 0 else _WORSE_SQUAD).get(unit.family)
        return of_family(piece.army, family, unit.kind) if family else None
    return None


def demoted(piece: Piece) -> Piece | None:
    return piece.exchanged(worse) if (worse := _next_grade(piece, -1)) else None


def immune_to_elr(piece: Piece) -> bool:
    unit = piece.unit
    spared = Condition.BROKEN in piece or Condition.UNARMED in piece or piece.is_japanese_smc
    return spared or unit.is_crew or unit.kind in (Kind.COMMISSAR, Kind.HERO)


def replace(referee: Referee, piece: Piece) -> Piece:
    """What is left of a unit that failed a morale check by more than its ELR."""
    unit, broken = piece.unit, piece.broken()
    if not _has_known_grades(piece):
        text = "ELR failure: take the next worse counter for the {}, or else it is Disrupted"
        referee.now("A19.13", text, unit)
        return broken.marked(Condition.REPLACED)
    if worse := demoted(piece):
        referee.note("A19.13", "ELR failure Replaces it with the {}", worse.unit)
        left = step_reduce(referee, worse) if piece.steps_down else worse.broken()
    elif piece.steps_down:
        referee.note("G1.12", "ELR failure leaves a broken half of a Conscript squad")
        left = broken.exchanged(half_of(piece))
    elif piece.army is Army.JAPANESE:
        referee.note("G1.62", "ELR failure only breaks it: the Japanese are never Disrupted")
        left = broken
    elif piece.army is Army.RED and unit.kind is Kind.SQUAD:
        referee.note("18.3", "ELR failure splits a Partisan squad into two broken halves")
        left = broken.exchanged(half_of(piece), 2)
    elif piece.army is Army.RED:
        referee.note("18.3", "ELR failure only breaks it: Partisans are never Disrupted")
        left = broken
    elif Condition.FANATIC in piece:
        referee.note("A10.8", "ELR failure only breaks it: Fanatics are never Disrupted")
        left = broken
    else:
        referee.note("A19.13", "ELR failure Disrupts it, as it has no lower grade")
        left = broken.marked(Condition.DISRUPTED)
    return borrowed(referee, "ELR", str(unit), left)


def step_reduce(referee: Referee, piece: Piece) -> Piece:
    """What a Japanese squad or crew becomes where another would break. A pin stays (G1.11)."""
    unit = piece.unit
    if not unit.striped:
        left = piece.exchanged(of_class(unit.quality, unit.kind, striped=True))
    elif unit.is_crew:
        left = piece.exchanged(of_class(Quality.NOT_ELITE, Kind.VEHICLE_CREW)).broken()
    else:
        left = piece.exchanged(half_of(piece))
    referee.note("G1.12", "Step Reduction leaves a {}", left)
    return borrowed(referee, "Step Reduction", str(unit), left)


def half_of(piece: Piece) -> UnitType:
    if piece.army is Army.OTHER:
        return identify(piece.army, evolve(piece.counter, size="half"))
    if piece.army is Army.JAPANESE:
        return of_class(piece.unit.quality, Kind.HALF_SQUAD)
    assert piece.unit.family
    return of_family(piece.army, piece.unit.family, Kind.HALF_SQUAD)


def reduce(referee: Referee, piece: Piece) -> Piece | None:
    """What Casualty Reduction leaves, if anything."""
    unit = piece.unit
    if unit.is_smc:
        return wound(referee, piece)
    if cannot_be_halved(piece):
        referee.note("A7.302", "Casualty Reduction eliminates a {}", unit)
        return None
    referee.note("A7.302", "Casualty Reduction leaves a {}", half_of(piece))
    return piece.exchanged(half_of(piece))


def cannot_be_halved(piece: Piece) -> bool:
    """An MMC that Casualty Reduction eliminates (A7.302)."""
    return not (piece.unit.is_smc or piece.unit.kind is Kind.SQUAD or piece.number > 1)


def wound(referee: Referee, piece: Piece, grave: bool = False) -> Piece | None:
    """A `grave` wound is rolled for as if it were his second."""
    if Condition.WOUNDED in piece:
        drm = referee.modify("A7.302", +1, "for an earlier wound")
    else:
        drm = referee.modify("A10.31", int(grave), "to the wound of a man who cannot break")
    roll = Rolled(referee.dice.die("wound"), drm)
    mortal = roll.final >= borrowed(referee, "wounds", "mortal from", 5)
    referee.note("A7.302", "wound dr {}: he {}", roll, "dies" if mortal else "lives")
    return None if mortal else piece.marked(Condition.WOUNDED)


@frozen
class ExchangeOutcome:
    becomes: Piece

    def __str__(self) -> str:
        return f"Becomes: {self.becomes}"
