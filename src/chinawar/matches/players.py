"""A player is anything that picks one of a seat's choices from its view."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

from chinawar.adjudication.ruleset import find_ruleset
from chinawar.errors import BadInput
from chinawar.matches.computers import Computer, Thought, any_thought, first_thought
from chinawar.matches.match import Match
from chinawar.matches.orders import Order
from chinawar.matches.views import View


class Player(Protocol):
    def decide(self, view: View, choices: Sequence[Order]) -> Order: ...


class _RandomPlayer:
    def __init__(self, seed: str | int | None) -> None:
        self._random = Random(None if seed is None else str(seed))

    def decide(self, view: View, choices: Sequence[Order]) -> Order:
        # Only `random` is promised to give the same numbers in every release of Python.
        return choices[int(self._random.random() * len(choices))]


def random_player(seed: str | int | None = None) -> Player:
    """Every choice is as likely as any other."""
    return _RandomPlayer(seed)


def computer_player(
    ruleset: str, seed: str | int | None = None, level: str | None = None
) -> Computer:
    """The ruleset's own, at its strongest unless a level is named."""
    found = find_ruleset(ruleset)
    if not found.computer:
        cure = "give each seat to a person, or in `simulate` to random"
        raise BadInput(f"{found.name} has no computer player; {cure}")
    computer: Computer = found.load(found.computer)(seed, level)
    return computer


def next_thought(match: Match, players: Mapping[str, Player]) -> tuple[str, Thought] | None:
    """An answer to an offer, or else the order of the first of these players that is waited for."""
    for seat in () if match.over else match._setting.rules.addressed(match._state):
        if seat not in match.waiting and isinstance(player := players.get(seat), Computer):
            thought = any_thought(player, match.view(seat), match.any_time(seat))
            if thought:
                return str(seat), thought
    for seat in match.waiting:
        if player := players.get(seat):
            view, choices = match.view(seat), match.choices(seat)
            if isinstance(player, Computer):
                return seat, first_thought(player, view, choices)
            return seat, Thought(player.decide(view, choices), "")
    return None
