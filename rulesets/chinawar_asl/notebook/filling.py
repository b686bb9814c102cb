"""The inputs that a saved game knows."""

from typing import TYPE_CHECKING

from chinawar.adjudication import Draft
from chinawar.errors import BadInput
from chinawar.values import Names
from chinawar_asl.notebook.berserks import each, find
from chinawar_asl.notebook.phases import Phase
from chinawar_asl.terms import MAX_RED, Army, Nation

if TYPE_CHECKING:
    from chinawar_asl.notebook.ledger import Notebook

# From the charge until Close Combat, which is as late as a game can stand in a Player Turn.
_CHARGING = (Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE, Phase.ROUT, Phase.ADVANCE)


def fill(book: "Notebook", draft: Draft) -> None:
    command, army = draft.action.command(), draft.value("army")
    draft.supply(year=book.year, vs=book.vs, night=book.night)
    if army is Army.GMD:
        draft.supply(majority_in_play=book.majority_in_play, elr=book.elr)
        if command != "brief" or book.phase is not Phase.SETUP:  # at setup the OB is counted
            draft.supply(majority=book.majority)
    match command:
        case "battery-access" | "fire-missions" if army:
            _pile(book, draft, army)
        case "designate" if draft.value("ids"):
            draft.supply_salt("salt")
        case "reveal":
            draft.supply(seals=book.seals.get(army))
        case "end-berserk" if not draft.value("involuntary"):
            _berserk_unit(book, draft)
        case "close-combat" if draft.value("dare_death") and book.phase is Phase.CLOSE_COMBAT:
            draft.supply(phasing=_attacks_in_its_own_turn(book, army))


def _pile(book: "Notebook", draft: Draft, army: Army) -> None:
    piles = book.batteries_of(army)
    if len(piles) == 1:
        draft.supply(battery=next(iter(piles)))
    if not (chits := Names("battery", piles).get(draft.value("battery") or "")):
        return
    # If one count of the red chits was typed, the other follows from it.
    reds, left, drawn = chits.red + chits.reds_drawn, draft.value("red"), draft.value("reds_drawn")
    if drawn is None:
        drawn = chits.reds_drawn if left is None else min(max(reds - left, 0), 2)
    draft.supply(black=chits.black, red=min(max(reds - drawn, 0), MAX_RED), reds_drawn=drawn)


def _berserk_unit(book: "Notebook", draft: Draft) -> None:
    army, name = draft.value("army"), draft.value("name")
    if name and army is None and book.is_shared(name):
        raise BadInput(f"each army has a berserk {name}; add --army gmd or --army red")
    units = [
        (owner, known)
        for owner, known in each(book.berserk, book.berserk_in_melee)
        if army in (None, owner) and (not name or find(name, [known]))
    ]
    if len(units) == 1:
        draft.supply(army=units[0][0], name=units[0][1])
    elif name and book.vs is not Nation.CHINESE:
        draft.supply(army=book.army)
    charging = book.berserk.get(draft.value("army"), ())
    if book.phase in _CHARGING and find(draft.value("name") or "", charging):
        draft.supply(mid_turn=True)


def _attacks_in_its_own_turn(book: "Notebook", army: Army | None) -> bool:
    """False too where the game cannot tell whose Dare-Death squad it is."""
    phasing, waiting = book.armies(book.phasing), book.armies(book.phasing.other)
    return not waiting or (army in phasing and army not in waiting)
