"""Orders as players type them."""

import re
from collections.abc import Iterator, Sequence

from chinawar.errors import BadInput, Reason
from chinawar.values import Names, listed, quoted
from chinawar_warlords.match.geography import word_for
from chinawar_warlords.match.position import GUERRILLA, Position
from chinawar_warlords.match.steps.diplomacy import LARGEST_BRIBE, cessions
from chinawar_warlords.pieces.army_names import ARMY_NAME
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.terms import SEA_LIFT, Faction

_ORDERS = """accept after agree allow ally ask attack break bribe build cancel capital cede commit
convert disband done forbid join lose losses move place pursue raise refuse retreat sail spread
transfer withdraw"""
_VERBS = Names.of(
    "order",
    _ORDERS.split(),
    {"march": "move", "pass": "done", "end": "done", "next": "done", "produce": "build"},
)
_OF_A_FACTION = ("accept", "after", "allow", "ally", "ask", "bribe", "cancel", "forbid")
_EACH_ARMY = ("move", "sail", "retreat", "commit", "convert", "disband", "join")
_IDLE_WORDS = ("to", "in", "at", "into", "with", "and")


def lines_for(view: Position, seat: Faction, typed: Sequence[str]) -> list[str]:
    """`move wu1 wu2 honan` is two orders. Any spelling of a province will do."""
    verb = _VERBS.begun(typed[0].lower())
    words = [w for word in typed[1:] for w in word.lower().replace("+", ",").split(",") if w]
    words = [word for word in words if word not in _IDLE_WORDS]
    if verb == "break":
        return [verb]
    if verb in ("losses", "done", "agree", "refuse", "pursue", "spread"):  # which name nothing
        return [" ".join([verb, *words])]
    if verb == "bribe" and words[1:]:
        words[1] = _sum_offered(view, seat, words[1])
    named = [
        _spelt(view, word, is_faction=verb in _OF_A_FACTION or (verb == "cede" and n > 0))
        for n, word in enumerate(words)
    ]
    if verb == "cede" and len(named) == 1:
        offers = [order.line for order in cessions(view, seat) if order.words[1] == named[0]]
        if offers[1:]:
            raise BadInput(f"say to whom: {listed((f'`{line}`' for line in offers), 'or')}")
        named = offers[0].split()[1:] if offers else named
    if verb == "after":  # allies have one place, which is listed by the last of them
        named = [next((slot[-1] for slot in view.order if word in slot), word) for word in named]
    armies = [word for word in named if ARMY_NAME.fullmatch(word)]
    rest = [word for word in named if word not in armies]
    if verb in _EACH_ARMY and armies:
        return [" ".join([verb, army, *rest]) for army in armies]
    if verb == "build" and len(armies) == 1:  # a lone army is listed by its province
        own = [army for army in view.armies_of(seat) if army.room and not army.guerrilla]
        here = [a.province for a in own if a.name == armies[0]]
        if here and sum(army.province == here[0] for army in own) == 1:
            return [" ".join([verb, word_for(here[0]), *rest])]
    return [" ".join([verb, *named])]


def _sum_offered(view: Position, seat: Faction, word: str) -> str:
    """A bribe may draw on the coming tax, but not by way of `all`."""
    if (rps := re.fullmatch("0*([1-9][0-9]{0,8})", word)) and int(rps[1]) <= LARGEST_BRIBE:
        return word
    if word != "all":
        cure = f"write it like `bribe sun 3`, with at most {LARGEST_BRIBE} RPs"
        raise BadInput(f"{quoted(word)} is no sum that can be offered; {cure}")
    if (left := view.rps(seat) - view.promised_by(seat)) < 1:
        raise BadInput("all that you hold is promised; give a number to offer some of your tax too")
    return str(left)


def _spelt(view: Position, word: str, *, is_faction: bool) -> str:
    if word.isdigit() or word == "all":
        return word
    if re.fullmatch(r"[+-]?[\d.]+", word):
        raise BadInput(f"{quoted(word)} is no count; give a whole number, such as 2")
    if is_faction:
        return Faction(word).value
    if army := ARMY_NAME.fullmatch(word):
        stem = GUERRILLA if army[1] in (GUERRILLA, "guerrilla") else Faction(army[1]).value
        if (name := f"{stem}{int(army[2])}") not in (each.name for each in view.pieces):
            raise BadInput(f"there is no army {name}; `show` lists them")
        return name
    return word if word in map(word_for, ABROAD) else word_for(view.provinces.find(word))


def objections(view: Position, seat: Faction, words: Sequence[str]) -> Iterator[Reason]:
    """Those that hold at any point."""
    if seat not in view.factions:
        yield Reason("9.2", f"{seat.label} is not in play")
    for army in view.pieces:
        if army.name in words and army.faction is not seat:
            yield Reason("3.1", f"{army.name} is not {seat.label}'s")
    if words[0] == "break" and not view.ally_of(seat):
        yield Reason("5.3", f"{seat.label} has no ally")
    elif words[0] == "break":
        yield Reason("5.3", "not once the fighting has begun, or both allies stand in one battle")


_NEEDS = {
    "ask": Reason(
        "12.2",
        "leave is asked once, in your move or retreat, of a faction that stands in your way",
    ),
    "cede": Reason(
        "17.5",
        "you cede a province of yours, in diplomacy or your move, to a faction whose regulars "
        "stand in it and have not come to attack",
    ),
    "commit": Reason(
        "13.2",
        "in your move, you commit an army that can be funded and shares a province with an enemy; "
        "if it is your only regular army there, say `attack PROVINCE`",
    ),
    "join": Reason(
        "14.4", "guerrillas join one defence, by regulars in their own province, before its dice"
    ),
    "sail": Reason(
        "17.4",
        f"Japan alone sails, {SEA_LIFT} armies at most, between coasts that are open to it; "
        "in its move, an army that is funded and has not moved",
    ),
}


def needs(words: Sequence[str]) -> list[Reason]:
    """For an order that is seldom open, and so has no others of its kind to point to."""
    return [_NEEDS[words[0]]] if words[0] in _NEEDS else []
