"""Whatever a form holds, and whenever the server dies, nothing crashes and nothing shown is lost.

FUZZ=50 runs fifty times as many.
"""

import http.client
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from chinawar.games.matches import SavedMatch

TIMES = int(os.environ.get("FUZZ", "1"))
POSTED_TO = ("order", "take-back", "seat", "undo", "values", "rulings", "do/game.next")


@pytest.mark.parametrize(
    ("setup", "role"),
    [
        ("ccw g.game", "referee"),
        ("warlords g.game --roster", "referee"),
        ("minis g.game", "referee"),
        ("warlords g.game --match --scenario 1916", "wu"),
        ("ccw g.game --match --scenario manchuria", "kmt"),
    ],
)
def test_forms_and_addresses(server, play, spoiled, setup, role):
    """It wanders by the page's own links and taps, spoiling a field here and there."""
    play(f"game new {setup}")
    random, home = Random(setup), server.link("g.game", role)
    screen = server.ask(home)
    for _ in range(60 * TIMES):
        links = [link for link in screen.links if link.startswith(home) and "links" not in link]
        address = urlsplit(random.choice([screen.address, random.choice(links or [home]), home]))
        fields = screen.fields | dict(parse_qsl(address.query))
        fields["_tap" if screen.taps else "tap"] = random.choice(screen.taps or ["3708", "3706"])
        for name in random.sample(sorted(fields), min(len(fields), random.randint(0, 2))):
            fields[name] = spoiled(random, fields[name])[:3000]
        path = random.choice([address.path] * 3 + [home + random.choice(POSTED_TO)])
        query = urlencode(fields, errors="surrogateescape")
        if random.random() < 0.4:
            screen = server.ask(path, body=query.encode())
        else:
            screen = server.ask(f"{path}?{query}")
        assert screen.status < 500, (path, fields, screen.text)
    play("game verify --game g.game")


def ask(link, part="", fields=None):
    address = urlsplit(link)
    connection = http.client.HTTPConnection(address.hostname, address.port, timeout=30)
    try:
        body = urlencode(fields) if fields else None
        connection.request("POST" if body else "GET", address.path + part, body)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()
    finally:
        connection.close()


def test_a_server_killed_at_random_loses_nothing_that_it_confirmed(play, served):
    """Three phones and a prompt play one match."""
    play("game new warlords g.game --match --scenario 1916 --seed 1")
    saved, server, confirmed = SavedMatch("g.game"), served("g.game"), []
    playing = threading.Event()
    playing.set()

    def an_order(random, seat):
        match = saved.match()
        return str(random.choice(match.choices(seat))) if seat in match.waiting else ""

    def phone(seat):
        random = Random(seat)
        while playing.is_set():
            seen, mark = saved.game.entry().number, f"{random.getrandbits(64):016x}"
            fields = {"line": an_order(random, seat), "_seen": seen, "_mark": mark}
            with suppress(OSError, http.client.HTTPException):
                if fields["line"] and ask(server.links[seat], "order", fields)[0] == 303:
                    confirmed.append(mark)
            time.sleep(0.02)

    phones = [threading.Thread(target=phone, args=[seat]) for seat in ("wu", "feng", "sun")]
    command = [sys.executable, "-m", "chinawar", "play", "g.game"]
    prompt = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    random = Random(0)
    for each in phones:
        each.start()
    try:
        for _ in range(3 * TIMES):
            deadline = time.monotonic() + random.uniform(0.3, 1)
            while time.monotonic() < deadline or not confirmed:
                if line := an_order(random, "chang"):
                    print(line, "--seat chang --json", file=prompt.stdin, flush=True)
                time.sleep(0.1)
            server.kill()
            server.start()
    finally:
        playing.clear()
        for each in phones:
            each.join()
        prompt.communicate()
    log = saved.game.log()
    marks = [entry.context["mark"] for entry in log if "mark" in entry.context]
    assert set(confirmed) <= set(marks)
    assert len(marks) == len(set(marks))
    assert any(entry.record.get("seat") == "chang" for entry in log)
    assert saved.game.verify()
