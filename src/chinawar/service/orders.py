"""A line of orders in a saved match, as a front end passes it on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from chinawar.adjudication import Draft, Odds, Ruleset, Verdict
from chinawar.adjudication.conditions import Conditions, Settings
from chinawar.adjudication.setups import setup_of
from chinawar.dice.sources import Source, SystemRandom, choose_source
from chinawar.errors import BadInput, ChinawarError
from chinawar.games.matches import COMPUTER, SavedMatch, start
from chinawar.matches import Computer, Match, Thought, computer_player
from chinawar.matches.computers import first_thought
from chinawar.matches.match import MOST_REPEATS
from chinawar.service.commands import Command
from chinawar.service.flags import Flags
from chinawar.service.inputs import values_of
from chinawar.service.lines import sort_words
from chinawar.tables.store import ChartStore
from chinawar.values import listed, quoted


class OrderRequest(NamedTuple):
    saved: SavedMatch
    seat: str
    line: str
    flags: Flags

    @property
    def ruleset(self) -> Ruleset:
        return self.saved.game.ruleset

    def chart_store(self) -> ChartStore:
        return self.ruleset.chart_store(self.flags.charts)

    def odds(self) -> list[Odds[Any]]:
        return self.saved.match(charts=self.flags.charts).odds(self.seat, self.line)

    def resolve(
        self,
        source: Source,
        store: ChartStore,
        watch: Callable[[Verdict[Any]], object] = lambda verdict: None,
    ) -> list[Verdict[Any]]:
        """What the seat is told of it."""
        match = self.saved.order(self.seat, self.line, dice=source, charts=store)
        return list(match.told(self.seat))


def seat_for(match: Match, line: str, named: str | None) -> str:
    """The one named, or else the only one that can be meant."""
    if named or match.over:
        return match.seat(named or match.seats[0])
    able = []
    for seat in match.waiting if match.waiting[1:] else ():
        with suppress(ChinawarError):
            match.odds(seat, line.partition(";")[0])
            able.append(seat)
    if len(seats := able or match.waiting) > 1:
        raise BadInput(f"whose order is it? Add --seat, with {listed(seats, 'or')}")
    return seats[0]


def hint(match: Match, seat: str) -> Thought:
    """What the computer would do in this seat."""
    thought, times = hint_and_times(match, seat)
    whole = thought.order._replace(line=f"{thought.order.line} {times}", repeats=False)
    return thought._replace(order=whole) if times > 1 else thought


def hint_and_times(match: Match, seat: str) -> tuple[Thought, int]:
    """With how often it would give that order, if it is of one factor."""
    if (seat := match.seat(seat)) not in match.waiting:
        raise BadInput("the match is over" if match.over else f"{seat} has nothing to decide now")
    computer = computer_player(match._setting.conditions.ruleset.name, "")
    first, *rest = _run_of_thoughts(computer, match, seat)
    return first, 1 + sum(thought.order.line == first.order.line for thought in rest)


def _run_of_thoughts(computer: Computer, match: Match, seat: str) -> Iterator[Thought]:
    """Its orders of a factor at a time, up to any other order, any die or any secret.

    So it learns no more than the seat would by giving them and taking them back.
    """
    for _ in range(MOST_REPEATS):
        yield (thought := first_thought(computer, match.view(seat), match.choices(seat)))
        if not thought.order.repeats:
            return
        before, match = match, match.play(seat, thought.order)
        if seat not in match.waiting or any(verdict.rolls for verdict in match.verdicts):
            return
        if match._reveals(before, seat):
            return


def setup_in(ruleset: Ruleset, scenario: str | None, words: Sequence[str]) -> dict[str, Any]:
    """The set-up's inputs, from flags that are written as for `game new`."""
    command = Command(("game", "new", ruleset.name), setup_of(ruleset), ())
    flagged, bare = sort_words(command, [*words, *(["--scenario", scenario] if scenario else [])])
    if bare:
        raise BadInput(f"there is no place for {quoted(bare[0])}; give it with its flag")
    return values_of(flagged)


def solo(
    path: Path,
    ruleset: Ruleset,
    seat: str,
    inputs: Mapping[str, object],
    level: str | None,
    seed: str | None = None,
    **settings: Unpack[Settings],
) -> None:
    """Start a match in which the computer has every other seat."""
    setup = Draft.of(setup_of(ruleset), inputs, ()).build()
    match = Match._begun(Conditions(ruleset, **settings), setup, SystemRandom())
    others = (other for other in match.seats if other != match.seat(seat))
    computers = dict.fromkeys(others, level or COMPUTER)
    start(ruleset, path, setup, choose_source(seed=seed), computers, **settings)
