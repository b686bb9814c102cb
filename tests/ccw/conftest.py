import pytest

from chinawar.testing import Playthrough
from chinawar_ccw import RULESET

# A table of one's own, on which the die alone picks the result.
CRT = "roll,1-9,9-1\n1,NE,NE\n2,NE,NE\n3,AE,AE\n4,DR,DR\n5,DE,DE\n6,DE,DE"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "ccw").mkdir()
    for side in ("kmt", "pla"):
        (tmp_path / "ccw" / f"{side}-crt.csv").write_text(CRT)
    return Playthrough(RULESET, tmp_path / "test.game", flags=f"--charts '{tmp_path}'")
