"""Who holds what (1.5), with the points and the capitals that follow from it."""

from collections.abc import Iterable, Mapping

from chinawar.matches import Umpire
from chinawar.values import listed
from chinawar_warlords.match.position import Position, Stage, Task
from chinawar_warlords.notebook.entering import accounts, territory
from chinawar_warlords.politics.capitals import Capital
from chinawar_warlords.politics.track import changes_in_words
from chinawar_warlords.terms import Faction, Local


def in_doubt(position: Position) -> list[str]:
    """The provinces whose holder has left, and the empty ones that somebody has entered."""
    garrisons = {(army.province, army.faction) for army in position.pieces if not army.guerrilla}
    occupied = {name for name, _ in garrisons}
    return [
        name
        for name, holder in position.control.items()
        if ((name, holder) not in garrisons if holder else name in occupied)
    ]


def settled(position: Position, umpire: Umpire, provinces: Iterable[str]) -> Position:
    """With each of these in the hands of whoever garrisons it."""
    holders: dict[str, Faction | None] = {}
    for name in provinces:
        new = position.in_control(name)
        if name in position.control and new is not position.holder(name):
            assert not isinstance(new, Local)
            holders[name] = new
    return changed_hands(position, umpire, holders)


def changed_hands(
    position: Position, umpire: Umpire, holders: Mapping[str, Faction | None]
) -> Position:
    for name, new in holders.items():
        points = territory.points_for(position, umpire.referee, [name], new)
        text = f"{new.label} now controls {name}" if new else f"{name} is left empty"
        umpire.say("1.5", text + in_points(points))
        position = accounts.score(position, umpire.referee, points)
    return handed_over(position, umpire, holders) if holders else position


def handed_over(old: Position, umpire: Umpire, holders: Mapping[str, territory.Holder]) -> Position:
    """The points for the provinces are the caller's affair."""
    position = territory.hand_over(old, umpire.referee, holders)
    for faction in position.factions:
        was, home = old.capitals.get(faction), position.capitals.get(faction)
        if was == home:
            continue
        change = position.points.get(faction, 0) - old.points.get(faction, 0)
        homes = [home] if home else []
        if was and home:
            move = umpire.referee.consult(Capital(faction, was, holds=position.held_by(faction)))
            homes = list(move.choices)
        if homes[1:]:
            position = position.then(Task(Stage.CAPITAL, (faction,), names=tuple(homes)))
        where = f"goes to {listed(homes, 'or')}" if homes else "has no home"
        umpire.say("17.5", f"{faction.label}'s capital {where}{in_points({faction: change})}")
    return position


def in_points(changes: Mapping[Faction, int]) -> str:
    words = changes_in_words({faction: change for faction, change in changes.items() if change})
    return f" (PPs: {words})" if words else ""
