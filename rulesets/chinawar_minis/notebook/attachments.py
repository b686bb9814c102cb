"""Machine guns attached to infantry. They move when it does, and then cannot fire."""

from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar_minis.notebook.roster import Record

if TYPE_CHECKING:
    from chinawar_minis.notebook.ledger import Notebook


def keep_up(old: "Notebook", new: "Notebook", referee: Referee) -> "Notebook":
    """`new`, with each gun following what its infantry has done since `old`."""
    for name, gun in new.units.items():
        if not (host := gun.attached_to) or gun.lost:
            continue
        was, now = old.units[host], new.units[host]
        if now.lost and not was.lost:
            referee.now("HMG", "with {} gone, {} moves by itself", host, name)
            new = new.amend(name, attached_to=None)
        elif now.moved and not was.moved:
            referee.now("HMG", "{} keeps up, and may not fire this turn if it moves", name)
            new = new.amend(name, moved=True, spotted=False)
        elif was.moved and not now.moved:  # it rolled to move, and then stood still
            new = new.amend(name, moved=False)
    return new


def part_from(book: "Notebook", host: str, record: Record) -> "Notebook":
    """Detach the guns that could not stay with `host`, once it is enlisted afresh as `record`."""
    for name, gun in book.units.items():
        if gun.attached_to == host and not gun.may_join(record):
            book = book.amend(name, attached_to=None)
    return book
