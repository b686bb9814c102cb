"""The rulebook's examples and rules, played as positions. Percentages are 13.5's own."""

import re
import subprocess
import sys

import pytest

from chinawar import IllegalAction, Match, warlords
from chinawar.matches import random_player
from chinawar.matches.umpire import News
from chinawar.testing import run


def seen(match):
    return match.view("referee").to_json()


def armies(match):
    return {a["name"]: (a["factors"], a["province"]) for a in seen(match)["armies"]}


def lines(match, seat, verb):
    return [order.line for order in match.choices(seat) if order.words[0] == verb]


def refusal(match, seat, line):
    with pytest.raises(IllegalAction) as refused:
        match.play(seat, line)
    return [reason.rule for reason in refused.value.reasons]


def test_thirty_attack_ten_and_lose_three_for_nine(position):  # 13.5
    match = position(
        "sun1:1@Kiangsu sun2:10@Anhwei sun3:10@Anhwei sun4:10@Anhwei sun5:1@Anhwei "
        "wu1:1@Chihli wu2:10@Honan",
        "sun",
    )
    match = match.play("sun", "move sun2 sun3 sun4 honan; done", dice=[5, 4])
    match = match.play("sun", "lose sun4 3").play("wu", "retreat chihli")
    assert armies(match)["sun4"] == (7, "Honan")
    assert armies(match)["wu2"] == (1, "Chihli")
    assert seen(match)["control"]["Honan"] == "sun"
    assert seen(match)["treasury"]["sun"] == 20 - 3  # 11.3


def test_allies_share_a_loss_by_strength_and_each_places_its_own(position):  # 13.5
    match = position(
        "feng4:10@Honan feng7:9@Honan chang1:1@Liaoning chang3:7@Honan chang5:2@Honan "
        "sun1:1@Anhwei sun2:10@Anhwei sun3:10@Anhwei",
        "sun",
        allies=("feng", "chang"),
    )
    match = match.play("sun", "move sun2 sun3 honan; done", dice=[5, 4])  # 30% of 20 is 6
    orders = {"feng": "lose feng4 2; lose feng7 2", "chang": "lose chang5 2", "sun": "spread"}
    for _ in orders:
        match = match.play(match.waiting[0], orders[match.waiting[0]])
    left = {name: factors for name, (factors, _) in armies(match).items()}
    assert [left.get(name) for name in ("feng4", "feng7", "chang3", "chang5")] == [8, 7, 7, None]


def test_japan_against_allies_in_chekiang_has_one_and_they_have_one(position):  # 13.4
    match = position(
        "kmt1:10@Chekiang sun1:1@Fukien sun2:10@Chekiang japan1:20@Kiangsu",
        "japan",
        allies=("kmt", "sun"),
    )
    match = match.play("japan", "move japan1 chekiang; done", dice=[4, 3])
    (battle,) = (v.outcome for v in match.verdicts if isinstance(v.action, warlords.Battle))
    assert battle.losses == {"japan": 5, "kmt": 3, "sun": 3}  # a 4 is 25% of 20, and a 5 is 30%


def test_feng_builds_from_mongolia_in_either_province(position):  # 17.3
    match = position("feng1:1@Kansu feng2:1@Suiyuan", "feng", stage="production")
    match = match.play("feng", "build kansu all")
    assert armies(match)["feng1"][0] == 1 + 2 + 5
    match = match.play("feng", "build suiyuan all")
    assert armies(match)["feng2"][0] == 1 + 1
    assert seen(match)["treasury"]["feng"] == 20 - 2 - 8


def test_one_new_army_to_a_province_and_no_debt(position):  # 8.3, 8.1
    match = position("wu1:1@Honan", "wu", stage="production", rps=6).play("wu", "raise honan")
    assert refusal(match, "wu", "raise honan") == ["8.3"]
    assert refusal(match, "wu", "build honan 3") == ["8.1"]
    assert seen(match.play("wu", "build honan 2"))["treasury"]["wu"] == 0


@pytest.mark.parametrize(("famine", "may"), [((), True), (("Kiangsi",), False)])
def test_a_fourth_guerrilla_army_in_kiangsi_but_not_in_famine(position, famine, may):  # 14.1
    match = position("ga1:2@Kiangsi ga2:2@Kiangsi ga3:2@Kiangsi", "ccp", famine=famine)
    assert ("place kiangsi" in lines(match, "ccp", "place")) is may
    assert "place shantung" not in lines(match, "ccp", "place")
    assert not may or armies(match.play("ccp", "place kiangsi"))["ga4"] == (2, "Kiangsi")


