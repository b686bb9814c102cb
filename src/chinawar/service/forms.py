"""Which of an action's inputs are worth asking for, given the answers so far."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from chinawar.adjudication import Action, Draft, Ledger
from chinawar.errors import BadInput
from chinawar.service.inputs import Given, InputInfo, inputs_of, values_of


def usual_inputs(action: type[Action[Any]], value: Callable[[str], Any]) -> list[InputInfo]:
    """Less those that have no bearing, given the `value` of each so far."""
    inputs = inputs_of(action)
    idle = action.idle_options({info.name: value(info.name) for info in inputs})
    return [i for i in inputs if i.usual and i.name not in idle.replace("-", "_").split()]


class Form:
    def __init__(self, action: type[Action[Any]], ledger: Ledger | None) -> None:
        self._action, self._ledger = action, ledger
        self.typed: Given = {}

    def drafted(self, more: Mapping[str, object] = {}) -> Draft:
        """With what the game knows filled in."""
        draft = Draft(self._action, {**values_of(self.typed), **more})
        if self._ledger:
            self._ledger.fill(draft)
        return draft

    def is_whole(self, more: Mapping[str, object] = {}) -> bool:
        with suppress(BadInput):
            return self.drafted(more).build() is not None
        return False

    def is_the_games_own(self) -> bool:
        """Whether it belongs to no phase and the game knows its arguments, as with a score."""
        places = [info.name for info in inputs_of(self._action) if info.is_argument]
        return bool(places) and self._is_timeless() and self.drafted().filled.keys() >= {*places}

    def _is_timeless(self) -> bool:
        """Whether a game can answer it as it stands, in any phase."""
        with suppress(BadInput):
            return self._ledger is not None and not self._ledger.phases_of(self.drafted().build())
        return False

    def open_inputs(self) -> list[InputInfo]:
        """The usual ones that are not answered, not known to the game, and not ruled out."""
        draft = self.drafted()
        usual = usual_inputs(self._action, draft.value)
        unknown = [info for info in usual if draft.raw(info.name) is None]
        if not any(info.is_argument for info in usual) and self._is_timeless():
            unknown = [info for info in unknown if info.name not in draft.known]
        return [info for info in unknown if self._fits(info)]

    def _fits(self, info: InputInfo) -> bool:
        """An option is ruled out if a line that is whole without it is refused with it."""
        if info.is_switch:
            sample: object = True
        elif info.kind is int and not info.is_argument:
            sample = max(info.about.low or 0, 1)
        else:
            return True
        return self.is_whole({info.name: sample}) or not self.is_whole()
