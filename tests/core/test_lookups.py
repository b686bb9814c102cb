"""How a rule reads a chart or sheet, and how its owner amends one. Both are made up."""

from fractions import Fraction
from pathlib import Path

import pytest
from filelock import Timeout

from chinawar import BadInput
from chinawar.errors import FileFailure
from chinawar.files import Row
from chinawar.tables import (
    Chart,
    ChartReader,
    Column,
    Lookup,
    NameAxis,
    NumberAxis,
    OddsAxis,
    Origin,
    Sheet,
    SheetReader,
    amending,
)
from chinawar.tables.amending import checked, needs_columns, read_columns, set_columns, set_values
from chinawar.tables.lookups import what_to_look_up
from chinawar.tables.store import ChartStore, charts_folder

LOSSES = """\
# Invented, but for one example.
#
# A high roll is good.
roll,1 to 2,1 to 1,2 to 1,5 to 1
1 to 2,11,12,13 [rulebook],14
3 to 5,21,22,23,24
6,31,32,33,34
"""
TOWNS = """\
town,worth,port
Amoy,3,yes [rulebook]
Sian,5 [reported],no
Wuhu,?,no
"""
WORTH, PORT = Column("worth", int), Column("port", bool)


class Box:
    """A ruleset's tables, an owner's folder, and all that a rule's reading leaves behind."""

    def __init__(self):
        axes = {"columns": OddsAxis(), "rows": NumberAxis(range(1, 7))}
        self.losses = Chart("losses", "loss table", **axes, cells=Column("loss", int))
        self.towns = Sheet(
            "towns", "town list", key="town", columns=[WORTH, PORT], aliases={"xian": "Sian"}
        )
        self.lookups, self.warnings, self.lacks = [], [], []
        for folder in ("ours", "mine/toy"):
            Path(folder).mkdir(parents=True)
        Path("ours/losses.csv").write_text(LOSSES)
        Path("ours/towns.csv").write_text(TOWNS)
        self.store = self.new_store()

    def new_store(self, folder="mine"):
        store = ChartStore("toy", str(Path("ours").resolve()), folder)
        store.on_gap = lambda gap: self.lacks.append(" ".join([gap.table.name, *gap[1:]]).strip())
        return store

    def chart(self, theirs=None):
        return self._reader(ChartReader, self.losses, theirs)

    def sheet(self, theirs=None):
        return self._reader(SheetReader, self.towns, theirs)

    def _reader(self, kind, table, theirs):
        if theirs:
            self.store.path(table).write_text(theirs, encoding="utf-8", newline="\n")
        return kind(table, self.store, self.lookups.append, self.warnings.append)

    def recorded(self):
        return [(lookup.cell, lookup.value, lookup.source) for lookup in self.lookups]


@pytest.fixture
def box():
    return Box()


def test_a_cell_is_recorded_once_with_its_source(box):
    chart = box.chart()
    column = chart.column(Fraction(7, 3))
    assert [chart.read(column, row) for row in (4, 5, chart.row(3), 0, 9)] == [23, 23, 23, 13, 33]
    assert box.recorded() == [
        ("column 2-1, row 3-5", "23", "stand-in"),
        ("column 2-1, row 1-2", "13", "rulebook"),
        ("column 2-1, row 6", "33", "stand-in"),
    ]
    assert box.lookups[1].to_json() == {
        "chart": "losses",
        "cell": "column 2-1, row 1-2",
        "source": "rulebook",
        "value": "13",
    }
    assert box.lacks == ["losses", "losses 3 to 5 2 to 1", "losses 6 2 to 1"]
    assert box.warnings == [f"the stand-in has no row {n}; if yours has, read that" for n in (0, 9)]


def test_an_open_ended_heading_of_a_stand_in_is_named_in_full(box):
    Path("ours/losses.csv").write_text("roll,1 to 1,2 to 1 or more\n1 to 5,1,2\n6 or more,3,4\n")
    chart = box.chart()
    assert chart.read(chart.column(9), 8) == 4
    assert (box.lookups[0].cell, box.warnings) == ("column 2-1 or more, row 6 or more", [])


