"""What of a game's log each onlooker may know. Whatever is not allowed is withheld."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from chinawar.adjudication import REFEREE, Ledger
from chinawar.games.entries import Entry, Kind


def knows_all(ledger: Ledger, onlooker: str) -> bool:
    return onlooker == REFEREE or not ledger.has_secrets


def as_heard(entry: Entry, ledger: Ledger, onlooker: str) -> Entry:
    """A line holds what a game filled in, so where there are secrets only its giver has it."""
    if knows_all(ledger, onlooker):
        return entry
    record, line = entry.record, ""
    if "reports" in record:
        reports = [r for r in record["reports"] if r["to"] is None or onlooker in r["to"]]
        summary = reports[0]["summary"] if reports else "A private entry"
        rolls = [roll for report in reports for roll in report.get("rolls", ())]
        kept = {"summary": summary, "reports": reports, "rolls": rolls}
        line = entry.line if record.get("seat") == onlooker else ""
    elif entry.kind is Kind.ACTION and ledger.may_hear(
        onlooker, record["action"], record["inputs"]
    ):
        sources = [{"source": chart["source"]} for chart in record["charts"]]
        kept = {"summary": entry.summary, "rolls": record["rolls"], "charts": sources}
    else:
        withheld = {
            Kind.ACTION: "A private entry",
            Kind.SET: "A correction",
            Kind.UNDO: f"Entry {record.get('undoes')} was taken back",
        }
        kept = {"summary": withheld.get(entry.kind, entry.summary)}
    context = {"dice": entry.context.get("dice")} if kept.get("rolls") else {}
    state = {"rulings": entry.state["rulings"]}
    return evolve(entry, line=line, record=kept, state=state, context=context, charts={})


def all_heard(entries: Iterable[Entry], ledger: Ledger, onlooker: str) -> Iterator[Entry]:
    """Less the orders of others of which the onlooker is told nothing at all."""
    heard = (as_heard(entry, ledger, onlooker) for entry in entries)
    return (entry for entry in heard if entry.record.get("reports", True) or entry.line)
