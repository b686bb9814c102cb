from pathlib import Path

import pytest
from hypothesis import strategies as st

from chinawar.testing import check_action, check_ruleset, load_cases
from chinawar_ccw import RULESET


def forces(*units):
    return st.lists(st.sampled_from(units), min_size=1, max_size=4).map("+".join)


KMT = forces("3", "4@a", "2@a", "cp", "cp1@b", "hq", "supply") | forces("4:honan@a", "3:peking@b")
PLA = forces("1-8", "2-10@a", "4-1-6:first", "guerrilla") | st.just("none")
STRATEGIES = {
    "attack": {
        "attacking": KMT | PLA,
        "defending": PLA | KMT,
        "terrain": st.sampled_from(["rough", "clear", "river,mountain"]),
        "from_fortress": st.sampled_from(["a", "all"]),
        "inverted": st.sampled_from(["first", "all"]),
    },
}


@pytest.mark.parametrize("case", load_cases(RULESET, Path(__file__).parent / "cases"), ids=str)
def test_case(case):
    case.check()


@pytest.mark.parametrize("command", RULESET.commands)
def test_contract(command):
    check_action(RULESET, command, STRATEGIES.get(command), 200 if command == "attack" else 40)


def test_index_charts_and_rulings():
    check_ruleset(RULESET)
