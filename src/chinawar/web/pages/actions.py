"""An action: its form with the odds, the roll or the pad, and the verdict."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

from attrs import evolve

from chinawar.adjudication import Verdict
from chinawar.adjudication.inputs import as_line, secrets_of
from chinawar.errors import BadInput, ChinawarError, IllegalAction
from chinawar.games.game import Stale
from chinawar.games.hearing import knows_all
from chinawar.games.judging import TYPE_OVER
from chinawar.screens import Ask, Chip, Sketch
from chinawar.service.commands import Command, command_at
from chinawar.service.flags import Flags
from chinawar.service.lines import written_out
from chinawar.service.previews import Preview, preview
from chinawar.service.reading import in_place, read
from chinawar.service.requests import Host, Request
from chinawar.service.words import next_name, split
from chinawar.values import Names
from chinawar.web.forms import widgets
from chinawar.web.forms.asking import Form
from chinawar.web.forms.pad import Pad, with_real_dice
from chinawar.web.forms.taps import parts_of, tapped
from chinawar.web.guards import Refused
from chinawar.web.site import place_of
from chinawar.web.visits import NOT_HERE, Page, Redirect, Reply, Visit
from chinawar.web.wording import title_of

# The game's own commands have a dot, which no action's name can.
NEW, NEXT, ON = "game.new", "game.next", "game.on"
_ANOTHER_WAY = ("dice", "seed", "drawn", "no_stand_ins")
Controls = dict[str, tuple[str, str]]


def commands_open_to(visit: Visit) -> Sequence[str]:
    if visit.is_match:
        return []
    if not visit.is_referee:
        return visit.screens.for_seats.split() if visit.view else []
    own = (NEXT, ON) if visit.game else () if visit.site.only else (NEW,)
    return (*visit.ruleset.commands, *own)


def _command(visit: Visit, name: str) -> Command:
    if name not in commands_open_to(visit):
        raise Refused(404, NOT_HERE)
    ruleset = visit.ruleset.name
    command = command_at(
        [*name.split("."), ruleset][: 3 if name == NEW else 2] if "." in name else [ruleset, name]
    )
    assert command
    return command._replace(common=tuple(f for f in command.common if not f.is_argument))


def _form(visit: Visit, fields: Mapping[str, str]) -> Form:
    return Form(_command(visit, visit.part), visit.ruleset, visit.view, visit.charts, fields)


def _host(visit: Visit) -> Host:
    rulings = None if visit.game else visit.site.keys.rulings.get(visit.ruleset.name)
    return Host(Flags(game=str(visit.path or ""), charts=str(visit.site.charts), ruling=rulings))


def request_of(visit: Visit, form: Form) -> Request:
    host = _host(visit)
    flags = host.flags._replace(override=form.typed.get("_override"))
    without = [flag for flag in form.command.flags if flag.name == "without" and form.left_out]
    given = form.given() | dict.fromkeys(without, form.left_out)
    request = in_place(form.command, given, host._replace(flags=flags))
    return evolve(request, warnings=tuple(form.doubts))


def foreseen(visit: Visit, form: Form) -> Preview:
    request = request_of(visit, form)
    if form.command.path[0] == "game":
        request.drafts[0].build()
        return Preview([])
    is_whole = not visit.ledger or knows_all(visit.ledger, visit.grant.role)
    view = None if is_whole else visit.view
    seen = preview(request, visit.last, view=view, patient="_patient" in visit.fields)
    if not secrets_of(form.command.action):
        return seen
    # A secret that the game makes up is made afresh when the action is entered.
    return seen._replace(
        answers=[
            evolve(a, now=(), filled=()) if isinstance(a, Verdict) else a for a in seen.answers
        ]
    )


def form(visit: Visit) -> Reply:
    return _form_page(visit, tapped(_form(visit, visit.fields), visit.fields.get("_tap", "")))


def _form_page(
    visit: Visit, form: Form, failure: ChinawarError | None = None, status: int = 200
) -> Page:
    seen, error, line = Preview([]), None, ""
    try:
        line = _line(form)
        seen = foreseen(visit, form)
    except (BadInput, IllegalAction) as found:
        error = found
    pictures = [picture.as_drawn() for answer in seen.answers for picture in answer.pictures]
    values = {
        "form": form,
        "widgets": widgets.drawn(form, form.controls, pictures),
        "folded": widgets.drawn(form, form.folded, pictures),
        "seen": seen,
        "error": error,
        "notes": [note.removesuffix(TYPE_OVER) for note in error.notes] if error else [],
        "forbidden": isinstance(error, IllegalAction),
        "at_fault": error.inputs if isinstance(error, BadInput) else (),
        "wanted": _wanted(form, error),
        "controls": _controls(visit, form, visit.part, is_shown=True),
        "line": line,
        "back_here": f"{visit.part}?{urlencode(form.public)}",
        "ahead": _phase_ahead(visit, form, seen),
        "notice": str(failure) if failure and str(failure) != str(error) else "",
    }
    return Page("action", values, status)


def controls_of(visit: Visit, name: str) -> Controls:
    """Those of an action's blank form, if this visitor may open it."""
    if name not in commands_open_to(visit):
        return {}
    form = Form(_command(visit, name), visit.ruleset, visit.view, visit.charts, {})
    return _controls(visit, form, name)


