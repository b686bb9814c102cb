"""Who may attack together, and under which leader (10.8, 11.4, 13, 14, 16.6)."""

from collections.abc import Sequence

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import quoted
from chinawar_ccw.combat.battle import Battle
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.pieces.limits import ill_matched, limit, too_many
from chinawar_ccw.pieces.war_zones import named
from chinawar_ccw.rulings import EmptyBaseNeedsSupply
from chinawar_ccw.terms import GUNS, GUNS_ARRIVE, Side, Zone

GOOD_LEADER = +1  # 14.3


def needs_supply(referee: Referee, battle: Battle) -> bool:
    return bool(battle.defending.fighters) or referee.ruled(EmptyBaseNeedsSupply.YES)


def in_fortress(battle: Battle, place: str | None) -> bool:
    return not {"all", place}.isdisjoint(map(str.lower, battle.from_fortress))


def check_kmt(referee: Referee, battle: Battle) -> None:
    if needs_supply(referee, battle):
        referee.require(
            not battle.unsupplied, "11.4.1.A", "each attacker needs a supply unit within two hexes"
        )
        if not battle.unsupplied:
            battle.assume(referee, "attack supply")
    if battle.ningsia_supply:
        battle.assume(referee, "the attackers are in Ningsia city")
        if battle.ningsia_spent and needs_supply(referee, battle):
            referee.forbid("12.4.C", "Ningsia's supply unit was spent for good on an earlier turn")
    _check_commands(referee, battle)
    stacks = battle.attacking.stacks
    for name in battle.from_fortress:
        if name.lower() not in ("all", *stacks):
            raise BadInput(f"no attacker is in {quoted(name)}; write 4@a, or --from-fortress all")
    for place, stack in stacks.items():
        if in_fortress(battle, place):
            _check_sortie(referee, battle, stack)
        elif place:
            _check_stack(referee, battle, place)


def _is_away(battle: Battle, command: Zone | None) -> bool:
    """Whether it is parted from its HQ, and not excused by having given up its zone (13.4.B)."""
    return command in battle.hq_away and command not in battle.abandoned


def _check_commands(referee: Referee, battle: Battle) -> None:
    commands, fighters = battle.attacking.commands, battle.attacking.fighters
    if None in commands and len(commands) > 1:
        raise BadInput("only some attackers name their command; name all, as in 4:honan+3:peking")
    if None in commands and (battle.hq_away.zones or battle.hq_lost.zones or battle.leaders):
        raise BadInput("say whose the attackers are, as in 4:honan, or use `all` for a command")
    if len(fighters) < 2:
        return
    referee.require(not battle.across_zones, "13.3", "units in different war zones cannot combine")
    if not battle.across_zones:
        battle.assume(referee, "one command, one zone" if None in commands else "one zone")
    for command in commands:
        if command in battle.hq_lost:
            referee.forbid("13.5.D", "{} has no HQ, so each unit attacks alone", named(command))
        elif len(commands) > 1 and _is_away(battle, command):
            referee.forbid("13.7.A", "{} needs its HQ here to join another", named(command))
    if len(commands) > 1 and not battle.hq_away.zones and not battle.hq_away.everyone:
        battle.assume(referee, "each HQ there")
    must_part = len(commands) > 1 or any(command in battle.hq_away for command in commands)
    if must_part and any(unit.hex is None for unit in fighters):
        referee.assume("separate hexes")


def _check_stack(referee: Referee, battle: Battle, place: str, conventional: bool = False) -> None:
    stack = battle.attacking.stacks[place]
    faults = list(too_many(stack, *limit(referee, battle.side, False, conventional)))
    if battle.side is Side.KMT:
        troops = (unit for unit in stack if unit.kind is Kind.COMBAT)
        faults += ill_matched(stack, any(_is_away(battle, unit.command) for unit in troops))
    for rule, text in faults:
        referee.forbid(rule, "in hex {}, {}", place, text)


def _check_sortie(referee: Referee, battle: Battle, stack: Sequence[Unit]) -> None:
    commands = {unit.command for unit in stack if unit.kind is Kind.COMBAT}
    led = len(commands) < 2 and not any(command in battle.hq_away for command in commands)
    referee.require(
        len(stack) <= (2 if led else 1),
        "10.8.B",
        "out of a fortress one unit may attack, or two of a command whose HQ is in that zone",
    )


def leader_modifier(referee: Referee, battle: Battle) -> int:
    """The lowest leader among the commands that attack. CP neither earn nor spoil it."""
    values = {leader.command: leader.value for leader in battle.leaders}
    commands = battle.attacking.commands
    if not battle.leader and not any(values.values()):
        return 0
    if not commands:
        referee.note("13.10", "no leader's bonus: CP belong to no command")
        return 0
    for command in commands:
        if command in battle.hq_lost:
            referee.note("13.5.D", "no leader's bonus: {} has no HQ", named(command))
        elif _is_away(battle, command):
            referee.note("13.2.C", "no leader's bonus: {} is away from its HQ", named(command))
        elif not (values.get(command, battle.leader) if command else battle.leader):
            rule = "13.7.B" if len(commands) > 1 else "14.3"
            referee.note(rule, "no leader's bonus: {} has a leader of 0", named(command))
        else:
            continue
        return 0
    if len(commands) == 1 and commands[0] not in battle.hq_away:
        battle.assume(referee, "its HQ there")
    if len(commands) > 1 and not values.keys() >= set(commands):
        referee.assume("each command's leader is a +1")  # 13.7.B
    return referee.modify("14.3", GOOD_LEADER, "leader")


def check_pla(referee: Referee, battle: Battle, conventional: bool) -> None:
    referee.require(not battle.from_fortress, "10.0.A", "only the KMT holds fortresses")
    if battle.across_zones:
        referee.note("13.3", "war zones bind only the KMT")
    for place in filter(None, battle.attacking.stacks):
        _check_stack(referee, battle, place, conventional)
    if guns := [unit for unit in battle.attacking if unit.is_gun]:
        _check_guns(referee, battle, guns)
    if battle.unsupplied:
        referee.note("11.4.2", "the PLA is always in attack supply")


def _check_guns(referee: Referee, battle: Battle, guns: Sequence[Unit]) -> None:
    referee.require(len(guns) <= GUNS, "19.4.2.A", "the PLA has only two guns, not {}", len(guns))
    for gun in guns:
        if gun.is_inverted(battle.inverted):
            referee.forbid("16.6.A", "{} fired last turn, and must rest for this one", gun)
        elif not battle.inverted:
            referee.assume("no gun fired last turn")
        elif not gun.name:
            referee.assume("the unnamed gun is face up")
        if battle.turn is not None and battle.turn <= GUNS_ARRIVE:
            referee.forbid("19.4.2.A", "guns arrive on turn 10, and first fire on turn 11")
