import json
import re
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from attrs import evolve, frozen

from chinawar import BadInput, Game, ccw
from chinawar.adjudication import Ledger
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.testing import check_game, run


@pytest.fixture(autouse=True)
def game(toy, monkeypatch):
    assert run("game new toy my.game").status == 0
    monkeypatch.setenv("CHINAWAR_GAME", "my.game")


def ledger():
    return run("game show --json").json["ledger"]


def log():
    return [json.loads(line) for line in run("game log --json").out.splitlines()]


def test_the_game_fills_in_what_it_knows_and_says_so():
    run("game next --turn 3 night")
    ran = run("toy raid red --dice 3,4")
    assert ran.out == "5 coins\nFrom the game: --turn 3 --night\n"
    assert ledger()["purses"] == {"red": 5}


def test_what_is_typed_outranks_the_ledger():
    run("game next")
    assert run("toy raid red --turn 8 --without night --dice 3,4").out == "15 coins\n"
    assert run("toy raid red --game ''").status == 2


def test_a_refusal_says_what_the_game_supplied():
    assert "From the game: --turn 1" in run("toy raid monks").words
    assert "--without" in run("toy raid monks --json").json["error"]["notes"][0]


def test_out_of_sequence_is_only_a_warning():
    assert "belongs in dark night, not day" in run("toy raid red --json").json["warnings"][0]


def test_odds_and_refusals_record_nothing():
    assert run("toy raid red --odds").status == 0
    assert run("toy raid red monks").status == 3
    assert run("toy raid red blue --dice 1,2,3").status == 2
    assert run("toy raid red --dice 1,2,9").status == 2
    assert len(log()) == 1


def test_next_stops_at_the_end_and_never_goes_back():
    assert run("game next --turn 9").out == "Turn 9, day\nNow\n  1         trade\n"
    assert "never gets there from turn 9, day, and ends in" in run("game next --turn 2").words
    assert "unknown phase" in run("game next noon").words
    run("game next")
    assert "The game is over" in run("game next").out
    assert run("game next").status == 2


def test_undo_takes_back_a_whole_command_and_hides_no_roll():
    run("toy raid red --dice 1,1")
    run("toy raid red blue --dice 6,6,5,5")
    assert run("game undo").status == 0
    assert ledger()["purses"] == {"red": 3}
    assert [entry["undone"] for entry in log()] == [False, False, True, True, False]
    assert "UNDONE raid blue --turn 1 11 coins Dice (typed): raiders 5,5" in run("game log").words
    run("game undo")
    assert ledger()["purses"] == {}
    assert "nothing to undo" in run("game undo").words
    assert run("game verify").status == 0


def test_no_seed_is_kept_from_which_to_read_future_rolls():
    run("toy raid red --seed swordfish")
    assert b"swordfish" not in Path("my.game").read_bytes()


def test_any_value_can_be_corrected_with_a_reason():
    run("toy raid red --dice 1,1")
    assert "it was 3" in run("game set purses.RED 7 --reason miscounted").words
    run("game set purses.blue=2 --add --reason late")
    run("game set bands x,y --reason renamed")
    run("game set purses.red remove --reason gone")
    assert (ledger()["purses"], ledger()["bands"]) == ({"blue": 2}, ["x", "y"])
    run("game set bands none --reason gone")
    assert "purses.blue 2 bands none" in run("game show --all").words
    assert run("game verify --json").json == {
        "format": 1,
        "verified": True,
        "entries": 7,
        "secret": 0,
    }


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("turn 5", "needs a reason"),
        ("turn -1 --reason x", "too low"),
        ("trun 5 --reason x", "Did you mean turn?"),
        ("turn.x 5 --reason x", "inside a single value"),
        ("turn remove --reason x", "cannot be removed"),
        ("purses {1 --reason x", "not JSON"),
        ("rulings.bonus maybe --reason x", "off or on"),
    ],
)
def test_a_bad_correction_changes_nothing(line, words):
    ran = run(f"game set {line}")
    assert (ran.status, len(log())) == (2, 1)
    assert words in ran.words


def test_rulings_are_set_once():
    run("game new toy rich.game --ruling bonus=on")
    line = "toy raid red --dice 1,1 --json --game rich.game"
    assert run(line).json["outcome"]["coins"] == 13
    once = run(f"{line} --ruling bonus=off").json
    assert (once["outcome"]["coins"], "for this once" in once["warnings"][-1]) == (3, True)
    run("game set rulings.bonus off --reason agreed --game rich.game")
    assert run(line).json["outcome"]["coins"] == 3
    assert Game("rich.game").verify()


def test_luck_is_the_share_of_rolls_that_were_worse():
    run("toy raid red blue --dice 6,6,3,4")  # 35 of 36 are worse than a 12, and 7 is the middle
    assert [entry["luck"] for entry in log()[1:]] == [{"red": 99}, {"blue": 50}]
    assert "red 1 99% 1 0" in run("game log").words


def test_a_salt_that_the_game_makes_up_is_shown_even_in_brief():
    assert re.search(r"does not keep it: --salt [0-9a-f]{16}", run("toy hide cave --brief").words)
    assert "--salt" not in run("toy hide cave --salt pepper --brief").words


