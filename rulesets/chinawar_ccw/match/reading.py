"""Orders as players type them."""

from collections.abc import Iterator, Sequence

from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import Names, listed, quoted, repeated
from chinawar_ccw.match import naming
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import Stage
from chinawar_ccw.match.steps import aftermath, attacks
from chinawar_ccw.match.steps.combat import ASSAULT
from chinawar_ccw.match.steps.moving import fit_together
from chinawar_ccw.match.steps.step import STEPS, Intent, Verb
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
    "all": "with",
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
    words = naming.with_towns_joined(look, [each for each in words if each not in _IDLE_WORDS])
    if word == "with":
        if not look.doings.aim:
            raise BadInput("`with` follows `attack HEX`, which offers the units that can")
        word, words = "attack", [look.doings.aim, *(words or ["all"])]
    if not (verb := verb_for(look, word)):
        return [word]
    if "UNIT" not in verb.usage.split():
        return [verb.line(look, intent_of(look, verb, _fighters(look, verb, words)))]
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
            intent = intent._replace(where=naming.place(look, place.lower()))
            intent = intent._replace(victim=victim and naming.unit(look, victim))
        elif part == "ZONE":
            intent = intent._replace(zone=Zone(word))
        else:
            intent = intent._replace(units=(*intent.units, naming.unit(look, word)))
    if twice := repeated(intent.units):
        raise BadInput(f"{twice[0]} is named twice; name each unit once")
    return intent


def _misused(verb: Verb) -> BadInput:
    return BadInput(f"write it as `{verb.usage}`; `show` lists the units and their hexes")


def _fighters(look: Survey, verb: Verb, words: list[str]) -> list[str]:
    """After the hex of an attack or a hunt: names, hexes for all that fight from them, or `all`."""
    if "UNITS" not in verb.usage or not words[1:]:
        return words
    target, names = intent_of(look, verb, words[:1]), list[str]()
    for word in words[1:]:
        if word != "all":
            names += naming.units(look, word, Kind.COMBAT, Kind.CP)
        elif verb is ASSAULT:
            names += attacks.strongest(look, target).units
    order = attacks.beside(look, target)
    return [words[0], *sorted(names, key=lambda n: order.index(n) if n in order else len(order))]


def _units(look: Survey, verb: Verb, words: list[str], hexes: list[str]) -> list[str]:
    """Those that the words stand for, in the order in which it is safe for them to go."""
    if words in ([], ["all"]) and look.state.task.stage in (Stage.RETREAT, Stage.ADVANCE):
        names = _all(look, verb)
        if hexes:  # those that can, or else all, to be told why not
            where = naming.place(look, hexes[0])
            names = [each.unit for each in verb.legal(look) if each.where == where] or names
            fighters = [name for name in names if look.counters[name].fights]
            too_many = fighters[max(look.stacking[look.side].room(where), 1) :]
            names = [name for name in names if name not in too_many]
    elif verb.word == "place" and hexes:
        names = list(_counters(look, verb, words, naming.place(look, hexes[0])))
    else:
        names = [name for word in words for name in naming.units(look, word)]
    if not names:
        raise _misused(verb)
    lead = next((name for name in names if look.counters[name].fights), "")
    return sorted(names, key=lambda name: _turn_of(look, name, is_first=name == lead))


def _turn_of(look: Survey, name: str, *, is_first: bool) -> int:
    """An HQ goes early, so that its units may stack. Supply is never left alone in a ZOC."""
    kind, stage = look.counters[name].kind, look.state.task.stage
    if kind is Kind.SUPPLY:
        flees = stage is Stage.MOVEMENT and look.hex_of.get(name) in look.control.of(Side.PLA)
        return 0 if flees else 4
    return 2 if kind is Kind.HQ else 1 if is_first and stage is not Stage.MOVEMENT else 3


def _all(look: Survey, verb: Verb) -> list[str]:
    """As many of the units as may do it. An advance takes their HQs and supply along."""
    names = list(dict.fromkeys(intent.unit for intent in verb.legal(look)))
    if verb is not aftermath.FOLLOW:
        return names
    where, going = look.ground.hex(look.state.task.hex), list[str]()
    train = [name for name in aftermath.left(look) if not look.counters[name].fights]
    if set(names) <= set(train):
        return names
    for name in (name for name in names if name not in train):
        going += [name] if fit_together(look, [*going, name, *train], where) else []
    left_alone = [n for n in train if set(look.fighters_in(look.hex_of[n])) <= set(going)]
    return going + left_alone if fit_together(look, going + left_alone, where) else going + train


def _counters(look: Survey, verb: Verb, words: list[str], where: Hex) -> Iterator[str]:
    """To be placed: a name, or what is printed on the counter. `supply` is all of it."""
    pool = [name for name in (*look.state.dead, *look.state.spare) if side_of(name) is look.side]
    for word in words:
        alike = [word] if word in look.counters else [n for n in pool if word in _printed(look, n)]
        if not alike:
            counters = listed(dict.fromkeys(look.counters[name].counter for name in pool), "or")
            raise BadInput(f"no {quoted(word)} is off the map; there is {counters or 'nothing'}")
        if word != "supply":
            alike = [name for name in alike if verb.allows(look, Intent((name,), where))][
                :1
            ] or alike[:1]
        pool = [name for name in pool if name not in alike]
        yield from alike


def _printed(look: Survey, name: str) -> tuple[str, ...]:
    unit = look.counters[name]
    return unit.counter, "gun" if unit.is_gun else str(unit.attack)
