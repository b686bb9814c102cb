"""The application: addresses, who may use each, and the way from a request to its answer."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import partial

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from chinawar.adjudication import REFEREE, TABLE
from chinawar.errors import BadInput, ChinawarError
from chinawar.web import guards, live
from chinawar.web.guards import Allowance, Limits, Refused
from chinawar.web.lanes import Lanes, Worker
from chinawar.web.pages import actions, charts, games, home, links, matches, rules
from chinawar.web.rendering import KINDS, STATIC, rendered
from chinawar.web.site import Site
from chinawar.web.visits import NOT_HERE, File, Page, Redirect, Reply, Visit

Handler = Callable[[Visit], Reply]


class Who(Enum):
    REFEREE = auto()
    SEATS = auto()
    ALL = auto()

    def admits(self, role: str) -> bool:
        return role == REFEREE or self is Who.ALL or (self is Who.SEATS and role != TABLE)


# Under /KEY/PLACE/. A page that ends in a stroke takes one word more.
_READ: dict[str, tuple[Who, Handler]] = {
    "": (Who.ALL, games.front),
    "board": (Who.ALL, games.board),
    "log": (Who.ALL, games.log),
    "entry/": (Who.ALL, games.entry),
    "rules": (Who.ALL, rules.rules),
    "rulings": (Who.ALL, rules.rulings),
    "charts": (Who.ALL, charts.listing),
    "chart/": (Who.ALL, charts.chart),
    "do/": (Who.SEATS, actions.form),
    "line": (Who.REFEREE, actions.line),
    "verdict/": (Who.REFEREE, actions.verdict),
    "values": (Who.REFEREE, games.values),
    "verify": (Who.REFEREE, games.verify),
    "export": (Who.REFEREE, games.export),
    "sheet": (Who.REFEREE, rules.sheet),
    "solo": (Who.REFEREE, matches.solo_menu),
    "links": (Who.REFEREE, links.links),
}
_WRITE: dict[str, Handler] = {
    "do/": actions.act,
    "undo": games.undo,
    "values": games.correct,
    "rulings": rules.switch,
    "chart/": charts.amend,
    "links": links.replace,
    "solo": matches.start_solo,
}
# All that anybody but the referee may post.
_ORDERS: dict[str, Handler] = {
    "order": matches.order,
    "take-back": matches.take_back,
    "seat": matches.hand_over,
}


class _Door:
    def __init__(self, site: Site, hosts: Collection[str], limits: Limits, work: Worker) -> None:
        self._site, self._hosts, self._limits, self._lanes = site, hosts, limits, Lanes(work)
        self._requests = Allowance(limits.burst, limits.per_second)
        self._guesses = Allowance(limits.wrong_keys, limits.wrong_keys / 60)

    async def answer(self, request: Request) -> Response:
        try:
            response = await self._admit(request)
        except Refused as refusal:
            response = Response(str(refusal), refusal.status, media_type="text/plain")
        except ClientDisconnect:
            response = Response(status_code=400)
        for name, value in guards.HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _admit(self, request: Request) -> Response:
        guards.check_source(request, self._hosts)
        key, place, page, part = (*request.path_params["path"].split("/", 3), "", "", "")[:4]
        caller = request.client.host if request.client else ""
        if not (grant := self._site.keys.grant(key)):
            self._guesses.spend(caller)
            raise Refused(404, "This link opens nothing. Ask the referee for a new one.")
        self._requests.spend((caller, key))
        if place in STATIC:
            kept = {"Cache-Control": "private, max-age=31536000"}  # its address has its edition
            return Response(STATIC[place], media_type=KINDS[place], headers=kept)
        fields, posted = await guards.fields_of(request, self._limits), request.method == "POST"
        origin = f"http://{request.headers['host']}"
        place, page = ("", place) if place == "events" else (place, page)
        visit = Visit(self._site, key, grant, place, part, fields, posted, origin)
        if page == "events" and not posted:
            return await self._stream(visit)
        task = partial(_response, _handler(visit, f"{page}/" if part else page), visit)
        return await self._in_its_lane(request, "_patient" in fields, task)

    async def _in_its_lane(
        self, request: Request, is_long: bool, task: Callable[[], Response]
    ) -> Response:
        lanes = self._lanes
        lane = lanes.behind if "catching-up" in request.headers else lanes.tap
        if not is_long:
            response: Response = await lane(task)
            return response
        async with lanes.counting:  # and not at all for a page that has moved on
            return Response() if await request.is_disconnected() else await lanes.at_once(task)

    async def _stream(self, visit: Visit) -> Response:
        if self._site.connected.total() >= self._limits.streams:
            raise Refused(429, f"At most {self._limits.streams} pages may be open at once.")
        try:
            await self._lanes.at_once(lambda: visit.game)
        except ChinawarError:
            raise Refused(404, NOT_HERE) from None
        return StreamingResponse(
            live.events(visit, self._lanes.behind), media_type="text/event-stream"
        )


def _handler(visit: Visit, page: str) -> Handler:
    if not (visit.place or page or visit.posted):
        return home.home
    if visit.posted and visit.place and page in _ORDERS:
        return _ORDERS[page]
    if visit.posted and not visit.is_referee:
        raise Refused(403, "This link can look, and only the referee's can change anything.")
    who, handler = (
        (Who.REFEREE, _WRITE.get(page)) if visit.posted else _READ.get(page, (Who.ALL, None))
    )
    if not (visit.place and handler and who.admits(visit.grant.role)):
        raise Refused(404, NOT_HERE)
    return handler


def _response(handler: Handler, visit: Visit) -> Response:
    try:
        return _sent(handler(visit), visit)
    except ChinawarError as error:
        # A file's fault names its path, which is the referee's business.
        text = str(error) if visit.is_referee else "That cannot be shown. Tell the referee."
        back = visit.to() if isinstance(error, BadInput) and visit.place else visit.home
        charts = visit.to("charts") if visit.is_referee and visit.place else ""
        values = {"text": text, "home": visit.home, "back": back, "charts": charts}
        return _sent(Page("failure", values, 400 if isinstance(error, BadInput) else 503), None)


def _sent(reply: Reply, visit: Visit | None) -> Response:
    match reply:
        case Redirect(address):
            return RedirectResponse(address, 303)
        case File(content, kind, headers):
            return Response(content.encode(errors="replace"), media_type=kind, headers=headers)
        case Page():
            text = rendered(reply, visit).encode(errors="replace")
            return Response(text, reply.status, media_type="text/html")


def application(
    site: Site,
    hosts: Collection[str] = guards.LOOPBACK,
    limits: Limits = Limits(),  # noqa: B008
    work: Worker = run_in_threadpool,
) -> Starlette:
    door = _Door(site, hosts, limits, work)
    return Starlette(routes=[Route("/{path:path}", door.answer, methods=["GET", "POST"])])
