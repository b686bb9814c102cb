"""How a saved game moves on by a phase, and what it says is due there."""

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar_invasion.campaign import phases
from chinawar_invasion.cities import penalties
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import KMT_REPLACEMENTS, LAST_TURN, Phase, Side


def advance(book: Notebook, referee: Referee) -> Notebook:
    if later := phases.following(book.side, book.phase):
        side, phase = later
        return evolve(book, side=side, phase=phase)
    if book.turn == LAST_TURN:
        referee.tell("4.0", "turn {} was the last", LAST_TURN)
        return evolve(book, over=True)
    warn_of_empty_mainland(book, referee)
    referee.note("5.0", "turn {}: lift, air supply, B-29s and Fleet are renewed", book.turn + 1)
    return book.at_start_of(book.turn + 1)


def warn_of_empty_mainland(book: Notebook, referee: Referee) -> None:
    if book.kmt_landed and book.kmt_ashore == 0 and book.turn < LAST_TURN:
        referee.breach("the KMT's last count ashore was 0; if that still holds, game-over --kmt 0")


def due(book: Notebook, referee: Referee) -> None:
    if book.us_losses_due:
        referee.now("4.0", "us-losses N: enter the US steps lost in assaults, even if 0")
    if book.over and book.kmt_ashore is not None:
        referee.now("4.0", "score: the result; add --kmt N only to correct the last count")
        return
    if book.over:
        referee.now("4.0", "score --kmt N: the result, with the KMT units left on the mainland")
        return
    nuclear = referee.ruled(NuclearWeapons.ON) or book.nukes > 0
    used_up = {
        phases.RAZE: book.tried or (book.bombers_busy and book.fleet_razed),
        phases.NUKE: book.tried,
        phases.REPLACE_KMT: book.kmt_used == KMT_REPLACEMENTS,
        phases.REPLACE_BOTH: book.kmt_used == KMT_REPLACEMENTS and book.us_used,
        phases.REINFORCE: book.reinforced,
    }
    for duty in phases.duties(book.turn, book.side, book.phase, nuclear=nuclear):
        if duty.offer and not used_up.get(duty):
            referee.now(duty.rule, "{}", duty, offer=duty.offer)
        elif not used_up.get(duty):
            referee.remind(duty.rule, "{}", duty)
    _remind(book, referee)


def _remind(book: Notebook, referee: Referee) -> None:
    if book.phase is not Phase.NEW_UNITS:
        if book.fleet_razed and (book.side, book.phase) != (Side.CCF, Phase.STRATEGIC_MOVEMENT):
            referee.now("15.3", "no naval gunfire: the Fleet razed a city this turn")
    elif book.side is Side.UN and book.turn == 1:
        referee.now("3.0", "setup lists the counters, and where they start", offer="setup")
        referee.now("5.0", "the order of phases is inferred; the base game may have more")
    elif book.side is Side.UN and book.penalty:
        penalties.announce(referee, book.penalty)
    if not phases.following(book.side, book.phase):
        referee.now("4.0", "last, game-over --kmt N: count the KMT units on the mainland")
