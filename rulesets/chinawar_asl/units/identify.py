"""What one counter is (18.1-18.3), and what it can be exchanged for."""

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar_asl.terms import Army
from chinawar_asl.units import grades
from chinawar_asl.units.counters import Counter, Kind, Quality
from chinawar_asl.units.one_unit import ChineseUnit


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


class Identify(ChineseUnit[IdentifyOutcome]):
    """Say what a counter is, and what it can turn into."""

    examples = ("gmd 337", "gmd 227crew", "red 9-0")

    def adjudicate(self, referee: Referee) -> IdentifyOutcome:
        piece = self.piece(referee)
        unit = piece.unit
        if self.army is Army.RED:
            referee.tell("18.3", "use a {} counter", "Russian" if unit.is_crew else "Partisan")
        else:
            referee.tell("18.1", "use a two-tone Chinese counter")
        broken = None if unit.is_smc else unit.broken_morale
        if not unit.is_smc:
            referee.tell("A1", "morale {}, and {} when broken", unit.morale, broken)
        half = grades.half_of(piece).counter if unit.kind is Kind.SQUAD else None
        if half:
            referee.tell("A1", "its half-squad is the {}", half.factors)
        if unit.smoke:
            referee.tell("A24", "smoke exponent {}", unit.smoke)
        if unit.has_wp:
            referee.tell("18.21", "it may place WP")
        if not (unit.is_crew or unit.kind is Kind.HERO):
            referee.tell(
                "A15.3",
                "Battle Hardening gives: {}",
                grades.better_grade(referee, piece) or "Fanatic",
            )
        if unit.quality is Quality.FIRST_LINE:
            referee.tell("18.2", "or the 5-3-7 line, while 5-3-7s are the majority in play")
        if grades.immune_to_elr(piece):
            referee.tell("A19.13", "ELR does not affect it")
        else:
            grades.replace(referee, piece)
        return IdentifyOutcome(
            piece.army, unit.counter, unit.kind, unit.quality, unit.morale, broken, unit.smoke, half
        )
