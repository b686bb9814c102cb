"""What one line asks for: odds or verdicts, alone or in a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from attrs import evolve, frozen

from chinawar.adjudication import TABLE, Action, Draft, Ledger, Odds, Ruleset, Verdict
from chinawar.adjudication.conditions import Conditions, Settings, warned, with_leftovers
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.adjudication.rulings import read_rulings
from chinawar.dice.sources import Source
from chinawar.errors import BadInput, IllegalAction
from chinawar.files import user_path
from chinawar.service.commands import Command
from chinawar.service.flags import Flags
from chinawar.service.inputs import Given
from chinawar.tables.store import ChartStore

if TYPE_CHECKING:
    from chinawar.games import Game
    from chinawar.games.game import Sight

Answer = Verdict[Any] | Odds[Any]
Reply = TypeVar("Reply", Verdict[Any], Odds[Any])
Watcher = Callable[[Verdict[Any]], object]

NOT_OF_THE_MATCH = "this knows only what was typed, and nothing of the match"
WHICH_GAME = "which game? Add --game FILE, or set CHINAWAR_GAME"


class Host(NamedTuple):
    """Whoever passes a line on: a shell, the prompt or a bot."""

    flags: Flags = Flags()
    """What holds unless the line says otherwise."""
    at_home: bool = False
    """Whether he owns the machine: then a line may name files and ask, and pictures are saved."""
    by_starts: bool = False
    """Whether a flag may be cut short. A script should not, since a later flag may start alike."""


@frozen(slots=False)
class Request:
    command: Command
    given: Given
    drafts: Sequence[Draft]
    flags: Flags
    at_home: bool = False
    read_as: str = ""
    warnings: tuple[str, ...] = ()
    """Doubts about how the line was read."""
    sight: "Sight | None" = None
    """What the asker had seen of the game, if the line is good only for that."""

    @property
    def game(self) -> "Game | None":
        """A single action that is asked beside a match is no part of it."""
        named = self._named_game
        return None if named and named.is_match and self.command.path[0] != "game" else named

    @cached_property
    def _named_game(self) -> "Game | None":
        if self.command.starts_a_game:
            return None
        if not self.flags.game:
            if self.command.path[0] == "game":
                raise BadInput(WHICH_GAME)
            return None
        from chinawar.games import Game  # SQLite is slow to load

        game = Game(self.flags.game)
        return game._as_seen(self.sight) if self.sight else game

    @property
    def ruleset(self) -> Ruleset:
        if self.command.starts_a_game:
            return load_ruleset(self.command.path[2])
        game = self.game if self.command.path[0] == "game" else None
        return game.ruleset if game else self.command.action.ruleset()

    def chart_store(self) -> ChartStore:
        store = self.ruleset.chart_store(self.flags.charts)
        return store if self.flags.charts or self.at_home else store.holding({})

    def check(self, actions: Sequence[Action[Any]]) -> None:
        """Raise `BadInput` unless these make sense. They may be illegal, and nothing is rolled."""
        self.flags.source()
        with suppress(IllegalAction):
            self.command.action.validate_together(actions)
            for action in actions:
                self._conditions.check(action)

    def phase_ahead(self) -> str | None:
        """The later phase of its game to which the line plainly belongs."""
        if not self.game or self.flags.odds or self.command.path[0] == "game":
            return None
        if self.command.action.ruleset() is not self.game.ruleset:
            return None
        from chinawar.games import judging, stepping

        with suppress(BadInput), judging.filled(self._conditions, self.drafts[0]) as (action, _):
            return stepping.phase_ahead(self._conditions, action, self._fits)
        return None

    def _fits(self, ledger: Ledger) -> bool:
        """Whether the line could be read in a game that stood so, and would be in its turn."""
        from chinawar.games import judging

        conditions = copy(self._conditions)
        conditions.ledger = ledger
        with suppress(BadInput, IllegalAction), judging.filled(conditions, self.drafts[0]) as both:
            return not conditions.foresee(both[0]).breaches
        return False

    @cached_property
    def _conditions(self) -> Conditions:
        """As they stand before the line, for trying it out as far as it will go."""
        settings = self.settings_with(self.chart_store())
        settings |= {"save": False, "stand_ins": True, "override": "a trial"}
        if not self.game or self.game.ruleset is not self.command.action.ruleset():
            return Conditions(self.command.action.ruleset(), **settings)
        from chinawar.games.judging import conditions_after

        return conditions_after(self.ruleset, self.game.entries(1)[0], settings)

    def answers(self) -> Sequence[Answer]:
        """With the dice that the flags describe, and no question asked."""
        source, store = self.flags.source(), self.chart_store().existing()
        return self._odds(source, store) if self.flags.odds else self.resolve(source, store)

    def resolve(
        self, source: Source, store: ChartStore, watch: Watcher = lambda verdict: None
    ) -> list[Verdict[Any]]:
        """`watch` sees each verdict as it is reached, before the line is recorded."""
        return self._as_read(self._verdicts(source, self.settings_with(store), watch))

    def _verdicts(self, source: Source, settings: Settings, watch: Watcher) -> list[Verdict[Any]]:
        if self.command.starts_a_game:
            from chinawar.games.game import start

            path = user_path(self.flags.game or "")
            if self.flags.match or self.flags.computer:
                from chinawar.games import matches

                setup, seats = self.drafts[0].build(), matches.seats_in(self.flags.computer or ())
                return [matches.start(self.ruleset, path, setup, source, seats, **settings)]
            return [start(self.ruleset, path, self.drafts[0], source, **settings)]
        if self.game:
            return self.game.record(self.drafts, source, watch, **settings)
        conditions = Conditions(self.ruleset, **settings)
        actions, doubts = self._actions(conditions.store)
        conditions.check_together(actions)
        verdicts = []
        for action in actions:
            verdicts.append(warned(conditions.resolve(action, source), doubts))
            watch(verdicts[-1])
        return [*verdicts[:-1], with_leftovers(verdicts[-1], source)]

    @property
    def _match_beside(self) -> "Game | None":
        named = self._named_game
        return named if named and not self.game and named.ruleset is self.ruleset else None

    def _actions(self, store: ChartStore) -> tuple[list[Action[Any]], list[str]]:
        """Outside a notebook. One that is asked beside a match reads its board, or warns."""
        if not (fill := self.match_filler(store)):
            return [draft.build() for draft in self.drafts], []
        drafts = [draft.copy() for draft in self.drafts]
        for draft in drafts:
            fill(draft)
        return [draft.build() for draft in drafts], [] if drafts[0].filled else [NOT_OF_THE_MATCH]

    def match_filler(self, store: ChartStore) -> Callable[[Draft], None] | None:
        """What fills a draft in from the board of the match beside it, as the table sees that."""
        if not (beside := self._match_beside):
            return None
        from chinawar.games.judging import match_after

        match = match_after(self.ruleset, beside.entry(), {"charts": store})
        view, rules = match.view(TABLE), match._setting.rules
        return lambda draft: rules.fill(view.state, draft, view.umpire)

    def _odds(self, source: Source, store: ChartStore) -> list[Odds[Any]]:
        settings, game = self.settings_with(store), self.game
        if game:
            odds: list[Odds[Any]] = [game.odds(draft, **settings) for draft in self.drafts]
        else:
            actions, doubts = self._actions(store)
            odds = [warned(action.odds(**settings), doubts) for action in actions]
        self.command.action.validate_together([each.action for each in odds])
        return self._as_read([*odds[:-1], with_leftovers(odds[-1], source)])

    def _as_read(self, answers: list[Reply]) -> list[Reply]:
        if self.read_as or self.warnings:
            answers[0] = warned(evolve(answers[0], read_as=self.read_as), self.warnings)
        return answers

    def settings_with(self, store: ChartStore) -> Settings:
        rulings = self.flags.ruling or ()
        if beside := self._match_beside:
            ours, typed = (read_rulings(r, self.ruleset.rulings) for r in (beside.rulings, rulings))
            rulings = [*map(str, (ours | typed).values())]
        return {
            "charts": store,
            "rulings": rulings,
            "override": self.flags.override,
            "stand_ins": not self.flags.no_stand_ins,
            "save": self.at_home,
        }
