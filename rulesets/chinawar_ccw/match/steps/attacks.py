"""Section 16: who can attack what, as the single action that judges it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from chinawar.adjudication import Odds
from chinawar.hexgrid import Hex
from chinawar_ccw.combat.attack import Attack
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.steps.step import Intent, not_its_own
from chinawar_ccw.match.survey import Survey, once
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.rulings import EmptyBaseNeedsSupply
from chinawar_ccw.terms import MAJOR_CITY, Side

ALL_GROUPS = 4
"""Of so many units or fewer, every group is listed."""
_TOO_WEAK = "16.3.3"
Reasons = Sequence[tuple[str | None, str]]


def targets(look: Survey) -> Iterator[Intent]:
    """Each defended hex beside a unit of the side's, or each unit of one that defends apart."""
    board, side = look.board, look.side
    defended = set(board.held[side.enemy])
    if side is Side.KMT:
        defended |= look.control.base_area | board.bases
    else:
        defended |= {at for at in look.ground.cities if board.kmt_city(at) >= MAJOR_CITY}
    near = defended & look.control.around(board.holding(side, Kind.COMBAT, Kind.CP))
    for where in sorted(near - board.stacks[side].keys()):
        yield from (Intent(where=where, victim=name) for name in apart(look, where) or [""])


def latecomers(look: Survey, where: Hex) -> list[str]:
    """Those that add nothing: they retreated here (17.3), or are of another command (17.4)."""
    names = [name for name in look.fighters_in(where) if name not in look.doings.retreated]
    troops = [name for name in names if look.counters[name].kind is Kind.COMBAT]
    if troops and side_of(troops[0]) is Side.KMT and where not in look.board.forts:
        host = look.counters[troops[0]].command
        names = [n for n in names if n not in troops or look.counters[n].command is host]
    return [name for name in look.fighters_in(where) if name not in names]


def apart(look: Survey, where: Hex) -> list[str]:
    """The units of a stack whose HQ is lost, which are attacked one by one (13.5.D)."""
    if look.side is Side.KMT or where in look.board.forts:
        return []
    troops = [n for n in look.names_in(where, Kind.COMBAT) if n not in latecomers(look, where)]
    return (
        troops
        if troops[1:] and look.counters[troops[0]].command in look.board.position.hq_lost
        else []
    )


def defenders(look: Survey, intent: Intent) -> list[str]:
    """The fighters on which a result falls."""
    if intent.victim:
        return [intent.victim, *latecomers(look, intent.where)]
    return list(look.fighters_in(intent.where))


def attackers(look: Survey, intent: Intent) -> list[str]:
    """An order may name a supply unit too, to feed it."""
    return [name for name in intent.units if look.counters[name].fights]


def fed_first(look: Survey, intent: Intent) -> list[str]:
    named = [name for name in intent.units if look.counters[name].kind is Kind.SUPPLY]
    return named or [name for name in look.doings.fed if name in look.state.at]


def action(look: Survey, intent: Intent) -> Attack:
    names, doings, label = attackers(look, intent), look.doings, look.label(intent.where)
    stacks: dict[str, list[str]] = {}
    for name in names:
        stacks.setdefault(look.state.at[name], []).append(name)
    late = latecomers(look, intent.where)
    struck = [name for name in defenders(look, intent) if name not in late]
    return Attack(
        look.side,
        attackers=[f"{where}:{look.force(some)}" for where, some in stacks.items()],
        target=f"{label}:{look.counters[intent.victim]}" if intent.victim else label,
        position=look.board.position,
        retreated=look.force(late),
        has_attacked=any(name in doings.attackers for name in names),
        was_attacked=any(each in doings.attacked for each in (label, *struck)),
        fed_by=[look.state.at[name] for name in fed_first(look, intent)],
    )


@once
def objections(look: Survey, intent: Intent) -> Reasons:
    return list(_mistakes(look, intent)) or look.umpire.objections(action(look, intent))


@once
def odds(look: Survey, intent: Intent) -> Odds[AttackOutcome]:
    return look.umpire.odds(action(look, intent))


def _mistakes(look: Survey, intent: Intent) -> Iterator[tuple[str, str]]:
    """What the single action would take for bad input, or is not told."""
    yield from not_its_own(look, intent)
    names, label = attackers(look, intent), look.label(intent.where)
    if look.board.at(look.side, intent.where):
        yield "16.0.A", f"{label} holds the {look.side.name}"
    if not names:
        yield "16.3.2a", "only combat units and CP attack"
    if intent.victim not in (single := apart(look, intent.where) or [""]):
        targets = " or ".join(f"{label}:{name}".rstrip(":") for name in single)
        yield "16.3.2b", f"units defend apart only if their HQ is lost; attack {targets}"
    for name in (n for n in intent.units if n not in names and n in look.hex_of):
        depots = (look.lines[Side.KMT].depots(look.hex_of[n]) for n in names if n in look.hex_of)
        if not any(look.counters[name] in found.get(look.hex_of[name], ()) for found in depots):
            yield "11.4.1.A", f"{name} is no supply unit that could feed these attackers"
    if look.fighters_in(intent.where):
        for name in (name for name in names if name in look.doings.hunters):
            yield "18.0.B", f"{name} has hunted guerrillas, and so cannot attack regulars"


def beside(look: Survey, target: Intent) -> list[str]:
    """The side's fighters that stand by the hex and have not attacked, the strongest first."""
    near = (at for at in look.ground.beside(target.where) if at in look.board.held[look.side])
    names = [n for at in near for n in look.fighters_in(at) if n not in look.doings.attackers]
    return sorted(names, key=lambda name: (-look.counters[name].attack, len(name), name))


def able(look: Survey, target: Intent) -> list[str]:
    """Those of them that nothing bars but their own weakness."""
    names = beside(look, target)
    if look.side is Side.KMT and look.referee.ruled(EmptyBaseNeedsSupply.YES):
        names = [name for name in names if _is_fed(look, look.hex_of[name])]  # only to save time
    return [name for name in names if _may_join(look, target, [name])]


@once
def _is_fed(look: Survey, where: Hex) -> bool:
    return bool(look.lines[Side.KMT].depots(where))


def _may_join(look: Survey, target: Intent, names: Sequence[str]) -> bool:
    reasons = objections(look, target._replace(units=tuple(names)))
    return all(rule == _TOO_WEAK for rule, _ in reasons)


def strongest(look: Survey, target: Intent, names: Sequence[str] | None = None) -> Intent:
    """All that can attack; or, where they may not all combine, a strong group that may."""
    names = able(look, target) if names is None else names
    if not names or _may_join(look, target, names):
        return target._replace(units=tuple(names))
    groups = []
    for first in {look.hex_of[name]: name for name in reversed(names)}.values():
        group = [first]
        for name in names:
            if name not in group and _may_join(look, target, [*group, name]):
                group.append(name)
        groups.append(tuple(name for name in names if name in group))
    return target._replace(units=max(groups, key=lambda group: look.force(group).attack))


def groups(look: Survey, target: Intent) -> Iterator[Intent]:
    """Of many units: the strongest group, each stack and each unit. Any other may be typed."""
    names = able(look, target)
    if len(names) <= ALL_GROUPS:
        found = [g for size in range(len(names), 0, -1) for g in combinations(names, size)]
    else:
        hexes = dict.fromkeys(look.hex_of[name] for name in names)
        stacks = (tuple(name for name in names if look.hex_of[name] == at) for at in hexes)
        found = [strongest(look, target, names).units, *stacks, *((name,) for name in names)]
    return (target._replace(units=group) for group in dict.fromkeys(found))
