"""A match in memory. It is a value: `play` gives the next one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from os import PathLike
from typing import Any, NamedTuple, Self

from attrs import evolve

from chinawar.adjudication import (
    REFEREE,
    TABLE,
    Action,
    Draft,
    Ledger,
    Odds,
    Ruleset,
    Step,
    Verdict,
)
from chinawar.adjudication.conditions import Conditions, warned
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.adjudication.rulings import Choices
from chinawar.adjudication.setups import setup_of
from chinawar.dice.sources import Faces, Seeded, Source, SystemRandom, choose_source
from chinawar.errors import BadInput, IllegalAction, Reason
from chinawar.matches.orders import WAIT, Order
from chinawar.matches.rules import MatchRules
from chinawar.matches.umpire import News, Report, Umpire, restated
from chinawar.matches.views import View
from chinawar.values import Names, listed, quoted
from chinawar.values.readers import check_length

MOST_REPEATS = 500
MOST_OFFERED = 6
_COUNTED = re.compile(r"(.+) ([0-9]{1,9}|all)")


class SeveralOrders(BadInput):
    """A line stands for more than one."""


def rules_of(ruleset: Ruleset) -> MatchRules[Any]:
    if not ruleset.match:
        raise BadInput(f"{ruleset.name} has no matches; plain `game new` starts a notebook")
    rules: MatchRules[Any] = ruleset.load(ruleset.match)
    return rules


class _Setting(NamedTuple):
    """What stays the same from one order to the next."""

    rules: MatchRules[Any]
    conditions: Conditions
    memory: dict[object, Any]
    seed: str | None
    idle: Umpire
    """For questions, which roll nothing and say nothing."""

    @classmethod
    def of(cls, conditions: Conditions, seed: str | None) -> Self:
        memory: dict[object, Any] = {}
        return cls(
            rules_of(conditions.ruleset), conditions, memory, seed, Umpire(conditions, memory)
        )


class Match:
    __slots__ = ("_choices", "_reports", "_setting", "_state", "_throws", "waiting")

    def __init__(
        self, setting: _Setting, state: Ledger, reports: Sequence[Report] = (), throws: int = 0
    ) -> None:
        self._setting, self._state, self._reports, self._throws = setting, state, reports, throws
        self._choices: dict[str, Sequence[Order]] = {}
        self.waiting: tuple[str, ...] = tuple(map(str, setting.rules.waiting(state, setting.idle)))
        """The seats that must decide, in any order."""

    @classmethod
    def new(
        cls,
        ruleset: str,
        *,
        seed: str | int | None = None,
        charts: str | PathLike[str] | None = None,
        rulings: Choices = (),
        **setup: object,
    ) -> "Match":
        """`setup` is as `game new`'s flags. `charts` is as for an action's `resolve`."""
        found = find_ruleset(ruleset)
        conditions = Conditions(found, charts=charts, rulings=rulings)
        text = None if seed is None else str(seed)
        return cls._begun(
            conditions, Draft.of(setup_of(found), setup, ()).build(), choose_source(seed=text), text
        )

    @classmethod
    def _begun(
        cls, conditions: Conditions, setup: Action[Any], source: Source, seed: str | None = None
    ) -> "Match":
        setting = _Setting.of(conditions, seed)
        umpire = Umpire(conditions, setting.memory, source)
        state = setting.rules.begin(conditions.resolve(setup, source).outcome, umpire)
        return cls(setting, state, umpire.reports)._hurried(umpire)

    @classmethod
    def _at(
        cls,
        conditions: Conditions,
        state: Ledger,
        seed: str | None = None,
        reports: Sequence[Report] = (),
        throws: int = 0,
    ) -> "Match":
        return cls(_Setting.of(conditions, seed), state, reports, throws)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._state.seats())

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(map(str, self._setting.rules.winners(self._state))) if self.over else ()

    @property
    def verdicts(self) -> tuple[Verdict[Any], ...]:
        """What the last order set off, secrets and all."""
        return self.told(REFEREE)

    def told(self, seat: str) -> tuple[Verdict[Any], ...]:
        """As much of that as this seat may know."""
        seat, name = self.seat(seat, REFEREE, TABLE), self._setting.conditions.ruleset.name
        heard = [report.verdict(name) for report in self._reports if report.is_for(seat)]
        spare = zip(heard, restated([verdict.summary for verdict in heard]), strict=True)
        return tuple(v for v, is_spare in spare if not (is_spare and isinstance(v.action, News)))

    def seat(self, name: str, *others: str) -> str:
        """The seat that this names, as we spell it."""
        if name in self.waiting:
            return name
        return Names.of("seat", (*self.seats, *others)).find(str(name))

    def view(self, seat: str) -> View:
        """`referee` hides nothing, and `table` is what all may see."""
        seat, (rules, *_, idle) = self.seat(seat, REFEREE, TABLE), self._setting
        return View(seat, self.waiting, self.winners, rules, idle, partial(self._seen_by, seat))

    def _seen_by(self, seat: str) -> Ledger:
        rules, *_, idle = self._setting
        is_open = not self._state.has_secrets or (rules.opened_by and idle.ruled(rules.opened_by))
        return self._state if seat == REFEREE or is_open else self._state.seen_by(seat)

    def choices(self, seat: str) -> Sequence[Order]:
        """None, for a seat that is not waited for."""
        if (seat := self.seat(seat)) not in self._choices:
            rules, *_, idle = self._setting
            found = rules.choices(self._state, seat, idle) if seat in self.waiting else ()
            self._choices[seat] = tuple(found) if isinstance(found, list) else found
        return self._choices[seat]

    def choices_of(self, seat: str, *pieces: str) -> Sequence[Order]:
        """What these pieces may do together. It is quicker than sifting all the choices."""
        seat, (rules, *_, idle) = self.seat(seat), self._setting
        if not all(map(str.islower, pieces)):
            names = Names.of("piece", self._state.names())
            pieces = tuple(names.get(piece) or piece for piece in pieces)
        return rules.choices_of(self._state, seat, pieces, idle) if seat in self.waiting else ()

    def any_time(self, seat: str) -> tuple[Order, ...]:
        """The orders that it may also give, whether or not it is waited for."""
        seat, (rules, *_, idle) = self.seat(seat), self._setting
        orders = () if self.over else rules.any_time(self._state, seat, idle)
        listed_too = {order.line for order in self.choices(seat)} if orders else ()
        return tuple(order for order in orders if order.line not in listed_too)

    def play(
        self,
        seat: str,
        order: Order | str,
        *,
        dice: Faces = None,
        drawn: str | Iterable[str] | None = None,
    ) -> "Match":
        """The match after an order, or a line that stands for several.

        If one is refused none is done, unless dice had been thrown: then the line ends there.
        """
        seat, setting = self.seat(seat), self._setting
        if dice is not None or drawn is not None:
            source = choose_source(dice, None, drawn)
        else:
            source = (
                SystemRandom() if setting.seed is None else Seeded(f"{setting.seed}/{self._throws}")
            )
        umpire = Umpire(setting.conditions, setting.memory, source)
        if isinstance(order, Order) and (known := self._known(seat, order)):
            match = self._after(seat, known, umpire)
        else:
            match = _Line(self, seat, umpire).give(str(order))
        match._throws = self._throws + umpire.has_rolled
        return match if source is dice else match._with_leftovers(seat, source)

    def _with_leftovers(self, seat: str, source: Source) -> "Match":
        """The last thing that the seat is told warns of any dice that were not needed."""
        if not (spare := tuple(source.leftovers())):
            return self
        reports = list(self._reports)
        heard = [place for place, report in enumerate(reports) if report.is_for(seat)]
        if heard:
            reports[heard[-1]] = reports[heard[-1]]._replace(warnings=spare)
        else:
            reports.append(Report(Step("", "The order is given"), [seat], warnings=spare))
        return Match(self._setting, self._state, reports, self._throws)

    def _after(self, seat: str, order: Order, umpire: Umpire) -> "Match":
        state = self._setting.rules.play(self._state, seat, order, umpire)
        match = Match(self._setting, state, umpire.reports)
        if match.over and (place := match.view(TABLE).place) != state.place():
            umpire.say("", str(place))
        return match._hurried(umpire)

    def _reveals(self, before: "Match", seat: str) -> bool:
        return self._setting.rules.reveals(before._state, self._state, seat)

    def _hurried(self, umpire: Umpire) -> "Match":
        """With one legal order, the match makes it."""
        if self._setting.rules.may_hurry(self._state):
            for seat in self.waiting:
                if len(choices := self.choices(seat)) == 1:
                    umpire.say(*_no_choice(seat, choices[0].line), [seat])
                    return self._after(seat, choices[0], umpire)
        return self

    def _meant(self, seat: str, line: str) -> tuple[Order, int | None]:
        """The order, and how many times; None for as many as may be."""
        if order := self._legal(seat, line):
            return order, 1
        counted = None if self._setting.rules.finds_orders else _COUNTED.fullmatch(line)
        if not (counted and (order := self._legal(seat, counted[1]))):
            raise self._refusal(seat, line, counted[1] if counted else line)
        if not order.repeats:
            raise IllegalAction(f"`{order}` takes no number; give it once for each time")
        if counted[2] != "all" and not 1 <= int(counted[2]) <= MOST_REPEATS:
            raise BadInput(f"give a number from 1 to {MOST_REPEATS}, or all")
        return order, None if counted[2] == "all" else int(counted[2])

    def _unlisted(self, seat: str, line: str) -> Order | None:
        rules, *_, idle = self._setting
        return rules.order_for(self._state, seat, line, idle) if seat in self.waiting else None

    def _known(self, seat: str, order: Order) -> Order | None:
        if self._setting.rules.finds_orders:
            return self._unlisted(seat, order.line)
        return order if order in self.choices(seat) else None

    def _legal(self, seat: str, line: str) -> Order | None:
        def orders() -> Iterator[Order]:
            yield from () if self._setting.rules.finds_orders else self.choices(seat)
            yield from self.any_time(seat)

        alike = (order for order in orders() if order.line.lower() == line.lower())
        return self._unlisted(seat, line) or next(alike, None)

    def _refusal(self, seat: str, line: str, once: str) -> IllegalAction:
        """`once` is the line less what may be a number of times."""
        if self.over:
            return IllegalAction("the match is over")
        view = self.view(seat)
        reasons = list(self._setting.rules.objections(view.state, seat, once, view.umpire))
        if seat not in self.waiting:
            return IllegalAction(
                *reasons or [Reason(None, f"the match is waiting for {listed(self.waiting)}")]
            )
        rule = next((step.rule for step in view.advice), None)
        text = f"{quoted(line)} cannot be done now"
        refusal = IllegalAction(*reasons or [Reason(rule, text + self._in_its_place(seat, line))])
        verbs = ", ".join(self.verbs(seat))
        refusal.add_note(f"Now {seat} may: {verbs}. `choices` lists every order.")
        return refusal

    def _in_its_place(self, seat: str, line: str) -> str:
        """The orders of the same kind that can, if there are any."""
        orders = () if self._setting.rules.finds_orders else self.choices(seat)
        alike = [f"`{order}`" for order in orders if order.words[0].lower() == line.split()[0]]
        if alike[MOST_OFFERED:]:
            alike[MOST_OFFERED - 1 :] = [f"{len(alike) - MOST_OFFERED + 1} more"]
        return f", but {listed(alike, 'or')} can" if alike else ""

    def verbs(self, seat: str) -> list[str]:
        """The kinds of order that a seat has now: none, unless it is waited for."""
        if (view := self.view(seat)).seat not in self.waiting:
            return []
        named = list(self._setting.rules.verbs(view.state, view.seat, view.umpire))
        return named or [*dict.fromkeys(order.words[0] for order in self.choices(seat))]

    def odds(self, seat: str, order: Order | str) -> list[Odds[Any]]:
        """What a legal order may come to, from only what the seat knows."""
        seat, (rules, conditions, *_, idle) = self.seat(seat), self._setting
        view, (words, *others) = self._seen_by(seat), _parts(str(order))
        lines = rules.read(view, seat, words, idle)
        if others or len(lines) > 1:
            raise SeveralOrders("ask for the odds of one order at a time")
        prospects = rules.prospects(view, seat, self._meant(seat, lines[0])[0], idle)
        return [_supposing(conditions.odds(action), text) for action, text in prospects]

    def _stand_ins(self) -> list[str]:
        rules, conditions, *_, idle = self._setting
        charts = rules.charts or conditions.ruleset.charts
        return [*rules.stand_ins(self._state), *idle.stand_ins(charts)]

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves behind what is kept only to save time."""
        conditions, seed = self._setting.conditions, self._setting.seed
        return Match._at, (conditions, self._state, seed, self._reports, self._throws)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __repr__(self) -> str:
        return f"<Match of {self._setting.conditions.ruleset.name}: {self._state.place()}>"


