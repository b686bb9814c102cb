"""The charts that an owner enters and imports, and what a saved match makes of them."""

from pathlib import Path

import pytest

from chinawar.games import SavedMatch
from chinawar.matches import Match
from chinawar.tables.own_values import own_cells
from chinawar.testing import run
from chinawar_warlords.tables import CRT

NEWS = "From here on it is played on your province map"


def begun(provinces=None):
    if provinces:
        Path("mine/warlords").mkdir(parents=True)
        Path("mine/warlords/provinces.csv").write_text(provinces)
    return SavedMatch.new("warlords", "m.game", scenario="1916", charts=provinces and "mine")


def worth(province):
    return run(f"warlords province {province} --game m.game").words


def test_one_value_entered_later_changes_one_value_and_is_announced_once():
    begun("province,resource\nHonan,20\n")
    assert NEWS not in run("game order done --seat sun --game m.game").words
    run("charts set warlords provinces Anhwei resource 19")
    assert NEWS in run("game order done --seat wu --game m.game").words
    assert NEWS not in run("game order done --seat feng --game m.game").words
    assert ("20 RPs" in worth("honan"), "19 RPs" in worth("anhwei")) == (True, True)
    assert run("game verify --game m.game").status == 0


def test_a_province_that_it_began_without_stays_out():
    saved = begun("province,in play\nSikang,no\n")
    run("charts set warlords provinces Anhwei resource 19")
    assert "Sikang" not in saved.match().view("table").to_json()["control"]


def test_a_province_struck_out_later_is_named_with_a_cure_that_works():
    begun()
    run("charts set warlords provinces Sikang 'in play' no")
    refused = run("game show wu --game m.game").words
    assert "your province map now leaves out Sikang" in refused
    assert run(refused.split("`")[1].removeprefix("chinawar ")).status == 0
    assert run("game show wu --game m.game").status == 0


@pytest.mark.parametrize("way", ["on", "charts"])
def test_the_prompt_says_that_an_order_asks_for_no_chart(way):
    begun()
    assert "an order never stops for a chart" in run("play m.game", f"ask {way}\n").words


def test_news_for_one_seat_may_name_it_without_a_list():
    umpire = Match.new("warlords", scenario="1916").view("wu").umpire
    umpire.say("1", "a word", to="feng")
    assert umpire.reports[-1].to == ["feng"]


def test_the_rulesets_own_folder_may_be_named_for_the_one_that_holds_it():
    begun("province,resource\nHonan,20\n")
    assert "20 RPs" in run("warlords province honan --charts mine/warlords").words
    run("charts set warlords provinces Anhwei resource 19 --charts mine/warlords")
    assert "19 RPs" in run("warlords province anhwei --charts mine").words


def test_a_row_that_a_sheet_lacks_is_refused_with_the_flag_that_adds_it():
    assert "--add" in run("charts set warlords provinces Sinkiang resource 1").words


def test_an_unedited_export_takes_nothing_from_a_match_or_from_the_owner():
    run("charts export warlords blank")
    run("charts set warlords crt 3 regular 77%")
    saved = SavedMatch.new("warlords", "m.game", scenario="1916")
    assert "Left your combat table as it is" in run("charts import warlords blank").words
    assert "77%" in run("charts show warlords crt").words
    for charts in ("blank", None):
        store = saved.order(
            saved.match().waiting[0], "done", charts=charts
        )._setting.conditions.store
        assert own_cells(CRT, store.in_force(CRT)) == {("3", "regular"): "77%"}
    assert "From here on" not in run("game log --game m.game").words


def test_an_import_warns_of_the_values_that_it_drops():
    run("charts export warlords blank")
    run("charts set warlords crt 3 regular 77%")
    assert "has lost 1 value" in run("charts import warlords blank/warlords/crt.csv").words


def test_a_value_that_is_the_same_as_ours_stays_the_owners_through_an_export():
    def cell():
        cells = run("charts show warlords crt --json").json["cells"]
        return next(c for c in cells if (c["row"], c["column"]) == ("3", "regular"))

    run(f"charts set warlords crt 3 regular {cell()['value']}")
    run("charts export warlords out")
    run("charts import warlords out/warlords/crt.csv")
    assert cell()["source"] == "user"


def test_an_import_of_our_columns_does_not_make_them_the_owners():
    run("charts export ccw blank")
    cells = run("charts show ccw kmt-crt --json").json["cells"]
    ours = next(c["value"] for c in cells if (c["row"], c["column"]) == ("3", "2 to 1"))
    run(["charts", "set", "ccw", "kmt-crt", "3", "2-1", ours, "--columns", "2-1,3-1"])
    assert run("ccw attack kmt 1 9 --odds").status == 3
    run("charts import ccw blank/ccw/kmt-crt.csv")
    assert run("ccw attack kmt 1 9 --odds").status == 0  # a stand-in forbids nothing
