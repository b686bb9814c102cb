"""Made-up charts and sheets, saved in every way that people save them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from chinawar import BadInput
from chinawar.files import decode
from chinawar.tables import Chart, Column, NumberAxis, OddsAxis, Sheet
from chinawar.testing import run

CLEAN = """\
roll,1 to 1,2 to 1,3 to 1,5 to 1
1,AE,1/2AE,AR,NE
2,1/2AE,AR,NE,EX
3,AR,NE,EX,DR
4,NE,EX,1/2EX,DE
5,EX,DR,DR,DE
6,DR,DE,DS,DS
"""
HEADER, *BODY = CLEAN.splitlines()
ATTACK = "ccw attack kmt 4+3 2 --charts mine --json --dice 1,"


def save(content, name="mine/ccw/kmt-crt.csv"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def headed(heading):
    return re.sub(r"(\d) to (\d)", heading, CLEAN)


def each_line(change):
    return "\n".join(map(change, CLEAN.splitlines()))


def values(command="charts show ccw kmt-crt --charts mine --json"):
    cells = run(command).json["cells"]
    return [(c["row"][0], c["column"][:6], c["value"], c["source"]) for c in cells]


HALVES = CLEAN.replace("1/2", "½ ")
SAME = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "markdown": each_line(lambda s: f"| {s.replace(',', ' | ')} |").replace("\n", "\n|---|\n", 1),
    "lined up": CLEAN.replace(",", "    "),
    "single spaces": headed(r"\1-\2").replace(",", " "),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "quoted": each_line(lambda s: '"' + s.replace(",", '", "') + '"'),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "lower case": CLEAN.lower(),
    "spaces": CLEAN.replace(",", " ,\u00a0").replace("AE", "AE\u200b"),
    "title with commas": f"KMT attacks, 2nd edition, 1990\n;;;;\n{CLEAN.replace(',', ';')}",
    "title and footnotes": f"Table 1,,,,\n,Odds,,,\n{CLEAN},,,,\nAE,attacker gone,,,\nSee 16.7\n",
    "empty columns": each_line(lambda s: f",{s.replace(',', ',,')},,"),
    "title beside": "KMT\n" + each_line(lambda s: f",{s}"),
    "empty corner": CLEAN.removeprefix("roll"),
    "no corner": CLEAN.removeprefix("roll,"),
    "column of notes": each_line(lambda s: f"{s},checked"),
    "headings twice": CLEAN.replace("\n4,", f"\n{HEADER}\n4,"),
    "rows upwards": "\n".join([HEADER, *BODY[::-1]]),
    "roll on the right": each_line(lambda s: "{2},{0}".format(*s.partition(","))),
    "decimal rolls": re.sub(r"(?m)^(\d),", r"\1.0,", CLEAN),
    "open ends": CLEAN.replace(",1 to 1", ",≤ 1:1").replace("5 to 1", "5-1+").replace("6,", "≥6,"),
    "in words": CLEAN.replace("1 to 1", "1 to 1 or less").replace("5 to 1", "5 to 1 OR MORE"),
    **{f"odds {h}": headed(h) for h in (r"\1-\2", r"\1:\2", r"\1/\2", r"\1 – \2", r"'\1-\2")},
    **{f"odds {h}": headed(h) for h in (r'="\1-\2"', r"\1:0\2", r"0\1:0\2:00", r"\1:0\2:00 AM")},
    **{name: HALVES.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
}


@pytest.mark.parametrize("form", SAME)
def test_every_ordinary_form_reads_the_same(form):
    save(SAME[form])
    headings = HEADER.split(",")[1:]
    assert values() == [
        (row[0], heading, value, "user")
        for row in (line.split(",") for line in BODY)
        for heading, value in zip(headings, row[1:], strict=True)
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        *(
            (headed(date), "became dates")
            for date in (
                r"\2-Mar",
                r"Mar-0\1",
                r"\1/\2/2026",
                r"2026-0\1-0\2",
                r"0\2. Mär",
                r"4608\1",
            )
        ),
        (CLEAN.replace("1/2EX", "DX"), "line 5, column 3-1, row 4: 'DX' is not allowed"),
        (CLEAN.replace("1/2EX", "DX"), "AE, 1/2AE, AR, NE, EX, 1/2EX, DR, DE, DS"),
        (CLEAN.replace("1/2EX", ""), "column 3-1, row 4 is blank"),
        (CLEAN.replace("4,NE,", "4,"), "fewer cells"),
        (CLEAN.replace("4,NE,", "4,NE,NE,"), "more cells"),
        (CLEAN.replace("2 to 1", "3 to 1"), "cover the same"),
        (CLEAN.replace("2 to 1", "21 to 1"), "out of order"),
        (CLEAN.replace("2 to 1", "two"), "cannot read the heading 'two'"),
        (CLEAN.replace("2 to 1", "2 to 1+"), "open-ended"),
        (CLEAN.replace("\n6,", "\nsix,"), "line 7: cannot read the heading 'six'"),
        ("\n".join([HEADER, *BODY[:5]]), "nothing is headed 6"),
        ("\n".join([HEADER, *BODY[1:]]), "nothing is headed 1"),
        ("\n".join([HEADER, *BODY[:2], *BODY[3:]]), "nothing is headed 3"),
        ("\n".join(BODY), "no row holds the column headings"),
        (HEADER, "nothing under the headings"),
        ("", "empty"),
        (b"PK\x03\x04 a workbook", "save it as CSV"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_faulty_chart_names_its_file_and_the_cause(content, words):
    save(content)
    ran = run(ATTACK + "4")
    assert (ran.status, ran.json["error"]["kind"]) == (2, "input")
    text = ran.json["error"]["reasons"][0]["text"]
    assert "kmt-crt.csv" in text
    assert words in text


def test_a_blank_cell_leaves_the_others_working():
    save(CLEAN.replace("1/2EX", ""))
    assert run(ATTACK + "5").json["outcome"]["result"] == "DR"
    assert run("charts check --charts mine").status == 2


def test_a_cell_not_known_yet_takes_the_nearest_stand_in_and_says_so():
    ours = {
        (row, column): value for row, column, value, _ in values("charts show ccw kmt-crt --json")
    }
    save("roll,1 to 1,9 to 1\n1 to 3,AE,AE\n4,AE,?\n5 to 6,AE,AE")
    verdict = run("ccw attack kmt 9 1 --dice 1,4 --charts mine --json").json
    assert verdict["outcome"]["result"] == ours["4", "6 to 1"]
    assert verdict["charts"][0]["cell"] == "column 9-1, row 4"
    assert verdict["charts"][0]["source"] == "stand-in"


def test_no_stand_ins_says_what_to_look_up():
    ran = run("ccw attack kmt 4+3 2 --dice 1,5 --no-stand-ins")
    assert ran.status == 2
    assert "column 3-1, row 5" in ran.words
    save(CLEAN)
    assert run(ATTACK + "5 --no-stand-ins").status == 0


def test_the_folder_may_come_from_the_environment_or_be_the_default(monkeypatch):
    save(CLEAN)
    line = "ccw attack kmt 4+3 2 --dice 1,4 --json"
    monkeypatch.setenv("CHINAWAR_CHARTS", "mine")
    assert run(line).json["charts"][0]["source"] == "user"
    monkeypatch.delenv("CHINAWAR_CHARTS")
    monkeypatch.setenv("HOME", str(Path.cwd()))
    assert run(line).json["charts"][0]["source"] == "stand-in"
    assert run("charts import ccw mine").status == 0
    assert run(line).json["charts"][0]["source"] == "user"


def test_a_mistyped_folder_is_not_taken_for_an_empty_one():
    assert "there is no folder" in run("ccw attack kmt 4 2 --charts mien").words


def test_an_export_is_not_passed_off_as_the_owners():
    run("charts export ccw mine")
    path = Path("mine/ccw/kmt-crt.csv")
    assert ",3 to 1," in path.read_text()
    assert {source for *_, source in values()} == {"stand-in"}
    assert run("ccw attack kmt 1 9 --charts mine").status == 0
    path.write_text(path.read_text().replace("\n1,AE", "\n1,DS"))
    assert [source for *_, source in values()].count("user") == 1
    path.write_text(path.read_text().replace("6 to 1", "7 to 1"))
    assert run("ccw attack kmt 1 9 --charts mine").status == 0
    path.write_text(re.sub(r" \(.*\)", "", path.read_text()))
    assert {source for *_, source in values()} == {"user"}


def test_a_copy_of_another_releases_stand_in_is_not_taken_for_the_owners():
    save(CLEAN.replace("roll", "roll (copy of ours v1: ...)"))
    assert "cannot be told from ours" in run(ATTACK + "4").words


def test_an_export_overwrites_nothing():
    path = save(CLEAN)
    assert "Left" in run("charts export ccw mine").out
    assert path.read_text() == CLEAN


def test_an_import_is_checked_first_and_keeps_what_it_replaces():
    path = save(CLEAN)
    save(CLEAN.replace("DS", "DX"), "typo.csv")
    assert run("charts import ccw kmt-crt typo.csv --charts mine").status == 2
    assert list(path.parent.iterdir()) == [path]
    for result in ("DE", "DR"):
        save(CLEAN.replace("DS", result), "new/KMT-CRT.csv")
        assert run("charts import ccw new/KMT-CRT.csv --charts mine").status == 0
    kept = [file.read_text() for file in sorted(path.parent.iterdir())]
    assert kept == [CLEAN.replace("DS", "DR"), CLEAN, CLEAN.replace("DS", "DE")]


def test_an_import_needs_a_file_and_a_chart():
    assert run("charts import ccw kmt-crt absent.csv").status == 1
    save(CLEAN, "table.csv")
    assert "which chart is table.csv?" in run("charts import ccw table.csv").words


def test_list_and_check_show_what_is_the_owners_and_what_is_not_read():
    save(CLEAN.replace("1/2EX", "?"))
    save(CLEAN, "mine/ccw/kmt-crt.csv.txt")
    first = run("charts list ccw --charts mine --json").json["charts"][0]
    assert (first["chart"], first["values"]) == ("kmt-crt", {"user": 23, "unknown": 1})
    words = run("charts check ccw --charts mine").words
    assert "23 of its 24 values are yours" in words
    assert "kmt-crt.csv.txt is not read" in words


def sheet(text):
    save(text, "mine/ccw/terrain.csv")
    cells = run("charts show ccw terrain --charts mine --json").json["cells"]
    return {(cell["row"], cell["column"]): (cell["value"], cell["source"]) for cell in cells}


def test_a_sheet_is_replaced_value_by_value():
    cells = sheet("Terrain;Defense Times;notes\nROUGH;1,5;from the box\nmarsh;?;\npaddy;2;")
    assert cells["rough", "defense times"] == ("1.5", "user")
    assert cells["rough", "defense plus"][1] == "stand-in"
    assert cells["swamp", "defense times"][1] == "stand-in"
    assert cells["paddy", "defense plus"] == ("?", "unknown")
    assert (
        "no defense plus or move cost for paddy"
        in run("ccw attack kmt 4 2 --terrain paddy --charts mine").words
    )


def test_a_row_can_be_struck_out_and_a_doubtful_one_is_noticed():
    sheet("terrain,in play,defense times\nswamp,no,?\nrought,yes,2")
    assert "unknown terrain" in run("ccw attack kmt 4 2 --terrain swamp --charts mine").words
    assert "did you mean rough?" in run("ccw attack kmt 4 2 --terrain rough --charts mine").words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("terrain,defense times,defence plsu\nrough,2,0", "Did you mean defense plus"),
        ("defense times,defense plus\n2,0", "no column names the rows"),
        ("terrain,defense times\nrough,0", "line 2, rough's defense times: 0 is too low"),
        ("terrain,defense times\nrough,2\nRough,3", "two rows for rough"),
        ("terrain,defense times,defense plus\nrough,,1", "rough's defense times is blank"),
        ("terrain,defense times\nrough,", "rough's defense times is blank"),
    ],
)
def test_a_faulty_sheet(text, words):
    save(text, "mine/ccw/terrain.csv")
    ran = run("ccw attack kmt 4 2 --terrain rough --charts mine")
    assert ran.status == 2
    assert words in ran.words


def test_an_export_holds_no_formula_or_date():
    sheet("terrain,defense times\n=cmd(),2\n3-1,2")
    run("charts export ccw out --charts mine")
    names = [line.split(",")[0] for line in Path("out/ccw/terrain.csv").read_text().splitlines()]
    assert names[-2:] == ["'=cmd()", "'3-1"]


def losses():
    return Chart(
        "losses", "loss table", columns=OddsAxis(), rows=NumberAxis(), cells=Column("loss", int)
    )


def towns(**shape):
    columns = [Column("worth", int), Column("tax", int)]
    return Sheet("towns", "town list", key="town", columns=columns, **shape)


LOSSES = "roll,1 to 1,2 to 1\n1,3,4\n2,5,6\n"
TOWNS = "town,worth,tax\nAmoy,3,4\nSian,5,6\n"


def in_force(table, ours, theirs):
    return table.load_theirs(theirs.encode(), "mine.csv", table.load_ours(ours.encode()))


def printed(table, ours, theirs):
    """Each row on a line, with a star on the values that are not the owner's."""
    rows = table.layout(in_force(table, ours, theirs)).rows
    return [
        " ".join([name, *(text + "*" * (cell.source != "user") for text, cell in cells)])
        for name, cells in rows.items()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "roll,2-1,1-1\n1,8,7\n2,0,9",
        ",2-1,1-1\n1,8,7\n2,0,9",
        "1-1,roll,2-1\n7,1,8\n9,2,0",
        "1-1,2-1\n1,7,8\n2,9,0\nSee 16.7",
        "roll,1-1,2-1,,\n1,7,8,,\n2,9,0,,",
        "roll,1-1,notes,2-1,page\n1,7,ok,8,top\n2,9,ok,0,",
        "roll,1-1,2-1,notes\n1,7,8\n2,9,0,checked",
        "Losses,best at,3-1,or so\nroll,1-1,2-1\n1,7,8\n2,9,0",
        "roll,1-1,2-1\n1,7,8\nKey,7 is seven steps\n2,9,0",
        "Table,4\n" * 19 + "roll,1-1,2-1\n1,7,8\n2,9,0",
        "Losses\n,roll,1-1,2-1\n,1,7,8\n,2,9,0",
        "Losses\n,die,1-1,2-1\n,1,7,8\n,2,9,0",
        "Losses,in steps\n,,roll,1-1,2-1\n,,1,7,8\n,,2,9,0",
    ],
)
def test_a_chart_of_numbers_is_found_among_titles_and_notes(text):
    assert printed(losses(), LOSSES, text) == ["1 7 8", "2 9 0"]


