"""What the bookkeepers of several chapters have in common."""

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.terms import MAX_COUNT, Side, sea_lift


def add_up(recorded: int, typed: int, more: int, most: int = MAX_COUNT) -> int:
    """The players may have used more than the game recorded, and an override may pass the limit."""
    return min(max(recorded, typed) + more, most)


def note_score(before: Notebook, after: Notebook, referee: Referee) -> Notebook:
    """Give back `after`, noting the score if it has changed."""
    if after.tally.points != before.tally.points:
        referee.note("4.0", "the running score is {} VP", after.tally.points)
    return after


def good_for(side: Side, gain: int) -> dict[str, int]:
    """One side's luck is the other's misfortune."""
    return {each.name: gain if each is side else -gain for each in Side}


def check_turn(book: Notebook, turn: int | None, referee: Referee) -> None:
    if not book.is_at(turn):
        referee.warn("the game is at turn {}, so turn {}'s limits are not kept", book.turn, turn)


def warn_too_early(referee: Referee, what: str) -> None:
    referee.warn(
        "the game is at turn 1, which allows no {}. Catch up with `game next --turn 2`; "
        "or leave this out, with `game undo` if it has been entered",
        what,
    )


def check_invaders(book: Notebook, units: int, referee: Referee) -> None:
    if (total := book.invaders + units) > (most := sea_lift(book.turn)):
        text = "that makes {} invaders, and the ships carry {} on turn {} (10.0)"
        referee.breach(text, total, most, book.turn)


def with_invaders(book: Notebook, units: int, referee: Referee) -> Notebook:
    """One that is repulsed has used its ship too."""
    book = evolve(book, invaders=min(book.invaders + units, MAX_COUNT))
    if book.invaders > book.sea_used:
        referee.note("10.0", "sea lift: {} used, of {}", book.invaders, sea_lift(book.turn))
    return book
