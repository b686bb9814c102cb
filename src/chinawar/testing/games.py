"""A state machine that plays a saved game at random, with undo, and then verifies it."""

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from chinawar.adjudication import Ruleset
from chinawar.games import Game
from chinawar.games.entries import Kind
from chinawar.testing.commands import run
from chinawar.testing.inputs import rebuilt
from chinawar.testing.isolation import apart

_SEEDS = st.integers(0, 999)


@apart()
def check_game(
    ruleset: Ruleset,
    lines: Sequence[str] = (),
    setups: Sequence[str] = ("",),
    holds: Callable[[Any], None] = lambda ledger: None,
    games: int = 6,
    steps: int = 40,
) -> None:
    """Play `lines` and every action's examples: each once, and at random points in the sequence.

    Each must be recorded or cleanly refused. `setups` are flags for `game new`, and `holds` asserts
    what must be true of every ledger.
    """
    chosen = settings(
        max_examples=games,
        stateful_step_count=steps,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking a whole game takes many minutes
        suppress_health_check=list(HealthCheck),
    )
    table: Any = lambda: _Table(ruleset, lines, setups, holds)  # noqa: E731
    run_state_machine_as_test(table, settings=chosen)
    table().play_each_once()  # since a short random game may play none


class _Table(RuleBasedStateMachine):
    def __init__(
        self,
        ruleset: Ruleset,
        lines: Sequence[str],
        setups: Sequence[str],
        holds: Callable[[Any], None],
    ) -> None:
        super().__init__()
        self.ruleset = ruleset
        self.setups = setups
        self.holds = holds
        examples = [f"{c} {e}" for c in ruleset.commands for e in ruleset.action(c).examples]
        self.every_line = [*lines, *examples]
        self.lines = st.sampled_from(examples) | st.sampled_from(lines or examples)

    @initialize(data=st.data())
    def start(self, data: st.DataObject) -> None:
        self._begin(data.draw(st.sampled_from(self.setups)))

    def play_each_once(self) -> None:
        self._begin(self.setups[0])
        with self.folder:
            for seed, line in enumerate(self.every_line):
                self._command([self.ruleset.name, *shlex.split(line)], seed)
            self.teardown()

    def _begin(self, setup: str) -> None:
        self.folder = TemporaryDirectory()
        self.path = str(Path(self.folder.name, "test.game"))
        ran = run(["game", "new", self.ruleset.name, self.path, *shlex.split(setup)])
        assert ran.status == 0, ran.words
        self.game = Game(self.path)
        self.history = [self.game.ledger]

    @rule(data=st.data(), seed=_SEEDS)
    def act(self, data: st.DataObject, seed: int) -> None:
        self._command([self.ruleset.name, *shlex.split(data.draw(self.lines))], seed)

    @rule(seed=_SEEDS, times=st.integers(1, 5))
    def go_on(self, seed: int, times: int) -> None:
        for _ in range(times):
            over = self.history[-1].place().over
            assert self._command(["game", "next"], seed) == (2 if over else 0)

    @rule()
    def undo(self) -> None:
        ran = run(["game", "undo", "--game", self.path])
        assert ran.status == (0 if len(self.history) > 1 else 2), ran.words
        del self.history[max(len(self.history) - 1, 1) :]
        assert self.game.ledger == self.history[-1], "undo did not restore the ledger"

    def _command(self, words: list[str], seed: int) -> int:
        dice = [] if "--dice" in words or "--seed" in words else [f"--seed={seed}"]
        ran = run([*words, *dice, "--game", self.path])
        assert ran.status in (0, 2, 3), ran.words
        assert "could not hold the result" not in ran.words, ran.words
        if ran.status == 0 and "--odds" not in words:
            self._check_phases()
            self.history.append(self.game.ledger)
        assert self.game.ledger == self.history[-1], "a refused command changed the game"
        self.holds(self.history[-1])
        return ran.status

    def _check_phases(self) -> None:
        """An action that belongs in a misspelt phase would always be out of sequence."""
        entry, ledger = self.game.entry(), self.history[-1]
        if entry.kind is Kind.ACTION and ledger.phases and not entry.context.get("secret"):
            command = entry.record["action"]
            action = rebuilt(self.ruleset.action(command), entry.record["inputs"])
            for phase in ledger.phases_of(action):
                assert phase in ledger.phases, f"{command} belongs in {phase!r}, which is no phase"

    def teardown(self) -> None:
        if not hasattr(self, "game"):
            return
        with self.folder:
            for command in ("verify", "show", "log", "export"):
                ran = run(["game", command, "--game", self.path])
                assert ran.status == 0, ran.words
