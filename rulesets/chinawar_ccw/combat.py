"""Section 16: one attack, from its declaration to its result."""

from collections.abc import Iterator
from fractions import Fraction

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput, located
from chinawar.tables import ChartReader, Heading, ratio
from chinawar.values import signed
from chinawar_ccw import attackers, defense, doctrine, results
from chinawar_ccw.forces import Force, Kind
from chinawar_ccw.results import AttackOutcome
from chinawar_ccw.rulings import LowOdds
from chinawar_ccw.tables import CRT
from chinawar_ccw.terms import LAST_TURN, Result, Side, Zone
from chinawar_ccw.war_zones import Commands, Leader

_PIECES = {
    Side.KMT: (Kind.COMBAT, Kind.CP, Kind.HQ, Kind.SUPPLY),
    Side.PLA: (Kind.COMBAT, Kind.GUERRILLA),
}


class Attack(Action[AttackOutcome]):
    """Resolve an attack on one hex.

    Join units with +. Each is a strength (4), a counter (2-10, 4-1-6), hq, or cp (cp1 if its
    counter says 1). Add :COMMAND and @HEX where they matter, as in 4:honan@a; name a gun likewise,
    as in 4-1-6:first. An empty hex is none.
    """

    examples = (
        "kmt 4+3 1+1 --base --leader 1",
        "pla 2-10+2-10+4-1-6 3+hq --fortress --city 4",
        "kmt 4:honan@a+3:peking@b none --marker",
    )
    dice_order = "defection (KMT only), then combat"

    side: Input[Side] = argument("who attacks")
    attacking: Input[Force] = argument("the attacking units")
    defending: Input[Force] = argument("the units in the hex attacked")
    leader: int = option("the KMT leader's value, 0 or 1", default=0, low=0, high=1)
    conventional: bool = flag("the PLA has changed to Conventional Warfare")
    terrain: Input[tuple[str, ...]] = option("the defender's terrain", default=())
    base: bool = flag("the hex is in a Base Area")
    marker: bool = flag("the hex holds the Base Area's marker")
    fortress: bool = flag("the hex is a KMT fortress")
    city: int | None = option("the points of its city or town", default=None, low=1, high=5)
    unsupplied: bool = flag("some KMT attacker has no attack supply")
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)
    leaders: Input[tuple[Leader, ...]] = option(
        "each command's leader, where they differ", default=(), metavar="honan=1,..."
    )
    hq_away: Input[Commands] = option("commands whose HQ is in another zone, or all", default=())
    hq_lost: Input[Commands] = option("commands whose HQ is eliminated, or all", default=())
    abandoned: Input[Commands] = option("commands that gave up their zone, or all", default=())
    from_fortress: Input[tuple[str, ...]] = option(
        "the attackers' hexes that are fortresses, or all", default=(), metavar="HEX,..."
    )
    inverted: Input[tuple[str, ...]] = option("guns that fired last turn, or all", default=())
    retreated: Input[Force] = option(
        "units that retreated into the hex this phase", default="none", metavar="FORCE"
    )
    others: Input[Force] = option(
        "units in the hex that defend apart, having no HQ", default="none", metavar="FORCE"
    )
    captured_before: bool = flag("the PLA has taken this city once already")
    ningsia_supply: bool = flag("the attack uses Ningsia's own supply unit")
    across_zones: bool = flag("the KMT attackers stand in more than one war zone")
    across_lake: bool = flag("some attacker is across an all-blue hexside")
    from_sea: bool = flag("some attacker has not landed")
    has_attacked: bool = flag("some attacker has attacked already in this phase")
    was_attacked: bool = flag("the defenders were attacked already in this phase")

    @property
    def in_base(self) -> bool:
        return self.base or self.marker

    def validate(self) -> None:
        if not self.attacking:
            raise BadInput("nobody is attacking; list the attackers, as in 4+3")
        if self.side is Side.PLA and (self.leader or self.leaders):
            raise BadInput("only a KMT attack has a leader; leave out --leader")
        if len({leader.command for leader in self.leaders}) < len(self.leaders):
            raise BadInput("--leaders names a command twice; each has one leader")
        if self.side is Side.KMT and self.others:
            raise BadInput("PLA units in a hex all defend together (16.3.2b); leave out --others")
        _check_pieces(self.side, self.attacking)
        for force in (self.defending, self.retreated, self.others):
            _check_pieces(self.side.enemy, force)

    def adjudicate(self, referee: Referee) -> AttackOutcome:
        self._check_declaration(referee)
        kmt = self.side is Side.KMT
        conventional = not kmt and doctrine.is_conventional(referee, self.conventional, self.turn)
        if kmt:
            attackers.check_kmt(referee, self)
        else:
            attackers.check_pla(referee, self, conventional)
        attack = sum(unit.attack for unit in self.attacking)
        if not attack:
            referee.refuse("16.3.2a", "none of the attackers has a combat factor")
        held_by = defense.strength(referee, self)
        table = referee.chart(CRT[self.side])
        column = _column(referee, table, attack, held_by)
        if kmt:
            drm = attackers.leader_modifier(referee, self)
        else:
            drm = doctrine.combat_modifier(referee, conventional)

        declared = AttackOutcome(attack, held_by, ratio(attack, held_by), column.label, drm)
        if kmt and _defects(referee):
            return results.call_off(referee, self, declared)
        return results.apply(referee, self, declared, _roll(referee, table, column, drm))

    def _check_declaration(self, referee: Referee) -> None:
        referee.assume("adjacent")
        referee.require(not self.was_attacked, "16.0.A", "a unit is attacked only once in a phase")
        referee.require(not self.has_attacked, "16.0.A", "a unit attacks only once in a phase")
        referee.require(not self.from_sea, "16.4.B", "units must land at a port before they attack")
        referee.require(not self.across_lake, "16.5", "no attack may cross an all-blue hexside")
        hexes = {unit.hex for unit in self.attacking if unit.hex}
        referee.require(len(hexes) <= 6, "16.0.B", "{} hexes cannot all touch one", len(hexes))

    def outlook(self, odds: Odds[AttackOutcome]) -> Iterator[Figure]:
        ranked = sorted(odds, key=lambda outcome: [None, *Result].index(outcome.result))
        chances = odds.by(str)
        yield Figure.table("Result", {label: chances[label] for label in map(str, ranked)})
        yield Figure.chance("The attacker may advance", odds.chance(lambda o: o.may_advance))
        yield Figure.chance("The attacker loses units", odds.chance(lambda o: o.attacker_loss))
        if self.marker and self.side is Side.KMT:
            yield Figure.chance("The Base Area falls", odds.chance(lambda o: o.base_destroyed))