def test_an_owners_chart_replaces_ours_whole(box):
    chart = box.chart("roll,3-2,4-1\n1-3,7,8\n4-6,0,9")
    assert [str(heading) for heading in chart.columns + chart.rows] == ["3-2", "4-1", "1-3", "4-6"]
    assert [chart.read(chart.column(odds), 4) for odds in (1, 3, 40)] == [0, 0, 9]
    assert {source for *_, source in box.recorded()} == {"user"}
    assert box.lacks == box.warnings == []


@pytest.mark.parametrize(
    ("odds", "column", "warning"),
    [
        (Fraction(2, 5), "1-2", "1-3 is off the end of the stand-in loss table, so its 1-2 column"),
        (Fraction(1, 2), "1-2", None),
        (4, "2-1", None),
        (Fraction(59, 10), "5-1", None),
        (6, "5-1", "6-1 is off the end of the stand-in loss table, so its 5-1 column"),
    ],
)
def test_running_off_the_end_of_a_stand_in_warns(box, odds, column, warning):
    assert box.chart().column(odds).label == column
    assert [text.partition(" is used")[0] for text in box.warnings] == [warning] * bool(warning)


@pytest.mark.parametrize(
    ("theirs", "source", "odds", "too_low"),
    [
        (None, Origin.STAND_IN, Fraction(1, 9), False),
        (None, Origin.RULEBOOK, Fraction(1, 3), True),
        (None, Origin.RULEBOOK, Fraction(1, 2), False),
        ("roll,1-1,2-1\n1-6,0,1", Origin.STAND_IN, Fraction(99, 100), True),
        ("roll,1-1,2-1\n1-6,0,1", Origin.STAND_IN, 1, False),
        ("roll,1-1 or less,2-1\n1-6,0,1", Origin.STAND_IN, Fraction(1, 9), False),
    ],
)
def test_only_a_real_charts_first_column_can_forbid(box, theirs, source, odds, too_low):
    box.losses.source = source
    assert box.chart(theirs).starts_above(odds) is too_low


@pytest.mark.parametrize(
    ("old", "new", "invented"),
    [("", "", True), ("5 to 1", "6 to 1", True), (",1 to 2,", ",1 to 3,", False)],
)
def test_an_exports_columns_are_ours_until_the_lowest_is_changed(box, old, new, invented):
    ours = box.store.ours(box.losses)
    assert box.chart(box.losses.export(ours, ours).replace(old, new)).invented is invented


def test_a_shift_stops_at_either_edge(box):
    chart = box.chart()
    shifted = [chart.shift(chart.column(1), steps).label for steps in range(-2, 4)]
    assert shifted == ["1-2", "1-2", "1-1", "2-1", "5-1", "5-1"]


def test_named_columns_are_found_by_name_in_any_order(box):
    box.losses.columns = NameAxis("foot", "horse", "guns")
    Path("ours/losses.csv").write_text("roll,foot,horse,guns\n1-6,1,2,3")
    assert not needs_columns(box.new_store(), box.losses)
    chart = box.chart("roll,horse,guns,foot\n1-6,20,?,10")
    assert [chart.read(chart.column(name), 1) for name in ("Foot", "horse", "guns")] == [10, 20, 3]


@pytest.mark.parametrize(
    ("odds", "value", "source"),
    [
        (2, 13, "rulebook"),
        (3, 13, "stand-in"),  # the rulebook says nothing of 3-1
        (Fraction(10, 3), 14, "stand-in"),  # 5-1 is 1.5 times this, and this is 1.67 times 2-1
        (Fraction(1, 4), 11, "stand-in"),
    ],
)
def test_our_nearest_column_fills_a_cell_that_is_not_known_yet(box, odds, value, source):
    chart = box.chart("roll,1-4,2-1,3-1,10-3\n1,1,1,1,1\n2,?,？,?,?\n3-6,1,1,1,1")
    column = chart.column(odds)
    assert chart.read(column, 2) == value
    assert box.recorded() == [(f"column {column}, row 2", str(value), source)]
    assert len(box.warnings) == len(box.lacks) == (source == "stand-in")


