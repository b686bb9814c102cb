"""The charts that an owner enters and imports, and what a saved match makes of them."""

import re
from pathlib import Path

import pytest

from chinawar import ccw
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.games import SavedMatch
from chinawar.matches import Match
from chinawar.tables.own_values import own_cells
from chinawar.testing import run
from chinawar_ccw import tables as ccw_tables
from chinawar_warlords.tables import CRT, PROVINCES

NEWS = "From here on it is played on your province map"
KMT_TABLE = ccw_tables.CRT[ccw.Side.KMT]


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


@pytest.mark.parametrize("first", [None, "province,resource\nHonan,20\n"])
def test_a_match_keeps_its_provinces_and_takes_the_other_values(first):
    saved = begun(first)
    run("charts set warlords provinces Sikang 'in play' no Anhwei resource 19")
    run("charts set warlords provinces Tibet neighbours Tsinghai --add")
    assert run("game order done --seat sun --game m.game").status == 0
    control = saved.match().view("table").to_json()["control"]
    assert ("Sikang" in control, "Tibet" in control, "19 RPs" in worth("anhwei")) == (
        True,
        False,
        True,
    )
    assert saved.game.verify()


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


@pytest.mark.parametrize(
    ("typed", "words"), [("0.25", "whole percentage"), ("lots", "not a whole number")]
)
def test_a_share_that_is_not_in_whole_hundredths_says_what_is_wanted(typed, words):
    assert words in run(f"charts set warlords crt 3 regular {typed}").words
    assert "percentage" not in run("charts set warlords provinces Honan resource 0.25").words


def test_a_folder_that_only_resembles_the_rulesets_own_is_taken_as_it_is_named():
    for folder in ("warlords", "my-warlords"):
        Path(folder, "warlords").mkdir(parents=True)
        Path(folder, "warlords/provinces.csv").write_text("province,resource\nHonan,20\n")
        Path(folder, "provinces.csv").write_text("province,resource\nHonan,30\n")
        assert "20 RPs" in run(f"warlords province honan --charts {folder}").words


def _kmt_table(folder, edit=None):
    """An export, perhaps with one result changed."""
    run(f"charts export ccw {folder}")
    path = Path(folder, "ccw/kmt-crt.csv")
    if edit:
        header, first, *rest = path.read_text().splitlines()
        roll, _, *cells = first.split(",")
        path.write_text("\n".join([header, ",".join([roll, edit, *cells]), *rest]))
    return path.read_bytes()


OWN = b"roll,1 to 3,2 to 1\n1,?,NE\n2 to 7,AE,DR\n"


@pytest.mark.parametrize(
    ("earlier", "later", "kept"),
    [("DE", None, "earlier"), ("DE", "DS", "later"), ("own", None, "earlier")],
)
def test_a_kept_chart_gives_way_to_a_copy_of_ours_only_if_both_are_edited(earlier, later, kept):
    files = {"earlier": OWN if earlier == "own" else _kmt_table("a", earlier)}
    files["later"] = _kmt_table("b", later)
    store = load_ruleset("ccw").chart_store("b")
    store.fall_back_on({"kmt-crt": files["earlier"]})
    store.in_force(KMT_TABLE)
    assert store.used["kmt-crt"] == files[kept]


def test_a_kept_chart_of_the_owners_takes_only_the_edits_from_a_copy_of_ours():
    _kmt_table("b", "DS")
    store = load_ruleset("ccw").chart_store("b")
    store.fall_back_on({"kmt-crt": OWN})
    first = Path("b/ccw/kmt-crt.csv").read_text().split("\n")[0].split(",")[1]
    own = own_cells(KMT_TABLE, store.in_force(KMT_TABLE))
    assert (own["1", "2 to 1"], own["1", first]) == ("NE", "DS")


def test_a_file_with_all_that_was_kept_is_kept_as_its_owner_laid_it_out():
    Path("b/ccw").mkdir(parents=True)
    Path("b/ccw/kmt-crt.csv").write_bytes(later := b"My table\n" + OWN.replace(b"?", b"EX"))
    store = load_ruleset("ccw").chart_store("b")
    store.fall_back_on({"kmt-crt": OWN})
    store.in_force(KMT_TABLE)
    assert store.used["kmt-crt"] == later