def _check_pieces(side: Side, force: Force) -> None:
    for unit in force:
        if unit.kind not in _PIECES[side]:
            raise BadInput(f"the {side.name} has no {unit.counter} units; is the side right?")
        if unit.name and side is Side.KMT:
            with located(str(unit)):
                Zone(unit.name)
        elif unit.name and not unit.is_gun:
            raise BadInput(f"{unit}: of the PLA's units only a gun takes a name")


def _column(
    referee: Referee, table: ChartReader[Result], attack: int | Fraction, held_by: int | Fraction
) -> Heading:
    exact, odds = Fraction(attack, held_by), ratio(attack, held_by)
    column = table.column(exact)
    if table.starts_above(exact) and referee.ruled(LowOdds.REFUSE):
        referee.forbid("16.3.3", "{} is below your table's lowest column, {}", odds, column)
    if column.label == odds:
        referee.note("16.3.3", "{} against {} is {}", attack, held_by, odds)
    else:
        referee.note("16.3.3", "{} against {} is {}: column {}", attack, held_by, odds, column)
    return column


def _defects(referee: Referee) -> bool:
    defects = referee.dice.passes(1, (6,), "defection")
    effect = "an officer goes over" if defects else "the attack goes in"
    referee.note("16.3.4", "defection roll {}: {}", referee.dice.last, effect)
    return defects


def _roll(referee: Referee, table: ChartReader[Result], column: Heading, drm: int) -> Result:
    roll = referee.dice.die("combat")
    row = table.row(max(roll + drm, 1))  # 20.2.C
    working = f"{roll} {signed(drm)} = {roll + drm}" if drm else roll
    if row.low <= roll + drm <= row.high:
        referee.note("16.3.6", "roll {}", working)
    else:
        referee.note("16.3.6", "roll {}, read on row {}", working, row)
    return table.read(column, row)
