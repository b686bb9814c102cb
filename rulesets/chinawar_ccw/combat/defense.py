"""The strength of a hex under attack (9.1, 10.2, 16.1, 16.3.2)."""

from fractions import Fraction

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import repeated, shown
from chinawar_ccw.combat.battle import Battle
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.pieces.limits import limit, too_many
from chinawar_ccw.pieces.war_zones import named
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON, UNCONVENTIONAL_STACK
from chinawar_ccw.rulings import FortressBeforeTerrain, PoliceCancelHq
from chinawar_ccw.tables import DEFENSE_PLUS, DEFENSE_TIMES, TERRAIN
from chinawar_ccw.terms import MAJOR_CITY, Side

Strength = int | Fraction

INTRINSIC = 1  # of a Base Area hex, a city or an HQ (16.1)
FORTRESS_BONUS = 1  # 10.2.A


def strength(referee: Referee, battle: Battle) -> Strength:
    terrain = _terrain(referee, battle) if battle.terrain else []
    if battle.retreated:
        referee.note("17.3", "{} retreated here, and adds nothing", battle.retreated)
    if battle.side is Side.KMT:
        referee.require(not battle.fortress, "10.0.A", "only the KMT holds fortresses")
    if battle.defending.of(Kind.GUERRILLA):
        referee.note("16.1.E", "a guerrilla adds nothing")
    if battle.city:
        _explain_city(referee, battle, battle.city, terrain)
    if battle.defending.fighters:
        _doubt_size(referee, battle)
        return (_pla if battle.side is Side.KMT else _kmt)(referee, battle, terrain)
    if battle.retreated.fighters:
        return _in_terrain(referee, _with_beaten_units(referee, battle), terrain)
    return _without_units(referee, battle, terrain)


def _without_units(referee: Referee, battle: Battle, terrain: list[str]) -> int:
    if exposed := _is_supply_exposed(battle):
        referee.now("12.3.A", "remove the supply: alone in a PLA ZOC, it is lost whatever the roll")
    if not (points := _intrinsic(referee, battle)):
        if exposed:
            referee.refuse("12.3.A", "lone supply is destroyed by the PLA's ZOC, with no attack")
        hunt = "; `suppress` removes a guerrilla" if battle.defending.of(Kind.GUERRILLA) else ""
        text = "nothing defends the hex, so it is entered and not attacked{}"
        referee.refuse("16.0.A", text, hunt)
    if terrain:
        referee.note("9.1.D", "terrain helps units, and not an intrinsic defense alone")
    return points


def _is_supply_exposed(battle: Battle) -> bool:
    """Whether the hex holds supply and no escort. Only a fortress keeps the ZOC out (10.4)."""
    kinds = {unit.kind for unit in (*battle.defending, *battle.retreated, *battle.others)}
    return kinds == {Kind.SUPPLY} and not battle.fortress


def _explain_city(referee: Referee, battle: Battle, points: int, terrain: list[str]) -> None:
    """What a town or city does not do for the defense."""
    place = "city" if points >= MAJOR_CITY else "town"
    manned = battle.defending.fighters or battle.retreated.fighters
    if battle.side is Side.KMT:
        referee.note("16.1.C", "the {} adds nothing: it defends only the KMT", place)
    elif points < MAJOR_CITY:
        referee.note("16.1.C", "the town adds nothing: it is too small")
    elif manned:
        referee.note("16.1.C", "the city adds nothing: a unit is in it")
    if manned and not battle.on_board and {"city", "town"}.isdisjoint(terrain):
        referee.note(
            "16.3.2a", "the {} is not counted as terrain; for that, add --terrain {}", place, place
        )


def _terrain(referee: Referee, battle: Battle) -> list[str]:
    names = [referee.sheet(TERRAIN).names.find(name) for name in battle.terrain]
    if repeated(names):
        raise BadInput("--terrain names one kind twice; keep one")
    return names


def _units(battle: Battle) -> tuple[Strength, str]:
    factors = battle.defending.defenses
    return sum(factors), "+".join(map(shown, factors))


def _pla(referee: Referee, battle: Battle, terrain: list[str]) -> Strength:
    total, units = _units(battle)
    if battle.in_base:
        total += INTRINSIC
        referee.note("9.1.A", "defense {}, and 1 for the Base Area = {}", units, total)
    return _in_terrain(referee, total, terrain)


