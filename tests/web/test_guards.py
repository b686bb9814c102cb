"""Each guard, tried: nobody gets in where they do not belong, and nothing is done twice."""

import http.client
import os
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from chinawar.games import Game
from chinawar.testing import run
from chinawar.web import guards
from chinawar.web.guards import Allowance, Limits, Refused
from chinawar.web.keys import Grant, Keyring

ATTACK = "do/attack?side=kmt&attacking=4&defending=1"
PAGES = ("", "board", "log", "rules", "rulings", "charts", *(f"entry/{n}" for n in range(1, 10)))


@pytest.fixture
def link(server, play):
    play("game new ccw g.game")
    return server.link("g.game")


def entries():
    return Game("g.game").entry().number


def test_every_address_needs_a_key(server, link):
    _, key, place, _ = link.split("/")
    assert len(key) >= 22
    for address in (
        "/",
        "/page.css",
        f"/{key[:-1]}/",
        f"/{place}/",
        f"/{key}x/{place}/events",
        "/%E4%B8%AD/",
    ):
        assert server.ask(address).status == 404, address


def test_another_host_or_origin_is_refused(server, link):
    form = server.ask(link + ATTACK)
    assert server.ask(link, headers={"Host": "elsewhere.invalid"}).status == 400
    for headers in (
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert server.ask(f"{link}do/attack", form.fields, headers).status == 403
    assert entries() == 1
    own = {"Origin": f"http://127.0.0.1:{server.site.keys.port}"}
    assert server.ask(f"{link}do/attack", form.fields, own).status == 200
    assert server.ask(link, headers={"Host": "LocalHost"}).status == 200
    assert server.ask(link, headers={"Sec-Fetch-Site": "cross-site"}).status == 200  # a link tapped


def test_every_answer_has_a_strict_policy(server, link):
    for address in (link, "/nothing", f"{link}entry/99"):
        policy = server.ask(address).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


def test_the_keys_are_their_owners_alone_and_not_in_the_game(server, link):
    path, key = server.site.keys.path, link.split("/")[1]
    assert key in path.read_text()
    assert key.encode() not in Path("g.game").read_bytes()
    if os.name == "posix":
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_request_can_name_no_path(server, link, tmp_path):
    Path("mine.toml").write_text("private = 1")
    home = link.rsplit("/", 2)[0]
    for address in (f"{home}/g.game/", f"{home}/../g.game", f"{link}chart/../../mine.toml"):
        assert server.ask(address).status == 404
    for flag in ("--position mine.toml", "--game other.game", "--charts ."):
        assert (
            "cannot be used here" in server.ask(f"{link}line?text={quote(f'zoc 0101 {flag}')}").text
        )
    assert "private" not in server.ask(f"{link}do/zoc?hex=0101&position=mine.toml").text
    form = server.ask(f"{home}/warlords/do/map?scenario=1926&out=made.svg")
    assert server.post(form, out="made.svg").status == 200
    assert not list(tmp_path.glob("*.svg"))


def test_a_link_to_one_file_opens_no_other(serve, play):
    play("game new ccw g.game", "game new ccw other.game")
    server = serve("g.game")
    assert server.ask(server.link("other.game")).status == 404
    assert server.ask(f"{server.link('ccw')}do/game.new").status == 404


def test_users_text_stays_text(server, link):
    text = '<script>x</script>"><img src=x>'
    screens = [
        server.ask(f"{link}{page}={quote(text)}")
        for page in ("rules?q", "do/capture?name", "values?name", "line?text")
    ]
    assert run(["game", "set", "markers", "3", "--reason", text, "--game", "g.game"]).status == 0
    for screen in (*screens, server.ask(f"{link}log"), server.ask(link)):
        assert "<script>x" not in screen.html
        assert "img" not in screen.tags


def test_sizes_and_rates_are_limited(serve):
    server = serve(limits=Limits(burst=6, per_second=1, wrong_keys=2, streams=0))
    link = server.link("ccw")
    assert server.ask(f"{link}rules?q={'x' * 16_001}").status == 413
    assert server.ask(f"{link}do/attack", body=b"x" * 16_001).status == 413
    assert server.ask(f"{link}do/attack", {f"f{n}": "1" for n in range(201)}).status == 413
    assert server.ask(f"{link}events").status == 429
    assert 429 in [server.ask(link).status for _ in range(30)]
    assert [server.ask("/wrong/").status for _ in range(3)] == [404, 404, 429]


def test_a_request_may_be_just_as_large_as_the_limit(serve):
    server = serve(limits=Limits(request_bytes=100))
    link = server.link("ccw")
    query = "q=".ljust(100 - len(f"{link}rules"), "x")
    assert [server.ask(f"{link}rules?{query}{more}").status for more in ("", "x")] == [200, 413]
    posted = [server.ask(f"{link}do/attack", body=b"x" * size).status for size in (100, 101)]
    assert [status == 413 for status in posted] == [False, True]


def test_an_allowance_holds_its_burst_and_fills_at_its_rate(monkeypatch):
    allowance = Allowance(3, per_second=4)

    def granted(at, caller="one"):
        monkeypatch.setattr(guards, "time", SimpleNamespace(monotonic=lambda: at))
        with suppress(Refused):
            for spent in range(10):  # noqa: B007
                allowance.spend(caller)
        return spent

    assert [granted(at) for at in (100, 100, 100.5, 200)] == [3, 0, 2, 3]
    assert granted(200, "another") == 3


def test_the_keyring_outlasts_the_server():
    ring = Keyring(Path("served"))
    assert ring.port == 0
    ring.port, ring.rulings["ccw"] = 8001, ["a=b"]
    wu, sun = ring.key(Grant("wu")), ring.key(Grant("sun"))
    assert len(wu) == 22  # 128 bits
    again = Keyring(Path("served"))
    assert (again.port, again.rulings) == (8001, {"ccw": ["a=b"]})
    assert (again.key(Grant("wu")), again.grant(sun)) == (wu, Grant("sun"))
    assert Keyring(Path("another")).grant(wu) is None
    if os.name == "posix":
        assert stat.S_IMODE(ring.path.parent.stat().st_mode) == 0o700


def test_the_same_tap_acts_once_however_often_it_comes(server, link):
    form = server.ask(link + ATTACK)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: server.post(form), range(6)))
    assert {answer.address for answer in answers} == {f"{link}entry/2"}
    assert entries() == 2


