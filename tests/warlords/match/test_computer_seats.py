"""The computer in a saved match."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from chinawar.games import SavedMatch
from chinawar.matches import MatchRules, Order, Thought, computer_player
from chinawar.service.orders import hint
from chinawar.testing import run
from chinawar_warlords.match.rules import WarlordsMatch
from chinawar_warlords.match.steps.deployment import Deployment


def game(words):
    return run(f"game {words} --game m.game")


@pytest.fixture
def saved():
    seats = "--computer sun,feng=easy,chang"
    ran = run(f"game new warlords m.game --match --scenario 1916 --last-year 1917 {seats}")
    assert ran.status == 0, ran.words
    return SavedMatch("m.game")


def test_one_person_plays_to_the_end_by_the_hints(saved):
    said = ""
    while not (match := saved.match()).over:
        assert match.waiting == ("wu",)
        order = json.loads(game("hint --json").out)["order"]
        said += game(f"order {order} --seed 1").out
    assert "Meanwhile" in said
    assert "Why: " in said
    assert "Sun pays" not in said + game("log --seat wu").out
    assert game("verify").status == 0


def test_a_seat_passes_to_the_computer_and_back(saved):
    assert json.loads(game("seat sun=person --json").out)["computers"] == {
        "feng": "easy",
        "chang": "hard",
    }
    game("seat wu")
    assert saved.match().waiting == ("sun",)
    game("set treasury.wu 3 --reason r")
    assert "wu" in saved.computers
    game("undo")
    game("undo")
    assert (saved.match().waiting, "wu" in saved.computers) == (("wu",), False)
    assert game("verify").status == 0


def test_an_order_that_the_computer_has_answered_is_only_the_referees_to_undo(saved):
    before = saved.match()
    game("order done")
    assert game("undo --seat wu").status == 3
    assert game("undo --seat chang").status == 3
    game("undo")
    assert saved.match() == before


@pytest.mark.parametrize("seats", ["mao", "wu=clever", "wu,Wu"])
def test_a_bad_seat_leaves_no_file(seats):
    assert run(f"game new warlords m.game --match --computer {seats}").status == 2
    assert not Path("m.game").exists()


def test_a_match_ends_with_each_factions_place():
    run("game new warlords e.game --match --scenario 1916 --last-year 1916 --seed 1")
    run("game seat wu,feng,sun,chang --game e.game")
    totals = re.findall(r"\d\. \w+, ([\d.]+) VPs", run("game log --last 1 --game e.game").words)
    assert sum(map(float, totals)) == 3 * (1 + 2 + 3 + 4)  # 16.1


def test_a_seat_at_the_prompt_is_not_shown_anothers_card():
    run("game new warlords s.game --match --scenario 1916")
    assert re.search(r"feng1:\d", run("play s.game", "seat feng\nshow").out)
    assert not re.search(r"feng1:\d", run("play s.game", "seat wu\nshow feng").out)


def test_the_prompt_lists_every_value_that_the_seat_may_know():
    run("game new warlords s.game --match --scenario 1916")
    assert "treasury.feng" in run("play s.game", "seat referee\ngame show --all").out
    listing = run("play s.game", "seat wu\nshow --all\nshow feng --all").out
    assert "treasury.wu" in listing
    assert "treasury.feng" not in listing


def test_a_saved_match_takes_an_order_as_it_takes_a_line():
    saved = SavedMatch.new("warlords", "s.game", scenario="1916")
    saved.order("wu", next(order for order in saved.match().choices("wu") if order.line == "done"))
    assert saved.game.entry().line == "done"
    assert saved.game.verify()
    assert "| wu: done |" in saved.game.export()


def test_the_whole_account_opens_with_what_the_seats_own_order_set_off():
    others = dict.fromkeys(("feng", "sun", "chang"), "computer")
    saved = SavedMatch.new("warlords", "s.game", scenario="1916", computers=others)
    while saved.match().view("wu").to_json()["step"] != "movement":
        saved.order("wu", hint(saved.match(), "wu").order, seed=1)
    saved.order("wu", "losses spread; move wu3 shansi; move wu5 shensi; done", seed=1)
    while not saved.account("wu"):
        saved.order("wu", hint(saved.match(), "wu").order, seed=1)
    own = next(e for e in reversed(saved.game.log()) if e.record.get("seat") == "wu")
    told = [r["summary"] for r in own.record["reports"] if "action" in r or r["rule"] == "13.6"]
    assert told
    assert set(told) <= set(saved.account("wu", whole=True))
    assert not set(told) <= set(saved.account("wu"))


def test_a_report_is_exported_for_one_seat():
    saved = SavedMatch.new("warlords", "s.game", scenario="1916")
    saved.order("wu", "raise honan; transfer wu3 wu7 2")
    assert "wu7 3" in saved.game.export(form="jsonl", seat="wu")
    assert "wu7 3" not in saved.game.export(form="jsonl", seat="feng")


def test_a_persons_dice_fight_his_battle_though_a_computer_is_asked_first():
    run("game new warlords d.game --match --scenario 1937 --computer kmt,ccp --seed 1")
    saved = SavedMatch("d.game")
    while saved.match().view("japan").to_json()["step"] != "movement":
        saved.order("japan", hint(saved.match(), "japan").order, seed=1)
    assert saved.match().view("japan").state.guerrillas_in("Honan")
    after = saved.order("japan", "move japan3 honan; done", dice=[6, 1])
    assert not any(verdict.warnings for verdict in after.verdicts)
    (told,) = (verdict for verdict in after.told("japan") if verdict.action.command() == "battle")
    assert told.summary not in saved.account("japan")
    assert told.summary in saved.account("japan", whole=True)
    (battle,) = (e.to_json() for e in saved.game.log() if e.to_json()["dice"] == "typed")
    assert [roll["faces"] for roll in battle["rolls"]] == [[6], [1]]
    assert saved.game.verify()


def test_each_line_at_the_prompt_gives_json_when_it_is_asked_to():
    run("game new warlords s.game --match --scenario 1916")
    lines = ("hint", "choices", "odds raise honan", "transfer wu1 wu2", "undo")
    answers = run("play s.game", "".join(f"{line} --json\n" for line in lines)).out.splitlines()
    keys = ("order", "choices", "odds", "summary", "undoes")
    assert all(key in json.loads(answer) for key, answer in zip(keys, answers, strict=True))


def test_a_person_who_is_put_out_while_the_computers_play_is_told():
    others = "--computer kmt=easy,wu=easy,chang=easy,feng=easy,sun=easy"
    run(f"game new warlords m.game --match --scenario 1926 --last-year 1927 {others} --seed 1")
    while not SavedMatch("m.game").match().over:
        last = game("order done --seed 1")
        assert last.status == 0, last.words
    assert "CCP has been eliminated" in last.words


def test_the_table_is_told_who_broke_an_alliance():  # 5.3
    run("game new warlords m.game --match --scenario 1916 --seed 1")
    for seat in ("wu", "feng", "sun", "chang"):
        game(f"order done --seat {seat} --seed 1")
    game("order ally sun --seat wu")
    game("order ally wu --seat sun")
    assert "Sun broke the alliance (PPs: Sun -2)" in game("order break --seat sun").words


def test_the_final_score_stands_beside_the_result():  # 16.1
    run("game new warlords m.game --match --scenario 1916 --last-year 1916 --seed 1")
    last = game("seat wu=computer feng=computer sun=computer chang=computer")
    ranked = re.findall(r"\d\. (\w+), ([\d./]+) VPs", game("log --last 1").words)
    scores = ", ".join(" ".join(each) for each in ranked)
    assert len(ranked) > 1
    assert f"victory points: {scores}" in last.words
    assert f"victory points: {scores}" in game("show").words


def test_why_gives_the_working_of_a_seats_own_rulings_alone():
    run("game new warlords s.game --match --scenario 1916 --last-year 1916")
    lines = "brief on\n" + "done --seed 1\n" * 8
    assert "nothing for `why`" in run("play s.game", f"{lines}seat table\nwhy").words
    run("game new warlords m.game --match --scenario 1916 --computer feng,sun,chang --seed 1")
    before = run("play m.game", "brief on\ndone --seed 1\ndone --seed 1\nwhy").out
    assert "6.1" in before.rpartition("Famine")[2]


def test_a_prompt_that_was_left_behind_says_how_to_hand_on():
    run("game new warlords s.game --match --scenario 1916")
    assert "`seat feng` hands" in run("play s.game", "done\nseat wu\ndone").words


def test_go_gives_the_order_whose_odds_were_asked_for_and_only_once():
    run("game new warlords s.game --match --scenario 1916")
    words = run("play s.game", "odds raise honan\ngo\ngo").words
    assert (words.count("deploys in Honan"), "unknown order 'go'" in words) == (1, True)


def test_an_action_beside_a_match_says_if_it_did_not_read_it(saved):
    assert "nothing of the match" in run("warlords automatic-victory wu --game m.game").words
    assert "nothing of the match" in run("warlords battle wu:5 sun:3 odds --game m.game").words
    assert "nothing of the match" not in run("warlords map --game m.game").words


def test_a_solo_player_is_told_how_to_be_the_referee(saved):
    assert "`seat referee`" in run("play m.game", "done\nundo").words


def test_the_end_is_shown_when_the_last_seat_is_given_away(saved):
    assert "The game is over" in run("play m.game", "seat wu=easy").out


def test_the_command_that_gives_the_last_seat_away_tells_the_end(saved):
    assert "The game is over" in game("seat wu=easy").out


def test_a_hint_for_one_factor_says_how_many_the_computer_would_build_there(table):
    match = table("wu1:1@Honan sun1:9@Hupeh", "wu", stage="production", rps=12).match
    while hint(match, "wu").order.words[0] != "build":
        match = match.play("wu", hint(match, "wu").order)
    advised, built = hint(match, "wu"), Counter()
    player = computer_player("warlords", "")
    while (order := player.decide(match.view("wu"), match.choices("wu"))).repeats:
        built[order.line] += 1
        match = match.play("wu", order)
    assert advised.order.line == f"build honan {built['build honan']}"


def test_a_hint_does_not_look_past_an_order_that_shows_a_secret(table, monkeypatch):
    match = table("wu1:1@Honan sun1:9@Hupeh", "wu", stage="production", rps=12).match
    while hint(match, "wu").order.words[0] != "build":
        match = match.play("wu", hint(match, "wu").order)
    assert hint(match, "wu").order.words[-1].isdigit()
    monkeypatch.setattr(WarlordsMatch, "reveals", lambda *_: True)
    assert hint(match, "wu").order.line == "build honan"


@pytest.mark.parametrize("line", ["roll 2d6", "order roll 2d6", "game order Roll 2d6 --brief"])
def test_a_legal_order_outranks_a_word_of_the_prompts_own(monkeypatch, line):
    monkeypatch.setattr(Deployment, "choices", lambda *_: [Order("done"), Order("roll 2d6")])
    monkeypatch.setattr(WarlordsMatch, "read", MatchRules.read)
    SavedMatch.new("warlords", "m.game", scenario="1916")
    assert "Wu has deployed" not in run("play m.game", "roll 3d6\n").words
    assert "Wu has deployed" in run("play m.game", f"{line}\n").words


@pytest.mark.parametrize("word", ["choices", "hint", "done"])
def test_the_prompt_of_a_finished_match_says_that_it_is_over(word):
    seats = dict.fromkeys(("wu", "feng", "sun", "chang"), "easy")
    SavedMatch.new("warlords", "m.game", scenario="1916", last_year=1916, computers=seats)
    assert "he match is over" in run("play m.game", f"{word}\n").words


def test_a_computer_may_give_its_order_as_a_line(monkeypatch):
    saved = SavedMatch.new("warlords", "m.game", scenario="1916")
    monkeypatch.setattr(
        type(computer_player("warlords")), "thoughts", lambda *_: [Thought("done", "why")]
    )
    assert hint(saved.match(), "wu").order == Order("done")
    saved.hand_over({"sun": "computer"})
    assert saved.match().waiting == ("wu", "feng", "chang")


def test_a_single_action_typed_as_an_order_is_pointed_to():
    SavedMatch.new("warlords", "m.game", scenario="1916")
    assert "type `warlords province`" in run("play m.game", "province honan\n").words


def test_the_order_that_opens_the_cards_is_final_but_for_the_referee():
    saved = SavedMatch.new("warlords", "m.game", scenario="1916", last_year=1916, seed=1)
    while not (match := saved.match()).over:
        saved.order(seat := match.waiting[0], match.choices(seat)[0], seed=1)
    assert not saved.game.entry().record["rolls"]
    assert "showed you a secret" in game(f"undo --seat {seat}").words
    assert game("undo").status == 0


def test_unless_its_rules_say_otherwise_ending_a_step_of_a_secret_game_is_final(scenario):
    before = scenario("1916")
    one_done = before("done")
    all_done = one_done("done")("done")("done")
    states = [each.match.view("referee").state for each in (before, one_done, all_done)]
    assert [MatchRules.reveals(None, states[0], each, "wu") for each in states[1:]] == [False, True]
