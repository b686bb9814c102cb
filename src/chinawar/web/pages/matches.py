"""A match: the board and a seat's card, and its orders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, islice, tee
from typing import Any

from attrs import evolve

from chinawar.adjudication import REFEREE, TABLE, Odds
from chinawar.errors import BadInput, IllegalAction
from chinawar.games.game import Stale
from chinawar.games.judging import match_after
from chinawar.games.matches import PERSON, RECALLED, SavedMatch
from chinawar.games.order_entries import WHY
from chinawar.hexgrid import Hex
from chinawar.matches import WAIT, Board, HexBoard, Match, Order, computer_player
from chinawar.matches.match import SeveralOrders, rules_of
from chinawar.service.audiences import Heard, latest_first
from chinawar.service.flags import Flags
from chinawar.service.orders import OrderRequest, hint_and_times, solo
from chinawar.web.forms.boards import DONE, Picked, drawing
from chinawar.web.forms.hex_maps import HexMap
from chinawar.web.forms.hex_taps import HexTaps
from chinawar.web.forms.pad import Pad, with_real_dice
from chinawar.web.guards import Refused
from chinawar.web.site import place_of
from chinawar.web.visits import NOT_HERE, Page, Redirect, Reply, Visit

RETOLD = 4
_MOST_AT_HAND = 30
_LEAST_LATEST = 3
_TAPS = ("piece", "place", "line")


def front(visit: Visit, notice: str = "", status: int = 200) -> Reply:
    assert visit.last
    assert visit.ledger
    match = match_after(visit.ruleset, visit.last, {"charts": visit.charts})
    seat = match.seat(visit.onlooker, REFEREE, TABLE)
    view, plays = match.view(seat), seat in match.seats
    saved, fields, why, times = SavedMatch(visit.the_game), visit.fields, "", 0
    if "hint" in fields and seat in match.waiting:
        (advised, why, _), times = hint_and_times(match, seat)
        fields = {"piece": advised.piece, "place": advised.place, "line": advised.line}
    if isinstance(board := view.board(), HexBoard):
        taps = HexTaps(match, seat, board, fields)
        odds, refusal = _prospects(match, seat, taps.order)
        if refusal or taps.is_amiss:
            odds, notice = [], refusal or notice
            taps.withdraw()
        laid_out = _on_hexes(match, seat, board, taps)
    else:
        laid_out = _on_areas(match, seat, board, fields)
        odds, _ = _prospects(match, seat, laid_out["picked"].order)
    entries = latest_first(visit.the_game.entries(RECALLED), visit.ledger, visit.onlooker)
    for_dice, for_list, for_bar = tee((each for each in entries if not each.undone), 3)
    told = list(islice(for_list, RETOLD))
    account = saved.account(seat, whole=True) if plays else []
    reports = [report for each in told[:1] for report in each.reports]
    news, routine = [report["summary"] for report in reports], rules_of(visit.ruleset).routine
    notable = [report["summary"] for report in reports if report.get("rule") not in routine]
    values = {
        **laid_out,
        "match": match,
        "view": view,
        "seat": seat,
        "plays": plays,
        "odds": odds,
        "lately": told,
        "warnings": [text for text in news if text.startswith(WAIT) and seat in match.waiting],
        "thrown": next(_thrown(visit, for_dice), None),
        "may_take_back": plays and saved.may_take_back(seat),
        "why": why,
        "hinted_times": times,
        "computers": saved.computers,
        "is_last_person": _is_last_person(saved, match, seat),
        "account": account,
        "latest": _latest(for_bar, account) or notable or news[-1:],
        "to": partial(visit.to, seat=visit.borrowed_seat),
        "notice": notice,
    }
    return Page("match", values, status)


def _latest(lately: Iterable[Heard], account: Sequence[str]) -> list[str]:
    """The end of the account, by whole orders, so that no result is parted from its attack."""
    texts = [text for text in account if not text.startswith(WHY)]
    lines: list[str] = []
    for entry in lately if texts else ():
        lines[:0] = (report["summary"] for report in entry.reports if report["summary"] in texts)
        if len(lines) >= min(len(texts), _LEAST_LATEST):
            break
    return [f"\u2026 {lines[0]}", *lines[1:]] if 0 < len(lines) < len(texts) else lines


def _prospects(match: Match, seat: str, order: Order | None) -> tuple[list[Odds[Any]], str]:
    """Its odds; or else why it is refused, as a line that was typed may be."""
    try:
        return match.odds(seat, order) if order else [], ""
    except SeveralOrders:
        return [], ""
    except (BadInput, IllegalAction) as refusal:
        return [], _told(refusal)


def _on_areas(
    match: Match, seat: str, board: Board | None, fields: Mapping[str, str]
) -> dict[str, Any]:
    plays = seat in match.seats
    choices, others = (match.choices(seat), match.any_time(seat)) if plays else ((), ())
    tapped = {name: fields.get(name, "") for name in _TAPS}
    picked = Picked((*choices, *others), **tapped)
    loose = [order for order in choices if not (board and (order.piece or order.place))]
    ending = next((order for order in loose if order.line == DONE), None)
    return {
        "picked": picked,
        "tapped": tapped,
        "asked": picked._replace(orders=choices),
        "ending": ending,
        "forced": () if ending or picked.order or len(choices) > _MOST_AT_HAND else choices,
        "loose": _by_verb([order for order in loose if order.line != DONE]),
        "others": _by_verb(others),
        "drawing": board and drawing(board, picked),
        "hexes": None,
    }


def _on_hexes(match: Match, seat: str, board: HexBoard, picked: HexTaps) -> dict[str, Any]:
    hexes = HexMap(board)

    def found(labels: Iterable[str]) -> list[Hex]:
        return [hexes.by_label[label] for label in labels if label in hexes.by_label]

    lit = {at: order for at, order in picked.ways.items() if picked.pieces or not order.is_dear}
    is_dear = {at: order.is_dear for at, order in lit.items()}
    aimed = found([picked.place]) or list(board.focus)
    focus = aimed or found(map(picked.whereabouts.__getitem__, picked.pieces))
    focus = focus or (found(lit) if picked.pieces else [])  # for a piece that is off the map
    return {
        "picked": picked,
        "tapped": {"piece": " ".join(picked.pieces), "place": picked.place, "line": picked.line},
        "ending": picked.ending,
        "loose": (),
        "others": _by_verb(match.any_time(seat) if seat in match.seats else ()),
        "drawing": None,
        "hexes": hexes,
        "reach": {dear: found(at for at in lit if is_dear[at] is dear) for dear in (False, True)},
        "is_lit": bool(lit),
        "aimed": aimed,
        "focus": hexes.window(focus) if focus else "",
    }


def _by_verb(orders: Sequence[Order]) -> list[list[Order]]:
    def verb(order: Order) -> str:
        return order.words[0]

    return [list(group) for _, group in groupby(sorted(orders, key=verb), verb)]


def _thrown(visit: Visit, lately: Iterable[Heard]) -> Iterator[Mapping[str, Any]]:
    """The rulings with dice that the table looks up to see, such as battles, the latest first."""
    notable = visit.screens.first.split() or visit.ruleset.commands
    for entry in lately:
        for report in reversed(entry.reports):
            if report.get("rolls") and report["action"] in notable:
                yield report


def _seated(visit: Visit) -> tuple[SavedMatch, str]:
    """The match, which refuses a change unless it stands as the page showed it."""
    if not visit.is_match or visit.onlooker in (REFEREE, TABLE):
        raise Refused(403, "Only a seat in a match gives orders.")
    sight = visit.sight._replace(seat=visit.onlooker)
    return SavedMatch(visit.the_game._as_seen(sight)), visit.onlooker


def order(visit: Visit) -> Reply:
    (saved, seat), fields = _seated(visit), visit.fields
    line = f"{fields.get('line', '')} {fields.get('times', '')}".strip()
    flags = Flags(charts=str(visit.site.charts), ask_dice="_real" in fields)
    request = OrderRequest(saved, seat, line, flags)
    try:
        if not flags.ask_dice:
            request.resolve(flags.source(), request.chart_store())
        elif isinstance(pad := with_real_dice(request, fields)[0], Pad):
            kept = {"line": line, "seat": visit.borrowed_seat}
            places = {"address": visit.to("order"), "cancel": _back(visit).address}
            return Page("pad", {"pad": pad, "kept": kept, **places})
    except (BadInput, IllegalAction) as refusal:
        return _refused(visit, refusal)
    return _back(visit, place=fields.get("place", ""))  # where there may be more to build


def take_back(visit: Visit) -> Reply:
    saved, seat = _seated(visit)
    try:
        saved.take_back(seat)
    except (Stale, IllegalAction) as refusal:
        return _refused(visit, refusal)
    return _back(visit)


def hand_over(visit: Visit) -> Reply:
    """A seat gives itself to the computer, or takes itself back."""
    saved, seat = _seated(visit)
    who = visit.fields.get("who", "")
    if who != PERSON and _is_last_person(saved, saved.match(charts=visit.charts), seat):
        cure = "`chinawar game seat` gives it away, and the match is then played out"
        return _refused(visit, BadInput(f"yours is the last seat that a person has; {cure}"))
    try:
        saved.hand_over({seat: who}, charts=visit.charts)
    except BadInput as refusal:
        return _refused(visit, refusal)
    return _back(visit)


def _is_last_person(saved: SavedMatch, match: Match, seat: str) -> bool:
    """Without one, the computers would play the match out, for longer than a page waits."""
    return {seat, *saved.computers} >= set(match.seats)


def solo_menu(visit: Visit) -> Reply:
    if visit.game or visit.site.only or not visit.ruleset.computer:
        raise Refused(404, NOT_HERE)
    name, scenarios = visit.ruleset.name, rules_of(visit.ruleset).scenarios
    setups: dict[str, dict[str, Any]] = {s: {"scenario": s} for s in scenarios} or {"": {}}
    seats = {scenario: Match.new(name, **setup).seats for scenario, setup in setups.items()}
    computer = computer_player(name, level=visit.fields.get("level"))
    return Page("solo", {"seats": seats, "computer": computer})


def start_solo(visit: Visit) -> Reply:
    solo_menu(visit)  # which refuses a place that has none
    seat, _, scenario = visit.fields.get("choice", "").partition(" ")
    path, level = visit.site.new_game(visit.ruleset.name, visit.mark), visit.fields.get("level")
    if not path.exists():
        rulings = visit.site.keys.rulings.get(visit.ruleset.name) or ()
        setup = {"scenario": scenario} if scenario else {}
        solo(path, visit.ruleset, seat, setup, level, charts=visit.charts, rulings=rulings)
    return Redirect(evolve(visit, place=place_of(path)).to(seat=seat))


def _back(visit: Visit, place: str = "") -> Redirect:
    return Redirect(visit.to(seat=visit.borrowed_seat, place=place))


def _refused(visit: Visit, refusal: BadInput | IllegalAction) -> Reply:
    if isinstance(refusal, Stale) and refusal.done_as:
        return _back(visit)
    return front(
        evolve(visit, fields={"seat": visit.borrowed_seat}),
        _told(refusal),
        409 if isinstance(refusal, Stale) else 422,
    )


def _told(refusal: BadInput | IllegalAction) -> str:
    return "\n".join([str(refusal), *(note for note in refusal.notes if "`" not in note)])