def test_outside_a_game_a_reload_rolls_nothing(server):
    form = server.ask(f"{server.link('minis')}do/melee?attacker=infantry:20&defender=infantry:20")
    verdict = server.post(form)
    assert server.post(form).text == server.ask(verdict.address).text == verdict.text
    assert server.post(server.ask(form.address)).text != verdict.text


def test_a_tap_on_a_stale_view_is_refused_with_the_fresh_one(server, link, play):
    form, front = server.ask(link + ATTACK), server.ask(link)
    play("game next --game g.game")
    for answer in (server.post(form), server.ask(f"{link}undo", front.fields)):
        assert (answer.status, answer.fields["_seen"], entries()) == (409, "2", 2)
        assert "nothing was done" in answer.text
        assert "KMT Movement" in answer.text


@pytest.mark.usefixtures("warlords")
def test_a_seat_sees_its_own_card_and_no_other(server, play):
    game = "--game w.game"
    play(f"warlords tax kmt {game}", f"warlords fund kmt 3 {game}", f"warlords tax wu {game}")
    play(f"warlords battle kmt1 wu1 --province hupeh --dice 3,3 {game}", f"game undo {game}")
    book = Game("w.game").ledger
    kmt, wu = (str(book.treasury[faction]) for faction in ("kmt", "wu"))
    questions = [
        "do/tax?faction=kmt",
        "do/maintain?faction=kmt",
        "do/battle?attacking=kmt1&defending=wu1",
    ]

    def all_seen(role):
        link = server.link("w.game", role)
        screens = [server.ask(link + page) for page in (*PAGES, *questions)]
        return " ".join(screen.text for screen in screens if "board" not in screen.address)

    secrets = rf"\b(731|{kmt}|kmt[123]:\d+|secret-reason)\b"
    assert len(set(re.findall(secrets, all_seen("referee")))) > 3
    assert not re.search(secrets, seen := all_seen("wu"))
    assert wu in seen
    assert "Wu collects" in seen
    assert "KMT collects" not in server.ask(f"{server.link('w.game', 'wu')}log").text
    assert "KMT loses" in seen
    assert not re.search(rf"{secrets}|\b(642|{wu})\b", all_seen("table"))


@pytest.mark.usefixtures("warlords")
@pytest.mark.parametrize("role", ["wu", "table"])
def test_only_the_referees_link_changes_anything_or_sees_all(server, play, role):
    play("game new warlords other.game")
    link, referee = server.link("w.game", role), server.link("w.game")
    fields = server.ask(f"{referee}do/fund?faction=kmt&armies=1").fields
    for page in ("do/fund", "do/game.on", "undo", "values", "rulings", "links", "chart/crt"):
        assert server.ask(link + page, fields).status == 403
    for page in ("values", "export", "verify", "links", "do/victory", "line?text=victory", "sheet"):
        assert server.ask(link + page).status == 404
    other = server.link("other.game").split("/")[2]
    assert server.ask(f"/{link.split('/')[1]}/{other}/").status == 404
    assert referee.split("/")[1] not in server.ask(link).html


@pytest.mark.usefixtures("warlords")
def test_a_replaced_link_opens_nothing_and_its_stream_ends(server):
    old = server.link("w.game", "wu")
    connection = http.client.HTTPConnection("127.0.0.1", server.site.keys.port, timeout=30)
    connection.request("GET", f"{old}events")
    stream = connection.getresponse()
    assert stream.readline() == b'data: {"at": "4", "who": "wu"}\n'
    page = server.ask(f"{server.link('w.game')}links?role=wu")
    assert server.post(page).fields == server.post(page).fields != page.fields
    stream.read()
    connection.close()
    assert server.ask(old).status == 404
    assert server.ask(server.link("w.game", "wu")).status == 200
