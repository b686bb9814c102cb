"""An attack whose facts are read from a position or sketch."""

from collections.abc import Iterable

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.errors import BadInput, located
from chinawar.hexgrid import Hex
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.position import NOBODY, Board, Pieces
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.combat.attackers import in_fortress, needs_supply
from chinawar_ccw.combat.battle import AttackOutcome, Battle
from chinawar_ccw.combat.procedure import fight
from chinawar_ccw.movement.costs import terrain_of
from chinawar_ccw.pieces.forces import Force, Kind, only_ningsias
from chinawar_ccw.pieces.war_zones import Commands, Leader
from chinawar_ccw.supply.lines import SupplyLines, feeders
from chinawar_ccw.terms import FORTRESSES, Side, Zone


def fight_on_board(
    referee: Referee,
    board: Board,
    typed: Battle,
    attackers: list[Pieces],
    text: str,
    sketched: bool,
    fed_by: set[Hex],
) -> AttackOutcome:
    """A fact that is typed is added to those that the board shows."""
    label, _, picked = text.partition(":")
    target, control, position = board.grid.hex(label), Control(referee, board), board.position
    if len(attackers) > 6:
        referee.refuse("16.0.B", "{} hexes cannot all touch one", len(attackers))
    _check_hexes(referee, board, typed.side, attackers, target)
    attacking = _placed(board, ((p.where, Force(p.force.fighters)) for p in attackers))
    battle = typed._replace(
        on_board=True,
        attacking=attacking,
        turn=position.turn,
        conventional=position.conventional,
        inverted=typed.inverted + position.inverted,
    )
    battle = _defenders(board, battle, target, picked)
    battle.validate()
    referee.note("16.3.1", "{} attacks {}", _by_hex(board, attackers), _in(board, battle, target))
    origins = [pieces.where for pieces in attackers if pieces.force.fighters]
    battle = _ground(referee, control, battle, origins, target)
    if sketched and battle.side is Side.KMT:
        _doubt_fortresses(
            referee,
            board,
            [at for at in origins if not in_fortress(battle, board.label(at).lower())],
        )
    elif sketched and not (battle.fortress or battle.captured_before):
        _doubt_fortresses(referee, board, [target])
    battle = _commands(referee, board, battle, attackers)
    if battle.side is Side.KMT and needs_supply(referee, battle):
        battle = _supply(referee, control, battle, origins, sketched, fed_by)
    answer = marked(origins, "*", "attacks") | marked([target], "@", "target")
    control.draw([target], answer, battle.side.enemy)
    return fight(referee, battle)


def _by_hex(board: Board, attackers: list[Pieces]) -> list[str]:
    return [f"{_counters(p.force)} in {board.label(p.where)}" for p in attackers]


def _in(board: Board, battle: Battle, target: Hex) -> str:
    return f"{_counters(battle.defending)} in {board.label(target)}"


def _counters(force: Force) -> str:
    return "+".join(unit.counter for unit in force.fighters or force) or "no unit"


def _placed(board: Board, stacks: Iterable[tuple[Hex, Force]]) -> Force:
    return Force(tuple(evolve(u, hex=board.label(at).lower()) for at, some in stacks for u in some))


def _check_hexes(
    referee: Referee, board: Board, side: Side, attackers: list[Pieces], target: Hex
) -> None:
    if board.at(side, target):
        raise BadInput(f"--target: {board.label(target)} holds the {side.name}; is the side right?")
    for where, owner, _ in attackers:
        label = board.label(where)
        if owner is not side:
            raise BadInput(f"--attackers: {label} holds the {owner.name}; is the side right?")
        if where.distance(target) != 1:
            referee.forbid("16.0.B", "{} is not beside {}", label, board.label(target))
        if {where, target} & board.ground.foreign:
            referee.forbid("17.5.B", "no attack goes into or out of Mongolia or Korea")


def _defenders(board: Board, battle: Battle, target: Hex, picked: str) -> Battle:
    if battle.others:
        raise BadInput("on a board, pick the unit that is attacked as in --target 0504:3")
    with located("--retreated"):
        defending, retreated = board.at(battle.side.enemy, target).without(battle.retreated)
    others = NOBODY
    if picked:
        if battle.side is Side.KMT:
            raise BadInput("PLA units in a hex all defend together (16.3.2b); name only the hex")
        with located("--target"):
            rest, chosen = defending.without(Force.parse(picked))
        # An HQ, supply or CP stays with the unit attacked, unless another is left to shield it.
        others = rest if rest.of(Kind.COMBAT) else NOBODY
        defending = chosen if others else defending
    _placed(board, [(target, defending)]).check_rated()
    return battle._replace(defending=defending, retreated=retreated, others=others)


