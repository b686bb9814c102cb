"""Section 5: a turn, phase by phase, with the action for each thing that is due."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Action, Referee, option
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import AIRLIFT, LAST_TURN, RAIL_LIFT, Phase, Side, sea_lift


@frozen
class PhasesOutcome:
    turn: int
    phases: tuple[Phase, ...]
    """Each player goes through them all, the UN first."""

    def __str__(self) -> str:
        return f"Turn {self.turn} of {LAST_TURN}: the UN plays first, then the CCF"


class Phases(Action[PhasesOutcome]):
    """List what is due in a turn, and the action for each."""

    examples = ("", "--turn 2")

    turn: int = option("the game turn", default=1, low=1, high=LAST_TURN)

    def adjudicate(self, referee: Referee) -> PhasesOutcome:
        nuclear = referee.ruled(NuclearWeapons.ON)
        for side in Side:
            for phase in Phase:
                referee.note("5.0", "{} {}", side.name, phase.label)
                for rule, text in due(self.turn, side, phase, nuclear=nuclear):
                    referee.note(rule, "  {}", text)
        if self.turn == LAST_TURN:
            referee.note("4.0", "The game ends: score")
        else:
            referee.note("4.0", "End of turn: game-over, if no KMT unit is left ashore")
        referee.warn(
            "the order of the phases is inferred, and there may be more; see the base game's 5.0, "
            "less 5.3 and 5.4"
        )
        return PhasesOutcome(self.turn, tuple(Phase))


def due(turn: int, side: Side, phase: Phase, *, nuclear: bool) -> Iterator[tuple[str, str]]:
    """Each thing that a player may do in a phase, in order, with its rule."""
    match side, phase:
        case Side.UN, Phase.NEW_UNITS:
            yield "15.2", "raze: one city by B-29, and one on the coast by Fleet"
            if nuclear:
                yield "15.5", "nuke: any number of strikes"
            if turn > 1:
                yield "15.1", "decommunize: each city once, after any razing or strike"
            yield "9.0", "replacements: KMT steps" + ", and one US step" * (turn > 1)
        case Side.CCF, Phase.NEW_UNITS:
            yield "9.0", "reinforcements: two dice"
            yield "15.4", "divert: forces from Korea, at 1 VP an increment"
        case Side.UN, Phase.STRATEGIC_MOVEMENT:
            yield "10.0", f"lift: {sea_lift(turn)} by sea, {AIRLIFT} by air, and the drop"
            yield "10.0", "land, or assault --amphibious"
        case Side.CCF, Phase.STRATEGIC_MOVEMENT:
            yield "10.0", f"lift: {RAIL_LIFT} by rail"
        case _, Phase.OPERATIONAL_MOVEMENT:
            yield "12.0", "assault --infiltration; stacking" + "; exit-north" * (side is Side.UN)
        case _, Phase.PREPARED_ASSAULT:
            yield "13.0", "assault, after checking supply and air-range"
