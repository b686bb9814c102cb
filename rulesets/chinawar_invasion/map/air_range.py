"""Section 14: how far ground support can fly. What it does there is the base game's."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import counted
from chinawar_invasion.map.sketch import OnSketch, Sketch
from chinawar_invasion.terms import CCF_AIR, GROUND_SUPPORT, ONE_MISSION, Side

RANGE = 10

_BASE = {Side.UN: "coastal hex", Side.CCF: "city that is Communist or CCF-occupied"}


@frozen
class AirRangeOutcome:
    in_range: bool
    distance: int | None
    """Hexes to the nearest base, if there is one."""

    def __str__(self) -> str:
        return "Within air range" if self.in_range else "Out of air range"


class AirRange(OnSketch[AirRangeOutcome]):
    """Say whether ground support can reach a hex, from a distance or a sketch.

    The UN measures --to-coast, and the CCF --to-city: one that is Communist or CCF-occupied.
    """

    examples = (
        "un --to-coast 10 --markers 9",
        "ccf --to-city 11",
        "ccf 0905 --map 12x10 --cities 0603 --kmt 0905",
        "un 0205 --map 12x10 --coast east",
    )
    usual_options = "markers to-coast to-city"

    side: Input[Side] = argument("whose aircraft")
    hex: str | None = argument("the target's hex on the sketch", default=None)
    markers: int = option("ground support markers flown at once", default=1, low=1, high=99)
    bombers_used: bool = flag("the B-29s have flown their mission this turn")
    air_taken: int | None = option(
        "air units that the CCF has diverted", default=None, low=0, high=CCF_AIR
    )

    @property
    def typed_distance(self) -> int | None:
        return self.to_coast if self.side is Side.UN else self.to_city

    @property
    def needs_bombers(self) -> bool:
        return self.side is Side.UN and self.markers > GROUND_SUPPORT

    def validate(self) -> None:
        if not self.sketched(self.hex) and self.typed_distance is None:
            needed = "--to-coast" if self.side is Side.UN else "--to-city"
            raise BadInput(f"{self.side.name} aircraft need {needed} N, or a hex and a --map")
        if self.side is Side.UN and (self.to_city is not None or self.air_taken is not None):
            raise BadInput("--to-city and --air-taken are for CCF aircraft; leave them out")
        if self.side is Side.CCF and (self.to_coast is not None or self.bombers_used):
            raise BadInput("--to-coast and --bombers-used are for UN aircraft; leave them out")

    def adjudicate(self, referee: Referee) -> AirRangeOutcome:
        self._check_markers(referee)
        if sketched := self.sketched(self.hex):
            distance = self._measure(referee, *sketched)
        else:
            distance = self.typed_distance
            _note_distance(referee, distance or 0, f"a {_BASE[self.side]}")
        in_range = distance is not None and distance <= RANGE
        if in_range:
            if self.needs_bombers:
                referee.now("15.2", "by our reading, the B-29s raze no city this turn")
            referee.remind("14.0", "see the base game's 14.5 and 14.6 for what the markers do")
        return AirRangeOutcome(in_range, distance)

    def _check_markers(self, referee: Referee) -> None:
        if self.side is Side.CCF:
            owned = CCF_AIR if self.air_taken is None else self.air_taken
            referee.require(
                self.markers <= owned, "15.4", "the CCF has at most {}", counted(owned, "air unit")
            )
            if self.air_taken is None:
                referee.assume("the air units have been diverted from Korea")
        elif self.markers > GROUND_SUPPORT + 1:
            referee.forbid("2.0", "the UN has {} markers, and the B-29s", GROUND_SUPPORT)
        elif self.needs_bombers:
            referee.require(not self.bombers_used, "15.2", ONE_MISSION)
            referee.note("15.2", "the ninth marker is the B-29s")

    def _measure(self, referee: Referee, sketch: Sketch, target: Hex) -> int | None:
        sketch.note_limits(referee, self.side)
        base = sketch.nearest(
            target, sketch.coast if self.side is Side.UN else sketch.bases(Side.CCF)
        )
        sketch.draw(referee, target, toward=base)
        if self.side is Side.CCF and (base is None or target.distance(base) > RANGE):
            sketch.note_denied(referee, "14.0", Side.CCF, target, RANGE)
        if base is None:
            if self.side is Side.UN or not sketch.denied(Side.CCF):
                referee.note("14.0", "there is no {}", _BASE[self.side])
            return None
        _note_distance(referee, target.distance(base), sketch.grid.label(base))
        return target.distance(base)


def _note_distance(referee: Referee, distance: int, base: str) -> None:
    referee.note("14.0", "{} from {}; range {}", counted(distance, "hex", "hexes"), base, RANGE)