def _kmt(referee: Referee, battle: Battle, terrain: list[str]) -> Strength:
    _check_stack(referee, battle)
    total, units = _units(battle)
    if battle.in_base:
        referee.note("9.1.E", "the Base Area counts for nothing while the KMT stands there")
    if own := points_of_hqs(referee, battle):
        referee.note(
            "16.1.D", "defense {}, and {} for an HQ with only CP = {}", units, own, total + own
        )
        total += own
    elif battle.defending.of(Kind.HQ):
        referee.note("13.5.A", "an HQ adds nothing to the units with it")
    bonus = FORTRESS_BONUS * len(battle.defending.of(Kind.COMBAT)) if battle.fortress else 0
    if not bonus:
        return _in_terrain(referee, total, terrain)
    bonus_last = bool(terrain) and referee.ruled(FortressBeforeTerrain.NO)
    if bonus_last:
        total = _in_terrain(referee, total, terrain)
        units = shown(total)
    referee.note("10.2.A", "defense {}, and {} for the fortress = {}", units, bonus, total + bonus)
    return total + bonus if bonus_last else _in_terrain(referee, total + bonus, terrain)


def points_of_hqs(referee: Referee, battle: Battle) -> int:
    """Beside CP alone. Only a combat unit takes an HQ's own point away (16.1.D)."""
    hqs = battle.defending.of(Kind.HQ)
    escorts = (*battle.defending, *battle.retreated, *battle.others)
    if not hqs or any(unit.kind is Kind.COMBAT for unit in escorts):
        return 0
    return INTRINSIC * len(hqs) if referee.ruled(PoliceCancelHq.NO) else 0


def _doubt_size(referee: Referee, battle: Battle) -> None:
    """A KMT attack does not say what the PLA's doctrine is, so the larger limit is allowed."""
    units = (*battle.defending.fighters, *battle.others.fighters)
    if len(units) > UNCONVENTIONAL_STACK:  # the smallest limit of all
        may_have_changed = battle.turn is None or battle.turn >= MAY_CHANGE_ON
        most = limit(referee, battle.side.enemy, battle.fortress, may_have_changed)
        for fault in too_many(units, *most):
            referee.warn("the hex cannot hold these defenders: {} ({})", fault.text, fault.rule)


def _check_stack(referee: Referee, battle: Battle) -> None:
    """Which KMT units defend as one."""
    units = battle.defending.of(Kind.COMBAT)
    if battle.fortress:
        referee.require(not battle.others, "16.3.2b", "all the units in a fortress defend as one")
        return
    commands = battle.defending.commands
    if battle.hq_lost.zones and None in commands and len(units) > 1:
        raise BadInput("say whose the defenders are, as in 3:honan, or use --hq-lost all")
    referee.require(
        len(set(commands) - {None}) < 2,
        "16.3.2b",
        "two commands defend together only in a fortress; put a newcomer under --retreated",
    )
    for command in commands:
        if command in battle.hq_lost and len(units) > 1:
            referee.forbid(
                "13.5.D",
                "{} has no HQ, so attack its units one by one; put the rest under --others",
                named(command),
            )
    if any(unit.command not in battle.hq_lost for unit in battle.others.fighters):
        referee.forbid("16.3.2b", "units defend apart only if their HQ is gone (--hq-lost)")


def _with_beaten_units(referee: Referee, battle: Battle) -> int:
    """Units that retreated in add nothing (17.3), but the hex is not empty."""
    referee.require(not battle.others, "16.3.2b", "name the unit that is attacked, not only others")
    if battle.side is Side.KMT and battle.in_base:
        referee.note("9.1.D", "the Base Area defends with 1; a unit is there, so terrain counts")
        return INTRINSIC
    if not battle.defending.of(Kind.HQ):
        referee.refuse("16.0.A", "the only units there have been attacked already")
    if own := points_of_hqs(referee, battle):
        referee.note("16.1.D", "an HQ with no combat unit defends with 1")
        return own
    referee.note("13.5.A", "an HQ adds nothing to the units with it")
    return 0


def _intrinsic(referee: Referee, battle: Battle) -> int:
    """A hex with no combat unit or CP in it."""
    if battle.side is Side.KMT:
        if battle.in_base:
            referee.note("16.1.B", "an empty Base Area hex defends with 1")
        return INTRINSIC if battle.in_base else 0
    referee.require(not battle.others, "16.3.2b", "name the unit that is attacked, not only others")
    hqs = len(battle.defending.of(Kind.HQ))
    city = (battle.city or 0) >= MAJOR_CITY
    if hqs:
        referee.note("16.1.D", "an HQ with no combat unit defends with 1")
    if city:
        referee.note("16.1.C", "a {}-point city with no combat unit defends with 1", battle.city)
    if battle.in_base:
        referee.note("9.1.A", "the Base Area adds nothing: it defends only the PLA")
    if battle.fortress:
        referee.note("10.2.A", "the fortress has no combat unit to add to")
    return INTRINSIC * (hqs + city)


def _in_terrain(referee: Referee, total: Strength, terrain: list[str]) -> Strength:
    for name in terrain:
        chart = referee.sheet(TERRAIN)
        times, plus = chart.read(name, DEFENSE_TIMES), chart.read(name, DEFENSE_PLUS)
        before, total = total, total * times + plus
        added = f" + {plus}" if plus else ""
        referee.note("16.3.2a", "{}: defense {} x {}{} = {}", name, before, times, added, total)
    return total
