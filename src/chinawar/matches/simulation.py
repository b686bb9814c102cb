"""Many matches between computers, and what they came to. These are samples, never odds."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future
from fractions import Fraction
from functools import partial
from math import sqrt
from os import PathLike
from secrets import token_hex
from statistics import NormalDist
from typing import Any, NamedTuple

from chinawar.adjudication.rulings import Choices
from chinawar.errors import BadInput, ChinawarError
from chinawar.matches.match import Match
from chinawar.matches.players import Player, computer_player, next_thought, random_player

MOST_GAMES = 1_000_000
CONFIDENCE = 0.95
_UNDER_WAY = 256
"""Matches that an executor is given at a time, so that memory does not grow with their number."""

Kind = str | Callable[[str], Player]
"""`computer`, `random` or a level; or a function from a seed to a player."""


class Variant(NamedTuple):
    """The rulings and charts that a match is played under."""

    rulings: Choices = ()
    charts: str | PathLike[str] | None = None


class _Plan(NamedTuple):
    ruleset: str
    setup: Mapping[str, Any]
    players: Mapping[str, Kind]
    variants: tuple[Variant, ...]
    seed: str

    def begun(self, variant: Variant, number: int) -> tuple[Match, dict[str, Player]]:
        seed = f"{self.seed}/{number}"
        match = Match.new(self.ruleset, seed=seed, **variant._asdict(), **self.setup)
        kinds = {match.seat(seat): kind for seat, kind in self.players.items()}
        return match, {s: self._player(kinds.get(s), f"{seed}/{s}") for s in match.seats}

    def _player(self, kind: Kind | None, seed: str) -> Player:
        if callable(kind):
            return kind(seed)
        if not isinstance(kind, str | None):
            raise BadInput("each match needs a fresh player; give a function from a seed to one")
        if kind == "random":
            return random_player(seed)
        return computer_player(self.ruleset, seed, None if kind == "computer" else kind)


class _Played(NamedTuple):
    shares: Mapping[str, Fraction]
    ending: str
    measures: dict[int, Mapping[str, Mapping[str, int]]]


def _played(plan: _Plan, number: int) -> list[_Played]:
    return [_to_the_end(*plan.begun(variant, number)) for variant in plan.variants]


def _to_the_end(match: Match, players: Mapping[str, Player]) -> _Played:
    rules, measures = match._setting.rules, dict[int, Mapping[str, Mapping[str, int]]]()
    while turn := next_thought(match, players):
        if (period := rules.period(match._state)) not in measures:
            measures[period] = rules.measures(match._state)
        seat, (order, *_) = turn
        try:
            match = match.play(seat, order)
        except ChinawarError as error:
            error.add_note(f"The player of {seat} gave that order, at {match._state.place()}.")
            raise
    shares = {seat: Fraction(1, len(match.winners)) for seat in match.winners}
    return _Played(shares, rules.ending(match._state), measures)


def _z(tests: int = 1) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / tests)


class Sample:
    """A shared win is divided. `lengths` counts matches by the years or turns that they lasted."""

    def __init__(self, seats: tuple[str, ...], stand_ins: list[str]) -> None:
        self.games = 0
        self.wins = dict.fromkeys(seats, Fraction(0))
        self.lengths = Counter[int]()
        self.endings = Counter[str]()
        self.stand_ins = stand_ins
        self._totals = Counter[tuple[str, str, int]]()
        self._reached = Counter[int]()

    def _add(self, played: _Played) -> None:
        self.games += 1
        self.lengths[len(played.measures)] += 1
        self.endings[played.ending] += 1
        for seat, share in played.shares.items():
            self.wins[seat] += share
        for period, measures in played.measures.items():
            self._reached[period] += 1
            for name, values in measures.items():
                self._totals.update({(name, seat, period): n for seat, n in values.items()})

    def __repr__(self) -> str:
        wins = ", ".join(f"{seat} {self.share(seat):.0%}" for seat in self.wins)
        return f"<Sample of {self.games}: {wins}>"

    def share(self, seat: str) -> float:
        return float(self.wins[seat] / max(self.games, 1))

    def interval(self, seat: str) -> tuple[float, float]:
        """Wilson's, at 95%."""
        share, games = self.share(seat), max(self.games, 1)
        weight = _z() ** 2 / games
        reach = sqrt(weight * share * (1 - share) + weight**2 / 4)
        low, high = ((share + weight / 2 + sign * reach) / (1 + weight) for sign in (-1, 1))
        return max(low, 0), min(high, 1)

    def means(self) -> dict[str, dict[str, dict[int, float]]]:
        """By measure, seat and period: the mean as it began, in the matches that reached it."""
        found: dict[str, dict[str, dict[int, float]]] = {}
        for (name, seat, period), total in self._totals.items():
            found.setdefault(name, {}).setdefault(seat, {})[period] = total / self._reached[period]
        return found

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": {seat: float(wins) for seat, wins in self.wins.items()},
            "intervals": {seat: list(self.interval(seat)) for seat in self.wins},
            "lengths": {str(length): n for length, n in sorted(self.lengths.items())},
            "endings": dict(self.endings),
            "means": self.means(),
            "stand_ins": self.stand_ins,
        }


