"""Alliances, bribes and leave to pass."""

from collections.abc import Iterator, Mapping, Sequence

from chinawar.matches import Order, Thought
from chinawar_warlords.economy.promise import owed
from chinawar_warlords.match.computer.outlook import Outlook
from chinawar_warlords.terms import Faction

PERSUASIVE = 5
"""The bribe that buys an alliance with anybody but a runaway leader."""


def diplomacy(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    lines = {order.line: order for order in choices}
    for order in choices:
        if order.line.startswith("accept"):
            yield Thought(order, "a bribe binds only its giver", "8.2")
    if outlook.level.bargains:
        yield from _betrayals(outlook, lines)
        yield from _alliances(outlook, lines)


def _betrayals(outlook: Outlook, lines: Mapping[str, Order]) -> Iterator[Thought]:
    view, seat = outlook.view, outlook.seat
    if (ally := view.ally_of(seat)) and not view.has_said(seat, f"ally {ally}"):
        if ally is outlook.runaway:
            yield Thought(lines["break"], f"{ally.label} is running away with the game", "5.3")
        rival = max(
            (outlook.provinces[f] for f in view.factions if f not in outlook.side), default=0
        )
        if 2 * rival < min(outlook.provinces[f] for f in outlook.side):
            yield Thought(lines["break"], f"{ally.label} is the only serious rival left", "5.3")


def _alliances(outlook: Outlook, lines: Mapping[str, Order]) -> Iterator[Thought]:
    view, seat = outlook.view, outlook.seat
    leader = max(view.factions, key=outlook.provinces.__getitem__)
    for other in sorted(view.factions, key=lambda f: view.proposals.get(f) is not seat):
        if other is outlook.runaway or not outlook.provinces[other]:
            continue
        if not (order := lines.get(f"ally {other}")):
            continue
        is_asked = view.proposals.get(other) is seat
        if is_asked and owed(view.bribes, other, seat) >= PERSUASIVE:
            yield Thought(order, f"{other.label} has paid for it", "5.3")
        is_behind = outlook.provinces[leader] >= outlook.provinces[seat] + (1 if is_asked else 3)
        if is_behind and other is not leader and (is_asked or seat not in view.proposals):
            yield Thought(order, f"two can stand against {leader.label}", "5.3")


def leave(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    agree, refuse = choices
    guest, runaway = outlook.view.agenda[0].by, outlook.runaway
    if runaway and guest not in (runaway, Faction.JAPAN) and outlook.level.bargains:
        yield Thought(agree, f"its armies are needed against {runaway.label}", "12.2")
    yield Thought(refuse, "a guest may turn on its host", "12.2")