def test_a_chart_may_have_one_column_or_one_row():
    assert printed(losses(), LOSSES, "roll,1-1\n1,7\n2,?") == ["1 7", "2 ?"]
    assert printed(losses(), LOSSES, "1-1,2-1\n1,7,8") == ["1 7 8"]


def test_a_corner_that_reads_as_a_heading_is_still_the_corner():
    assert printed(losses(), LOSSES, "16.3/4,1-1,2-1\n1,7,8") == ["1 7 8"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Losses\nroll,1-1,2-1\n1,7,8,9", "mine.csv, line 3: there are more cells"),
        ("Losses\nroll,1-1,two\n1,7,8", "mine.csv, line 2: cannot read the heading 'two'"),
        ("roll,1-1,2-1\n1,7,8\nsix,9,?", "line 3: cannot read the heading 'six'"),
        ("roll,1-1,2-1\n1,7,8\n2,x,x", "line 3, column 1-1, row 2: 'x' is not"),
        ("roll,1-1,2-1\n1,7,8\n1,9,0", "among the rows: the headings 1 and 1 cover the same"),
        ("roll,1-1,2-1\n1-Feb,7,8", "became dates"),
        ("Table,4\n" * 20 + LOSSES, "no row holds the column headings"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_in_a_chart_is_placed(text, words):
    with pytest.raises(BadInput, match=words):
        printed(losses(), LOSSES, text)


def test_no_cell_of_a_short_row_is_trusted():
    content = in_force(losses(), LOSSES, "roll,1-1,2-1\n1,7\n2,9,0")
    cells = list(losses().layout(content).cells())
    assert [cell.value for cell in cells] == [None, None, 9, 0]
    assert ["fewer cells" in cell.slip for cell in cells] == [True, True, False, False]
    assert {cell.source for cell in cells} == {"user"}


def test_the_first_five_faulty_rows_are_listed_together():
    with pytest.raises(BadInput) as caught:
        printed(losses(), LOSSES, "roll,1-1\n" + "".join(f"{n},x\n" for n in range(1, 8)))
    assert re.findall(r"row (\d)", str(caught.value)) == list("12345")


@pytest.mark.parametrize(
    "text",
    [
        "town,worth\nAmoy,7",
        "worth,Town\n7,amoy",
        "tax,worth,town\n?,7,Amoy",
        "place,worth\nAmoy,7",
        ",worth\nAmoy,7",
        "Towns,by town\ntown,worth\nAmoy,7",
        "Listed by,town\ntown,worth\nAmoy,7",
        "Worth,and more\ntown,worth\nAmoy,7",
        "town,worth\nThe coast\nAmoy,7\nTOWN,WORTH\nSian,?",
        "town,worth\nSee over,\nAmoy,7\nSee over,",
        "town,,worth,Source\nAmoy,checked,7,the map",
        "town,worth,notes\nAmoy,7\nSian,?,torn",
        "town,worth,in play\nAmoy,7,",
        "town,worth\nAmoy,7,,",
        "Towns\n,town,worth\n,Amoy,7",
    ],
)
def test_a_sheet_is_found_among_titles_and_notes(text):
    assert printed(towns(), TOWNS, text) == ["Amoy 7 4* yes", "Sian 5* 6* yes"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("town,size\nAmoy,7", "the town list has town, worth, tax and in play"),
        ("Towns\ntown,worth,Worth\nAmoy,7,8", "line 2: two columns have the same heading"),
        ("town,worth\nAmoy,7,8", "line 2: more cells than headings"),
        ("town,worth,tax\nAmoy,7", "line 2: fewer cells than headings"),
        ("worth,tax,town\n7,8", "line 2: fewer cells than headings"),
        ("town,worth\n,7", "line 2: each row needs a town of its own"),
        ("town,worth\nAmoy,7\nAmoy,8", "line 3: each row needs a town of its own"),
        ("town,worth\nWuhu,7\nWUHU,8", "two rows for WUHU"),
        ("town,worth\nSian,7\nXian,8", "two rows for Sian"),
    ],
)
def test_a_fault_in_a_sheet_is_placed(text, words):
    with pytest.raises(BadInput, match=words):
        printed(towns(aliases={"xian": "Sian"}), TOWNS, text)


def test_a_sheet_with_fixed_rows_takes_no_others_and_strikes_none_out():
    sheet = towns(fixed=True)
    assert printed(sheet, TOWNS, "town,tax\nsian,0") == ["Amoy 3* 4*", "Sian 5* 0"]
    with pytest.raises(BadInput, match="your town list: unknown town 'Wuhu'"):
        printed(sheet, TOWNS, "town,tax\nWuhu,0")
    with pytest.raises(BadInput, match="unknown column 'in play'"):
        printed(sheet, TOWNS, "town,tax,in play\nSian,0,no")


def test_an_added_row_is_doubted_only_if_it_is_like_one_of_ours():
    sheet = towns()
    content = in_force(sheet, TOWNS, "town,worth\nAmoy,1\nAmoyy,1\nSinan,1\nSuan,1")
    assert [doubt.split("adds ")[1] for doubt in sheet.doubts(content)] == [
        "Amoyy; did you mean Amoy?",
        "Sinan; did you mean Sian?",
    ]


def test_values_are_checked_against_each_other_in_the_rows_in_play():
    def check(rows):
        return (name for name, row in rows.items() if (row["tax"] or 0) < row["worth"])

    sheet = towns(check=check)
    assert printed(sheet, TOWNS, "town,worth,in play\nAmoy,9,no")[0] == "Amoy 9 4* no"
    with pytest.raises(BadInput) as caught:
        printed(sheet, TOWNS, "town,worth\nAmoy,9\nSian,6\n" + "".join(f"{t},1\n" for t in "VWXYZ"))
    assert str(caught.value).splitlines() == [f"mine.csv: {town}" for town in ("Amoy", *"VWXY")]


def exported(table, ours, theirs=None):
    content = in_force(table, ours, theirs) if theirs else table.load_ours(ours.encode())
    return table.export(content, table.load_ours(ours.encode()))


@pytest.mark.parametrize(
    ("make", "ours", "rows"),
    [(losses, LOSSES, ["1 3* 9", "2 5* 6*"]), (towns, TOWNS, ["Amoy 3* 9 yes", "Sian 5* 6* yes"])],
    ids=["chart", "sheet"],
)
def test_in_an_export_only_what_was_changed_is_the_owners(make, ours, rows):
    table = make()
    copy = exported(table, ours).replace(",4", ",9")
    assert printed(table, ours, copy) == printed(table, ours, copy.upper()) == rows
    assert "(copy of ours" in exported(table, ours, copy)
    checked = re.sub(r" \(.*\)", "", copy)
    assert printed(table, ours, checked) == [row.replace("*", "") for row in rows]
    assert exported(table, ours, checked) == checked
    with pytest.raises(BadInput, match="no longer ships"):
        printed(table, ours.replace("5", "7"), copy)


def test_a_bracket_does_not_hide_where_the_rows_are_named():
    copy = exported(towns(), TOWNS).splitlines()[0].split(",")[0]
    assert printed(towns(), TOWNS, f"worth,tax,{copy}\n3,9,Amoy")[0] == "Amoy 3* 9 yes"


def test_an_export_of_the_owners_chart_has_no_bracket_even_with_gaps():
    assert exported(losses(), LOSSES, "die,1-1,3:1+\n1-2,?,0") == (
        "roll,1 to 1,3 to 1 or more\n1 to 2,?,0\n"
    )


@pytest.mark.parametrize(("rows", "source"), [(1, "user"), (9, "user"), (10, "stand-in")])
def test_a_large_chart_that_matches_ours_is_a_copy_and_a_small_one_may_be_chance(rows, source):
    text = "roll,1-1,2-1\n" + "".join(f"{n},1,2\n" for n in range(rows))
    cells = losses().layout(in_force(losses(), text, text)).cells()
    assert {cell.source for cell in cells} == {source}


SEVEN = f"{CLEAN}7,DE,DS,DS,DS\n"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{CLEAN}7{gap}DE{gap}DS{gap}DS{gap}DS\n" for gap in (" ", "  ", ";", "\t", " | ")),
        f"{CLEAN}7 DE DS DS DS,,,,\n",
        re.sub(r"(\d) to (\d)", r"\1-\2", SEVEN).replace(",", " ") + "Higher odds, last column.\n",
        re.sub(r"(\d) to (\d)", r"\1-\2", SEVEN).replace(",", " ") + "A note.  Then; another.\n",
    ],
)
def test_a_row_typed_with_other_separators_is_read(text):
    save(text)
    assert run(f"{ATTACK}6 --leader 1").json["charts"][0]["cell"] == "column 3-1, row 7"