def test_a_row_is_not_added_inside_a_band():
    Path("aid.csv").write_text("roll,1,2,3,4,5\n1-3,0,0,0,0,0\n4-7,8,8,8,8,8\n")
    assert run("charts import warlords aid.csv").status == 0
    refused = run("charts set warlords aid 2 1 5 --add")
    assert (refused.status, "2 is part of the row 1-3" in refused.words) == (2, True)


@pytest.mark.parametrize("kind", ["swamp", "road", "town"])
def test_struck_terrain_stays_in_a_match_and_is_named_before_a_new_one_begins(kind):
    saved = SavedMatch.new("ccw", "m.game", scenario="manchuria")
    assert run(f"charts set ccw terrain {kind} in-play no").status == 0
    for _ in range(3):
        assert run("game order done --game m.game").status == 0
    assert saved.game.verify()
    refused = run(line := "game new ccw n.game --match --scenario manchuria")
    assert "Your terrain chart strikes it out" in refused.words
    assert run(refused.words.split("`")[1].removeprefix("chinawar ")).status == 0
    assert run(line).status == 0


def neighbours(province, *flags):
    store = load_ruleset("warlords").chart_store(*flags)
    cell = store.in_force(PROVINCES).cells[province]["neighbours"]
    return set(cell.value), cell.source


def test_a_border_entered_in_one_row_changes_ours_in_the_other_and_leaves_it_a_stand_in():
    assert run("charts set warlords provinces Kirin neighbours 'Liaoning, Jehol'").status == 0
    assert run("charts export warlords mine").status == 0
    for folder in ((), ("mine",)):
        assert "Kirin" in neighbours("Jehol", *folder)[0]
        assert "Kirin" not in neighbours("Heilungkiang", *folder)[0]
        assert [neighbours(p, *folder)[1] for p in ("Kirin", "Jehol")] == ["user", "stand-in"]


def test_a_border_is_changed_in_the_owners_other_row_too():
    run("charts set warlords provinces Shantung neighbours none Kirin neighbours Liaoning")
    said = run("charts set warlords provinces Kirin neighbours 'Liaoning, Shantung'").words
    assert "Kirin in row Shantung" in said
    assert neighbours("Shantung") == ({"Kirin"}, "user")
    run("charts set warlords provinces Kirin neighbours Liaoning")
    assert neighbours("Shantung") == (set(), "user")


@pytest.mark.parametrize(
    "edits",
    [
        {"6 to 1": "7 to 1"},
        {"6 to 1": "7 to 1", "5 to 1": "6 to 1"},
        {"\n7,": "\n7 or more,"},
    ],
)
def test_typing_over_a_heading_of_an_export_makes_none_of_our_cells_the_owners(edits):
    run("charts export ccw mine")
    text = (path := Path("mine/ccw/kmt-crt.csv")).read_text()
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    path.write_text(text)
    assert "0 of its 56 values are yours" in run(f"charts check ccw {path}").words


def test_the_wrong_exported_file_is_called_by_its_own_name():
    run("charts export ccw mine")
    assert "is the KMT table" in run("charts import ccw pla-crt mine/ccw/kmt-crt.csv").words


def test_only_a_row_that_was_added_can_be_dropped():
    run("charts set warlords provinces Sinkiang resource 1 --add")
    assert "did you mean" not in run("warlords province honan").words  # it is a real province
    assert '"in play" no' in run("charts set warlords provinces --drop Honan").words
    assert run("charts set warlords provinces --drop sinkiang").status == 0
    assert run("warlords province sinkiang").status == 2


def test_victory_levels_out_of_order_are_questioned():
    run("charts set ccw victory draw 'pla points from' 40 'pla victory' 'pla points from' 30")
    assert "out of order" in run("ccw victory 45").words