def _controls(visit: Visit, form: Form, command: str, *, is_shown: bool = False) -> Controls:
    """For a message that names a flag, a ruling or a chart: what to call it, and where it is."""
    labels, switches = form.labels_in_sight(), visit.to("rulings")
    unfolded = visit.to(f"do/{command}", **(form.public | {"_more": "yes"}))
    rulings = {
        f"{lead}ruling {value}": (f"the ruling {value}", f"{switches}#{switch.switch()}")
        for switch in visit.ruleset.rulings
        for value in switch
        for lead in ("--", "the ")
    }
    charts = {
        f"the chart {table.name}": (f"the {table.title}", visit.to(f"chart/{table.name}"))
        for table in visit.ruleset.charts
    }
    flags = {
        info.spelling: (
            labels.get(name) or title_of(visit.ruleset, name),
            f"{'' if is_shown and name in labels else unfolded}#ask-{name}",
        )
        for name, info in form.inputs.items()
        if not info.is_argument and (is_shown or not info.about.secret)
    }
    return rulings | charts | flags


def _phase_ahead(visit: Visit, form: Form, seen: Preview) -> str | None:
    """The later phase in which the action belongs, if the game has only not been moved on."""
    if not (visit.is_referee and visit.ledger and seen.answers):
        return None
    phases = visit.ledger.phases_of(seen.answers[0].action)
    is_early = phases and visit.ledger.place().phase not in phases
    return request_of(visit, form).phase_ahead() if is_early else None


def _wanted(form: Form, error: ChinawarError | None) -> str:
    """The question to answer next, if a line is only unfinished."""
    if not isinstance(error, BadInput):
        return ""
    if at_fault := form.typed.keys() & error.inputs:
        return next(filter(None, (_number_wanted(form, name) for name in at_fault)), "")
    blank = [
        ask
        for ask in form.controls
        if isinstance(ask, Ask) and ask.input in form.inputs.keys() - form.typed.keys()
        if not form.supplied(ask.input)
    ]
    needed = [ask.title for ask in blank if form.inputs[ask.input].required or _sets(ask, error)]
    return next(iter(needed + _brushes_wanted(form, error)), "")


def _sets(ask: Ask, error: BadInput) -> bool:
    """Whether a tap there gives an input that is at fault."""
    chips = (chip for chip in ask.chips if isinstance(chip, Chip))
    others = (name for chip in chips for name, value in chip.also.items() if value)
    return not {ask.input, *others}.isdisjoint(error.inputs)


def _brushes_wanted(form: Form, error: BadInput) -> list[str]:
    """On a sketch that is still bare, or that lacks the hex which the question is about."""
    brushes = [b for sketch in form.controls if isinstance(sketch, Sketch) for b in sketch.brushes]
    unused = [brush for brush in brushes if brush.input not in form.typed]
    needed = [b for b in unused if form.inputs[b.input].required or b.input in error.inputs]
    first = needed or (unused if unused == brushes else [])
    return [f'a hex, with the brush "{brush.label}"' for brush in first]


def _number_wanted(form: Form, name: str) -> str:
    """A chip has been tapped, and its number not yet."""
    if not (ask := form.control(name)) or not ask.number:
        return ""
    last = parts_of(ask, form.typed[name])[-1:]
    chips = (c for c in ask.chips if isinstance(c, Chip) and [c.value] == last and not c.whole)
    return next((f"a number for {chip.label}" for chip in chips), "")


def _line(form: Form) -> str:
    """As the prompt would take it."""
    more = ["--without", ",".join(form.left_out)] if form.left_out else []
    more += ["--override", form.typed["_override"]] if "_override" in form.typed else []
    return f"{written_out(form.command, form.given())} {as_line(more)}".strip()


def line(visit: Visit) -> Reply:
    """A line that was offered or typed becomes a form, filled in. Nothing is done yet."""
    try:
        return _form_of_line(visit)
    except BadInput as error:
        came_from = visit.fields.get("_from", "")
        values = {"notice": "\n".join([str(error), *error.notes]), "came_from": came_from}
        back = form_at(visit, came_from) or visit.to()
        return Page("line", values | {"line": visit.fields.get("text", ""), "back": back}, 400)


def form_at(visit: Visit, address: str) -> str | None:
    """`address` is an action's name and its form's fields, as a page passed them on."""
    name, _, query = address.partition("?")
    is_open = name in commands_open_to(visit)
    return visit.to(f"do/{name}", **dict(parse_qsl(query))) if is_open else None