def test_a_row_that_ours_lacks_is_filled_by_a_stand_in_whatever_our_end_row_is(box):
    chart = box.chart("roll,2-1\n0,?\n1-6,1")
    assert chart.read(chart.column(2), 0) == 13
    assert box.recorded() == [("column 2-1, row 0", "13", "stand-in")]


def test_a_blank_cell_is_asked_for_and_never_filled_with_ours(box):
    chart = box.chart("roll,1-1,2-1\n1-3,,8\n4-6,0,9")
    with pytest.raises(BadInput, match=r"losses\.csv, line 2, column 1-1, row 1-3 is blank"):
        chart.read(chart.column(1), 2)
    assert (box.lacks, box.lookups) == (["losses 1 to 3 1 to 1"], [])
    assert chart.read(chart.column(2), 2) == 8


def test_a_sheets_value_is_recorded_with_its_source(box):
    sheet = box.sheet("town,port\nsian,yes")
    assert [sheet.read(town, WORTH) for town in ("AMOY", "Xian")] == [3, 5]
    assert [sheet.read(town, PORT) for town in ("amoy", "sian", "wuhu")] == [True, True, False]
    assert box.recorded() == [
        ("Amoy worth", "3", "stand-in"),
        ("Sian worth", "5", "reported"),
        ("Amoy port", "yes", "rulebook"),
        ("Sian port", "yes", "user"),
        ("Wuhu port", "no", "stand-in"),
    ]
    assert box.lacks == ["towns Amoy worth", "towns Wuhu port"]


def test_a_search_of_a_sheet_records_nothing(box):
    sheet = box.sheet("town,worth\nIchang,0")
    assert [sheet.peek(town, WORTH) for town in sheet.names] == [3, 5, None, 0]
    assert [sheet.source(town, WORTH) for town in sheet.names] == [
        *("stand-in", "reported", None, "user")
    ]
    assert sheet.peek("ichang", PORT) is sheet.source("ichang", PORT) is None
    assert box.lookups == box.lacks == box.warnings == []


@pytest.mark.parametrize(("town", "column"), [("Wuhu", WORTH), ("Ichang", PORT)])
def test_a_value_that_nobody_knows_is_asked_for(box, town, column):
    box.towns.source = Origin.REPORTED
    sheet = box.sheet("town,worth\nIchang,1")
    assert sheet.get(town, column) is None
    assert (box.lookups, box.lacks) == ([], [f"towns {town} {column.name}"])
    with pytest.raises(BadInput, match=f"the town list has no {column.name} for {town} yet"):
        sheet.read(town.lower(), column)


def test_a_blank_in_a_sheet_hides_our_value_and_no_other(box):
    sheet = box.sheet("town,worth,port\nSian,,yes")
    with pytest.raises(BadInput, match="line 2, Sian's worth is blank"):
        sheet.get("sian", WORTH)
    assert box.lacks == ["towns Sian worth"]
    assert sheet.read("sian", PORT) is True


def test_rows_are_added_and_struck_out(box):
    sheet = box.sheet("town,worth,in play\nAmoy,?,no\nWuhan,2,\nSiang,1,yes\nWuhu,4,?")
    assert list(sheet.names) == ["Sian", "Wuhu", "Wuhan", "Siang"]
    assert box.warnings == ["your town list adds Siang; did you mean Sian?"]
    with pytest.raises(BadInput, match="unknown town"):
        sheet.read("amoy", WORTH)


def in_chart(column, rows):
    return [Lookup("t", "table", column, row, "0", Origin.STAND_IN, two_way=True) for row in rows]


