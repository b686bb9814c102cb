"""Orders as players type them."""

from collections.abc import Iterator, Sequence

from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.places import CITIES
from chinawar.values import Names, listed, quoted, repeated
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import Stage
from chinawar_ccw.match.steps import aftermath, attacks
from chinawar_ccw.match.steps.step import NOWHERE, STEPS, Intent, Verb
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import Side, Zone

_OTHER_WORDS = {
    **dict.fromkeys(("march", "go"), "move"),
    **dict.fromkeys(("rail", "sail"), "ride"),
    **dict.fromkeys(("pass", "end", "next"), "done"),
    "rebuild": "place",
    "guerilla": "guerrilla",
    "hunt": "suppress",
}
_IDLE_WORDS = ("to", "in", "at", "on", "into", "with", "and")


def verb_for(look: Survey, word: str) -> Verb | None:
    return next(
        (verb for verb in STEPS[look.state.task.stage].verbs_of(look.side) if verb.word == word),
        None,
    )


def lines_for(look: Survey, typed: Sequence[str]) -> list[str]:
    """`move h1 h2 peking` is two orders, and `move 0505 0608` moves the stack."""
    known = {verb.word: verb.word for step in STEPS.values() for verb in step.verbs}
    word = Names("order", known | {"with": "with"}, _OTHER_WORDS).begun(typed[0].lower())
    words = [w for each in typed[1:] for w in each.lower().replace("+", ",").split(",") if w]
    words = [each for each in words if each not in _IDLE_WORDS]
    if word == "with":
        if not look.doings.aim:
            raise BadInput("name the hex first, as in: attack 0406")
        word, words = "attack", [look.doings.aim, *(words or ["all"])]
    if not (verb := verb_for(look, word)):
        return [word]
    if "UNIT" not in verb.usage.split():
        return [verb.line(look, intent_of(look, verb, _spelt_out(look, verb, words)))]
    hexes = words[-1:] if "HEX" in verb.usage else []
    units = _units(look, verb, words[: len(words) - len(hexes)], hexes)
    return [verb.line(look, intent_of(look, verb, [unit, *hexes])) for unit in units]


def intent_of(look: Survey, verb: Verb, words: Sequence[str]) -> Intent:
    """From the words after the verb, one for each part of its usage."""
    parts, intent = verb.usage.split()[1:], Intent()
    is_open = parts[-1:] == ["UNITS"]
    if len(words) < len(parts) - is_open or (len(words) > len(parts) and not is_open):
        raise _misused(verb)
    for part, word in zip((*parts, *["UNITS"] * len(words)), words, strict=False):
        if part == "HEX":
            place, _, victim = word.partition(":")
            if victim and verb.word != "attack":
                raise _misused(verb)
            intent = intent._replace(where=_hex(look, place), victim=victim and _name(look, victim))
        elif part == "ZONE":
            intent = intent._replace(zone=Zone(word))
        else:
            intent = intent._replace(units=(*intent.units, _name(look, word)))
    if twice := repeated(intent.units):
        raise BadInput(f"{twice[0]} is named twice; name each unit once")
    return intent


def _misused(verb: Verb) -> BadInput:
    return BadInput(f"write it as `{verb.usage}`; `show` lists the units and their hexes")


def _name(look: Survey, word: str) -> str:
    if word.lower() not in look.counters:
        raise BadInput(f"there is no unit {quoted(word)}; `show` lists them")
    return word.lower()


def _hex(look: Survey, word: str) -> Hex:
    """A label, a town in any spelling, or the hex of a unit."""
    if (where := _town(look, word)) is not NOWHERE:
        return where
    if not word.isalpha() and not (word in look.state.at and look.ground.grid.labels == "digits"):
        return look.ground.grid.hex(word)
    if word in look.state.at:
        return look.hex_of[word]
    return Names(
        "town", {town.name: at for at, town in look.ground.cities.items() if town.name}
    ).begun(word)


def _town(look: Survey, word: str) -> Hex:
    towns = look.ground.cities.items() if word.isalpha() else ()
    return next(
        (at for at, t in towns if CITIES.identity(t.name) == CITIES.identity(word)), NOWHERE
    )


