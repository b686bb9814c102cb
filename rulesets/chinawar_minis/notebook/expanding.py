"""Finding the roster's names in a line, and putting the units in their place."""

import re
from collections.abc import Callable, Iterable

from attrs import evolve

from chinawar.adjudication import Draft
from chinawar.errors import BadInput
from chinawar.values import closest
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.roster import Record, thinned
from chinawar_minis.terms import Kind, Trait, Weapon
from chinawar_minis.units.names import is_game_word
from chinawar_minis.units.unit import Unit

_NAME_FIRST = re.compile(r"([^:+/]*)(.*)", re.DOTALL)
_EXCLUSIVE = ({Trait.HEROIC, Trait.LEADERLESS}, {Trait.HQ, Trait.HQ_LOST})


def _name(book: Notebook, word: str) -> str | None:
    """The unit that a word names. None for one of the game's own words; a slip is bad input."""
    if is_game_word(word):
        return None
    if guns := book.battery(word):
        return next((name for name in guns if not book.units[name].lost), guns[0])
    if not closest(word, book.units) and closest(word, (*Kind, *Weapon)):
        return None  # a misspelled kind or weapon, which the action will report
    return book.unit(word).name


def subject(book: Notebook, draft: Draft, argument: str | None, option: str) -> str | None:
    """A unit that is named in place of an argument, or else by the option that carries names."""
    name = _name(book, str(draft.raw(argument) or "")) if argument else None
    if (typed := draft.raw(option)) is None:
        if name:
            draft.expand(**{option: name})
        return name
    if name not in (None, named := book.unit(str(typed)).name):
        raise BadInput(f"both {name} and {named} are named; keep one")
    if named != typed:
        draft.expand(**{option: named})
    return named


def restate(draft: Draft, argument: str, value: object) -> None:
    """Put the value in, unless the argument was typed as one of the game's words."""
    if (typed := draft.raw(argument)) is None or not is_game_word(str(typed)):
        draft.expand(**{argument: value})


def expand_unit(
    book: Notebook,
    draft: Draft,
    field: str,
    *,
    marching: bool = False,
    flags: Callable[[Unit], Unit] | None = None,
) -> Unit | None:
    """The named unit in this input, with whatever was typed after its name: guards:7+hq."""
    text = str(draft.raw(field) or "")
    unit = unit_in(book, text, marching=marching, flags=flags)
    if not (unit and unit.name) or "=" in text:
        return unit
    if marching and book.hq_lost(book.units[unit.name].side) and Trait.HQ in unit.traits:
        # As the flag, it gives way to the lost HQ with a warning. The game did not supply it.
        unit = evolve(unit, traits=unit.traits - {Trait.HQ} | {Trait.HQ_LOST})
        draft.expand(hq=True)
        del draft.filled["hq"]
    draft.expand(**{field: unit})
    return unit


def unit_in(
    book: Notebook,
    text: str,
    *,
    marching: bool = False,
    flags: Callable[[Unit], Unit] | None = None,
) -> Unit | None:
    if "=" in text:
        unit = Unit.parse(text)
        return unit if unit.name in book.units else None
    parts = _NAME_FIRST.fullmatch(text)
    if not parts or not (name := _name(book, parts[1])):
        return None
    known = book.unit(name)
    if marching and book.hq_lost(book.units[name].side):
        known = evolve(known, traits=known.traits | {Trait.HQ_LOST})
    known = flags(known) if flags else known
    typed = Unit.parse(known.kind + parts[2])
    if known.leaderless and typed.heroic:
        raise BadInput(
            f"{name} has lost its officer, so cannot be heroic; leave that out, or correct the "
            f"roster with `game set units.{name}.unit`"
        )
    return _overlaid(known, typed)


def gun_by_gun(book: Notebook, words: Iterable[str]) -> list[str]:
    """With each battery's name written out as its guns that are left."""
    written = []
    for word in words:
        name, *marks = word.partition("+")
        guns = [gun for gun in book.battery(name) if not book.units[gun].lost]
        written += [gun + "".join(marks) for gun in guns] or [word]
    return written


def _overlaid(known: Unit, typed: Unit) -> Unit:
    if typed.number is not None:
        fewer = known.figures - typed.number
        stands = typed.stands or (
            thinned(known, fewer).stands if known.stands and fewer >= 0 else ()
        )
        start = known.start and max(known.start, typed.number)
        known = evolve(known, number=typed.number, stands=stands, start=start)
    opposed = {trait for pair in _EXCLUSIVE if pair & typed.traits for trait in pair}
    return evolve(
        known,
        start=typed.start or known.start,
        hits=known.hits if typed.hits is None else typed.hits,
        stand_size=typed.stand_size or known.stand_size,
        traits=known.traits - opposed | typed.traits,
    )


def expand_target(book: Notebook, draft: Draft, field: str) -> Record | None:
    if not (unit := expand_unit(book, draft, field)) or not unit.name:
        return None
    fill_train(draft, book.units[unit.name], unit, under_fire=True)
    return book.units[unit.name]


def fill_train(draft: Draft, record: Record, unit: Unit, *, under_fire: bool = False) -> None:
    """A target's old fires are left out, so that any in the outcome is known to be new."""
    if not (train := record.train) or unit.kind is not Kind.TRAIN:
        return
    draft.supply(
        steam=train.steam if unit.number is None else None,
        crews=train.crews,
        guns=train.guns,
        mishaps=train.lasting_mishaps if under_fire else train.mishaps,
        lose_first=train.lose_first,
        couplings=train.couplings,
    )


def check_not_a_target(book: Notebook, draft: Draft) -> None:
    """A misspelt target lands in the place of the stands, and is reported as a unit's name."""
    stands = str(draft.raw("stands") or "")
    is_read = not stands[:1].isalpha() or unit_in(book, stands)
    if not is_read and book.units and stands.isalpha() and not is_game_word(stands):
        book.unit(stands)  # though it looks like a weapon