def edited(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def source_of(ruleset, chart, row, column):
    cells = run(f"charts show {ruleset} {chart} --json").json["cells"]
    return next(
        (c["value"], c["source"]) for c in cells if (c["row"], c["column"]) == (row, column)
    )


def test_a_slip_is_corrected_in_an_export_though_the_right_value_is_ours_too():
    run("charts set ccw terrain rough 'defense times' 3")
    run("charts export ccw mine")
    edited("mine/ccw/terrain.csv", "rough,3", "rough,2")
    run("charts import ccw mine")
    assert source_of("ccw", "terrain", "rough", "defense times") == ("2", "user")
    assert source_of("ccw", "terrain", "swamp", "defense times") == ("2", "stand-in")


def test_a_value_typed_over_a_question_mark_is_the_owners_though_it_is_ours_too():
    run("charts set warlords crt 1 regular 10")
    run("charts export warlords mine")
    edited("mine/warlords/crt.csv", "\n2,?,?", "\n2,15%,?")
    run("charts import warlords crt mine/warlords/crt.csv")
    assert source_of("warlords", "crt", "2", "regular") == ("15%", "user")


def test_an_export_from_before_a_value_was_entered_does_not_make_ours_the_owners():
    run("charts set ccw terrain swamp 'defense times' 4")
    run("charts export ccw mine")
    run("charts set ccw terrain rough 'defense times' 3")
    run("charts import ccw terrain mine/ccw/terrain.csv")
    assert source_of("ccw", "terrain", "rough", "defense times") == ("2", "stand-in")


def test_a_whole_copy_with_no_bracket_is_told_why_it_is_still_ours():
    run("charts export invasion mine")
    path = Path("mine/invasion/crt.csv")
    assert "counts as a copy" not in run(f"charts check invasion {path}").words
    path.write_text(re.sub(r" \(.*\)", "", path.read_text()))
    assert "counts as a copy" in run(f"charts import invasion {path}").words
    Path("terrain.csv").write_text("terrain,move cost\nrough,4\n")
    assert "counts as a copy" not in run("charts check ccw terrain.csv").words


def test_the_cure_for_a_struck_row_names_the_folder():
    Path("mine").mkdir()
    run("charts set ccw terrain swamp in-play no --charts mine")
    line = "ccw attack kmt 4 2 --terrain swamp --charts mine"
    run(run(line).words.split("`")[1].removeprefix("chinawar "))
    assert run(line).status == 0


def test_one_cell_is_not_given_two_values():
    assert "two values" in run("charts set warlords crt 1 regular 10 1 regular 15").words


def test_a_question_mark_over_ones_own_value_gives_ours_back_as_a_stand_in():
    run("charts set ccw terrain rough 'defense times' 3")
    run("charts export ccw mine")
    edited("mine/ccw/terrain.csv", "rough,3", "rough,?")
    run("charts import ccw terrain mine/ccw/terrain.csv")
    assert source_of("ccw", "terrain", "rough", "defense times") == ("2", "stand-in")


def test_an_older_export_is_not_laid_over_a_correction_in_silence():
    run("charts set ccw terrain rough 'defense times' 3")
    run("charts export ccw mine")
    run("charts set ccw terrain rough 'defense times' 4")
    assert "this changes 1 value that you had entered" in run("charts import ccw mine").words


def test_the_manuals_province_sheet_starts_a_match():
    manual = (Path(__file__).parents[2] / "docs/warlords.md").read_text(encoding="utf-8")
    saved = begun(manual.split("```csv\n")[-1].split("```")[0])
    assert "Sinkiang" in saved.match().view("table").to_json()["control"]


def test_a_match_begun_on_one_folder_is_not_taken_over_by_what_another_held_already():
    Path("club").mkdir()
    run("charts set warlords provinces Honan resource 3 Anhwei resource 3")
    run("charts set warlords provinces Honan resource 20 --charts club")
    saved = SavedMatch.new("warlords", "m.game", scenario="1916", seed="a", charts="club")
    assert NEWS not in run("game order done --seat sun --game m.game").words
    assert ("20 RPs" in worth("honan"), "3 RPs" in worth("anhwei")) == (True, False)
    run("charts set warlords provinces Anhwei resource 19")
    assert NEWS in run("game order done --seat wu --game m.game").words
    assert saved.game.verify()


def test_a_roll_past_the_rows_of_a_chart_that_is_half_entered_is_warned_of():
    run("charts set invasion crt --columns 1-1,2-1,3-1 6 2-1 0/3")
    assert "has no row 8 yet" in run("invasion assault 8 4 --drm 2 --dice 6").words
    assert "yet" not in run("invasion assault 8 4 --dice 6").words
    run("charts set invasion crt 7 2-1 0/3 --add")  # so he has looked at where it ends
    assert "yet" not in run("invasion assault 8 4 --drm 2 --dice 6").words


def test_a_whole_chart_of_the_owners_ends_where_it_does():
    rows = "".join(f"{roll},0/1,0/2\n" for roll in range(1, 7))
    Path("crt.csv").write_text(f"roll,1-1,2-1\n{rows}")
    assert "copy" not in run("charts import invasion crt.csv").words
    assert "Warning" not in run("invasion assault 8 4 --drm 2 --dice 6").words


def test_a_mistyped_row_is_questioned_as_it_is_added_and_the_way_out_is_named():
    assert (
        "did you mean Hunan" in run("charts set warlords provinces Hunnan resource 1 --add").words
    )
    cure = run("game new warlords m.game --match").words.split("`")[-2]
    assert run(cure.removeprefix("chinawar ")).status == 0
    assert run("game new warlords m.game --match").status == 0


def test_a_chart_on_its_side_is_told_so():
    Path("kmt-crt.csv").write_text("odds,1,2,3\n1-1,AR,AR,NE\n2-1,AR,NE,EX\n")
    assert "down the side" in run("charts check ccw kmt-crt.csv").words


@pytest.mark.parametrize(
    "said",
    ["kmt-crt --columns 1-1,2-1,3-1", "terrain swamp in-play no", "cities Sian points ? --add"],
)
def test_an_untouched_export_does_not_undo_columns_or_rows(said):
    run("charts export ccw mine")
    run(f"charts set ccw {said}")
    before = run("charts show ccw").out
    assert "Left your" in run("charts import ccw mine").words
    assert run("charts show ccw").out == before


def test_an_export_that_only_strikes_a_row_out_is_imported():
    run("charts set ccw cities Harbin points 3")
    run("charts export ccw mine")
    edited("mine/ccw/cities.csv", "Chifeng,?,yes", "Chifeng,?,no")
    run("charts import ccw mine")
    assert "Chifeng ? no" in run("charts show ccw cities").words


def test_a_score_below_the_owners_lowest_level_says_so():
    run("charts set ccw victory 'kmt victory' 'pla points from' 10")
    assert "the lowest starts at 10" in run("ccw victory 5").words


def reshaped(change):
    """The owner's values in an export of the KMT table, once each line's cells are changed."""
    run("charts export ccw mine")
    path = Path("mine/ccw/kmt-crt.csv")
    rows = [change(n, line.split(",")) for n, line in enumerate(path.read_text().splitlines())]
    path.write_text("\n".join(map(",".join, rows)))
    return own_cells(KMT_TABLE, load_ruleset("ccw").chart_store("mine").in_force(KMT_TABLE))


def test_a_column_is_known_for_ours_by_its_place_from_the_right():
    def change(line, cells):  # the first two go, and the last gets another heading
        return [cells[0], *cells[3:-1], cells[-1] if line else "7 to 1"]

    assert reshaped(change) == {}


def test_a_column_that_is_added_is_the_owners_though_it_repeats_our_last():
    own = reshaped(lambda line, cells: [*cells, cells[-1] if line else "7 to 1"])
    assert {column for _, column in own} == {"7 to 1"}


def test_a_border_that_agrees_with_ours_or_names_another_spelling_changes_no_more_than_it_must():
    ours = load_ruleset("warlords").chart_store().ours(PROVINCES).cells
    run("charts set warlords provinces Kirin neighbours 'Heilongjiang, Fengtien'")
    cells = load_ruleset("warlords").chart_store().in_force(PROVINCES).cells
    assert [
        name for name in ours if cells[name] != ours[name] | {"in play": cells[name]["in play"]}
    ] == ["Kirin"]


def test_one_row_that_looks_like_odds_does_not_turn_a_chart_on_its_side():
    Path("kmt-crt.csv").write_text("my chart,x\n1-1,AR\n")
    assert "no row holds the column headings" in run("charts check ccw kmt-crt.csv").words


def test_a_chart_of_two_columns_on_its_side_is_told_so():
    Path("kmt-crt.csv").write_text("odds,1\n1-1,AR\n2-1,NE\n")
    assert "down the side" in run("charts check ccw kmt-crt.csv").words
