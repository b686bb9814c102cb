"""A match on the page, with no browser."""

import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from chinawar.adjudication import Figure
from chinawar.games.matches import SavedMatch
from chinawar.matches import Token
from chinawar.service.orders import hint_and_times
from chinawar.warlords import Battle
from chinawar.web.forms.boards import Picked, drawing

SEATS = ("wu", "feng", "sun", "chang")


@pytest.fixture
def saved(play):
    play("game new warlords m.game --match --scenario 1916 --seed 1")
    return SavedMatch("m.game")


def give(server, role, line, page="order", **more):
    link = server.link("m.game", role)
    return server.ask(f"{link}{page}", server.ask(link).fields | {"line": line, **more})


def test_a_match_is_started_from_the_first_page(server):
    home = server.link("warlords").removesuffix("warlords/")
    (start,) = (link for link in server.ask(home).links if "_match" in link and "warlords" in link)
    started = server.post(server.tap(server.ask(start), "pick scenario 1916"))
    assert "Waiting for Wu, Feng, Sun, Chang" in started.text


def test_seats_that_saw_the_same_screen_all_act_and_a_repeat_is_done_once(server, saved):
    links = [server.link("m.game", seat) for seat in SEATS]
    posts = [(f"{link}order", server.ask(link).fields) for link in links]
    assert [server.ask(*post).status for post in (*posts, posts[-1])] == [200] * 5
    assert saved.game.entry().number == 5
    late = server.ask(posts[0][0], posts[0][1] | {"_mark": "another-mark"})
    assert (late.status, saved.game.entry().number) == (409, 5)


def test_a_seat_gives_only_its_own_orders(server, saved):
    assert give(server, "table", "done", _seen=1, _mark="12345678").status == 403
    refused = give(server, "sun", "move wu1 honan", seat="wu")
    assert (refused.status, saved.game.entry().number) == (422, 1)
    give(server, "sun", "done", seat="wu")
    assert saved.match().waiting == ("wu", "feng", "chang")
    assert give(server, "wu", "", "take-back").status == 422
    assert give(server, "sun", "", "undo").status == 403
    give(server, "sun", "", "take-back")
    assert saved.match().waiting == SEATS


def test_a_notebook_takes_no_orders(server, warlords):
    fields = {"line": "done", "_seen": 4, "_mark": "12345678"}
    assert server.ask(server.link("w.game", "kmt") + "order", fields).status == 403


def test_no_page_of_another_changes_with_a_secret(server, saved, play):
    def pages():
        asked = (
            "",
            "?seat=wu",
            "?piece=wu1",
            "?place=Kiangsu",
            "log",
            "entry/2",
            "values",
            "board",
        )
        links = [server.link("m.game", role) for role in ("sun", "table")]
        addresses = [link + page for link in links for page in asked]
        addresses += [server.link("m.game") + page for page in ("", "log", "entry/2", "?seat=sun")]
        return [re.sub(r'"_mark" value="[^"]*"', "", server.ask(a).html) for a in addresses]

    before, seen = Path("m.game").read_bytes(), []
    for factors in (1, 2):
        Path("m.game").write_bytes(before)
        play(f"game set pieces.wu1.factors {factors} --reason r{factors} --game m.game")
        play(f"game set treasury.wu {70 + factors} --reason r --game m.game")
        assert f"wu1:{factors}" in server.ask(server.link("m.game", "wu")).text
        assert f"wu1:{factors}" in server.ask(server.link("m.game") + "?seat=wu").text
        seen.append(pages())
    assert seen[0] == seen[1]


def test_solo_play_is_two_taps_away_with_hints_and_an_account(server):
    home = server.ask(server.link("warlords").removesuffix("warlords/"))
    (menu,) = (link for link in home.links if link.endswith("warlords/solo"))
    screen = server.post(server.ask(menu), choice="chang 1916")
    front = screen.address.partition("?")[0]
    assert "Chang, it is your move" in screen.text
    for _ in range(30):
        screen = server.ask(f"{front}order", server.ask(f"{screen.address}&hint=yes").fields)
        if account := re.search("Meanwhile.*Why: .*Lately", screen.text):
            break
    assert account
    assert "Give it to the computer" not in screen.text
    screen = server.ask(f"{front}seat", screen.fields | {"who": "computer"})
    assert "the last seat that a person has" in screen.text