def in_sheet(row, column="worth"):
    return [Lookup("s", "list", row, column, "3", Origin.STAND_IN)]


@pytest.mark.parametrize(
    ("lookups", "sentences"),
    [
        (in_chart("2-1", "4"), ["table read column 2-1, row 4"]),
        (in_chart("2-1", "21"), ["table read column 2-1, rows 1 and 2"]),
        (in_chart("2-1", ["10", "8", "9"]), ["table read column 2-1, rows 8 to 10"]),
        (in_chart("2-1", "124"), ["table read column 2-1, rows 1, 2 and 4"]),
        (
            in_chart("2-1", "1")
            + in_sheet("Amoy")
            + in_chart("3-1", "2")
            + in_sheet("Amoy", "tax"),
            ["table read column 2-1, row 1; column 3-1, row 2", "list check Amoy (worth 3, tax 3)"],
        ),
    ],
)
def test_an_owner_is_told_what_to_look_up(lookups, sentences):
    assert what_to_look_up(lookups) == [f"On your own {sentence}." for sentence in sentences]


@pytest.mark.parametrize(
    ("rows", "last"),
    [
        ("abcdefgh", "h (worth 3)."),
        ("abcdefghi", "and 2 more, which the command line lists with --json."),
    ],
)
def test_a_long_list_to_look_up_is_cut_to_eight_items(rows, last):
    (sentence,) = what_to_look_up(lookup for row in rows for lookup in in_sheet(row))
    assert sentence.split("; ")[6:] == ["g (worth 3)", last]


def test_our_comments_say_where_the_values_came_from(box):
    assert box.store.credits(box.losses) == [
        "Invented, but for one example.",
        "A high roll is good.",
    ]


def test_one_action_sees_one_version_of_a_file(box):
    assert box.sheet("town,worth\nAmoy,7").read("amoy", WORTH) == 7
    assert box.sheet("town,worth\nAmoy,8").read("amoy", WORTH) == 7
    box.chart()
    assert box.store.used == {"towns": b"town,worth\nAmoy,7"}
    box.store.forget()
    assert box.store.used == {}
    assert box.sheet().read("amoy", WORTH) == 8


def test_a_saved_game_is_judged_by_the_files_that_it_holds(box):
    box.store = box.store.holding({"towns": b"town,worth\nAmoy,7"})
    assert box.sheet("town,worth\nAmoy,8").read("amoy", WORTH) == 7
    assert box.chart("roll,1-1,2-1\n1-6,0,1").invented


def test_only_a_folder_that_was_named_must_exist(box):
    for store in (box.new_store(), box.new_store(None), box.new_store("")):
        assert store.existing() is store
    with pytest.raises(BadInput, match="there is no folder mien"):
        box.new_store("mien").existing()


def test_a_named_folder_comes_before_the_environments_and_that_before_the_default(box, monkeypatch):
    monkeypatch.setenv("CHINAWAR_CHARTS", "~/set")
    assert box.store.path(box.towns) == Path("mine/toy/towns.csv")
    assert box.new_store(None).path(box.towns) == Path.home() / "set/toy/towns.csv"
    assert (charts_folder("mine"), charts_folder()) == (Path("mine"), Path.home() / "set")
    monkeypatch.delenv("CHINAWAR_CHARTS")
    assert charts_folder().parts[-2:] == ("chinawar", "charts")


@pytest.mark.parametrize(
    ("typed", "headings"),
    [
        ("1-1 2:1", ["1 to 1", "2 to 1"]),
        ("3 to 1 or more  2 to 1 ≤ 1/1", ["3 to 1 or more", "2 to 1", "1 to 1 or less"]),
        ("1 - 1, 3 : 2; 2-1+,", ["1 to 1", "3 to 2", "2 to 1 or more"]),
        ("9-1 10-1", ["9 to 1", "10 to 1"]),
    ],
)
def test_column_headings_on_one_line(box, typed, headings):
    assert read_columns(box.losses, typed) == headings


