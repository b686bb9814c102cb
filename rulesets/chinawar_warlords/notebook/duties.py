"""What is due. Every player may see it, so it gives away no strength and no treasury."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_warlords.dates import CCP_ENTERS
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.terms import Faction, Scenario

if TYPE_CHECKING:
    from chinawar_warlords.notebook.ledger import Notebook


def due(book: Notebook, referee: Referee) -> None:
    if book.over:
        referee.now("16.1", "`victory` shows the final ranking")
        return
    _revolt(book, referee)
    _losses(book, referee)
    match book.phase:
        case Phase.DIPLOMACY:
            referee.now("5.2", "negotiate, and enter each bribe agreed: `promise`")
            if book.scenario is not Scenario.WAR_YEARS:
                referee.now("5.3", "then declare: `break-alliance`, `ally`")
        case Phase.FAMINE if book.famine:
            referee.now("6.2", "mark the famine, and put the chits back in the cup")
        case Phase.PRODUCTION if not book.first_year:
            _production(book, referee)
        case Phase.INITIATIVE if (leader := with_option(book)) and len(book.order) > 1:
            referee.now("10.1", "{} may choose a later place: `special-option`", leader.label)
        case Phase.OPERATIONS:
            _operations(book, referee)
    if uneven := [faction.label for faction in book.factions if book.unassigned(faction)]:
        referee.now("3.1", "armies do not add up to the total for {}: see `army`", uneven)


def with_option(book: Notebook) -> Faction | None:
    """The highest-ranked faction, unless it is allied (10.1)."""
    return book.ranking[0] if book.ranking and book.ranking[:1] in book.order else None


def fight_revolt(book: Notebook, referee: Referee, province: str) -> None:
    garrison = f" {holder}:FACTORS" if (holder := book.control[province]) else ""
    referee.now("7.2", "fight the revolt: `revolt {}{}`", province.lower(), garrison)


def _revolt(book: Notebook, referee: Referee) -> None:
    if book.revolt:
        fight_revolt(book, referee, book.revolt)
        if book.tax:
            referee.warn("the revolt comes before tax (4.1); fighting it now corrects the tax")


def _losses(book: Notebook, referee: Referee) -> None:
    for faction in filter(book.to_disband.get, book.factions):
        armies = counted(book.to_disband[faction], "army", "armies")
        more = " or more" * (faction is Faction.JAPAN)  # the Soviets may have caught stacks
        referee.now("3.3", "{} has still to `disband` {}{}", faction.label, armies, more)


def _production(book: Notebook, referee: Referee) -> None:
    if owing := [faction.label for faction in book.maintenance_due]:
        referee.now("11.1", "`maintain` {}", owing)
    referee.now("8.3", "then each faction may `produce`")
    if Faction.JAPAN in book.factions and not book.factors.get(Faction.JAPAN):
        referee.now("9.3", "Japan must deploy, or it is out: `produce japan korea:20+army`")


def _operations(book: Notebook, referee: Referee) -> None:
    if Faction.CCP in book.operating and Chore.PLACE_GUERRILLAS not in book.done:
        if book.op_turn == CCP_ENTERS:
            referee.now("17.2", "the CCP must `place-guerrillas` now, or it is out")
        else:
            referee.now("14.1", "the CCP may first `place-guerrillas`")
    if any(faction not in book.funded for faction in book.operating):
        referee.now("11.3", "`fund` the armies that move or attack, and any that cannot forage")
    referee.now("13.2", "move, then each `battle`; state any other change of `control`")
