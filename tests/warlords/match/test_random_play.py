"""Random play keeps every invariant. `MATCHES=1000 pytest -n auto` here is the long run."""

import os
from collections import Counter

import pytest
from attrs import evolve

from chinawar.testing import check_match, check_saved_match
from chinawar_warlords import RULESET

CAPACITY = Counter(japan=10, kmt=5)  # above 10 (3.1)
SCENARIOS = {
    "1916": {"scenario": "1916"},
    "1926": {"scenario": "1926", "rulings": ["ccp-promotion=on"]},
    "1937": {"scenario": "1937", "rulings": ["soviet-intervention=on"]},
    "campaign": {"rulings": ["soviet-intervention=on"]},
    "other rulings": {
        "scenario": "1937",
        "rulings": [
            *("retreat-into-minors=yes", "overkill=uncapped", "guerrillas-expel-garrison=no"),
            *("guerrilla-forage=twice", "event-order=minors-first", "soviet-intervention=on"),
        ],
    },
}
MATCHES = int(os.environ.get("MATCHES", "1"))
BATCH = 25
PRICES = {"build": 1, "raise": 3, "place": 1}  # 8.3


def holds(before, seat, order, after):
    old, new = before._state, after._state
    assert all(0 < army.factors <= 10 + CAPACITY[army.faction] for army in new.pieces)
    kinds = Counter((army.faction, army.guerrilla) for army in new.pieces)
    assert all(number <= (10 if guerrilla else 24) for (_, guerrilla), number in kinds.items())
    assert min(new.treasury.values()) >= 0
    assert all(abs(points) <= 15 for points in new.points.values())
    assert all(army.faction == "japan" for army in new.pieces if army.province not in new.control)
    if new.agenda and new.agenda[0].stage in ("diplomacy", "production", "option"):
        garrisons = {(a.province, a.faction) for a in new.pieces if not a.guerrilla}
        assert garrisons >= {(name, holder) for name, holder in new.control.items() if holder}
        assert all(new.control[name] is faction for faction, name in new.capitals.items())
    if old.agenda[0].stage is new.agenda[0].stage if new.agenda else False:
        is_conserved(old, seat, order, new, after.verdicts)


def is_conserved(old, seat, order, new, verdicts):
    """Within a step, factors and RPs change only by what the order says."""
    verb, stage = order.words[0], old.agenda[0].stage
    if verb == "done" or stage not in ("deployment", "diplomacy", "production", "movement"):
        return
    factors = sum(a.factors for a in new.pieces) - sum(a.factors for a in old.pieces)
    spent = sum(old.treasury.values()) - sum(new.treasury.values())
    spent -= sum(v.outcome.cost for v in verdicts if v.action.command() == "maintain")
    if stage == "deployment":
        assert (factors, spent) == (0, 0)
    elif verb in PRICES:
        from_pool = seat == "japan"
        assert factors == (2 if verb == "place" else 1)
        assert (spent, old.pool - new.pool) == (PRICES[verb] - from_pool, from_pool)
    elif verb in ("disband", "withdraw"):
        assert (factors, spent) == (-1 if verb == "withdraw" else -old.army(order.piece).factors, 0)
    elif verb == "transfer" and old.army(order.piece).factors == 1:  # its funding goes with it
        assert (factors, spent) in ((0, 0), (0, 1 - min(old.army(order.piece).paid, 1)))
    else:
        funding = sum(a.paid for a in new.pieces) - sum(a.paid for a in old.pieces)
        turned_regular = verb == "convert" and old.army(order.piece).guerrilla
        assert (factors, spent) == (0, funding + turned_regular)


def disguise(state, seat):
    pieces = (
        evolve(a, factors=a.factors % 10 + 1) if a.faction == seat else a for a in state.pieces
    )
    treasury = {f: rps + 7 * (f == seat) for f, rps in state.treasury.items()}
    pool = state.pool + 9 * (seat == "japan")
    return evolve(state, pieces=tuple(pieces), treasury=state.treasury | treasury, pool=pool)


@pytest.mark.parametrize("first", range(0, MATCHES, BATCH))
@pytest.mark.parametrize("name", SCENARIOS)
def test_random_matches(name, first):
    matches, closely = min(MATCHES - first, BATCH), 100 if MATCHES == 1 else 1000
    check_match(
        RULESET,
        [SCENARIOS[name]],
        holds=holds,
        disguise=disguise,
        matches=matches,
        closely=closely,
        first_seed=first,
    )


def test_a_saved_match():
    check_saved_match(RULESET, ["--scenario", "1916"], orders=120)
