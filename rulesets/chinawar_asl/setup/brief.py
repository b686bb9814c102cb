"""One card with all that G18 says about a force, for the start of a scenario."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, option
from chinawar.values import counted
from chinawar_asl.base_game import borrowed
from chinawar_asl.fire import oba
from chinawar_asl.scenario import InScenario, merciless
from chinawar_asl.setup import order_of_battle
from chinawar_asl.setup.order_of_battle import OfAForce, Roster
from chinawar_asl.terms import COUNTRY, Army, Leader, SquadType

_COMMISSAR_FOR = {Leader.EIGHT: Leader.COMMISSAR_NINE, Leader.EIGHT_ONE: Leader.COMMISSAR_TEN}


@frozen
class BriefOutcome:
    army: Army
    majority: SquadType
    radio: int | None
    """None, with no chits, if the army has no OBA."""
    black: int
    red: int
    dare_death: int
    commissars: int
    """The most that it may field."""
    no_quarter: bool

    def __str__(self) -> str:
        oba = f"radio {self.radio}, {self.black} black/{self.red} red" if self.radio else "no OBA"
        quarter = ", No Quarter" if self.no_quarter else ""
        return f"{self.army.label} {self.majority}: {oba}, {self.dare_death} Dare-Death{quarter}"


class Brief(InScenario[BriefOutcome], OfAForce[BriefOutcome]):
    """Sum up what G18 means for one order of battle."""

    examples = ("gmd 10x337 4x447 --year 1938 --vs japanese", "red 12x337 8-0 8-1 7-0")
    usual_options = "year vs"

    majority: Input[SquadType | None] = option(
        "the Majority Squad Type, in place of counting it", default=None
    )

    def validate(self) -> None:
        super().validate()
        oba.check_majority(self.army, self.majority)

    def counted_majority(self, referee: Referee) -> SquadType | None:
        """That of the OB as it is listed, whatever --majority says."""
        return order_of_battle.counted_majority(self.roster(referee))

    def adjudicate(self, referee: Referee) -> BriefOutcome:
        force = self.roster(referee)
        if self.weapons:
            referee.note(
                "E.4", "weapons are no squads, and count for nothing here: {}", self.weapons
            )
        majority = self.majority or order_of_battle.majority(referee, force)
        if oba.has_oba(referee, self.army):
            black, red, _ = oba.starting_pile(referee, majority)
            radio = oba.radio_number(referee, majority)
        else:
            black, red, radio = 0, 0, None
        dare_death = order_of_battle.dare_death_allowance(referee, force)
        if self.army is Army.GMD:
            commissars = 0
            _nationalist_traits(referee, force, majority)
        else:
            referee.tell("18.3", "Partisans: Stealthy, ELR 5, never Disrupted; they never Cower")
            commissars = _commissars(referee, force)
        _common_traits(referee, self.army)
        if no_quarter := merciless(referee, self.year, self.vs):
            referee.tell("18.7", "No Quarter for both sides, and no Mopping Up")
        else:
            referee.tell("18.7", "No Quarter is automatic only against the Japanese from 1938")
        if dare_death:
            ids = counted(dare_death, "Dare-Death squad")
            referee.now("18.6", "at setup, secretly write down the IDs of up to {}", ids)
        return BriefOutcome(
            self.army, majority, radio, black, red, dare_death, commissars, no_quarter
        )


def _nationalist_traits(referee: Referee, force: Roster, majority: SquadType) -> None:
    referee.tell("18.2", "no Deploying; Lax at night; 1PAATC unless elite")
    referee.tell("18.2", "Heat of Battle DRM 0; Leader Creation +1; no Commissars")
    if majority is SquadType.ASSAULT:
        referee.tell("18.2", "a 3-3-7 may harden to a 5-3-7 while those are the majority in play")
    if any(unit.has_wp for unit in force):
        referee.tell("18.21", "5-3-7s may place WP")


def _common_traits(referee: Referee, army: Army) -> None:
    referee.tell("18.41", "red To Hit numbers, except for their own ATR and MG")
    referee.tell("18.43", "+2 to a Temporary Crew's start")
    referee.tell("18.44", "the enemy scores x4 for Guns, dm 76-82mm mortars and vehicles")
    referee.tell("18.5", "Human Waves are allowed")
    referee.tell("18.71", "civilians are {}", COUNTRY[army])


def _commissars(referee: Referee, force: Roster) -> int:
    leaders = {Leader(u.counter.factors): number for u, number in force.items() if u.is_leader}
    listed = sum(number for leader, number in leaders.items() if leader.is_commissar)
    others = sum(leaders.values()) - listed
    if listed > others or any(leaders.get(each, 0) > 1 for each in _COMMISSAR_FOR.values()):
        referee.warn("A25.22 allows one 9-0 and one 10-0, and no more Commissars than leaders")
    swaps = [
        f"an {leader} for a {commissar}"
        for leader, commissar in _COMMISSAR_FOR.items()
        if not leaders or (leader in leaders and commissar not in leaders)
    ]
    if leaders:
        more = max(min(len(swaps), sum(leaders.values()) // 2 - listed), 0)
    else:
        more = len(swaps)
        referee.assume("it has those leaders, and as many others (list them to be sure)")
    if more:
        referee.tell("18.31", "Commissars: swap {}", (" and " if more > 1 else " or ").join(swaps))
    else:
        referee.tell("18.31", "no leader can be swapped for a Commissar")
    if more or listed:
        referee.tell("18.31", "a unit that a Commissar fails to rally only stays broken")
    return borrowed(referee, "Commissars", "allowed", listed + more)