def test_a_secret_is_shown_once_and_stored_only_as_a_digest():
    shown = run("toy hide cave --json").json
    stored = Path("my.game").read_bytes()
    assert b"cave" not in stored
    assert shown["inputs"]["salt"].encode() not in stored
    assert Game("my.game").verify()[:2] == (2, 1)


@pytest.mark.parametrize(
    ("change", "entry"),
    [
        ("UPDATE entries SET record = replace(record, '[1,1]', '[6,6]')", 2),
        ("UPDATE entries SET state = 1 WHERE number = 3", 3),
        ("UPDATE entries SET record = replace(record, 'summary', 'summarx')", 1),
        ("DELETE FROM entries WHERE number = 2", 3),
    ],
)
def test_verify_reports_the_first_entry_that_differs(change, entry):
    for line in ("toy raid red --dice 1,1", "game next", "game next"):
        run(line)
    with closing(sqlite3.connect("my.game")) as database, database:
        database.execute(change)
    ran = run("game verify")
    assert (ran.status, f"entry {entry}" in ran.words) == (1, True)


def test_a_game_opens_after_a_rule_is_corrected_and_verify_says_where(monkeypatch):
    for line in ("game next", "toy raid red --dice 1,1", "toy raid red --dice 1,1"):
        run(line)
    raid = load_ruleset("toy").action("raid")
    old = raid.adjudicate
    monkeypatch.setattr(raid, "adjudicate", lambda *given: evolve(old(*given), coins=7))
    assert run("game next").status == 0
    words = run("game verify").words
    assert "entry 3 differs" in words
    assert "outcome.coins is recorded as 1, and replays as 7" in words


def test_a_game_verifies_after_its_ledger_gains_a_field(monkeypatch):
    run("toy raid red --dice 1,1")
    toy = import_module(load_ruleset("toy").package)

    @frozen
    class Later(toy.Book):
        raids: int = 0

        def after(self, *given):
            return evolve(super().after(*given), raids=self.raids + 1)

    monkeypatch.setattr(toy, "Book", Later)
    run("toy raid red --dice 1,1")
    assert ledger()["raids"] == 1
    assert run("game verify").status == 0


def test_a_game_verifies_without_the_charts_that_it_was_played_on():
    Path("mine/ccw").mkdir(parents=True)
    Path("mine/ccw/kmt-crt.csv").write_text("roll,1 to 1,3 to 1\n1 to 6,DS,DS")
    game = Game.new("ccw", "ccw.game")
    assert game.play(ccw.Attack("kmt", 2, 2), dice=[1, 1], charts="mine").outcome.result == "DS"
    shutil.rmtree("mine")
    assert game.verify()


def test_a_name_stays_text_everywhere():
    name = "<b>x</b>|[a](b), *{0}*\x1b[2J"
    assert run(["toy", "raid", name]).status == 0
    assert ledger()["bands"] == [name]
    for command in ("show", "log", "export", "export --format html"):
        out = run(f"game {command}").out
        assert "\x1b" not in out
        assert ("<b>" in out) is (command in ("show", "log"))
    assert r"\|\[a\](b), \*{0}\*" in run("game export").out


def test_an_export_keeps_what_it_replaces_and_never_replaces_a_game():
    Path("out.jsonl").write_text("mine")
    run("game export out.jsonl")
    assert json.loads(Path("out.jsonl").read_text())["kind"] == "new"
    assert Path("out.jsonl.1.bak").read_text() == "mine"
    assert run("game export my.game --format md").status == 2


def test_played_at_random():
    check_game(load_ruleset("toy"), setups=["", "--turn 8"], games=3)


def test_a_verdict_given_without_stand_ins_replays_without_them():
    run("game new minis air.game")
    assert run("minis bomb high --seed 1 --no-stand-ins --game air.game").status == 0
    assert run("game verify --game air.game").status == 0


@pytest.mark.parametrize("flag", ["--odds", "--seed 1"])
def test_a_line_is_checked_as_a_whole_in_a_game_too(flag):
    run("game new invasion un.game")
    ran = run(f"invasion decommunize amoy amoy --distance 1 {flag} --game un.game")
    assert (ran.status, "twice" in ran.words) == (2, True)


def test_a_value_is_corrected_by_its_name_as_listed_though_that_holds_a_stop():
    run("game new ccw dot.game")
    for name in ("1st Div.", "No. 5 Army"):
        run(["ccw", "isolation", "--name", name, "--game", "dot.game"])
    game = Game("dot.game")
    game.set("isolated.No. 5 Army.turn", 2, "miscounted")
    game.set("isolated.1st Div.", "remove", "relieved")
    assert {name: held.turn for name, held in game.ledger.isolated.items()} == {"No. 5 Army": 2}


def test_a_players_name_is_checked_against_the_seats_before_a_ledger_sees_it():
    class Cards(Ledger):
        advance = place = None

        def seats(self):
            return ["red", "blue"]

    assert [Cards().seat_named(name) for name in ("Red", "TABLE")] == ["red", "table"]
    with pytest.raises(BadInput, match="Did you mean red"):
        Cards().seat_named("rde")
    game = Game.new("warlords", "w.game", scenario="1916")
    assert game.show("Referee").ledger == game.ledger != game.show("japan").ledger
