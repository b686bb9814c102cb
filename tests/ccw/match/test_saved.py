"""A match in a file: its questions, its board as a position, and its corrections."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chinawar import IllegalAction, Match
from chinawar.games.matches import SavedMatch
from chinawar.matches import computer_player
from chinawar.testing import run


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("CHINAWAR_GAME", "a.game")

    def lines(*commands, status=0):
        for command in commands:
            ran = run(command)
            assert ran.status == status, ran.words
        return ran

    lines("game new ccw a.game --match --scenario manchuria", 'game order "done"')
    lines("game order done", 'game order "move changchun 3706"')
    return lines


def test_questions_read_the_board_and_are_not_recorded(game):
    entries = len(SavedMatch("a.game").game.log())
    assert game("ccw zoc 3705 --json").json["outcome"] == {
        "hex": "3705",
        "kmt": True,
        "pla": True,
        "base_area": False,
    }
    assert game("ccw supply m3 --json").json["outcome"]["hex"] == "3706"
    assert max(game("ccw moves m3 --json").json["outcome"]["costs"].values()) == 3
    assert game("ccw attack kmt --attackers 3706 --target 3805 --odds").out.count("%") > 3
    assert "7 against 2" in game("ccw attack kmt 4+3 2").out
    assert "Mukden 5" in game("ccw look shenyang").out
    assert len(SavedMatch("a.game").game.log()) == entries


def test_questions_follow_the_matchs_rulings(game):
    game("game set rulings.police-zoc no --reason agreed", 'game order "move cp2 3310"')
    assert game("ccw zoc 3309 --json").json["rulings"][0]["value"] == "no"


def test_a_board_that_is_written_out_starts_the_same_match(game):
    game("game export now.toml", "game new ccw b.game --match --position now.toml")
    one, other = (game(f"game show --json --game {n}.game").json["view"] for n in "ab")
    for view in (one, other):
        view["units"] = sorted((u["hex"], u["counter"], str(u["command"])) for u in view["units"])
    for key in ("units", "bases", "pla_holds", "turn"):
        assert one[key] == other[key]
    assert game("ccw check --position now.toml --json").json["outcome"]["findings"] == 0


def test_the_map_is_kept_once_and_outlasts_its_file(game):
    game("game export now.toml", "game new ccw b.game --match --position now.toml")
    Path("now.toml").unlink()
    game("game order done --game b.game", "game verify --game b.game")
    with closing(sqlite3.connect("a.game")) as database:  # its bare bytes may hold a stale copy
        stored = database.execute("SELECT data FROM things UNION ALL SELECT record FROM entries")
        assert str(stored.fetchall()).count("Tsitsihar 3") == 1


def test_a_notebook_takes_no_board():
    ran = run("game new ccw b.game --scenario manchuria")
    assert (ran.status, "add --match" in ran.words, Path("b.game").exists()) == (2, True, False)


def test_a_correction_moves_removes_or_adds_a_unit_and_cannot_break_the_match(game):
    for change in ("at.m1 3410", "at.mhq remove", "at.r20 2710 --add"):
        game(f"game set {change} --reason slip")
    view = game("game verify", "game show --json").json["view"]
    assert (view["dead"], "r20" in view["spare"]) == (["mhq"], False)
    for change in ("at.r1 3514", "at.m1 3804", "at.m1 9999", "agenda none", "counters.r1 3-8"):
        game(f"game set {change} --reason slip", status=2)


def test_the_terminal_draws_what_an_order_touches(game):
    assert "@ m1" in game('game order "move m1 3410"').out
    assert "@" not in game('game order "move m2 3410" --brief').out


def test_a_long_list_of_choices_is_counted_and_one_pieces_is_whole(game):
    assert " ways" in game("game choices").out
    assert "move m3 3707" in game("game choices m3 --json").json["choices"]["kmt"]


def test_supply_that_builds_a_fortress_has_no_moves():
    Path("p.toml").write_text('format = 1\n[map]\nsize = "12x10"\n[kmt]\n0505 = "4-6+supply"\n')
    run("game new ccw p.game --match --position p.toml")
    while "Movement" not in run("game show --json --game p.game").json["view"]["phase"]:
        assert run("game order done --game p.game").status == 0
    assert run("game order fortify 0505 --game p.game").status == 0
    assert not run("ccw moves sup1 --json --game p.game").json["outcome"]["costs"]  # 10.5.B


def test_each_hex_where_a_unit_cannot_stop_has_its_own_rule(game):  # 6.1.A, 13.7.A
    game(
        "game new ccw b.game --match --scenario manchuria --computer pla",
        "game order done --game b.game",
    )
    steps = game("ccw moves m5 --json --game b.game").json["steps"]
    rules = [
        step["rule"] for step in steps if "cannot stack" in step["text"] and "3411" in step["text"]
    ]
    assert rules == ["6.1.A"]


def test_a_phase_with_nothing_left_in_it_says_so_and_refuses_anothers_order():
    match, computer = Match.new("ccw", scenario="manchuria", seed=1), computer_player("ccw", 1)
    while (match.view("table").place.phase, len(match.choices("pla"))) != ("PLA Reinforcement", 1):
        seat = match.waiting[0]
        match = match.play(seat, computer.decide(match.view(seat), match.choices(seat)))
    assert "nothing is left" in match.view("pla").advice[0].text
    with pytest.raises(IllegalAction, match="`move` is no order of PLA Reinforcement"):
        match.play("pla", "move r1 3404")


@pytest.mark.parametrize("flag", ["brief", "odds", "json"])
def test_a_question_reads_the_board_though_a_flag_has_no_dashes(game, flag):
    assert game(f"ccw zoc 3705 {flag}").out == game(f"ccw zoc 3705 --{flag}").out


def test_a_question_about_a_unit_off_the_map_says_so(game):
    match = SavedMatch("a.game").match()
    on_the_map = {unit["name"] for unit in match.view("kmt").to_json()["units"]}
    gone = next(name for name in ("r12", "r20", "r30") if name not in on_the_map)
    assert "is not on the map" in game(f"ccw moves {gone}", status=2).words


def test_dice_stand_though_the_rest_of_their_line_is_refused(game):
    saved = SavedMatch("a.game")
    saved.order("kmt", "done")
    after = saved.order("kmt", "attack 3805 m3; advance", dice=[6])  # an officer goes over
    assert "the line stops at `attack 3805 m3`" in after.told("kmt")[-1].summary
    assert not any("line stops" in verdict.summary for verdict in after.told("pla"))
    assert [roll["faces"] for roll in saved.game.entry().record["rolls"]] == [[6]]
    assert saved.game.verify()


ATTACK = "move changchun 3706; done; attack 3805 all"


def own_table(folder, result):
    Path(folder, "ccw").mkdir(parents=True, exist_ok=True)
    Path(folder, "ccw", "kmt-crt.csv").write_text(f"roll,1 to 1,2 to 1\n1 to 6,{result},{result}\n")


def result_of(match):
    (fought,) = (verdict for verdict in match.verdicts if verdict.rolls)
    return fought.summary[:2]


def test_a_saved_match_keeps_the_charts_that_it_began_with():
    own_table("mine", "AE")
    saved = SavedMatch.new("ccw", "a.game", scenario="manchuria", charts="mine")
    Path("mine/ccw/kmt-crt.csv").unlink()
    saved.hand_over({"pla": "easy"})
    saved.order("kmt", "done")
    saved.game.set("at.m1", "3410", "a slip")
    saved.game.undo()
    assert result_of(saved.order("kmt", ATTACK, dice=[1, 3])) == "AE"
    saved.game.undo()
    own_table("default charts", "DE")  # a file that is there outranks the copy
    assert result_of(saved.order("kmt", ATTACK, dice=[1, 3])) == "DE"
    assert saved.game.verify()


def test_a_match_in_memory_reads_the_users_own_folder():
    own_table("default charts", "AE")
    match = Match.new("ccw", scenario="manchuria").play("kmt", "done").play("pla", "done")
    assert result_of(match.play("kmt", ATTACK, dice=[1, 3])) == "AE"
