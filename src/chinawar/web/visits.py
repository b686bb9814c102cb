"""One request, once it is known who asks, and about which ruleset or game."""

import re
import secrets
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from attrs import define

from chinawar.adjudication import REFEREE, TABLE, Ledger, Ruleset
from chinawar.adjudication.ruleset import load_ruleset, plug_ins
from chinawar.errors import BadInput
from chinawar.games import Entry, Game
from chinawar.games.game import Sight
from chinawar.games.judging import keep_charts, ledger_in
from chinawar.screens import Screens, screens_of
from chinawar.service.audiences import Heard, heard, view_of
from chinawar.tables.store import ChartStore
from chinawar.web.guards import Refused
from chinawar.web.keys import Grant
from chinawar.web.site import Site, begun_at

NOT_HERE = "There is no such page, or this link does not open it."


class Page(NamedTuple):
    template: str
    values: Mapping[str, Any]
    status: int = 200


class Redirect(NamedTuple):
    address: str


class File(NamedTuple):
    content: str
    kind: str
    headers: Mapping[str, str] = {}


Reply = Page | Redirect | File


@define(slots=False)
class Visit:
    site: Site
    key: str
    grant: Grant
    place: str
    """A ruleset's name, a game's, or nothing on the first page."""
    part: str
    """The last word of the address, for the pages that take one."""
    fields: Mapping[str, str]
    posted: bool = False
    origin: str = ""

    @property
    def is_referee(self) -> bool:
        return self.grant.role == REFEREE

    @property
    def home(self) -> str:
        return f"/{self.key}/"

    def to(self, page: str = "", /, **fields: object) -> str:
        query = urlencode({name: value for name, value in fields.items() if value})
        return f"{self.home}{self.place}/{page}" + (f"?{query}" if query else "")

    @cached_property
    def path(self) -> Path | None:
        """The game's file, if the visit is to a game that this link may see."""
        if not self.place or (self.place in plug_ins() and self.is_referee):
            return None
        path = self.site.games().get(self.place)
        if path is None or self.grant.game not in ("", path.name):
            raise Refused(404, NOT_HERE)
        return path

    @cached_property
    def game(self) -> Game | None:
        game = Game(self.path) if self.path else None
        if game and self.grant.begun and self.grant.begun != begun_at(game):
            raise Refused(404, "This link was for an earlier game of that name.")
        return game

    @property
    def the_game(self) -> Game:
        if self.game is None:
            raise Refused(404, NOT_HERE)
        return self.game

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.game.ruleset if self.game else load_ruleset(self.place)

    @cached_property
    def screens(self) -> Screens:
        return screens_of(self.ruleset)

    @cached_property
    def last(self) -> Entry | None:
        """Read once, so that all of a page is of one moment."""
        return self.game.entry() if self.game else None

    @cached_property
    def ledger(self) -> Ledger | None:
        """With every secret. What is shown comes from `view`."""
        return ledger_in(self.ruleset, self.last) if self.last else None

    @cached_property
    def is_match(self) -> bool:
        return bool(self.game and self.game.is_match)

    @property
    def borrowed_seat(self) -> str:
        """In a match the referee's device may be passed round, to one seat after another."""
        return self.fields.get("seat", "") if self.is_referee and self.is_match else ""

    @property
    def onlooker(self) -> str:
        """Whose knowledge is shown. In a match, the referee sees no secret unless he asks."""
        return self.borrowed_seat or (
            TABLE if self.is_referee and self.is_match else self.grant.role
        )

    @cached_property
    def view(self) -> Ledger | None:
        return self.ledger and view_of(self.ledger, self.onlooker)

    @property
    def latest(self) -> Heard | None:
        return heard(self.last, self.ledger, self.onlooker) if self.last and self.ledger else None

    @cached_property
    def charts(self) -> ChartStore:
        store = self.ruleset.chart_store(self.site.charts)
        if self.is_match and self.last:
            keep_charts(store, self.last)
        return store

    @cached_property
    def new_mark(self) -> str:
        """For the next tap on this page that acts, so that a repeat of it is known."""
        return secrets.token_urlsafe(12)

    @property
    def mark(self) -> str:
        if not re.fullmatch(r"[\w-]{8,40}", mark := self.fields.get("_mark", ""), re.ASCII):
            raise BadInput("that did not come whole from the page; load the page again")
        return mark

    @property
    def sight(self) -> Sight:
        return Sight(self.number(self.fields.get("_seen", "")), self.mark)

    def changing(self) -> Game:
        """The game, which refuses a change unless it stands as the page showed it."""
        return self.the_game._as_seen(self.sight)

    def number(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise Refused(404, NOT_HERE)
        return int(text)
