"""Sections 13 and 14 in a saved game: each command's HQ and leader."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap
from chinawar_ccw.notebook.changes import Changes, joined, less, more
from chinawar_ccw.notebook.phases import HQ_ABSENCE
from chinawar_ccw.terms import GOOD_LEADERS, RESHUFFLES, Zone

if TYPE_CHECKING:
    from chinawar_ccw import api
    from chinawar_ccw.notebook.ledger import Notebook


def lose_in_battle(book: Notebook, hqs: Sequence[Zone | None], referee: Referee) -> Changes:
    back = book.turn + HQ_ABSENCE
    new = _lost(book, [zone for zone in hqs if zone], back)
    if None in hqs:
        referee.now("13.5", "tell the game whose HQ it was: hq-return --zone ZONE")
        unnamed = (*book.unnamed_hq_returns, *[back] * hqs.count(None))
        new["unnamed_hq_returns"] = unnamed[-len(Zone) :]
    return new


def lose(book: Notebook, action: api.HqReturn, _: object, referee: Referee) -> Changes:
    back = action.turn + HQ_ABSENCE
    if action.zone is None:
        referee.now("13.5", "name its --zone, and the game will keep track of it")
        return {}
    if action.turn > book.turn or back < book.turn:
        referee.warn("the game is at turn {}, so this is logged but changes nothing", book.turn)
        return {}
    unnamed = list(book.unnamed_hq_returns)
    if back in unnamed and action.zone not in book.hq_lost:
        unnamed.remove(back)
    return _lost(book, [action.zone], back) | {"unnamed_hq_returns": tuple(unnamed)}


def _lost(book: Notebook, zones: list[Zone], back: int) -> Changes:
    """The leader dies with it (14.2). It returns to its home zone, which ends any absence."""
    if not zones:
        return {}
    led = [zone for zone in book.leaders if zone in zones]
    return {
        "hq_returns": book.hq_returns | dict.fromkeys(zones, back),
        "leaders": book.leaders | dict.fromkeys(led, 0),
        "good_lost": more(book.good_lost, sum(book.leaders[zone] for zone in led), GOOD_LEADERS),
        "vacant": joined(book.vacant, *zones),
        "hq_out": less(book.hq_out, *zones),
        "abandoned": less(book.abandoned, *zones),
    }


def move(book: Notebook, action: api.Hq, _: object, referee: Referee) -> Changes:
    zone = action.zone
    if action.where == "waiting":
        back = max(book.hq_returns.get(zone, 0), book.turn + 1)
        return {"hq_returns": book.hq_returns | {zone: back}}
    new: Changes = {"hq_returns": book.hq_returns.without(zone)}
    if action.where == "out":
        return new | {"hq_out": joined(book.hq_out, zone)}
    return new | {"hq_out": less(book.hq_out, zone), "abandoned": less(book.abandoned, zone)}


def abandon(book: Notebook, action: api.Abandon, _: object, referee: Referee) -> Changes:
    zone = action.zone
    referee.now("13.4.B", "when its HQ goes back, tell the game: hq {} home", zone)
    return {"abandoned": joined(book.abandoned, zone), "hq_out": joined(book.hq_out, zone)}


def assign(
    book: Notebook, action: api.Leaders, outcome: api.LeadersOutcome, referee: Referee
) -> Changes:
    if action.turn not in (None, book.turn):
        referee.warn("the game is at turn {}, so this is logged but changes nothing", book.turn)
        return {}
    values = {leader.command: leader.value for leader in outcome.leaders}
    if action.turn in (None, *RESHUFFLES):  # then a command that is not named has a 0
        if dropped := [z.title() for z, value in book.leaders.items() if value and z not in values]:
            text = "this replaces the whole assignment, and takes the +1 from {}; {}"
            referee.warn(text, dropped, "to keep a +1, name it on the same line")
        return {"leaders": FrozenMap(dict.fromkeys(Zone, 0) | values), "vacant": ()}
    return {"leaders": book.leaders | values, "vacant": less(book.vacant, *values)}
