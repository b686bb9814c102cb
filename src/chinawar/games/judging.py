"""From an action in a game to the entry that records it."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from fractions import Fraction
from hashlib import sha256
from typing import Any

from attrs import evolve

from chinawar.adjudication import Action, Draft, Ledger, Ruleset, Verdict
from chinawar.adjudication.conditions import Conditions, Settings, offer_to_keep
from chinawar.adjudication.inputs import secrets_of, typed_line
from chinawar.adjudication.rulings import read_rulings
from chinawar.adjudication.setups import ledger_of
from chinawar.dice.sources import Source
from chinawar.errors import BadInput, ChinawarError, FileFailure, IllegalAction
from chinawar.games.entries import Entry, Kind
from chinawar.games.stepping import Due, Reached
from chinawar.matches.match import Match, rules_of
from chinawar.tables.store import ChartStore
from chinawar.values import FrozenMap
from chinawar.values.plain import to_plain
from chinawar.values.readers import read_stored

TYPE_OVER = " Type over one, or leave it out with --without NAME."


def state_of(ledger: Ledger, rulings: list[str]) -> dict[str, Any]:
    """Refuse a ledger that would not open again as it is."""
    plain = json.loads(json.dumps(to_plain(ledger)))
    try:
        if read_stored(type(ledger), plain) != ledger:
            raise BadInput("it would read back differently")
    except BadInput as error:
        error = error.at("nothing was recorded, since the game could not hold the result")
        error.add_note(
            "Unless you typed that value, it is a fault in the ruleset; tell its author."
        )
        raise error from None
    return {"ledger": plain, "rulings": rulings}


def ledger_in(ruleset: Ruleset, entry: Entry) -> Ledger:
    try:
        kind = rules_of(ruleset).state if entry.state.get("match") else ledger_of(ruleset)
        ledger: Ledger = read_stored(kind, kind.migrate(entry.state["ledger"]))
    except BadInput as error:
        cure = "upgrade chinawar or the plug-in, whose `migrate` must read what it saved before"
        raise FileFailure(f"cannot read the game's ledger ({error}); {cure}") from None
    return ledger


def conditions_after(ruleset: Ruleset, entry: Entry, settings: Settings) -> Conditions:
    conditions = Conditions(ruleset, **settings)
    conditions.ledger = ledger_in(ruleset, entry)
    conditions.rulings = read_rulings(entry.state["rulings"], ruleset.rulings) | conditions.rulings
    return conditions


def keep_charts(store: ChartStore, entry: Entry) -> None:
    """A match goes on with the charts that it was played on as of this entry."""
    store.fall_back_on(entry.charts, entry.state.get("passed_over", ()))


def match_after(ruleset: Ruleset, entry: Entry, settings: Settings) -> Match:
    conditions = conditions_after(ruleset, entry, settings)
    state, conditions.ledger = conditions.ledger, None  # the match fills in its own actions
    assert state is not None
    keep_charts(conditions.store, entry)
    return Match._at(conditions, state)


@contextmanager
def filled(
    conditions: Conditions, draft: Draft, *, to_record: bool = False
) -> Iterator[tuple[Action[Any], tuple[str, ...]]]:
    """The action, and what the game supplied to it. A refusal in the block says so too.

    A salt that the game makes up is one for the player to keep only if the action is recorded.
    """
    assert conditions.ledger is not None
    draft = draft.copy()
    conditions.ledger.fill(draft)
    secrets = {draft.filled.get(name) for name in secrets_of(draft.action)}
    in_the_open = tuple(text for text in draft.supplied() if text not in secrets)
    with _owning_to(in_the_open):
        yield draft.build(), draft.supplied() if to_record else in_the_open


@contextmanager
def _owning_to(supplied: Collection[str]) -> Iterator[None]:
    try:
        yield
    except (BadInput, IllegalAction) as error:
        if supplied:
            error.add_note(f"From the game: {' '.join(supplied)}.{TYPE_OVER}")
        raise


def check_together(conditions: Conditions, drafts: Sequence[Draft]) -> None:
    actions, all_supplied = [], dict[str, None]()
    for draft in drafts:
        with filled(conditions, draft) as (action, supplied):
            actions.append(action)
            all_supplied |= dict.fromkeys(supplied)
    with _owning_to(all_supplied):
        conditions.check_together(actions)


def judge(conditions: Conditions, kind: Kind, action: Action[Any], source: Source) -> Verdict[Any]:
    """Resolve it, and leave the ledger after it in `conditions`."""
    verdict = conditions.resolve(action, source)
    if kind is Kind.ACTION:
        return verdict
    conditions.ledger = ledger = verdict.outcome
    if not isinstance(ledger, Ledger):
        raise BadInput(f"{ledger} is for a match; add --match, or leave that out")
    if kind is Kind.NEW:
        due = conditions.resolve(Due(), source)
        verdict = evolve(verdict, now=verdict.now + due.now, offers=verdict.offers + due.offers)
        verdict = evolve(verdict, reminders=verdict.reminders + due.reminders)
    return evolve(verdict, outcome=Reached(*ledger.place()))


def record(
    conditions: Conditions, kind: Kind, draft: Draft, source: Source, rulings: list[str]
) -> tuple[Verdict[Any], Entry]:
    before = conditions.ledger
    whole = (
        filled(conditions, draft, to_record=True)
        if kind is Kind.ACTION
        else nullcontext((draft.build(), ()))
    )
    with whole as (action, supplied):
        verdict = evolve(judge(conditions, kind, action, source), filled=supplied)
    assert conditions.ledger is not None
    context: dict[str, Any] = {
        "rulings": [*map(str, verdict.rulings)],
        "override": conditions.override,
    }
    if not conditions.stand_ins:
        context["stand_ins"] = False
    charts = dict(conditions.store.used)
    if verdict.rolls:
        context["dice"] = source.kind
    if verdict.rolls and before and kind is Kind.ACTION:
        context["luck"] = _luck(conditions, before, verdict)
    stored = verdict.to_json()
    if secrets := secrets_of(type(action)):
        context["secret"] = True
        stored = _sealed(stored, secrets)
    try:
        state = state_of(conditions.ledger, rulings)
    except BadInput as error:
        offer_to_keep(error, verdict.rolls, source)
        raise
    line = typed_line(action)
    entry = Entry(kind=kind, line=line, record=stored, state=state, context=context, charts=charts)
    return verdict, entry


def _sealed(verdict: dict[str, Any], secrets: list[str]) -> dict[str, Any]:
    """One digest stands for all the secrets, so that a salt among them protects the rest."""
    hidden = json.dumps([verdict["inputs"][name] for name in secrets])
    digest = f"sha256:{sha256(hidden.encode()).hexdigest()}"
    words: dict[str, Any] = {key: [] for key in ("steps", "now", "assumed", "warnings", "filled")}
    return verdict | words | {"inputs": verdict["inputs"] | dict.fromkeys(secrets, digest)}


def _luck(conditions: Conditions, ledger: Ledger, verdict: Verdict[Any]) -> dict[str, int]:
    """For each side, the percentage of the ways to fall that were worse. Ties count a half."""
    action, luck = verdict.action, {}
    if not (actual := ledger.fortunes(action, verdict.outcome)):
        return {}
    after, conditions.ledger = conditions.ledger, ledger
    # There may be too many ways to count, or a gap in a chart.
    with conditions.store.ignoring_gaps(), suppress(ChinawarError):
        spread = conditions.odds(action).by(lambda o: FrozenMap(ledger.fortunes(action, o)))
        for side, fortune in actual.items():
            worse = sum(p for other, p in spread.items() if other.get(side, 0) < fortune)
            better = sum(p for other, p in spread.items() if other.get(side, 0) > fortune)
            if worse or better:
                luck[side] = int(50 * (1 + worse - better) + Fraction(1, 2))
    conditions.ledger = after
    return luck
