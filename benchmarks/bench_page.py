"""A tap's round trip beside the same line at the prompt, and with other phones busy."""

import http.client
import json
import os
import re
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median
from urllib.parse import urlencode, urlsplit

from measuring import CHINAWAR, compare, heading, process

LINE = "attack kmt 4+3 1+1 --base --leader 1"
FIELDS = {"side": "kmt", "attacking": "4+3", "defending": "1+1", "leader": "1"}
LARGE = "asl/do/fire?army=japanese&firers=16&at=gmd:337,337,337,8-1&elr=2&_patient=yes"
TAPS = 40
PAUSE = 0.3
"""Between taps, as a quick thumb has, and long enough for the other pages to hear of each."""
MARKS = count(10**9)


class Phone:
    def __init__(self, link, number=1):
        """Each has a loopback address of its own, since the server limits what one may ask."""
        self.address, own = urlsplit(link), (f"127.0.0.{number}", 0)
        self._connection = http.client.HTTPConnection(self.address.netloc, source_address=own)

    def ask(self, page, fields=None, headers=()):
        path = page if page.startswith("/") else self.address.path + page
        self._connection.request(
            "POST" if fields else "GET", path, fields and urlencode(fields), dict(headers)
        )
        answer = self._connection.getresponse()
        text = answer.read().decode()
        assert answer.status in (200, 303), answer.status
        return self.ask(answer.headers["Location"]) if answer.status == 303 else text


def watch(link, number):
    """As an open page does: it listens, and fetches itself again at each change."""
    stream, last = http.client.HTTPConnection(urlsplit(link).netloc), None
    with suppress(OSError, http.client.HTTPException):
        stream.request("GET", f"{urlsplit(link).path}events")
        for line in stream.getresponse():
            if line.strip() and last != (last := json.loads(line[5:])["at"]):
                Phone(link, number).ask("", headers={"Catching-Up": "yes"})


def timed(tap):
    times = []
    for _ in range(TAPS):
        time.sleep(PAUSE)
        start = time.perf_counter()
        tap()
        times.append(time.perf_counter() - start)
    return median(times)


def taps(link):
    phone = Phone(link)
    seen = int(re.search(r'name="_seen" value="(\d+)"', phone.ask(""))[1])
    entries = count(seen)

    def roll():
        phone.ask(
            "do/attack", FIELDS | {"base": "yes", "_seen": next(entries), "_mark": next(MARKS)}
        )

    return timed(lambda: phone.ask(f"do/attack?{urlencode(FIELDS)}&_tap=flip+base")), timed(roll)


def at_the_prompt(game, line):
    play = [*CHINAWAR, "play", game]
    one, many = (min(process(play, f"{line}\n" * n)[0] for _ in range(3)) for n in (1, 201))
    return (many - one) / 200


def main(folder):
    os.environ |= {"XDG_STATE_HOME": folder, "CHINAWAR_CHARTS": folder}
    game = str(Path(folder, "bench.game"))
    process([*CHINAWAR, "game", "new", "ccw", game])
    lines = at_the_prompt(game, f"{LINE} --odds"), at_the_prompt(game, LINE)
    serve = [*CHINAWAR, "serve", game, "--json", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            measure(json.loads(server.stdout.readline())["links"], lines)
        finally:
            server.kill()


def measure(links, lines):
    labels, alone = ("a tap, with the odds", "the roll, and its verdict"), taps(links["referee"])
    heading("A round trip, in a saved game", "the page", "the prompt")
    for row in zip(labels, alone, lines, strict=True):
        compare(*row)
    heading("While another phone counts large odds", "then", "alone")
    counting = threading.Event()

    def count_odds():
        while not counting.is_set():
            Phone(links["referee"].rsplit("/", 2)[0] + "/").ask(LARGE)

    (other := threading.Thread(target=count_odds)).start()
    for row in zip(labels, taps(links["referee"]), alone, strict=True):
        compare(*row)
    counting.set()
    other.join()
    for number in range(20):
        threading.Thread(target=watch, args=[links["table"], number + 2], daemon=True).start()
    heading("With twenty pages connected", "twenty", "alone")
    for row in zip(labels, taps(links["referee"]), alone, strict=True):
        compare(*row)


with tempfile.TemporaryDirectory() as temporary:
    main(temporary)
