"""What a saved game does about movement: who bars the way, and who occupies what."""

from collections.abc import Iterable

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_warlords.combat.retreat import Retreat
from chinawar_warlords.movement.frontiers import guerrillas_halt
from chinawar_warlords.movement.march import March, MarchOutcome
from chinawar_warlords.movement.reach import Reach, ReachOutcome
from chinawar_warlords.movement.sea_lift import SeaLift, SeaLiftOutcome
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    check_funded,
    fill_operating,
    fill_soviets,
    named,
    province_in,
)
from chinawar_warlords.notebook.entering import bands, territory
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.terms import SEA_LIFT, Faction, Power


class MarchKeeper(Keeper[March, MarchOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: March) -> Iterable[Power | None]:
        return [action.faction]

    def begins_op_phase(self, action: March, outcome: MarchOutcome) -> bool:
        return True

    def fill(self, book: Notebook, draft: Draft[March]) -> None:
        draft.supply(faction=Faction.CCP if draft.value("guerrilla") else None)
        fill_operating(book, draft)
        way = [] if draft.value("guerrilla") else (draft.value("route") or ())[1:]
        faction = draft.value("faction")
        _fill_frontiers(book, draft, faction, named(book, way), named(book, way[-1:]))

    def check(self, book: Notebook, action: March, referee: Referee) -> None:
        check_funded(book, referee, action.faction, action.armies, "move")
        if action.guerrilla:
            return
        friends = book.side_of(action.faction)
        leave = named(book, action.leave)
        haunts = _enemy_guerrillas(book, action.faction, leave)
        text = "it must stop in {}, unless {} lets it pass (12.2); if so, add --leave {}"
        for name in named(book, action.route[1:-1]):
            if (holder := book.control[name]) and holder not in friends and name not in leave:
                referee.breach(text, name, holder.label, name.lower())
            elif name in haunts and guerrillas_halt(referee, action.faction):
                referee.breach(text, name, Faction.CCP.label, name.lower())

    def enter(
        self, book: Notebook, action: March, outcome: MarchOutcome, referee: Referee
    ) -> Notebook:
        """It is paid for in the Supply Segment, so only what it does to the map is entered."""
        start, end = outcome.route[0], outcome.route[-1]
        book = evolve(book, marched=book.marched or action.faction in book.operating)
        if not action.guerrilla:
            return territory.occupy(book, referee, action.faction, end)
        return bands.march(book, referee, start, end, action.armies)


class ReachKeeper(Bookkeeper[Notebook, Reach, ReachOutcome]):
    def fill(self, book: Notebook, draft: Draft[Reach]) -> None:
        fill_operating(book, draft)
        if draft.value("guerrilla"):
            fill_soviets(book, draft)
        else:
            fill_all_frontiers(book, draft)
            leave = named(book, draft.value("leave") or ())
            draft.supply(enemy_guerrillas=_enemy_guerrillas(book, draft.value("faction"), leave))


class SeaLiftKeeper(Keeper[SeaLift, SeaLiftOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: SeaLift) -> Iterable[Power | None]:
        return [Faction.JAPAN]

    def begins_op_phase(self, action: SeaLift, outcome: SeaLiftOutcome) -> bool:
        return not action.retreating  # which may be in anybody's OP Phase

    def fill(self, book: Notebook, draft: Draft[SeaLift]) -> None:
        retreating = draft.value("retreating")
        ends = [] if retreating else named(book, [draft.value("destination")])
        _fill_frontiers(book, draft, Faction.JAPAN, ends, ends)
        draft.supply(lifted=book.evacuated if retreating else book.lifted)

    def enter(
        self, book: Notebook, action: SeaLift, outcome: SeaLiftOutcome, referee: Referee
    ) -> Notebook:
        shipped = SEA_LIFT - outcome.lift_left
        book = (
            evolve(book, evacuated=shipped) if action.retreating else evolve(book, lifted=shipped)
        )
        return territory.occupy(book, referee, Faction.JAPAN, outcome.destination)


def _enemy_guerrillas(book: Notebook, faction: Faction, leave: list[str]) -> list[str]:
    if Faction.CCP in book.side_of(faction):
        return []
    return [name for name in book.control if book.guerrillas.get(name) and name not in leave]


def fill_all_frontiers(book: Notebook, draft: Draft[Reach] | Draft[Retreat]) -> None:
    others = [name for name in book.control if name != province_in(book, draft)]
    _fill_frontiers(book, draft, draft.value("faction"), others, others)


def _fill_frontiers(
    book: Notebook, draft: Draft, faction: Faction, entered: list[str], ends: list[str]
) -> None:
    """A faction may give leave to pass, so only a route's end is hostile. A minor never does."""
    friends = (None, *book.side_of(faction))
    leave = named(book, draft.value("leave") or ())
    draft.supply(
        hostile=[name for name in ends if book.control[name] not in friends and name not in leave],
        minors=[name for name in dict.fromkeys(entered) if name in book.minors],
    )
    fill_soviets(book, draft)