@pytest.mark.parametrize(
    ("typed", "words"),
    [("1-1", "every column's"), ("1-1 3-1 2-1", "out of order"), ("1-1 2-2", "cover the same")],
)
def test_column_headings_that_will_not_do(box, typed, words):
    with pytest.raises(BadInput, match=words):
        read_columns(box.losses, typed)


def test_a_typed_value_is_checked_against_its_column(box):
    assert [checked(box.towns, "Port", text) for text in ("Y", "?")] == ["yes", "?"]
    assert checked(box.losses, "", "3.0") == "3"
    with pytest.raises(BadInput, match="not a whole number"):
        checked(box.towns, "worth", "y")


def files():
    found = Path("mine/toy").glob("[!.]*")
    return {path.name: path.read_text(encoding="utf-8").splitlines() for path in found}


def test_a_learned_chart_holds_nothing_of_ours(box):
    assert needs_columns(box.store, box.losses)
    assert set_columns(box.store, box.losses, ["1 to 1", "2 to 1"], again=False) is None
    assert not needs_columns(box.store, box.losses)
    set_values(box.store, box.losses, {"6": {"2 to 1": "0"}})
    learned = ["roll,1 to 1,2 to 1", "1 to 2,?,?", "3 to 5,?,?", "6,?,0"]
    assert files() == {"losses.csv": learned}
    assert box.chart().read(box.chart().column(2), 6) == 0


def test_columns_are_asked_for_only_if_they_are_invented(box):
    box.losses.source = Origin.RULEBOOK
    assert not needs_columns(box.store, box.losses)
    assert not needs_columns(box.store, box.towns)


def test_an_owners_columns_are_replaced_only_on_purpose_and_then_kept(box):
    box.chart("\n".join(old := ["roll,1 to 1,2 to 1", "1 to 6,4,5", ""]))
    new = ["2 to 1 or less", "3 to 1"]
    set_columns(box.store, box.losses, new, again=False)
    assert files() == {"losses.csv": old[:2]}
    assert set_columns(box.store, box.losses, new, again=True) == Path("mine/toy/losses.csv.1.bak")
    assert files() == {
        "losses.csv": ["roll,2 to 1 or less,3 to 1", "1 to 6,5,?"],
        "losses.csv.1.bak": old[:2],
    }


def test_an_amended_sheet_keeps_the_owners_values_and_struck_rows(box):
    box.sheet(old := "town,worth,in play\nAmoy,7,no")
    set_values(box.store, box.towns, {"Sian": {"port": "yes"}, "Ichang": {"worth": "1"}})
    assert files() == {
        "towns.csv": [
            "town,worth,port,in play",
            "Amoy,7,?,no",
            "Sian,?,yes,yes",
            "Wuhu,?,?,yes",
            "Ichang,1,?,yes",
        ],
        "towns.csv.1.bak": old.splitlines(),
    }


def test_a_name_past_ascii_is_saved_so_that_a_spreadsheet_can_read_it(box):
    set_values(box.store, box.towns, {"Lüshun": {"worth": "1"}})
    assert box.store.path(box.towns).read_bytes().startswith(b"\xef\xbb\xbftown,")
    assert box.sheet().read("Lüshun", WORTH) == 1


def test_every_value_of_a_row_can_be_set_at_once_in_a_new_folder(box):
    box.store = box.new_store("new/folder")
    set_values(box.store, box.towns, {"Amoy": {"worth": "9", "port": "no", "in play": "yes"}})
    assert (box.sheet().read("amoy", WORTH), box.sheet().read("amoy", PORT)) == (9, False)


@pytest.mark.parametrize(
    ("slip", "words"), [({"2 to 1": "many"}, "not a whole"), ({"3 to 1": "1"}, "just changed")]
)
def test_all_the_values_are_saved_or_none(box, slip, words):
    box.chart(old := "roll,1 to 1,2 to 1\n1 to 3,4,5\n4 to 6,6,7")
    with pytest.raises(BadInput, match=words):
        set_values(box.store, box.losses, {"1 to 3": {"1 to 1": "0"}, "4 to 6": slip})
    assert files() == {"losses.csv": old.splitlines()}


