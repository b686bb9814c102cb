"""What has been offered keeps working. `make reference` records additions."""

import json
import runpy
from pathlib import Path

ROOT = Path(__file__).parent.parent
TOOL = runpy.run_path(str(ROOT / "tools/reference.py"))


def test_no_public_name_is_lost_and_each_new_one_is_recorded():
    promised = json.loads((ROOT / "tests/public_names.json").read_text())
    offered = TOOL["surface"]()
    lost = {place: set(names) - set(offered.get(place, ())) for place, names in promised.items()}
    assert not {place: names for place, names in lost.items() if names}, "this breaks a promise"
    assert offered == promised, "run `make reference`"


def test_the_reference_is_current():
    written = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    assert written == TOOL["reference"](), "run `make reference`"
