"""Section 14.1: guerrilla armies that grow, and that turn regular or back."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted, listed
from chinawar_warlords.atlas import Atlas
from chinawar_warlords.counters import require_counters
from chinawar_warlords.dates import Dated
from chinawar_warlords.forces import Force
from chinawar_warlords.guerrillas import ACCRUAL
from chinawar_warlords.hardship import Value
from chinawar_warlords.naming import ByNamedArmies
from chinawar_warlords.places import Site
from chinawar_warlords.terms import GUERRILLA_COUNTERS, MAX_ARMIES, MAX_RPS, Faction, capacity
from chinawar_warlords.treasury import spend

CONVERSION = 1  # RP, to turn regular
_FULL = capacity(Faction.CCP)


@frozen
class AccrueOutcome:
    province: str
    armies: tuple[int, ...]
    gained: int

    def __str__(self) -> str:
        gain = counted(self.gained, "factor")
        return f"Guerrillas in {self.province} gain {gain}, and stand at {listed(self.armies)}"


class Accrue(Dated[AccrueOutcome]):
    """Grow a province's guerrilla armies in the Production Phase."""

    examples = ("kiangsi 2 4 9", "kiangsi 2 2 2 --famine")

    province: Input[Site] = argument("the province")
    armies: Input[tuple[int, ...]] = argument("the factors of each army there", low=1, high=_FULL)
    famine: bool = flag("the province has famine")
    in_order: bool = flag("if not all can grow, favour those listed first, not the weakest")

    def validate(self) -> None:
        if not 1 <= len(self.armies) <= GUERRILLA_COUNTERS:
            raise BadInput(f"list from 1 to {GUERRILLA_COUNTERS} armies, as in kiangsi 2 4")

    def adjudicate(self, referee: Referee) -> AccrueOutcome:
        self.require_production(referee)
        atlas = Atlas(referee)
        value = Value(*atlas.resource(self.province), self.famine)
        queue = list(range(len(self.armies)))
        if not self.in_order:
            queue.sort(key=self.armies.__getitem__)
        growing = queue[: value.after_famine]
        text = "resource value {}: {} of {} grow by {}"
        referee.note("14.1", text, value, len(growing), len(queue), ACCRUAL)
        grown = [army + ACCRUAL * (index in growing) for index, army in enumerate(self.armies)]
        if max(grown) > _FULL:
            referee.note("3.1", "an army holds {}, and the rest is lost", _FULL)
        if 0 < len(growing) < len(queue) and not self.in_order:
            referee.now("14.1", "the weakest grew; the CCP may choose others, with --in-order")
        armies = tuple(min(army, _FULL) for army in grown)
        return AccrueOutcome(atlas.name(self.province), armies, sum(armies) - sum(self.armies))


@frozen
class ConvertOutcome:
    becomes: Force
    cost: int
    treasury: int | None

    def __str__(self) -> str:
        kind = "a guerrilla army" if self.becomes.guerrillas else "a regular army"
        return f"It becomes {kind} of {self.becomes.factors}, for {counted(self.cost, 'RP')}"


class Convert(ByNamedArmies[ConvertOutcome]):
    """Turn a CCP regular army into guerrillas, or guerrillas into regulars."""

    examples = ("ccp:8 --in-play 6", "guerrilla:10 --treasury 3")

    army: Input[Force] = argument("the army as it is: ccp:8 or guerrilla:8")
    in_play: int | None = option(
        "its armies in play, of the kind that this becomes", default=None, low=0, high=MAX_ARMIES
    )
    treasury: int | None = option("the CCP's RPs", default=None, low=0, high=MAX_RPS)
    out_of_phase: bool = flag("it is another faction's OP Phase")
    cycle_turn: bool = flag("it is the Cycle Turn")
    after_dice: bool = flag("its battle has been rolled, and is not yet settled")

    def validate(self) -> None:
        self.army.one_army()

    def adjudicate(self, referee: Referee) -> ConvertOutcome:
        self.mind_names(referee)
        army = self.army.one_army()
        if army.owner is not Faction.CCP:
            referee.refuse("14.1", "only the CCP has guerrillas")
        referee.require(not self.cycle_turn, "14.1", "armies convert only during OP Phases")
        referee.require(not self.after_dice, "14.1", "it is too late once the dice are thrown")
        becomes = Force((army._replace(guerrilla=not army.guerrilla),))
        referee.note("14.1", "the counter is swapped, and keeps its factors")
        if army.guerrilla:
            text = "guerrillas turn regular only in the CCP's own OP Phase"
            referee.require(not self.out_of_phase, "14.1", text)
            if self.in_play is not None:
                require_counters(referee, self.in_play + 1)
            referee.now("13.1", "it must attack, if it is in another's province without leave")
            referee.now("1.5", "if nobody holds the province, the CCP does now")
            return ConvertOutcome(becomes, CONVERSION, spend(referee, CONVERSION, self.treasury))
        if self.in_play is None:
            referee.assume("a guerrilla counter is free")
        else:
            free = self.in_play < GUERRILLA_COUNTERS
            referee.require(free, "14.1", "no guerrilla counter is free")
        referee.now("1.5", "if it was the last CCP regular there, control is lost at once")
        if self.out_of_phase:
            referee.now("13.1", "an attacker may go on as guerrilla combat, or stand down")
        return ConvertOutcome(becomes, 0, self.treasury)