def test_what_another_program_has_just_saved_is_not_lost(box):
    box.sheet()
    set_values(box.new_store(), box.towns, {"Amoy": {"worth": "7"}})
    set_values(box.store, box.towns, {"Sian": {"worth": "8"}})
    assert [box.sheet().read(town, WORTH) for town in ("amoy", "sian")] == [7, 8]


def test_a_file_that_stays_locked_is_a_failure_that_can_be_explained(box, monkeypatch):
    def held(path, timeout):
        raise Timeout(str(path))

    monkeypatch.setattr(amending, "FileLock", held)
    with pytest.raises(FileFailure, match="another program is holding"):
        set_values(box.store, box.towns, {"Amoy": {"worth": "7"}})


def test_a_column_that_says_or_more_has_no_end(box):
    Path("ours/losses.csv").write_text(LOSSES.replace("5 to 1", "5 to 1 or more"))
    assert (box.chart().column(9).label, box.warnings) == ("5-1", [])


def test_gaps_go_untold_only_while_they_are_ignored(box):
    with box.store.ignoring_gaps():
        box.sheet().get("Wuhu", WORTH)
    assert box.lacks == []
    box.sheet().get("Wuhu", WORTH)
    assert box.lacks == ["towns Wuhu worth"]


def test_a_heading_covers_both_its_ends(box):
    row = box.chart().row(4)
    assert [row.covers(roll) for roll in (2, 3, 5, 6)] == [False, True, True, False]


def test_a_sheet_goes_on_under_its_repeated_headings(box):
    sheet = box.sheet("town,worth,port\nAmoy,4,no\ntown,worth,port\nWuhu,9,yes\n")
    assert sheet.get("Wuhu", WORTH) == 9


@pytest.mark.parametrize(("roll", "warned"), [(0, True), (1, False), (6, False), (7, True)])
def test_only_a_roll_past_a_stand_ins_rows_is_warned_of(box, roll, warned):
    box.chart().row(roll)
    assert bool(box.warnings) is warned


def test_an_owners_open_ended_heading_keeps_its_label(box):
    chart = box.chart("roll,1 to 1,2 to 1 or more\n1 to 6,1,2\n")
    chart.read(chart.column(9), 1)
    assert box.lookups[0].cell == "column 2-1, row 1-6"


def test_a_kept_copy_serves_only_where_the_owner_has_no_file(box):
    copies = {"losses": b"roll,1 to 1,2 to 1\n1 to 6,7,8\n", "towns": b"town,worth\nAmoy,9\n"}
    towns = box.sheet("town,worth\nAmoy,4\n")
    assert box.chart().invented  # ours has been read already
    box.store.fall_back_on(copies)
    chart = box.chart()
    assert (chart.read(chart.column(2), 3), box.sheet().read("amoy", WORTH)) == (8, 4)
    assert (towns.read("amoy", WORTH), box.store.used["losses"]) == (4, copies["losses"])


def test_a_kept_copy_fills_the_gaps_in_the_owners_file(box):
    copies = {
        "losses": b"roll,1 to 1,2 to 1\n1 to 6,7,8\n",
        "towns": b"town,worth\nAmoy,9\nZed,2\n",
    }
    box.chart("roll,1 to 1,2 to 1,3 to 1\n1 to 6,5,?,6\n")
    box.sheet("town,worth\nAmoy,?\nYon,3\n")
    box.store.fall_back_on(copies)
    chart, towns = box.chart(), box.sheet()
    assert [chart.read(column, 3) for column in chart.columns] == [5, 8, 6]
    assert [towns.read(name, WORTH) for name in ("amoy", "zed", "yon")] == [9, 2, 3]
    kept = dict(box.store.used)
    box.store.fall_back_on(kept)
    box.chart(), box.sheet()
    assert box.store.used == kept