@pytest.mark.parametrize(
    ("text", "line"), [(f"{CLEAN}7 DE DS DS\n", 8), (f"0,AE,AE,AE,AE\n{CLEAN}", 1)]
)
def test_a_row_that_cannot_be_read_is_named(text, line):
    save(text)
    ran = run(f"{ATTACK}4")
    assert (ran.status, f"kmt-crt.csv, line {line}:" in ran.words) == (2, True)


def test_a_line_that_may_be_a_row_is_named_in_the_verdict_and_notes_by_the_check():
    save(f"KMT\n{CLEAN}seven DE DS DS DS\n1 die is thrown for each attack\n")
    (warning,) = run(f"{ATTACK}4").json["warnings"]
    assert "line 9 of your KMT table" in warning
    assert "are on line 1, 9 and 10" in run("charts check ccw --charts mine").words


PROVINCES = "province,resource,forage\n{},7,3\n{},5,2\n{},4,2\n"
KIANGSU = "warlords province kiangsu --charts mine --json"
PLAIN = PROVINCES.format("Kiangsu", "Chekiang", "Hunan")


@pytest.mark.parametrize(
    "content",
    [
        PROVINCES.format("江苏", "浙江", "湖南").encode("gbk"),
        PROVINCES.format("江蘇", "浙江", "湖南").encode("big5"),
        PROVINCES.format("江蘇", "浙江", "湖南").encode("utf-16"),
        *(
            PLAIN.replace("Kiangsu", name)
            for name in ("Kiangsu (Jiangsu)", "Jiangsu/Kiangsu", "江苏 Kiangsu", "Chiang-su")
        ),
        PLAIN.replace("Kiangsu,7,3", "Kiangsu 7 3"),
        PLAIN.replace("Kiangsu,7,3", "Kiangsu;7;3,,"),
        PLAIN + "江苏,7,3\n",
        PLAIN.replace(",", " ") + "Values are from my own map, the second edition.\n",
    ],
)
def test_a_known_row_is_found_under_any_spelling_and_separator(content):
    save(content, "mine/warlords/provinces.csv")
    verdict = run(KIANGSU).json
    assert {"chart": "provinces", "cell": "Kiangsu resource", "source": "user", "value": "7"} in (
        verdict["charts"]
    )
    assert not verdict["warnings"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (PLAIN.replace("Kiangsu", "Kiangsu Province"), "did you mean Kiangsu"),
        (PLAIN.replace("Kiangsu", "江苏省"), "did you mean Kiangsu"),
        (PLAIN.replace("Kiangsu", "Kiangsu (rich)"), "did you mean Kiangsu"),
        (PLAIN + "Total,16,7\n", "'Total 16 7', is not read"),
        (PLAIN + "Tibet 1 1\n", "line 5 of your province map"),
        ("province,resource,\nKiangsu,7,3\n", "line 2 of your province map has no heading"),
        (PLAIN.replace("Hunan", "Pékin").encode("cp1252"), "read as Windows-1252, adds Pékin"),
    ],
)
def test_what_may_be_misread_is_questioned(text, warning):
    save(text, "mine/warlords/provinces.csv")
    assert warning in " ".join(run(KIANGSU).json["warnings"])


def test_an_import_names_the_rows_that_it_adds_and_an_encoding_that_is_not_unicode():
    save(PROVINCES.format("江苏", "浙江", "Tibet").encode("gbk"), "provinces.csv")
    for command in ("check", "import"):
        words = run(f"charts {command} warlords provinces.csv").words
        assert ("was read as GBK" in words, "it adds Tibet" in words) == (True, True)
    save(PLAIN, "provinces.csv")
    assert "read as" not in run("charts check warlords provinces.csv").words


@pytest.mark.parametrize("sign", "½≥≤–“é×§…→★江")
def test_utf8_is_read_as_utf8_whatever_it_holds(sign):
    for text in (CLEAN.replace("5 to 1", f"{sign}5 to 1"), sign, f"{sign}EX,{sign * 9}"):
        assert decode(text.encode()) == (text, None)


def test_our_own_files_are_read_without_the_detector():
    script = (
        "import sys, chinawar.cli; chinawar.cli.main('ccw attack kmt 4 2'.split());"
        "chinawar.cli.main(['rules', 'ccw']); sys.exit('charset_normalizer' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