def _ground(
    referee: Referee, control: Control, battle: Battle, origins: list[Hex], target: Hex
) -> Battle:
    board, ground = control.board, control.board.ground
    terrain = terrain_of(ground, target)
    over_river = [(where, target) in ground.rivers for where in origins]
    if all(over_river):
        terrain.append("river")
    elif any(over_river):
        referee.assume("a river counts only if every attacker crosses it")
    forts = tuple(board.label(where).lower() for where in origins if where in board.forts)
    # An empty fortress does not stop the KMT from attacking a marker in it (9.3.A).
    for_marker = battle.side is Side.KMT and target in board.bases
    return battle._replace(
        terrain=tuple(dict.fromkeys(terrain)),
        base=battle.base or target in control.base_area,
        marker=battle.marker or target in board.bases,
        fortress=battle.fortress or (target in board.forts and not for_marker),
        city=battle.city or board.kmt_city(target) or None,
        captured_before=battle.captured_before or target in board.captured,
        from_fortress=battle.from_fortress + forts,
        across_lake=battle.across_lake or any((at, target) in ground.lakes for at in origins),
    )


def _doubt_fortresses(referee: Referee, board: Board, hexes: list[Hex]) -> None:
    """The map prints five, which a sketch may forget. One that has fallen is gone (10.7)."""
    printed = board.ground.called(*FORTRESSES)
    for where in hexes:
        if where in printed and where not in board.captured:
            text = "{} begins as a fortress (10.1); unless it has fallen, add --forts {}"
            referee.warn(text, board.ground.cities[where].name, board.label(where))


def _commands(referee: Referee, board: Board, battle: Battle, attackers: list[Pieces]) -> Battle:
    position = board.position
    if battle.side is Side.PLA:
        defenders = {unit.command for unit in (*battle.defending, *battle.others)}
        return battle._replace(hq_lost=_with(battle.hq_lost, defenders & {*position.hq_lost}))
    troops = [(u.command, p.where) for p in attackers for u in p.force.of(Kind.COMBAT)]
    commands = {command for command, _ in troops}
    zones = {board.ground.zones.get(p.where) for p in attackers if p.force.fighters}
    leaders = {} if battle.leader else {c: v for c, v in position.leaders.items() if c in commands}
    leaders |= {leader.command: leader.value for leader in battle.leaders}
    if None in commands and len(troops) > 1:
        referee.assume("one command")
    if None in zones and (len(battle.attacking) > 1 or battle.leader or leaders):
        referee.assume("one zone, with the HQ in it")
    elif None not in zones and commands - board.hqs.keys() - {*position.hq_lost}:
        referee.assume("an HQ that is not shown is in its home zone")
    away = {c for c, where in troops if board.is_away(c, where)}
    if excused := away & {*position.hq_retreated}:
        referee.note("13.8", "an HQ's retreat brings no penalty until the next turn")
    return battle._replace(
        leaders=tuple(Leader(command, value) for command, value in leaders.items()),
        hq_away=_with(battle.hq_away, away - excused),
        hq_lost=_with(battle.hq_lost, commands & {*position.hq_lost}),
        abandoned=_with(battle.abandoned, commands & {*position.abandoned}),
        across_zones=battle.across_zones or len(zones - {None}) > 1,
    )


def _with(typed: Commands, seen: set[Zone | None]) -> Commands:
    return Commands(typed.zones | {zone for zone in seen if zone}, typed.everyone or None in seen)


def _supply(
    referee: Referee,
    control: Control,
    battle: Battle,
    origins: list[Hex],
    sketched: bool,
    fed_by: set[Hex],
) -> Battle:
    board = control.board
    if sketched and not board.holding(Side.KMT, Kind.SUPPLY):
        if not battle.unsupplied:
            referee.assume("attack supply")
        return battle
    lines = SupplyLines(control, Side.KMT)
    depots = {where: lines.depots(where) for where in origins}
    if starved := [where for where, found in depots.items() if not found]:
        text = "no supply unit is within two open hexes of {}"
        referee.forbid("11.4.1.A", text, board.named(starved, "or"))
        return battle
    used = feeders(depots.values(), fed_by)
    each = ", each of which is spent" if len(used) > 1 else ""
    referee.note("11.4.1.A", "attack supply from {}{}", board.named(used), each)
    ningsia = any(map(only_ningsias, used.values()))
    return battle._replace(ningsia_supply=battle.ningsia_supply or ningsia)