def test_odds_may_be_given_as_they_are_written(box):
    assert box.chart().column("2-1").label == "2-1"


def test_only_an_owners_end_row_that_no_die_needs_is_dropped(box):
    Path("ours/losses.csv").write_text("roll,1 to 1,2 to 1\n0,1,1\n1 to 6,2,2\n7,3,3\n")
    assert amending.spare_rows(box.store, box.losses) == []
    set_columns(box.store, box.losses, ["1 to 1", "2 to 1"], again=False)
    assert amending.spare_rows(box.store, box.losses) == ["0", "7"]
    amending.drop_row(box.store, box.losses, "0")
    assert [row.label for row in box.chart().rows] == ["1-6", "7"]
    assert "\n0," in Path("mine/toy/losses.csv.1.bak").read_text()


@pytest.mark.parametrize(
    ("below", "is_note"),
    [
        ("Ports are blue, towns red", True),  # five words that a comma has split
        ("Wuhu is inland, 9, no, as printed", False),
        ("Old Kiu Kiang walled town,?,?", False),
        ("New Kiu Kiang, far", False),
    ],
)
def test_a_sentence_under_a_sheet_is_a_note_and_a_long_name_is_not(box, below, is_note):
    header, row = (Row(1, tuple(map(str.strip, s.split(",")))) for s in ("town,worth,port", below))
    assert box.towns.is_note(row, header, box.store.ours(box.towns)) is is_note


def test_a_long_row_of_a_sheet_with_a_bad_value_is_refused_and_not_taken_for_a_note(box):
    with pytest.raises(BadInput, match="Old Kiu Kiang's worth"):
        box.sheet("town,worth,port\nOld Kiu Kiang,a lot,perhaps\n").get("Amoy", WORTH)


def test_a_row_typed_with_other_separators_is_read(box):
    sheet = box.sheet("town,worth,port\nAmoy,4,no\nWuhu;9;yes\n")
    assert (sheet.get("Wuhu", WORTH), sheet.get("Wuhu", PORT)) == (9, True)


@pytest.mark.parametrize("note", ["Printed in Shanghai", "See 4 5 6 on the card"])
def test_a_note_as_wide_as_a_row_or_with_numbers_in_it_raises_no_doubt(box, note):
    chart = box.chart(f"roll,1 to 1,2 to 1\n1 to 6,7,8\n{note}\n")
    assert (chart.read(chart.column(2), 3), box.warnings) == (8, [])


def test_a_line_of_values_with_no_roll_is_doubted(box):
    chart = box.chart("roll,1 to 1,2 to 1\n1 to 6,7,8\nseven 8 9\n")
    chart.read(chart.column(2), 3)
    assert ["is not read" in warning for warning in box.warnings] == [True]


def test_named_rows_are_never_spare(box):
    box.losses.rows = NameAxis("foot", "horse")
    Path("ours/losses.csv").write_text("roll,1 to 1\nfoot,1\nhorse,2\n")
    Path("mine/toy/losses.csv").write_text("roll,1 to 1,2 to 1\nfoot,3,4\nhorse,5,6\n")
    assert amending.spare_rows(box.new_store(), box.losses) == []


@pytest.mark.parametrize("headings", ["1 to 1,2 to 1,6 to 1", "1 to 1,3 to 1,6 to 1"])
def test_an_exports_values_stay_ours_when_a_column_is_cut_and_others_renamed(box, headings):
    ours = box.store.ours(box.losses)
    corner = box.losses.export(ours, ours).partition(",1 to 2")[0]
    chart = box.chart(f"{corner},{headings}\n1 to 2,12,13,14\n3 to 5,22,23,24\n6,32,33,34\n")
    assert [chart.read(column, 6) for column in chart.columns] == [32, 33, 34]
    assert {lookup.source for lookup in box.lookups} == {Origin.STAND_IN}
