import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest
import uvicorn

from chinawar.games import Game
from chinawar.testing import run
from chinawar.web import serving
from chinawar.web.app import application
from chinawar.web.guards import Limits
from chinawar.web.site import Site, place_of


class Screen(HTMLParser):
    """An answer, with what a browser would make of its first form."""

    def __init__(self, status, headers, html, address):
        super().__init__()
        self.status, self.headers, self.html, self.address = status, headers, html, address
        self.fields, self.taps, self.links, self.tags, self._text = {}, [], [], [], []
        self.feed(re.sub(r'<span class="whole">(.*?)</span>|<wbr>', r"\1", html))  # within a word
        self.text = " ".join(" ".join(self._text).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append(tag)
        if tag == "input" and attributes.get("value"):
            self.fields[attributes["name"]] = attributes["value"]
        elif tag == "button" and attributes.get("name") == "_tap":
            self.taps.append(attributes["value"])
        elif tag == "a":
            self.links.append(attributes["href"])

    def handle_data(self, data):
        self._text.append(data)


class Server(NamedTuple):
    """One in this process, on the loopback address, asked with no browser."""

    site: Site

    def ask(self, address, fields=None, headers=None, *, body=None):
        """With `fields` it posts. It follows a redirection."""
        body = urlencode(fields).encode() if fields is not None else body
        connection = http.client.HTTPConnection("127.0.0.1", self.site.keys.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", address, body, headers or {})
            answer = connection.getresponse()
            text = answer.read().decode()
        finally:
            connection.close()
        if answer.status == 303:
            return self.ask(answer.headers["Location"])
        return Screen(answer.status, answer.headers, text, address)

    def link(self, place, role="referee"):
        """To a ruleset, or to a game by its file's name."""
        game = Game(self.site.folder / place) if place.endswith(".game") else None
        grant = next(grant for grant in self.site.grants(game) if grant.role == role)
        return f"/{self.site.keys.key(grant)}/{place_of(game.path) if game else place}/"

    def tap(self, screen, *taps):
        for tap in taps:
            assert tap in screen.taps, f"{tap} is not among {screen.taps}"
            query = urlencode(screen.fields | {"_tap": tap})
            screen = self.ask(f"{urlsplit(screen.address).path}?{query}")
        return screen

    def post(self, screen, **more):
        return self.ask(urlsplit(screen.address).path, screen.fields | more)


@pytest.fixture
def serve():
    running = []

    def start(what=".", limits=Limits(burst=10**6)):  # noqa: B008
        site = Site(what)
        listener = serving.listen(site, 0, share=False)
        config = uvicorn.Config(
            application(site, limits=limits), log_config=None, lifespan="off", ws="none"
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        running.append((server, thread))
        return Server(site)

    yield start
    for server, thread in running:
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def play():
    def lines(*commands):
        for command in commands:
            ran = run(command)
            assert ran.status == 0, ran.words

    return lines


@pytest.fixture
def warlords(play):
    """KMT is operating. Every card has numbers that are on no other."""
    play("game new warlords w.game --roster", "game next operations --seed 1 --game w.game")
    play("game set treasury.kmt 731 --reason secret-reason --game w.game")
    play("game set treasury.wu 642 --reason test --game w.game")


class Served:
    """The command itself, in a process of its own."""

    def __init__(self, *words):
        self._words = [sys.executable, "-m", "chinawar", "serve", *words, "--json", "--port", "0"]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._words, stdout=subprocess.PIPE, text=True)
        self.said = json.loads(self.process.stdout.readline())
        self.links = self.said["links"]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def served():
    started = []

    def start(*words):
        started.append(Served(*words))
        return started[-1]

    yield start
    for each in started:
        each.kill()


@pytest.fixture(scope="module")
def chromium():
    """Playwright's own, or else the system's."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        names = (
            playwright.chromium.executable_path,
            "chromium",
            "chromium-browser",
            "google-chrome",
        )
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            missing = (
                "no Chromium, so the page was not tried in a browser: playwright install chromium"
            )
            (pytest.fail if os.environ.get("CHINAWAR_NEEDS_BROWSER") else pytest.skip)(missing)
        closed_off = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=Path(path), args=closed_off)
        yield browser
        browser.close()
