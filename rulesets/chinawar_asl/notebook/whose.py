"""Whose unit a line means when it names no army. Both sides have a 4-4-7."""

from contextlib import suppress

from chinawar.errors import BadInput
from chinawar.values import listed
from chinawar_asl.notebook.ledger import FIRE_PHASES, Notebook, Phase, Side
from chinawar_asl.terms import CHINESE, Army
from chinawar_asl.units.armies import candidates
from chinawar_asl.units.counters import Kind
from chinawar_asl.units.stacks import Marked, apart


def with_army(book: Notebook, words: list[str], *, rallying: bool = False) -> list[str]:
    """The game supplies the Chinese, unless the counter or the phase points to their enemy."""
    if book.army and not book.only_army and words:
        return _in_a_civil_war(words, rallying)
    ours, enemy = book.only_army, book.army_of(Side.ENEMY)
    if not (ours and enemy and words):
        return words
    is_ours, is_theirs = (_has(army, words[0], rallying) for army in (ours, enemy))
    if rallying:
        is_their_turn = book.phase is Phase.RALLY and book.phasing is Side.ENEMY
    else:
        is_their_turn = book.phase in FIRE_PHASES and book.firing is Side.CHINESE
    if is_ours and is_theirs and is_their_turn:
        raise _either(words[0], ours, enemy)
    # For `other` any numbers will do, so a slip must not be taken for one of its counters.
    is_plainly_theirs = is_theirs and not is_ours and (enemy is not Army.OTHER or is_their_turn)
    return [enemy.value, *words] if is_plainly_theirs else words


def _in_a_civil_war(words: list[str], rallying: bool) -> list[str]:
    owners = [army for army in CHINESE if _has(army, words[0], rallying)]
    if len(owners) > 1:
        raise _either(words[0], *owners)
    return [*owners, *words]


def _either(counter: str, *armies: Army) -> BadInput:
    return BadInput(f"either side may have a {counter}; put {listed(armies, 'or')} before it")


def _has(army: Army, word: str, broken: bool) -> bool:
    with suppress(BadInput):
        units = candidates(army, Marked.parse(apart(word)[0]).lot.counter)
        never_breaks = (Kind.SQUAD,) if broken and army is Army.JAPANESE else ()  # G1.1
        return any(unit.kind not in never_breaks for unit in units)
    return False