def _spelt_out(look: Survey, verb: Verb, words: list[str]) -> list[str]:
    """An attacker may be a hex, for all that can attack from it, or `all`."""
    if verb.word != "attack" or not words[1:]:
        return words
    target, names = intent_of(look, verb, words[:1]), list[str]()
    for word in words[1:]:
        if word == "all":
            names += attacks.strongest(look, target).units
        elif word in look.counters or not any(map(str.isdigit, word[:1])):
            names.append(word)
        else:
            names += _stack(look, word, Kind.COMBAT, Kind.CP)
    order = attacks.beside(look, target)
    return [words[0], *sorted(names, key=lambda n: order.index(n) if n in order else len(order))]


def _stack(look: Survey, word: str, *kinds: Kind) -> Sequence[str]:
    where = _hex(look, word)
    if not (names := look.names_in(where, *kinds)):
        raise BadInput(f"no unit is in {look.label(where)}; `show` lists them")
    return names


def _units(look: Survey, verb: Verb, words: list[str], hexes: list[str]) -> list[str]:
    """Those that the words stand for, in the order in which it is safe for them to go."""
    stage = look.state.task.stage
    if words in ([], ["all"]) and stage in (Stage.RETREAT, Stage.ADVANCE):
        return _all(look, verb) or [_no_unit(verb)]
    if verb.word == "place" and hexes and words:
        return list(_counters(look, verb, words, _hex(look, hexes[0])))
    names = [
        name
        for word in words or [_no_unit(verb)]
        for name in ([word] if _is_a_name(look, word) else _stack(look, word))
    ]
    return sorted((_name(look, name) for name in names), key=lambda name: _turn_of(look, name))


def _no_unit(verb: Verb) -> str:
    raise _misused(verb)


def _is_a_name(look: Survey, word: str) -> bool:
    is_a_label = word[0].isdigit() or (look.ground.grid.labels != "digits" and word[-1].isdigit())
    return word in look.counters or not (is_a_label or _town(look, word) is not NOWHERE)


def _turn_of(look: Survey, name: str) -> int:
    """An HQ goes first, so that its units may stack. Supply is never left alone in a ZOC."""
    kind = look.counters[name].kind
    if look.state.task.stage is not Stage.MOVEMENT or name not in look.state.at:
        return not look.counters[name].fights
    if kind is Kind.SUPPLY:
        return 0 if look.hex_of[name] in look.control.of(Side.PLA) else 3
    return 1 if kind is Kind.HQ else 2


def _all(look: Survey, verb: Verb) -> list[str]:
    """As many of the units as may do it, with any HQs and supply."""
    names = list(dict.fromkeys(intent.unit for intent in verb.legal(look)))
    if verb is not aftermath.FOLLOW:
        return names
    where, going = look.ground.hex(look.state.task.hex), list[str]()
    for name in (name for name in names if look.counters[name].fights):
        stack = [*look.board.at(look.side, where), *look.force([*going, name])]
        going += [] if look.stacking[look.side].faults(where, stack) else [name]
    return going + [name for name in aftermath.left(look) if not look.counters[name].fights]


def _counters(look: Survey, verb: Verb, words: list[str], where: Hex) -> Iterator[str]:
    """To be placed: a name, or what is printed on the counter. `supply` is all of it."""
    state, taken = look.state, list[str]()
    for word in words:
        pool = [
            n for n in (*state.dead, *state.spare) if side_of(n) is look.side and n not in taken
        ]
        alike = [n for n in pool if word in _printed(look, n)]
        if word in look.counters or not alike:
            if word not in look.counters:
                counters = listed(dict.fromkeys(look.counters[n].counter for n in pool), "or")
                raise BadInput(
                    f"no {quoted(word)} is off the map; there is {counters or 'nothing'}"
                )
            alike = [word]
        if word != "supply":
            alike = [
                next(
                    (n for n in alike if verb.allows(look, Intent((n,), where)) or n in taken),
                    alike[0],
                )
            ]
        taken += alike
        yield from alike


def _printed(look: Survey, name: str) -> tuple[str, ...]:
    unit = look.counters[name]
    return unit.counter, "gun" if unit.is_gun else str(unit.attack)
