"""The computer's answer at each step of play."""

from collections.abc import Callable, Iterator, Sequence

from chinawar.matches import Computer, Order, Thought, View
from chinawar_warlords.match.computer import economy, politics
from chinawar_warlords.match.computer.levels import LEVELS
from chinawar_warlords.match.computer.operations import Operations
from chinawar_warlords.match.computer.outlook import Outlook
from chinawar_warlords.match.position import Stage
from chinawar_warlords.match.steps import combat
from chinawar_warlords.match.steps.step import DONE
from chinawar_warlords.terms import Faction

HOPELESS = 0.85


class Warlord(Computer):
    levels = tuple(LEVELS)

    def thoughts(self, view: View, choices: Sequence[Order]) -> Iterator[Thought]:
        outlook = Outlook(
            view.state, Faction(view.seat), view.umpire, LEVELS[self.level], self.seed
        )
        if step := _STEPS.get(outlook.view.agenda[0].stage):
            yield from step(outlook, choices)
        for order in choices:
            if order.line == DONE.line:
                yield Thought(order, "nothing more is worth doing")


def _option(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    if outlook.is_last_turn:
        yield Thought(choices[-1], "nobody can answer the last move", "10.1")


def _losses(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    yield Thought(choices[0], "it keeps every army in being", "13.5")


def _capital(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    safest = min(choices, key=lambda o: outlook.threat(o.place) - outlook.garrison(o.place))
    yield Thought(safest, f"{safest.place} is the safest", "17.5")


def _retreat(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    def refuge(order: Order) -> float:
        name = order.place
        if not name:
            return -100 if order.line.startswith("ask") else -200
        if order.piece and order.line.startswith("retreat"):
            return -50  # together they are safer
        is_free = outlook.is_open(name) and not outlook.defence(name)
        wanted = outlook.threat(name) / (1 + outlook.garrison(name)) if outlook.holds(name) else -5
        return 5 + outlook.worth(name) if is_free else wanted - outlook.defence(name) / 10

    order = max(choices, key=refuge)
    why = f"it is of most use in {order.place}" if order.place else "it is cut off"
    yield Thought(order, why, "13.6")


def _stand(outlook: Outlook, choices: Sequence[Order]) -> Iterator[Thought]:
    """Guerrillas fight for their own side only. Regulars melt away from a battle that is lost."""
    view, task = outlook.view, outlook.view.agenda[0]
    assert task.by
    name = task.province
    if Faction.CCP not in task.against and not set(task.against) & set(outlook.side):
        return
    attack = sum(map(outlook.strength, combat.attackers(view, task.by, name)))
    defence = outlook.garrison(name) + sum(a.factors for a in view.guerrillas_in(name)) // 2
    is_lost = outlook.odds(attack, task.by, defence, outlook.seat, name).wins > HOPELESS
    melts = is_lost and outlook.provinces[outlook.seat] > 1
    for order in choices:
        if melts and order.line.startswith("convert"):
            yield Thought(order, "it lives to fight another day", "14.1")
        if not is_lost and order.line.startswith("join"):
            yield Thought(order, f"{name} can be held", "14.4")


_STEPS: dict[Stage, Callable[[Outlook, Sequence[Order]], Iterator[Thought]]] = {
    Stage.DEPLOYMENT: economy.deployment,
    Stage.DIPLOMACY: politics.diplomacy,
    Stage.PRODUCTION: economy.production,
    Stage.OPTION: _option,
    Stage.MOVEMENT: lambda outlook, choices: Operations(outlook, choices).thoughts(),
    Stage.SUPPLY: economy.sacrifice,
    Stage.LEAVE: politics.leave,
    Stage.STAND: _stand,
    Stage.LOSSES: _losses,
    Stage.RETREAT: _retreat,
    Stage.CAPITAL: _capital,
}