class _Line:
    """All of it is done or none, until dice are thrown.

    After that a refusal only ends it, or `attack; advance` would be thrown again until it won.
    """

    def __init__(self, match: Match, seat: str, umpire: Umpire) -> None:
        self._match, self._seat, self._umpire = match, seat, umpire
        self._last = ""

    def give(self, text: str) -> Match:
        orders = (order for part in _parts(text) for order in self._orders(part))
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
                text = f"That would be so after `{self._last}`"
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
            elif times and done and self._seat not in self._match.waiting:
                raise IllegalAction(f"`{order}` can be done only {done} of the {times} times")
            elif times:
                refusal = self._match._refusal(self._seat, order.line, order.line)
                refusal.add_note(f"It can be done {done} of the {times} times.")
                raise refusal
            else:
                return

    def _was_made(self, line: str) -> bool:
        """Whether the start of a line left only this order, so that the match has made it."""
        made = any(report.what == _no_choice(self._seat, line) for report in self._umpire.reports)
        return made and not self._match._legal(self._seat, line)


def _supposing(odds: Odds[Any], text: str) -> Odds[Any]:
    """It is printed before the figures, which mean nothing without it."""
    return evolve(warned(odds, [text]), breaches=(*odds.breaches, text)) if text else odds


def _parts(line: str) -> list[list[str]]:
    """The words of each order. Semicolons part them."""
    check_length("the order", line)
    if parts := [words for part in line.split(";") if (words := part.split())]:
        return parts
    raise BadInput("the order is empty; `choices` lists what may be done")


def _no_choice(seat: str, line: str) -> Step:
    return Step("", f"There is no choice for {seat}: {line.lower()}")
