"""Section 16: one attack, as it is declared."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import repeated
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.combat.battle import AttackOutcome, Battle
from chinawar_ccw.combat.procedure import fight
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.war_zones import Commands, Leader
from chinawar_ccw.terms import Result, Side

_FACTS = attrgetter(*(name for name in Battle._fields if name != "on_board"))


class Attack(OnBoard[AttackOutcome]):
    """Resolve an attack on one hex.

    Join units with +. Each is a strength (4), a counter (2-10, 4-1-6), hq, or cp (cp1 if its
    counter says 1). Add :COMMAND and @HEX where they matter, as in 4:honan@a; name a gun likewise,
    as in 4-1-6:first. An empty hex is none.

    Or leave the forces out, and name hexes of a position or sketch with --attackers and --target.
    """

    examples = (
        "kmt 4+3 1+1 --base --leader 1",
        "pla 2+2+1 2 --terrain rough,river --conventional",
        "pla 2-10+2-10+4-1-6 3+hq --fortress --city 4",
        "kmt 4:honan@a+3:peking@b none --marker",
        "kmt --attackers 0505 --target 0504 --map 9x9 --kmt 0505:4+3 --pla 0504",
    )
    dice_order = "defection (KMT only), then combat"
    usual_options = "leader base marker fortress city terrain conventional unsupplied"
    bare_options = "terrain"

    side: Input[Side] = argument("who attacks")
    attacking: Input[Force | None] = argument("the attacking units", default=None)
    defending: Input[Force | None] = argument("the units in the hex attacked", default=None)
    leader: int = option("the KMT leader's value, 0 or 1", default=0, low=0, high=1)
    base: bool = flag("the hex is in a Base Area")
    marker: bool = flag("the hex holds the Base Area's marker")
    fortress: bool = flag("the hex is a KMT fortress")
    city: int | None = option("the points of its city or town", default=None, low=1, high=5)
    unsupplied: bool = flag("some KMT attacker has no attack supply")
    attackers: Input[tuple[str, ...]] = option(
        "the hexes that attack; 0505:4 picks units from one", default=(), metavar="HEX,..."
    )
    target: str | None = option("the hex that they attack", default=None, metavar="HEX")

    # The rarer things that a referee can state.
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
    ningsia_spent: bool = flag("that unit was spent on an earlier turn")
    across_zones: bool = flag("the KMT attackers stand in more than one war zone")
    across_lake: bool = flag("some attacker is across an all-blue hexside")
    from_sea: bool = flag("some attacker has not landed")
    has_attacked: bool = flag("some attacker has attacked already in this phase")
    was_attacked: bool = flag("the defenders were attacked already in this phase")
    fed_by: Input[tuple[str, ...]] = option(
        "supply to use first, such as what has fed an attack already", default=(), metavar="HEX,..."
    )

    @property
    def thrower(self) -> str:
        return f"the {self.side.name}"

    @classmethod
    def idle_options(cls, answers: Mapping[str, Any]) -> str:
        return "fortress conventional" if answers["side"] is Side.KMT else "base marker unsupplied"

    def validate(self) -> None:
        if self.side is Side.KMT:
            self._validate_kmt()
        else:
            self._validate_pla()
        if not (self.attackers or self.target or self.fed_by or self.has_board):
            if missing := [f for f in ("attacking", "defending") if getattr(self, f) is None]:
                text = "a force is missing; write it like: attack kmt 4+3 1+1, or 4+3 none"
                raise BadInput(text).about(*missing)
            self._as_typed.validate()
        elif self.attacking is not None or self.defending is not None:
            raise BadInput("give either the two forces or a board with --attackers and --target")
        elif not (self.attackers and self.target):
            raise BadInput("on a board, name the hexes, as in --attackers 0505,0604 --target 0504")
        else:
            super().validate()

    def _validate_kmt(self) -> None:
        if self.leaders and repeated(leader.command for leader in self.leaders):
            raise BadInput("--leaders names a command twice; each has one leader")
        if self.others:
            raise BadInput("PLA units in a hex all defend together (16.3.2b); leave out --others")
        if self.inverted:
            raise BadInput("an inverted gun defends as usual (16.6.A); leave out --inverted")
        if self.captured_before:
            raise BadInput("only the PLA earns a unit for a city; leave out --captured-before")

    def _validate_pla(self) -> None:
        if self.leader or self.leaders:
            raise BadInput("only a KMT attack has a leader; leave out --leader and --leaders")
        if self.ningsia_supply:
            raise BadInput("the PLA uses no supply units; leave out --ningsia-supply")
        if self.hq_away.anyone or self.abandoned.anyone:
            raise BadInput(
                "the KMT defends alike wherever its HQ is; leave out --hq-away and --abandoned"
            )

    @cached_property
    def _as_typed(self) -> Battle:
        battle = Battle(*_FACTS(self))
        if self.attacking and self.attacking.is_fed_by_ningsia:
            return battle._replace(ningsia_supply=True)
        return battle

    def adjudicate(self, referee: Referee) -> AttackOutcome:
        # Not refused: it is true of the game whoever attacks, and a saved game's log may hold it.
        if self.conventional and self.side is Side.KMT:
            referee.note("20.1.D", "the PLA's doctrine does not change a KMT attack")
        if self.target is None:
            return fight(referee, self._as_typed)
        from chinawar_ccw.combat.attack_on_board import fight_on_board  # most attacks need no board

        board = self.board(referee)
        attackers = board.several(self.attackers)
        sketched, first = self.position is None, board.ground.hexes("--fed-by", self.fed_by)
        return fight_on_board(
            referee, board, self._as_typed, attackers, self.target, sketched, first
        )

    def forces(self) -> tuple[Force, Force]:
        """The attackers and all that is in the hex attacked, whether typed or on a board."""
        if self.target is None:
            return self.attacking or Force(), Force((*(self.defending or ()), *self.others))
        board = self.given_board
        attacking = (unit for pieces in board.several(self.attackers) for unit in pieces.force)
        target = board.grid.hex(self.target.partition(":")[0])
        return Force(tuple(attacking)), board.at(self.side.enemy, target)

    def outlook(self, odds: Odds[AttackOutcome]) -> Iterator[Figure]:
        ranked = sorted(odds, key=lambda outcome: [None, *Result].index(outcome.result))
        chances = odds.by(str)
        yield Figure.table("Result", {label: chances[label] for label in map(str, ranked)})
        is_open = odds.chance(lambda o: o.may_advance and not o.may_stay)
        yield Figure.chance("The attacker may advance", is_open)
        if (if_left := odds.chance(lambda o: o.may_advance)) > is_open:
            yield Figure.chance("If the fortress is given up", if_left)
        yield Figure.chance("The attacker loses units", odds.chance(lambda o: o.attacker_loss))
        if self.side is Side.KMT and (self.marker or any(o.base_destroyed for o in odds)):
            yield Figure.chance("The Base Area falls", odds.chance(lambda o: o.base_destroyed))
