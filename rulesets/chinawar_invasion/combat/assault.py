"""Sections 10, 12 and 13: one assault. The table and the taking of losses are the base game's."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.tables import Heading, ratio
from chinawar.values import signed
from chinawar_invasion.movement import beaches
from chinawar_invasion.movement.beaches import Beach
from chinawar_invasion.rulings import BonusLp, GunfireHex
from chinawar_invasion.tables import CRT, Losses
from chinawar_invasion.terms import Army, Side

GUNFIRE_SHIFT = 1  # 15.3
EXTRA_LP = 1  # 13.0


@frozen(kw_only=True)
class AssaultOutcome:
    odds: str
    shift: int
    """Columns to the right, or to the left if negative, before the table's edge stops them."""
    column: str
    extra_lp: int
    attacker_lp: int
    defender_lp: int
    """With `extra_lp` included."""
    us_lp: int | None
    """What US units suffered, or None if the losses may be shared or the armies were not named."""
    landed: bool | None
    """None if it was no landing, or if only the board can tell."""

    def __str__(self) -> str:
        landing = {True: "; ashore", False: "; repulsed", None: ""}
        extra = f", +{self.extra_lp} LP" if self.extra_lp else ""
        losses = f"defender loses {self.defender_lp} LP, attacker {self.attacker_lp}"
        return f"Column {self.column}{extra}: {losses}{landing[self.landed]}"