def test_an_army_stops_at_strangers_unless_they_give_leave(position):  # 12.2
    match = position("wu1:1@Shantung wu2:5@Shantung sun1:1@Kiangsu feng1:1@Honan", "wu")
    prices = {order.line: order.note for order in match.choices("wu")}
    assert prices["move wu2 honan"] == "1 RP, to attack"
    assert "move wu2 hupeh" not in prices
    match = match.play("wu", "ask feng").play("feng", "agree").play("wu", "move wu2 hupeh; done")
    assert seen(match)["control"]["Hupeh"] == "wu"


def test_a_beaten_minor_disbands(position):  # 15.1
    match = position("wu1:1@Honan wu2:10@Honan", "wu", minors={"Hupeh": 9})
    match = match.play("wu", "move wu2 hupeh; done", dice=[3, 5, 1])
    assert "hupeh1" not in armies(match)
    assert seen(match)["control"]["Hupeh"] == "wu"


def test_japan_lifts_two_armies_and_no_chinese_enters_korea(position):  # 17.4
    match = position("japan1:5@Korea japan2:5@Korea japan3:5@Korea wu1:5@Liaoning", "japan")
    match = match.play("japan", "sail japan1 fukien; sail japan2 fukien")
    assert not lines(match, "japan", "sail")
    match = position("wu1:5@Liaoning japan1:5@Korea", "wu")
    assert "move wu1 korea" not in lines(match, "wu", "move")


def test_an_alliance_earns_one_and_breaking_it_costs_two_or_three(position):  # 5.3
    start = "wu1:1@Honan sun1:1@Kiangsu"
    match = position(start, "wu", "sun", stage="diplomacy").play("wu", "ally sun")
    match = match.play("sun", "ally wu")
    assert seen(match)["points"] == {"wu": 1, "sun": 1}
    assert seen(match.play("wu", "break"))["points"] == {"wu": -1, "sun": 1}
    later = position(start, "wu", "sun", allies=("wu", "sun"))
    assert seen(later.play("sun", "break"))["points"] == {"wu": 0, "sun": -3}


@pytest.mark.parametrize("scenario", ["1916", "1937"])
def test_every_ruling_is_the_single_actions_with_the_same_dice(scenario):
    match, player, kinds = Match.new("warlords", scenario=scenario, seed=1), random_player(1), set()
    while not match.over:
        seat = match.waiting[0]
        match = match.play(seat, player.decide(match.view(seat), match.choices(seat)))
        for verdict in (v for v in match.verdicts if not isinstance(v.action, News)):
            faces = [face for roll in verdict.rolls for face in roll.faces or ()]
            chits = [chit for roll in verdict.rolls for chit in roll.drawn or ()]
            alone = verdict.action.resolve(dice=faces or None, drawn=chits or None)
            assert alone.outcome == verdict.outcome
            kinds.add(verdict.action.command())
    assert kinds >= {"battle", "tax", "aid", "produce", "maintain", "revolt", "events", "famine"}


def told(*commands):
    return ["".join(run(f"{command} --game m.game")[1:]) for command in commands]


def test_two_games_that_differ_in_a_secret_read_alike_from_another_seat(tmp_path, monkeypatch):
    readings = []
    for factors in (1, 2):
        (folder := tmp_path / str(factors)).mkdir()
        monkeypatch.chdir(folder)
        assert run("game new warlords m.game --match --scenario 1916 --seed 1").status == 0
        secrets = told(
            f"game set treasury.wu {70 + factors} --reason r",
            f"game set pieces.wu1.factors {factors} --reason r",
            "game show wu",
        )
        assert f"wu1:{factors}" in secrets[-1]
        told(*(f"game order done --seat {s} --seed 1" for s in ("wu", "feng", "sun", "chang") * 2))
        readings.append(
            told(
                *(f"game {c} --seat sun{j}" for c in ("log", "choices") for j in ("", " --json")),
                *("game show sun", "game show table --json", "game export --seat sun"),
            )
        )
    assert "has deployed" in readings[0][0]
    assert [without_times(text) for text in readings[0]] == [without_times(t) for t in readings[1]]


def without_times(text):
    return re.sub(r"\d{4}-\d\d-\d\d[T ][\d:.+]+", "", text)


def test_the_odds_of_done_are_those_of_the_battles_that_it_starts(position):
    match = position("wu1:10@Honan wu2:10@Honan", "wu", minors={"Hupeh": 4})
    assert not match.odds("wu", "done")
    assert match.play("wu", "move wu1 hupeh").odds("wu", "done") == match.odds(
        "wu", "move wu1 hupeh"
    )


def test_importing_the_rules_alone_gives_every_stage_its_step():
    """In a fresh interpreter, since other tests import every module."""
    code = "from chinawar_warlords.match import rules; assert {*rules.STEPS} == {*rules.Stage}"
    subprocess.run([sys.executable, "-c", code], check=True)
