"""The roster, as `game show` prints it."""

from collections.abc import Iterator

from chinawar.pictures import TextTable
from chinawar.values import counted, listed, signed
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.losses import losses_of
from chinawar_minis.notebook.roster import Record
from chinawar_minis.trains.train import FIRES, Train


def tables(book: Notebook) -> Iterator[TextTable]:
    for side in dict.fromkeys((*book.ratings, *(record.side for record in book.units.values()))):
        title = f"{side.capitalize()}, rating {signed(book.ratings.get(side, 0))}"
        if side == book.initiative:
            title += ", has the initiative"
        if book.hq_lost(side):
            title += ", HQ lost"
        rows = [
            (name, record.strength, "" if record.lost else ", ".join(_notes(book, name, record)))
            for name, record in book.units.items()
            if record.side == side
        ]
        yield TextTable(title, (), rows)
    if book.units:
        losses = [(side.capitalize(), str(losses_of(book, side))) for side in book.ratings]
        yield TextTable("Losses so far", (), losses)
    else:
        yield TextTable("No unit is on the roster", (), ())


def _notes(book: Notebook, name: str, record: Record) -> Iterator[str]:
    touched = list(
        dict.fromkeys(n for pair in book.contacts() if name in pair for n in pair if n != name)
    )
    notes = {
        f"owes the {record.owes} test": record.owes,
        "halted": record.halted,
        "must go back": record.must_go_back,
        "goes back next turn": record.retreats_next_turn,
        f"in contact with {listed(touched)}": touched,
        "pinned": name in book.pinned(),
        f'{record.flanking}" up the flank': record.flanking is not None,
        "turned in": record.turned_in,
        f"{counted(record.turns_on_target, 'turn')} on {record.target}": record.target,
        **{
            f"{turret} {counted(aim.turns, 'turn')} on {aim.target}": True
            for turret, aim in record.aims.items()
        },
        "heroic this turn": record.leads_heroically,
        f"attached to {record.attached_to}": record.attached_to,
        "spotted": record.spotted,
        "moved": record.moved,
        "fired": record.fired,
    }
    yield from (note for note, holds in notes.items() if holds)
    train = record.train or Train()
    yield from train.lasting_mishaps
    for turret, fire in FIRES.items():
        if fire in (*train.mishaps, *record.burning):
            yield f"{turret} turret silent {'next' if fire in record.burning else 'this'} turn"