class Assault(Action[AssaultOutcome]):
    """Resolve an assault: its column, naval gunfire and loss points (LP).

    Give the strengths as the base game has modified them, and its other effects with --base-shift
    and --drm. --marines and --airborne imply a US attacker, and --tanks a CCF one.
    """

    examples = (
        "30 8 --amphibious --marines",
        "20 18 --tanks --against us --coastal",
        "12 3 --by kmt --amphibious --beach 5321 --to-clear 2",
        "20 6 --airborne --by kmt",
    )
    dice_order = "combat"
    thrower = "the attacker"
    usual_options = "amphibious marines airborne tanks coastal infiltration by against drm"

    attack: int = argument("the attackers' strength", low=1, high=999)
    defense: int = argument("the defenders' strength", low=0, high=999)
    amphibious: bool = flag("a landing from the sea, so the hex is coastal")
    marines: bool = flag("US Marines attack")
    airborne: bool = flag("the paratroops attack, on the turn of their drop")
    tanks: bool = flag("CCF tanks attack")
    coastal: bool = flag("the defenders are in a coastal hex")
    by: Input[tuple[Army, ...]] = option("who attacks, as in us,kmt", default=())
    against: Input[Army | None] = option("who defends", default=None)
    fleet_razed: bool = flag("the Fleet has razed a city this turn")
    infiltration: bool = flag("an Infiltration Assault on land, not a Prepared one")
    base_shift: int = option("columns right by the base game's rules", default=0, low=-9, high=9)
    drm: int = option("the base game's die modifier", default=0, low=-9, high=9)
    to_clear: int | None = option("LP that would kill every defender", default=None, low=1, high=99)
    beach: Input[Beach | None] = option("the hex invaded", default=None, metavar="HEX")
    off_beach: bool = flag("the hex is not on the coast from 5321 to 6011")
    mp: int | None = option("the slowest invader's movement points", default=None, low=0, high=30)
    terrain_cost: int | None = option("what the hex costs to enter", default=None, low=0, high=30)
    from_coast: bool = flag("a US attacker is in a coastal hex (for gunfire-hex=both)")
    bonus_units: int = option(
        "how many Marine or tank units (for bonus-lp=per-unit)", default=1, low=1, high=3
    )

    @property
    def attackers(self) -> set[Army]:
        """The armies that were named or implied."""
        armies = set(self.by)
        if self.marines or self.airborne:
            armies.add(Army.US)
        if self.tanks or self.against in (Army.US, Army.KMT):
            armies.add(Army.CCF)
        return armies

    @property
    def side(self) -> Side | None:
        """Whose assault it is, if the flags show it."""
        if self.attackers:
            return next(iter(self.attackers)).side
        return Side.UN if self.amphibious or self.against is Army.CCF else None

    def validate(self) -> None:
        if not self.defense:
            raise BadInput("an empty hex needs no assault; to invade one from the sea, use land")
        sides = {army.side for army in self.attackers}
        if self.tanks and (self.marines or self.airborne):
            raise BadInput(
                "the flags name attackers, and tanks are the CCF's. If the US attacks, leave out "
                "--tanks, which add nothing in defense; if the tanks do, use --tanks --against us"
            )
        if len(sides) > 1 or (self.against and self.against.side in sides):
            raise BadInput(
                "the flags put one side in both roles. --marines and --airborne are a UN attack; "
                "--tanks, --against us and --against kmt are a CCF one. Keep the attacker's"
            )
        landing = (self.beach, self.mp, self.terrain_cost, self.to_clear)
        if not self.amphibious and (self.off_beach or any(fact is not None for fact in landing)):
            raise BadInput("a beach, its cost and --to-clear belong to a landing; add --amphibious")
        if self.off_beach and not self.attackers:
            raise BadInput("only the KMT is bound to its beaches; add --by us or --by kmt")
        if self.bonus_units > 1 and not (self.marines or self.tanks):
            raise BadInput("--bonus-units counts Marines or tanks; add --marines or --tanks")

    def adjudicate(self, referee: Referee) -> AssaultOutcome:
        if self.amphibious:
            self._check_landing(referee)
        elif self.infiltration:
            referee.note("12.0", "any unit may infiltrate; the base game's 12.0 says how")
        odds = ratio(self.attack, self.defense)
        referee.note("13.0", "{} against {} is {}", self.attack, self.defense, odds)
        start = self._start(referee)
        shift = self._gunfire(referee)
        shift += referee.modify("13.0", self.base_shift, "to the column, from the base game")
        column = self._shifted(referee, start, shift)
        extra = self._extra_loss(referee)

        losses = self._roll(referee, column)
        suffered = losses.defender + extra
        referee.remind("13.0", "turn LP into steps as the base game's 13.0 says")
        return AssaultOutcome(
            odds=odds,
            shift=shift,
            column=column.label,
            extra_lp=extra,
            attacker_lp=losses.attacker,
            defender_lp=suffered,
            us_lp=self._us_losses(referee, losses.attacker, suffered),
            landed=self._land(referee, suffered) if self.amphibious else None,
        )

    def _check_landing(self, referee: Referee) -> None:
        armies = self.attackers
        referee.require(Army.CCF not in armies, "10.0", "only the UN can land from the sea")
        if Army.KMT in armies or not armies:
            beaches.check_kmt_beach(referee, self.beach, off_beach=self.off_beach)
        elif self.beach or self.off_beach:
            referee.note("10.0", beaches.ANY_COAST)
        if {Army.US, Army.KMT} <= armies:
            referee.warn("US and KMT units may not both end the landing in the hex (8.0)")
        beaches.pay_to_land(referee, self.mp, self.terrain_cost)

    def _gunfire(self, referee: Referee) -> int:
        """The columns shifted, to the right if positive: one at most, however many US units."""
        attacking, defending = Army.US in self.attackers, self.against is Army.US
        if not (self.coastal or self.amphibious):
            if attacking or defending:
                referee.assume("not a coastal hex")
            return 0
        if self.fleet_razed and (attacking or defending or not self._is_kmt):
            referee.note("15.3", "no gunfire: the Fleet razed a city this turn")
            return 0
        if not (attacking or defending):
            self._explain_no_gunfire(referee)
            return 0
        inland = attacking and not (self.amphibious or self.from_coast)
        if inland and referee.ruled(GunfireHex.BOTH):
            referee.note("15.3", "no gunfire unless the US units are on the coast (--from-coast)")
            return 0
        referee.assume("the Fleet razed no city this turn")
        referee.note("15.3", "naval gunfire: one column {}", "right" if attacking else "left")
        return GUNFIRE_SHIFT if attacking else -GUNFIRE_SHIFT

    @property
    def _is_kmt(self) -> bool:
        return Army.KMT in self.attackers or self.against is Army.KMT

    def _explain_no_gunfire(self, referee: Referee) -> None:
        """Warn if the UN's army was not named, since US units would shift the column."""
        if self._is_kmt:
            referee.note("15.3", "no gunfire: the Fleet supports only US units")
        elif self.side is Side.CCF:
            referee.warn("no gunfire was counted; if US units defend, add --against us (15.3)")
        elif self.side is Side.UN:
            referee.warn("no gunfire was counted; if US units attack, add --by us (15.3)")
        else:
            referee.warn("no gunfire was counted; if US units fight, add --by us or --against us")

    def _extra_loss(self, referee: Referee) -> int:
        """The loss points added to the defender's result, even to a result of none."""
        extra = 0
        if self.marines and self.amphibious:
            extra += referee.modify("13.0", self._bonus(referee), "LP for Marines landing")
        elif self.marines:
            referee.note("13.0", "Marines add a loss point only in the landing itself")
        elif self.amphibious and Army.US in self.attackers:
            referee.breach("no LP was added for Marines; if any land, add --marines (10.0, 13.0)")
        if self.airborne and (self.amphibious or self.infiltration):
            referee.warn(
                "paratroops that dropped this turn can join only a Prepared Assault, so these are "
                "taken not to have dropped, and add no loss point (10.0)"
            )
        elif self.airborne:
            extra += referee.modify("13.0", EXTRA_LP, "LP for paratroops on the turn of their drop")
        if self.tanks:
            extra += referee.modify("13.0", self._bonus(referee), "LP for tanks attacking")
        return extra

    def _bonus(self, referee: Referee) -> int:
        if referee.ruled(BonusLp.PER_BATTLE):
            if self.bonus_units > 1:
                referee.note("13.0", "the extra LP counts once, however many attack (bonus-lp)")
            return EXTRA_LP
        if self.bonus_units == 1:
            referee.assume("one such unit (--bonus-units)")
        return EXTRA_LP * self.bonus_units

    def _start(self, referee: Referee) -> Heading:
        table, exact = referee.chart(CRT), Fraction(self.attack, self.defense)
        if table.starts_above(exact):
            referee.warn("your table stops short of these odds; the base game may bar the attack")
        start = table.column(exact)
        if 1 not in start.low.as_integer_ratio():
            referee.note("13.0", "your table has finer odds than that: column {}", start)
        return start

    def _shifted(self, referee: Referee, start: Heading, shift: int) -> Heading:
        table, exact = referee.chart(CRT), Fraction(self.attack, self.defense)
        column = table.shift(start, shift)
        if column != start and not table.columns[0].low <= exact < table.columns[-1].high + 1:
            referee.warn("the shift is counted from the end column; the base game may differ")
        if table.columns.index(column) - table.columns.index(start) != shift:
            referee.note("13.0", "the shift stops at the table's edge")
            if table.invented:
                referee.warn("the edge is the stand-in's; your table may have a column beyond it")
        return column

    def _roll(self, referee: Referee, column: Heading) -> Losses:
        table, roll = referee.chart(CRT), referee.dice.die("combat")
        row = table.row(roll + self.drm)
        losses = table.read(column, row)
        working = f"{roll} {signed(self.drm)} = {roll + self.drm}" if self.drm else roll
        text = "roll {}: column {}, row {} gives defender {}, attacker {}"
        referee.note("13.0", text, working, column, row, losses.defender, losses.attacker)
        return losses

    def _us_losses(self, referee: Referee, attacker: int, defender: int) -> int | None:
        if self.against is Army.US or Army.US in self.attackers:
            lost = defender if self.against is Army.US else attacker
            referee.now("4.0", "each US step lost costs 1 VP; count them with us-losses N")
            return None if lost and Army.KMT in self.attackers else lost
        return 0 if Army.KMT in (*self.attackers, self.against) else None

    def _land(self, referee: Referee, suffered: int) -> bool | None:
        retreat = "back to Formosa, with losses and lift spent"
        if self.to_clear is None and (suffered or referee.chart(CRT).invented):
            referee.now("10.0", "if a defender survives: {}", retreat)
            beaches.go_ashore(referee)
            return None
        if self.to_clear is None or suffered < self.to_clear:
            referee.now("10.0", "a defender survives: {}", retreat)
            return False
        beaches.go_ashore(referee)
        return True

    def outlook(self, odds: Odds[AssaultOutcome]) -> Iterator[Figure]:
        column = next(iter(odds)).column
        if self.amphibious and self.to_clear:
            yield Figure.chance("The landing succeeds", odds.chance(lambda o: o.landed))
        yield Figure.at_least(f"Defender's LP on column {column}", odds.by(lambda o: o.defender_lp))
        yield Figure.at_least("Attacker's LP", odds.by(lambda o: o.attacker_lp))
