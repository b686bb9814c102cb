"""The two sides of a close combat, as players write their counters: 447+8-1 and 337+broken."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from chinawar.errors import BadInput
from chinawar.values import Names, parse_number, shown
from chinawar_asl.terms import CHINESE, Army, Leader
from chinawar_asl.units.armies import candidates
from chinawar_asl.units.counters import HERO, Counter, Lot, stacked
from chinawar_asl.units.stacks import apart

_PINNED = "pinned"
_ON_ATTACKERS = Names.of("marker of an attacker", (_PINNED, "berserk", "cx", "dare-death"))
_HELP_THE_ATTACK = ("broken", "cx", "concealed", "withdrawing")
_ON_DEFENDERS = Names.of(
    "marker of a defender", (*_HELP_THE_ATTACK, _PINNED, "berserk", "fanatic", "dare-death")
)


class _Unit(NamedTuple):
    counter: str
    marks: list[str]


def firepower(text: str) -> str:
    """Counters, as in 337+8-1, as the sum of their firepower. A leader or hero counts 1."""
    total = Fraction(0)
    for part in (parts := stacked(text)):
        if lot := _counters(part):
            total += lot.number * (1 if _leader(lot) else int(lot.counter.factors[0]))
        elif len(parts) == 1:
            return text
        else:
            total += parse_number(part)
    return shown(total) if parts else text


def written_out(words: list[str], warn: Callable[[str], object]) -> list[str]:
    """The attackers and the defenders with no markers, and the flags that the two sides imply."""
    if words and _is_army(words[0]):
        return [*written_out(words[1:], warn), f"--army={words[0]}"]
    if len(words) < 2:
        return words
    # Each side may have its army before it, as a target of `fire` does. See `lone_enemy`.
    (army, _, attackers), (enemy, _, defenders) = (word.partition(":") for word in words[:2])
    if attackers and _is_army(army):
        return written_out([army, attackers, *words[1:]], warn)
    if defenders and _is_army(enemy):
        return written_out([words[0], defenders, *words[2:]], warn)
    attack, ours = _attackers(words[0], warn)
    defense, theirs = _defenders(words[1])
    return [attack, defense, *words[2:], *ours, *theirs, *_roles(attack)]


def _attackers(text: str, warn: Callable[[str], object]) -> tuple[str, list[str]]:
    units = _units(text, _ON_ATTACKERS)
    if not (marks := dict.fromkeys(mark for unit in units for mark in unit.marks)):
        return text, []
    counters = [unit.counter for unit in units]
    if _PINNED in marks and not all(_PINNED in unit.marks for unit in units):
        del marks[_PINNED]
        counters = [_halved(unit) if _PINNED in unit.marks else unit.counter for unit in units]
        warn("only the pinned units are halved; if they are Dare-Death, add --dare-death-pinned")
    return "+".join(counters), [f"--{mark}" for mark in marks]


def _halved(unit: _Unit) -> str:
    return shown(parse_number(firepower(unit.counter)) / 2)


def _defenders(text: str) -> tuple[str, list[str]]:
    units = _units(text, _ON_DEFENDERS)
    if not any(unit.marks for unit in units):
        return text, []
    marks = [mark for mark in _HELP_THE_ATTACK if any(mark in unit.marks for unit in units)]
    for mark in marks:
        if not all(mark in unit.marks for unit in units):
            raise BadInput(
                f"only some defenders are {mark}; leave the marker out, and read the same dice "
                f"with --vs-{mark} for those that are"
            )
    return "+".join(unit.counter for unit in units), [f"--vs-{mark}" for mark in marks]


def _units(text: str, markers: Names[str]) -> list[_Unit]:
    parted = (stacked(unit) or [unit] for unit in apart(text))
    return [_Unit(counter, [*map(markers.find, marks)]) for counter, *marks in parted]


def _roles(attack: str) -> list[str]:
    """The best leader directs the others, each hero helps, and the best MMC may create a leader."""
    parts = stacked(attack)
    lots = [lot for lot in map(_counters, parts) if lot]
    best = min(filter(None, map(_leader, lots)), key=lambda leader: leader.modifier, default=None)
    flags = [f"--leader={best}"] if best and best.modifier < 0 and len(parts) > 1 else []
    if heroes := sum(lot.number for lot in lots if lot.counter.factors == HERO):
        flags.append(f"--heroes={heroes}")
    if mmc := [lot.counter for lot in lots if _is_chinese_mmc(lot.counter)]:
        flags.append(f"--unit={max(mmc, key=lambda counter: counter.factors[::-1])}")  # by morale
    if any(lot.counter.size in ("r", "full") for lot in lots):  # no other army's has two sides
        flags.append(f"--army={Army.JAPANESE}")
    return flags


def lone_enemy(words: list[str]) -> Army | None:
    """The defenders' army, if the line gives that and not the attackers'."""
    ours, theirs = (word.partition(":")[0] for word in (*words, "", "")[:2])
    return Army(theirs) if _is_army(theirs) and ":" in words[1] and not _is_army(ours) else None


def may_own(text: str) -> list[Army]:
    """The Chinese armies that have all of a side's counters."""
    counters = [lot.counter for lot in map(_counters, stacked(text)) if lot]
    return [army for army in CHINESE if all(candidates(army, counter) for counter in counters)]


def cannot_be_chinese(text: str) -> bool:
    """Whether a side holds a counter that the Japanese have, and neither Chinese army."""
    counters = [lot.counter for lot in map(_counters, stacked(text)) if lot]
    return any(
        candidates(Army.JAPANESE, counter) and not any(candidates(a, counter) for a in CHINESE)
        for counter in counters
        if not counter.broken_morale
    )


def _counters(text: str) -> Lot | None:
    """No side has a firepower such as 127, which ends as a morale does."""
    with suppress(BadInput):
        lot = Lot.parse(text)
        if _leader(lot) or re.fullmatch(r"[1-9]-\d-[5-9]", lot.counter.factors):
            return lot
    return None


def _leader(lot: Lot) -> Leader | None:
    return Leader(lot.counter.factors) if lot.counter.factors in list(Leader) else None


def _is_chinese_mmc(counter: Counter) -> bool:
    found = [] if counter.broken_morale else candidates(Army.GMD, counter)
    return len(found) == 1 and not found[0].is_smc


def _is_army(word: str) -> bool:
    with suppress(BadInput):
        return word[:1].isalpha() and Army(word) in Army
    return False
