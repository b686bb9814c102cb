"""The checks that any ruleset's matches must pass, by random play."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from chinawar.adjudication import TABLE, Ruleset
from chinawar.errors import BadInput, ChinawarError, IllegalAction
from chinawar.games.matches import SavedMatch
from chinawar.matches import Match, Order, computer_player, random_player
from chinawar.testing.commands import run
from chinawar.testing.isolation import apart

Holds = Callable[[Match, str, Order, Match], object]
"""Asserts what must be true of a match, the seat and order given in it, and the match after."""
Disguise = Callable[[Any, str], Any]
"""From a state and a seat, the same state with other secrets on that seat's card."""
_BY_COMPUTER = 60
_OPENING = 3
"""The first orders are always looked at closely, so that a short match is too."""


@apart()
def check_match(
    ruleset: Ruleset,
    setups: Sequence[Mapping[str, object]] = ({},),
    *,
    holds: Holds = lambda *_: None,
    disguise: Disguise | None = None,
    matches: int = 2,
    closely: int = 25,
    most_orders: int = 200_000,
    first_seed: int = 0,
) -> None:
    """Play so many matches of each setup to the end, looking closely at one order in `closely`.

    `disguise(state, seat)` gives the state with that seat's own secrets changed.
    """
    for setup in setups:
        for seed in range(first_seed, first_seed + matches):
            match, seen, lines = _new(ruleset, setup, seed), list[str](), []
            for before, seat, order, match in _random_play(match, seed, most_orders):  # noqa: B020
                holds(before, seat, order, match)
                lines.append((seat, str(order)))
                if len(lines) % closely == 0 or (seed == first_seed and len(lines) <= _OPENING):
                    _check_orders(before, seat, order, match, seen)
                    if disguise:
                        _check_secrets(before, seat, order, disguise)
            assert set(match.winners) <= set(match.seats), "a winner is not among the `seats`"
            if seed == first_seed:
                _check_replay(_new(ruleset, setup, seed), lines, match)
        if ruleset.computer:
            _check_computer(ruleset, _new(ruleset, setup, first_seed))


def _check_computer(ruleset: Ruleset, match: Match) -> None:
    """It has an order in every seat, and a legal one."""
    computer = computer_player(ruleset.name, seed=0)
    for _ in range(_BY_COMPUTER):
        for seat in match.waiting[:1]:
            match = match.play(seat, computer.decide(match.view(seat), match.choices(seat)))


def _new(ruleset: Ruleset, setup: Mapping[str, Any], seed: int) -> Match:
    return Match.new(ruleset.name, seed=seed, **setup)


def _random_play(match: Match, seed: int, most: int) -> Iterator[tuple[Match, str, Order, Match]]:
    player, dice = random_player(seed), Random(seed)
    for _ in range(most):
        if match.over:
            return
        seat = dice.choice(match.waiting)
        choices = match.choices(seat)
        assert choices, f"{seat} has no choice in {match}"
        if dice.random() < 0.02 and (others := match.any_time(anyone := dice.choice(match.seats))):
            seat, choices = anyone, others
        order = player.decide(match.view(seat), choices)
        before, match = match, match.play(seat, order)
        yield before, seat, order, match
    raise AssertionError(f"{match} has not ended after {most} orders")


def _check_orders(match: Match, seat: str, order: Order, after: Match, seen: list[str]) -> None:
    """`seen` gathers lines that were legal once, to try where they are not."""
    legal = {str(each): each for each in (*match.choices(seat), *match.any_time(seat))}
    assert len(legal) == len(match.choices(seat)) + len(match.any_time(seat)), (
        "a line is listed twice"
    )
    assert match.play(seat, str(order)) == after, f"{order} differs when it is read"
    dice = Random(len(seen))
    for line in dice.sample(sorted(legal), min(len(legal), 6)):
        assert match.play(seat, line) == match.play(seat, legal[line]), f"{line} differs when read"
        match.odds(seat, line)
    spelt = set(legal)
    for line in dice.sample(seen, min(len(seen), 6)):
        if line not in spelt and not match._unlisted(seat, line):
            with suppress(BadInput, IllegalAction):
                taken = match.play(seat, line)
                assert any(taken == match.play(seat, each) for each in legal.values()), (
                    f"{line} was taken"
                )
    seen += dice.sample(sorted(legal), min(len(legal), 3))
    for onlooker in (seat, TABLE):
        view = match.view(onlooker)
        assert json.dumps(view.to_json())
        assert str(view)
        view.board()


def _check_secrets(match: Match, seat: str, order: Order, disguise: Disguise) -> None:
    """Two matches that differ only in one seat's secrets look alike from every other."""
    for owner in match.seats:
        twin = Match(match._setting, disguise(match._state, owner), (), match._throws)
        for other in (*(each for each in match.seats if each != owner), TABLE):
            assert twin.view(other).state == match.view(other).state, (
                f"{other} sees {owner}'s secret"
            )
        if owner != seat and twin.waiting == match.waiting:
            assert _seen_from(twin, seat, order) == _seen_from(match, seat, order), (
                f"{order} tells of {owner}"
            )


def _seen_from(match: Match, seat: str, order: Order) -> object:
    refusals = []
    for line in (
        f"{order} 400",
        *(f"{order.words[0]} {name}" for name in list(match._state.names())[::7]),
    ):
        try:
            match.odds(seat, line)
        except ChinawarError as error:
            refusals.append(error.to_json())
    odds = [each.to_json() for each in match.odds(seat, order)]
    return match.choices(seat), match.any_time(seat), str(match.view(seat)), odds, refusals


def _check_replay(match: Match, lines: Sequence[tuple[str, str]], end: Match) -> None:
    for seat, line in lines[:400]:
        match = match.play(seat, line)
    assert len(lines) > 400 or match == end, "the same seed and orders gave another match"


@apart()
def check_saved_match(ruleset: Ruleset, setup: Sequence[str] = (), orders: int = 100) -> None:
    """Random orders in a game's file: a seat's undo never outlives a roll, and it all verifies."""
    with TemporaryDirectory() as folder:
        path = str(Path(folder, "test.game"))
        ran = run(["game", "new", ruleset.name, path, "--match", "--seed=0", *setup])
        assert ran.status == 0, ran.words
        saved, dice = SavedMatch(path), Random(0)
        for number in range(orders):
            if (before := saved.match()).over:
                break
            seat = dice.choice(before.waiting)
            line = str(dice.choice(before.choices(seat)))
            after = saved.order(seat, line, seed=number)
            assert saved.match() == after
            rolled = any(verdict.rolls for verdict in after.verdicts)
            if rolled or dice.random() < 0.2:
                undone = run(["game", "undo", "--seat", seat, "--game", path]).status == 0
                assert not (rolled and undone), f"{line} was taken back after a roll"
                assert saved.match() == (before if undone else after)
        for command in ("verify", "show", "log", "export", "choices"):
            ran = run(["game", command, "--game", path])
            assert ran.status == 0, ran.words