def test_a_seat_goes_to_the_computer_and_comes_back(play, server):
    play("game new warlords m.game --match --scenario 1916")
    link = server.link("m.game", "wu")
    for who, after in (("computer", {"wu": "hard"}), ("person", {})):
        server.ask(f"{link}seat", server.ask(link).fields | {"who": who})
        assert SavedMatch("m.game").computers == after


def test_the_map_stays_on_a_province_only_where_nothing_must_be_chosen(server, play):
    play("game new warlords r.game --match --scenario 1916 --seed 1")
    saved, link = SavedMatch("r.game"), server.link("r.game", "wu")
    assert server.ask(f"{link}?place=Honan&line=raise+honan").fields["place"] == "Honan"
    for seat in [*saved.match().seats * 2, "wu"]:
        saved.order(seat, "done", seed=1)
    saved.order("wu", "move wu4 kwangtung; move wu6 chekiang; done", dice=[1, 6])
    assert ">retreat kiangsi<" in server.ask(link).html.partition('id="order"')[2]  # in the bar
    armed = server.ask(f"{link}?place=Kiangsi").fields
    assert (armed["line"], "place" in armed) == ("retreat kiangsi", False)


@pytest.mark.parametrize(("ways", "is_cut"), [(3, False), (5, True)])
def test_an_order_with_more_outcomes_than_headlines_offers_them_all(
    server, saved, monkeypatch, ways, is_cut
):
    rows = {f"way {number}": Fraction(1, ways) for number in range(ways)}
    monkeypatch.setattr(Battle, "outlook", lambda self, odds: [Figure("", rows)])
    match = saved.match()
    while not (attacks := [o for o in match.choices(match.waiting[0]) if "to attack" in o.note]):
        match = saved.order(match.waiting[0], match.choices(match.waiting[0])[0], seed=1)
    link = server.link("m.game", match.waiting[0])
    text = server.ask(f"{link}?piece={attacks[0].piece}&place={attacks[0].place}").text
    assert (all(way in text for way in rows), "every result" in text) == (True, is_cut)


def test_a_hint_for_several_factors_is_one_tap(server, saved):
    match = saved.match()
    while not (advice := hint_and_times(match, match.waiting[0]))[1] > 1:
        match = saved.order(match.waiting[0], advice[0].order, seed=1)
    text = server.ask(server.link("m.game", match.waiting[0]) + "?hint=yes").text
    assert f"{advice[0].order.words[0].capitalize()} {advice[1]} Cancel" in text


def test_a_choice_that_comes_between_done_and_the_battle_takes_real_dice(server, play):  # 17.5
    play("game new warlords j.game --match --scenario 1916 --computer wu,feng,sun --seed 2")
    for line in ("done", "done", "move chang1 jehol; done"):
        play(f"game order '{line}' --seat chang --seed 5 --game j.game")
    assert "Our dice" in server.ask(server.link("j.game", "chang") + "?line=capital+kirin").text


def test_no_two_provinces_counters_cover_each_other(saved):
    board = saved.match().view("table").board()
    crowded = {area.name: [Token("wu1", "wu1", "wu")] * 4 for area in board.areas}
    regions = drawing(board._replace(tokens=crowded), Picked((), "", "", "")).regions
    for one, other in combinations(regions, 2):  # two rows of two counters: 106 by 37
        assert abs(one.x - other.x) >= 106 or abs(one.y - other.y) >= 37, (one.name, other.name)


def test_the_bar_begins_its_news_at_an_attack_and_not_at_a_result(server, play):
    play("game new ccw c.game --match --scenario manchuria --computer kmt --seed 4")
    moves = "move r3 3906; move r1 3611; move r8 3711; move r5 3711; move r7 4109; done"
    play(f"game order '{moves}' --seed 4 --game c.game")
    html = server.ask(server.link("c.game", "pla")).html
    assert re.search('<p class="latest">(.*?)</p>', html)[1].startswith("\u2026 The KMT attacks")