def _form_of_line(visit: Visit) -> Redirect:
    words = split(visit.fields.get("text", ""))
    while words and words[0] in ("chinawar", "game", visit.ruleset.name):
        del words[0]
    if not words:
        raise BadInput("the line is empty; type an action, as at the prompt")
    names = {name.removeprefix("game."): name for name in commands_open_to(visit) if name != NEW}
    name = Names("action", names).find(next_name(words))
    command = _command(visit, name)
    if not words:
        return Redirect(visit.to(f"do/{name}"))
    request = read(command, words, _host(visit)._replace(by_starts=True))
    fields = {
        "_override": request.flags.override or "",
        "_without": ",".join(request.flags.without or ()).replace("-", "_"),
    }
    for info, texts in request.given.items():
        if info in command.inputs and not info.about.secret:
            several = texts if info.many else texts[:1]
            text = as_line(texts) if info.takes_the_rest else ",".join(several)
            fields[info.name] = "yes" if info.is_switch else text
        elif info.name == "ruling":
            raise BadInput("leave out --ruling; on the page, tap Rules and then Rulings")
        elif info.name in _ANOTHER_WAY or info.about.secret:
            raise BadInput(f"leave out {info.spelling}; the form has its own place for that")
    form = Form(command, visit.ruleset, visit.view, visit.charts, fields)
    return Redirect(visit.to(f"do/{name}", **form.less_implied().typed))


def act(visit: Visit) -> Reply:
    form = _form(visit, visit.fields)
    try:
        if visit.part == NEW:
            return _start(visit, form)
        if visit.game:
            return _record(visit, form)
        answer, said = _resolved(visit, form)
    except Stale as stale:
        if stale.done_as:
            return Redirect(visit.to(f"entry/{stale.done_as}"))
        return _form_page(evolve(visit), form, stale, 409)
    except (BadInput, IllegalAction) as error:
        return _form_page(visit, form, error, 422)
    if isinstance(answer, Pad):
        return _pad_page(visit, form, answer)
    if form.public != form.typed:
        return _verdict_page(visit, form, answer)
    dice = {"_real": visit.fields.get("_real"), "_said": said, "_mark": visit.mark}
    return Redirect(visit.to(f"verdict/{visit.part}", **form.typed, **dice))


def _resolved(visit: Visit, form: Form) -> tuple[Pad | list[Verdict[Any]], str]:
    """Outside a game the tap's mark seeds the dice, so that the same tap gives the same verdict."""
    request = request_of(visit, form)
    if visit.game:
        request = evolve(request, sight=visit.sight)
    if "_real" in visit.fields:
        return with_real_dice(
            evolve(request, flags=request.flags._replace(ask_dice=True)), visit.fields
        )
    flags = request.flags._replace(seed=None if visit.game else visit.mark)
    return request.resolve(flags.source(), request.chart_store()), ""


def _record(visit: Visit, form: Form) -> Reply:
    answer, _ = _resolved(visit, form)
    if isinstance(answer, Pad):
        return _pad_page(visit, form, answer)
    if secrets_of(form.command.action):  # the file does not keep what the player must now be told
        return _verdict_page(visit, form, answer)
    entry, then = f"entry/{visit.sight.entry + 1}", form.typed.get("_then", "")
    if not (moved_on_for := form_at(visit, then)):
        return Redirect(visit.to(entry))
    has_news = any(each.news or each.warnings or each.rolls for each in answer)
    return Redirect(visit.to(entry, _then=then) if has_news else moved_on_for)


def _start(visit: Visit, form: Form) -> Reply:
    request = request_of(visit, form)
    request.drafts[0].build()
    path = visit.site.new_game(visit.ruleset.name, visit.mark)
    flags = request.flags._replace(game=str(path), match="_match" in form.typed)
    if not path.exists():
        evolve(request, flags=flags).answers()
    return Redirect(f"{visit.home}{place_of(path)}/{'' if flags.match else 'entry/1'}")


def verdict(visit: Visit) -> Reply:
    if visit.game or visit.part == NEW:
        raise Refused(404, NOT_HERE)
    form = _form(visit, visit.fields)
    answer, _ = _resolved(visit, form)
    return (
        _pad_page(visit, form, answer)
        if isinstance(answer, Pad)
        else _verdict_page(visit, form, answer)
    )


def _pad_page(visit: Visit, form: Form, pad: Pad) -> Page:
    address = partial(visit.to, f"do/{visit.part}")
    places = {"address": address(), "cancel": address(**form.public)}
    return Page("pad", {"pad": pad, "kept": form.typed, **places})


def _verdict_page(visit: Visit, form: Form, verdicts: list[Verdict[Any]]) -> Page:
    secrets = {info.spelling for info in form.command.inputs if info.about.secret}
    made_up = any(text.split()[0] in secrets for each in verdicts for text in each.filled if text)
    values = {"form": form, "verdicts": verdicts, "line": _line(form), "is_secret": made_up}
    return Page("verdict", values | {"controls": _controls(visit, form, visit.part)})