class Simulation:
    """`sample` is of the first variant, and `versus` of the second, if there is one."""

    def __init__(self, seed: str, samples: list[Sample]) -> None:
        self.seed, self._samples = seed, samples
        self.sample, self.versus = samples[0], samples[1] if samples[1:] else None
        self.interrupted = False
        self._better, self._worse = Counter[str](), Counter[str]()

    def _add(self, pair: list[_Played]) -> None:
        for sample, played in zip(self._samples, pair, strict=True):
            sample._add(played)
        for seat in self.sample.wins:
            first, second = (played.shares.get(seat, 0) for played in (pair[0], pair[-1]))
            self._better[seat] += second > first
            self._worse[seat] += second < first

    def __repr__(self) -> str:
        return f"<Simulation, seed {self.seed}: {' versus '.join(map(repr, self._samples))}>"

    def beyond_chance(self) -> list[str]:
        """The seats that fare otherwise: a sign test of the pairs, at 5% for all seats together."""
        seats = self.sample.wins
        return [
            seat
            for seat in seats
            if abs(self._better[seat] - self._worse[seat]) - 1
            > _z(len(seats)) * sqrt(self._better[seat] + self._worse[seat])
        ]

    def to_json(self) -> dict[str, Any]:
        data = {**self.sample.to_json(), "seed": self.seed, "interrupted": self.interrupted}
        if self.versus:
            data |= {"versus": self.versus.to_json(), "beyond_chance": self.beyond_chance()}
        return data


def simulate(
    ruleset: str,
    games: int,
    *,
    players: Mapping[str, Kind] | None = None,
    seed: str | int | None = None,
    rulings: Choices = (),
    charts: str | PathLike[str] | None = None,
    versus: Variant | None = None,
    executor: Executor | None = None,
    watch: Callable[[Simulation], object] = lambda so_far: None,
    **setup: object,
) -> Simulation:
    """The computer takes the seats that `players` leaves. Ctrl-C gives the figures so far."""
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"give a number of games from 1 to {MOST_GAMES:,}")
    variants = (Variant(rulings, charts), *([versus] if versus is not None else []))
    plan = _Plan(
        ruleset, setup, players or {}, variants, token_hex(4) if seed is None else str(seed)
    )
    starts = (plan.begun(variant, 0)[0] for variant in variants)
    found = Simulation(plan.seed, [Sample(m.seats, m._stand_ins()) for m in starts])
    play = partial(_played, plan)
    try:
        for pair in _in_order(executor, play, games) if executor else map(play, range(games)):
            found._add(pair)
            watch(found)
    except KeyboardInterrupt:
        found.interrupted = True
    return found


def _in_order(
    executor: Executor, play: Callable[[int], list[_Played]], games: int
) -> Iterator[list[_Played]]:
    futures = deque[Future[list[_Played]]]()
    try:
        for number in range(games):
            futures.append(executor.submit(play, number))
            if len(futures) == _UNDER_WAY:
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()
    finally:
        for future in futures:
            future.cancel()
