"""Section 16: one attack, as it is declared."""

from collections.abc import Iterator

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, option
from chinawar.errors import BadInput
from chinawar_ccw.battle import Battle
from chinawar_ccw.circumstances import Circumstances
from chinawar_ccw.forces import Force
from chinawar_ccw.procedure import fight
from chinawar_ccw.results import AttackOutcome
from chinawar_ccw.sketch import OnBoard
from chinawar_ccw.terms import Result, Side


# Inputs are listed from the last base to the first, which puts the usual ones at the top.
class Attack(OnBoard[AttackOutcome], Circumstances):
    """Resolve an attack on one hex.

    Join units with +. Each is a strength (4), a counter (2-10, 4-1-6), hq, or cp (cp1 if its
    counter says 1). Add :COMMAND and @HEX where they matter, as in 4:honan@a; name a gun likewise,
    as in 4-1-6:first. An empty hex is none. --terrain names the defender's, as in rough,river.

    Or leave the forces out, and name hexes of a position or sketch with --attackers and --target.
    """

    examples = (
        "kmt 4+3 1+1 --base --leader 1",
        "pla 2-10+2-10+4-1-6 3+hq --fortress --city 4",
        "kmt 4:honan@a+3:peking@b none --marker",
        "kmt --attackers 0505 --target 0504 --map 9x9 --kmt 0505:4+3 --pla 0504",
    )
    dice_order = "defection (KMT only), then combat"

    side: Input[Side] = argument("who attacks")
    attacking: Input[Force | None] = argument("the attacking units", default=None)
    defending: Input[Force | None] = argument("the units in the hex attacked", default=None)
    attackers: Input[tuple[str, ...]] = option(
        "the hexes that attack; 0505:4 picks units from one", default=(), metavar="HEX,..."
    )
    target: str | None = option("the hex that they attack", default=None, metavar="HEX")

    def validate(self) -> None:
        if self.side is Side.PLA and (self.leader or self.leaders):
            raise BadInput("only a KMT attack has a leader; leave out --leader")
        if len({leader.command for leader in self.leaders}) < len(self.leaders):
            raise BadInput("--leaders names a command twice; each has one leader")
        if self.side is Side.KMT and self.others:
            raise BadInput("PLA units in a hex all defend together (16.3.2b); leave out --others")
        if not (self.attackers or self.target or self.has_board):
            if self.attacking is None or self.defending is None:
                raise BadInput("a force is missing; write it like: attack kmt 4+3 1+1, or 4+3 none")
            self._as_typed().validate()
        elif self.attacking is not None or self.defending is not None:
            raise BadInput("give either the two forces or a board with --attackers and --target")
        elif not (self.attackers and self.target):
            raise BadInput("on a board, name the hexes, as in --attackers 0505,0604 --target 0504")
        else:
            super().validate()

    def _as_typed(self) -> Battle:
        facts = {name: getattr(self, name) for name in Battle._fields if name != "on_board"}
        return Battle(**facts)

    def adjudicate(self, referee: Referee) -> AttackOutcome:
        if self.target is None:
            return fight(referee, self._as_typed())
        from chinawar_ccw.battlefield import fight_on_board  # most attacks need no board

        board = self.board(referee)
        attackers = board.several(self.attackers)
        sketched = self.position is None
        return fight_on_board(referee, board, self._as_typed(), attackers, self.target, sketched)

    def outlook(self, odds: Odds[AttackOutcome]) -> Iterator[Figure]:
        ranked = sorted(odds, key=lambda outcome: [None, *Result].index(outcome.result))
        chances = odds.by(str)
        yield Figure.table("Result", {label: chances[label] for label in map(str, ranked)})
        yield Figure.chance("The attacker may advance", odds.chance(lambda o: o.may_advance))
        yield Figure.chance("The attacker loses units", odds.chance(lambda o: o.attacker_loss))
        if self.side is Side.KMT and (self.marker or any(o.base_destroyed for o in odds)):
            yield Figure.chance("The Base Area falls", odds.chance(lambda o: o.base_destroyed))
