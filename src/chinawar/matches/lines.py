"""A typed line of orders, given one by one."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from chinawar.adjudication import Step
from chinawar.errors import BadInput, IllegalAction
from chinawar.matches.orders import WAIT, Order
from chinawar.matches.umpire import Umpire
from chinawar.values.readers import check_length

if TYPE_CHECKING:
    from chinawar.matches.match import Match

MOST_REPEATS = 500


def parts_of(line: str) -> list[list[str]]:
    """The words of each order. Semicolons part them."""
    check_length("the order", line)
    if parts := [words for part in line.split(";") if (words := part.split())]:
        return parts
    raise BadInput("the order is empty; `choices` lists what may be done")


def no_choice(seat: str, line: str) -> Step:
    return Step("", f"There is no choice for {seat}: {line.lower()}")


class Line:
    """All of it is done or none, until dice are thrown.

    After that a refusal only ends it, or `attack; advance` would be thrown again until it won.
    """

    def __init__(self, match: "Match", seat: str, umpire: Umpire) -> None:
        self._match, self._seat, self._umpire = match, seat, umpire
        self._last = ""

    def give(self, text: str) -> "Match":
        orders = (order for part in parts_of(text) for order in self._orders(part))
        while order := self._next(orders):
            self._match = self._match._after(self._seat, order, self._umpire)
            self._last = order.line
        return self._match

    def _next(self, orders: Iterator[Order]) -> Order | None:
        try:
            return next(orders, None)
        except (BadInput, IllegalAction) as refusal:
            if self._umpire.has_rolled:
                text = f"{WAIT}the dice stand, and the line stops at `{self._last}`: {refusal}"
                self._umpire.say("", text, [self._seat])
                return None
            if self._last:
                text = f"That is how things would stand after `{self._last}`"
                refusal.add_note(f"{text}. None of the line was done.")
            raise

    def _orders(self, words: Sequence[str]) -> Iterator[Order]:
        """Each is looked for only once the one before it has been given."""
        if self._was_made(" ".join(words)):
            return
        seat, rules = self._seat, self._match._setting.rules
        for line in rules.read(self._match._seen_by(seat), seat, words, self._umpire):
            if not self._was_made(line):
                yield from self._repeats(*self._match._meant(seat, line))

    def _repeats(self, order: Order, times: int | None) -> Iterator[Order]:
        for done in range(times or MOST_REPEATS):
            if again := self._match._legal(self._seat, order.line):
                yield again
            elif times:
                refusal = self._match._refusal(self._seat, order.line, order.line)
                refusal.add_note(f"It can be done {done} of the {times} times.")
                raise refusal
            else:
                return

    def _was_made(self, line: str) -> bool:
        """Whether the start of a line left only this order, so that the match has made it."""
        made = any(report.what == no_choice(self._seat, line) for report in self._umpire.reports)
        return made and not self._match._legal(self._seat, line)
