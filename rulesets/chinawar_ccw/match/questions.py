"""Single actions that are asked beside a match, and read its board."""

from typing import Any

from chinawar.adjudication import Draft
from chinawar.errors import BadInput
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.match import naming
from chinawar_ccw.match.state import Stage
from chinawar_ccw.match.steps.travel import travel
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.movement.mover import Journey

COMMANDS = ("look", "moves", "supply", "combat-supply", "zoc", "check")


def fill(look: Survey, draft: Draft[Any]) -> None:
    """A board that is typed outranks the match's. A hex may be given as a unit or a town."""
    if not issubclass(draft.action, OnBoard):
        return
    typed_forces = draft.raw("attacking") is not None
    if typed_forces or any(draft.raw(name) for name in ("position", "map", "map_file")):
        return
    draft.supply(position=look.board.position)
    word = str(draft.raw("hex") or "").lower()
    if word and (where := naming.town(look, word)):
        draft.expand(hex=look.label(where))
    elif word in look.counters and word not in look.state.at:
        raise BadInput(f"{word} is not on the map; name a unit that is, or a hex").about("hex")
    moves = issubclass(draft.action, Journey)
    if word in look.state.at:
        picks = moves or draft.action.command() == "retreat"
        draft.expand(hex=look.state.at[word] + f":{look.counters[word]}" * picks)
    if moves and any(task.stage is Stage.MOVEMENT and task.begun for task in look.state.agenda):
        doings = look.doings
        draft.supply(rail_used=doings.rail_used, sea_used=doings.sea_used)
        draft.supply(blocked=doings.blocked, unblocked=doings.unblocked)
        if word in look.state.at and (word in doings.moved or word in doings.building):
            going = travel(look, word)
            draft.supply(mp=0 if going.is_spent else going.points)
