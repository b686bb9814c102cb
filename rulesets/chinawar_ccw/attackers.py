"""Who may attack together, and under which leader (10.8, 11.4, 13, 14, 16.6)."""

from collections import Counter
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import fold, quoted
from chinawar_ccw.doctrine import pla_stacking_limit
from chinawar_ccw.forces import Kind, Unit
from chinawar_ccw.rulings import EmptyBaseNeedsSupply
from chinawar_ccw.terms import Zone
from chinawar_ccw.war_zones import named

if TYPE_CHECKING:
    from chinawar_ccw.combat import Attack

KMT_STACK = 2  # 6.1.A
GUNS_ARRIVE = 10  # 19.4.2.A


def needs_supply(referee: Referee, attack: "Attack") -> bool:
    return bool(attack.defending.fighters) or referee.ruled(EmptyBaseNeedsSupply.YES)


def in_fortress(attack: "Attack", place: str | None) -> bool:
    return bool({"all", place} & {name.lower() for name in attack.from_fortress})


def check_kmt(referee: Referee, attack: "Attack") -> None:
    if needs_supply(referee, attack):
        referee.require(
            not attack.unsupplied, "11.4.1.A", "each attacker needs a supply unit within two hexes"
        )
        if not attack.unsupplied:
            referee.assume("attack supply")
    if attack.ningsia_supply:
        referee.assume("the attackers are in Ningsia city")
    _check_commands(referee, attack)
    stacks = _stacks(attack)
    for name in attack.from_fortress:
        if name.lower() not in ("all", *stacks):
            raise BadInput(f"no attacker is in {quoted(name)}; write 4@a, or --from-fortress all")
    for place, stack in stacks.items():
        if in_fortress(attack, place):
            _check_sortie(referee, attack, stack)
        elif place:
            _check_stack(referee, attack, place, stack)


def _commands(attack: "Attack") -> list[Zone | None]:
    """The attackers' commands. Units that name none are taken to share one."""
    return list(dict.fromkeys(unit.command for unit in attack.attacking.of(Kind.COMBAT)))


def _stacks(attack: "Attack") -> dict[str | None, list[Unit]]:
    stacks: dict[str | None, list[Unit]] = {}
    for unit in attack.attacking.fighters:
        stacks.setdefault(unit.hex, []).append(unit)
    return stacks


def _is_away(attack: "Attack", command: Zone | None) -> bool:
    """Whether it is parted from its HQ, and not excused by having given up its zone (13.4.B)."""
    return command in attack.hq_away and command not in attack.abandoned


def _check_commands(referee: Referee, attack: "Attack") -> None:
    commands, fighters = _commands(attack), attack.attacking.fighters
    if None in commands and len(commands) > 1:
        raise BadInput("only some attackers name their command; name all, as in 4:honan+3:peking")
    if commands == [None] and (attack.hq_away.zones or attack.hq_lost.zones or attack.leaders):
        raise BadInput("say whose the attackers are, as in 4:honan, or use `all` for a command")
    if len(fighters) < 2:
        return
    referee.require(not attack.across_zones, "13.3", "units in different war zones cannot combine")
    if not attack.across_zones:
        referee.assume("one command, one zone" if commands == [None] else "one zone")
    for command in commands:
        if command in attack.hq_lost:
            referee.forbid("13.5.D", "{} has no HQ, so each unit attacks alone", named(command))
        elif len(commands) > 1 and _is_away(attack, command):
            referee.forbid("13.7.A", "{} needs its HQ here to join another", named(command))
    if len(commands) > 1 and not attack.hq_away.zones and not attack.hq_away.everyone:
        referee.assume("each HQ there")
    must_part = len(commands) > 1 or any(command in attack.hq_away for command in commands)
    if must_part and any(unit.hex is None for unit in fighters):
        referee.assume("separate hexes")


def _check_stack(referee: Referee, attack: "Attack", place: str, stack: list[Unit]) -> None:
    referee.require(len(stack) <= KMT_STACK, "6.1.A", "hex {} holds more than two units", place)
    commands = Counter(unit.command for unit in stack if unit.kind is Kind.COMBAT)
    referee.require(len(commands) < 2, "13.7.A", "two commands cannot share hex {}", place)
    for command, units in commands.items():
        if units > 1 and _is_away(attack, command):
            referee.forbid("13.2.B", "units away from their HQ cannot share hex {}", place)


def _check_sortie(referee: Referee, attack: "Attack", stack: list[Unit]) -> None:
    commands = {unit.command for unit in stack if unit.kind is Kind.COMBAT}
    led = len(commands) < 2 and not any(command in attack.hq_away for command in commands)
    referee.require(
        len(stack) <= (2 if led else 1),
        "10.8.B",
        "out of a fortress one unit may attack, or two of a command whose HQ is in that zone",
    )


def leader_modifier(referee: Referee, attack: "Attack") -> int:
    """The lowest leader among the commands that attack. CP neither earn nor spoil it."""
    values = {leader.command: leader.value for leader in attack.leaders}
    commands = _commands(attack)
    if not attack.leader and not any(values.values()):
        return 0
    if not commands:
        referee.note("13.10", "no leader's bonus: CP belong to no command")
        return 0
    for command in commands:
        if command in attack.hq_lost:
            referee.note("13.5.D", "no leader's bonus: {} has no HQ", named(command))
        elif _is_away(attack, command):
            referee.note("13.2.C", "no leader's bonus: {} is away from its HQ", named(command))
        elif not (values.get(command, attack.leader) if command else attack.leader):
            rule = "13.7.B" if len(commands) > 1 else "14.3"
            referee.note(rule, "no leader's bonus: {} has a leader of 0", named(command))
        else:
            continue
        return 0
    if len(commands) == 1 and commands[0] not in attack.hq_away:
        referee.assume("its HQ there")
    return referee.modify("14.3", +1, "leader")


def check_pla(referee: Referee, attack: "Attack", conventional: bool) -> None:
    for place, stack in _stacks(attack).items():
        if place and len(stack) > (limit := pla_stacking_limit(referee, conventional)):
            referee.forbid("6.2", "hex {} holds more than {} units", place, limit)
    inverted = set(map(fold, attack.inverted))
    for gun in (unit for unit in attack.attacking if unit.is_gun):
        if inverted & {"all", fold(gun.name or "")}:
            referee.forbid("16.6.A", "{} fired last turn, and must rest for this one", gun)
        elif not (inverted and gun.name):
            referee.assume("no gun fired last turn")
        if attack.turn is not None and attack.turn <= GUNS_ARRIVE:
            referee.forbid("19.4.2.A", "guns arrive on turn 10, and first fire on turn 11")
    if attack.unsupplied:
        referee.note("11.4.2", "the PLA is always in attack supply")
