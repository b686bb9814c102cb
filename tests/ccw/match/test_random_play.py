"""The match test kit, with what must hold of this game. MATCHES=N plays more, and the campaign."""

import os
from pathlib import Path

import pytest

from chinawar import ccw
from chinawar.testing import check_match, check_saved_match
from chinawar_ccw import RULESET
from chinawar_ccw.match.checking import check_state
from chinawar_ccw.match.survey import position_of

EXAMPLES = Path(__file__).parents[3] / "examples"
MATCHES = int(os.environ.get("MATCHES", "1"))


def holds(before, seat, order, after):
    was, now = before.view("table").state, after.view("table").state
    assert now.counters == was.counters
    assert sorted((*now.at, *now.spare, *now.dead, *now.gone)) == sorted(now.counters)
    assert sum(now.points.values()) == (87 if now.scenario else sum(was.points.values()))
    assert len(now.bases) <= 20
    if (
        order.words[0] in ("move", "ride")
        and was.phase.endswith("Movement")
        and len(was.doings.moved) % 4 == 0
    ):
        the_single_action_allows(was, *order.words[1:])
    if (was.turn, was.phase) != (now.turn, now.phase):
        check_state(now)
        check_agrees(was, now)


def the_single_action_allows(state, name, where):
    doings, unit = state.doings, state.counters[name]
    moves = ccw.Moves(
        f"{state.at[name]}:{unit}",
        position=position_of(state),
        mp=(unit.movement or 6) - doings.moved.get(name, 0),
        rail_used=doings.rail_used,
        sea_used=doings.sea_used,
        blocked=doings.blocked,
        unblocked=doings.unblocked,
    )
    assert where in moves.resolve().outcome.hexes


def check_agrees(was, now):
    found = ccw.Check(position=position_of(now)).resolve().outcome
    assert not found.exposed
    if was.phase.endswith("Movement") and was.side is now.side:
        assert not {now.at[name] for name in now.on_map(now.side)} & {*found.overstacked}
    if was.phase.endswith("Set-up"):
        assert not found.overstacked
    if was.phase.endswith("Combat") and was.at == now.at and was.aircraft == now.aircraft:
        assert {now.at.get(name, name) for name in now.clocks} == {*found.isolated}
    if now.side is ccw.Side.PLA and was.side is ccw.Side.KMT:
        assert now.still_short == found.weak_garrisons


@pytest.mark.parametrize(
    "setup",
    [
        {"scenario": "manchuria"},
        {"position": EXAMPLES / "ccw-siege.toml"},
        *[{"position": EXAMPLES / "ccw-valley.toml"}, {"scenario": "campaign"}] * (MATCHES > 1),
    ],
    ids=lambda setup: Path(str(*setup.values())).stem,
)
def test_random_matches(setup):
    check_match(RULESET, [setup], holds=holds, matches=MATCHES, closely=60)


def test_a_saved_match():
    check_saved_match(RULESET, ["--position", str(EXAMPLES / "ccw-siege.toml")], orders=60)
