"""Section 18.1: free deployment, starting from a sensible one; and moving factors about (3.1)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle

from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar_warlords.match.geography import geography, word_for
from chinawar_warlords.match.position import GUERRILLA, Army, Position, Stage, Task
from chinawar_warlords.match.steps.step import DONE, Step
from chinawar_warlords.notebook.entering import troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.pieces.army_names import ARMY_NAME
from chinawar_warlords.pieces.counters import ARMY_COUNTERS
from chinawar_warlords.terms import GUERRILLA_COUNTERS, Faction, armies_for, capacity


def offered(book: Notebook, umpire: Umpire) -> Iterator[Army]:
    """A garrison in each province, and the most factors where there is a frontier to hold."""
    land = geography(umpire)
    for faction in book.factions:

        def danger(name: str, faction: Faction = faction) -> tuple[bool, int]:
            rivals = (book.control.get(there) not in (faction, None) for there in land.exits[name])
            return any(rivals), land.areas[name].resource

        held, factors = (
            sorted(book.held_by(faction), key=danger, reverse=True),
            book.factors[faction],
        )
        front = [name for name in held if danger(name)[0]] or held
        rear = [name for name in held if name not in front]
        reserves = max(armies_for(faction, factors - len(rear)) - len(front), 0)
        places = [*front, *(name for name, _ in zip(cycle(front), range(reserves))), *rear]
        strengths = troops.spread(factors - len(rear), len(places) - len(rear), faction)
        for number, army in enumerate(zip(places, strengths + [1] * len(rear), strict=True), 1):
            yield Army(f"{faction}{number}", faction, *army)
    bands = ((name, factors) for name, armies in book.guerrillas.items() for factors in armies)
    for number, band in enumerate(bands, 1):
        yield Army(f"{GUERRILLA}{number}", Faction.CCP, *band, guerrilla=True)


def transfers(armies: Sequence[Army]) -> list[Order]:
    """An army gives or takes, but not both, which would only be going round in a ring."""
    takers = [army for army in armies if army.shifted >= 0 and army.room]
    return [
        _transfer(giver.name, taker.name)
        for giver in armies
        if giver.shifted <= 0
        for taker in takers
        if taker is not giver and taker.guerrilla == giver.guerrilla
    ]


def against_a_transfer(own: Sequence[Army], words: Sequence[str]) -> Iterator[Reason]:
    """What holds both in deployment and in a Movement Segment."""
    pair = [army for word in dict.fromkeys(words) for army in own if army.name == word]
    if len(pair) == 1 and ARMY_NAME.fullmatch(words[1]) and words[1] != pair[0].name:
        yield Reason("3.3", f"{words[1]} has given its last factor")
        return
    if len(pair) != 2:
        yield Reason("3.1", "name the army that gives, and then the one that takes")
        return
    giver, taker = pair
    if giver.guerrilla != taker.guerrilla:
        yield Reason("3.1", "no factor passes between regulars and guerrillas")
    elif not taker.room:
        yield Reason("3.1", f"{taker.name} is full, with {taker.factors} factors")
    elif giver.shifted > 0 or taker.shifted < 0:
        has = f"{giver.name} has taken" if giver.shifted > 0 else f"{taker.name} has given"
        yield Reason("3.1", f"{has} factors, and an army does not do both; `undo` takes that back")


@cache
def _transfer(giver: str, taker: str) -> Order:
    return Order(f"transfer {giver} {taker}", "a factor", giver, repeats=True)


@cache
def _move(army: str, province: str) -> Order:
    return Order(f"move {army} {word_for(province)}", "", army, province)


def transferred(position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
    giver, taker = map(position.army, order.words[1:])
    giver = evolve(giver, factors=giver.factors - 1, shifted=-1)
    taker = evolve(taker, factors=taker.factors + 1, shifted=1)
    umpire.say("3.1", f"{giver.name} has {giver.factors}, and {taker.name} {taker.factors}", [seat])
    if not giver.factors:
        umpire.say("3.3", f"{giver.name} disbands")
    return evolve(position, pieces=position.with_armies(giver, taker))


class Deployment(Step):
    stage = Stage.DEPLOYMENT
    is_private = True

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        yield DONE
        own, held = position.armies_of(seat), position.held_by(seat)
        garrisons, needed = [army for army in own if not army.guerrilla], _lone_garrisons(own)
        last = {army.name for army in own if army.name in needed and army.factors == 1}
        yield from [order for order in transfers(own) if order.piece not in last]
        bands = position.counters
        free = [name for name in position.control if name not in bands]  # one to a province (18.4)
        for army in own:
            if army.name not in needed and not army.came_from:
                places = free if army.guerrilla else held
                yield from [_move(army.name, name) for name in places if name != army.province]
        if len(garrisons) < ARMY_COUNTERS and _donor(own, guerrilla=False):
            note = "a new army, with a factor from the strongest"
            yield from (Order(f"raise {word_for(name)}", note, place=name) for name in held)
        if len(bands) < GUERRILLA_COUNTERS and _donor(own, guerrilla=True):
            note = "a new guerrilla army, with a factor from the strongest"
            yield from (Order(f"place {word_for(name)}", note, place=name) for name in free)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        match order.words[0]:
            case "transfer":
                return transferred(position, seat, order, umpire)
            case "move":
                army = position.army(order.piece)
                umpire.say("18.1", f"{army.name} deploys in {order.place}")
                moved = evolve(army, province=order.place, came_from=army.province)
                return evolve(position, pieces=position.with_armies(moved))
            case "raise" | "place" as verb:
                donor = _donor(position.armies_of(seat), guerrilla=verb == "place")
                assert donor
                name = position.free_name(GUERRILLA if donor.guerrilla else seat)
                new = Army(name, seat, order.place, 1, donor.guerrilla, shifted=1)
                umpire.say("18.1", f"{name} deploys in {order.place}")
                weaker = evolve(donor, factors=donor.factors - 1)
                umpire.say(
                    "3.1", f"{donor.name} gives it a factor, and has {weaker.factors}", [seat]
                )
                return evolve(position, pieces=position.with_armies(weaker, new))
        umpire.say("18.1", f"{seat.label} has deployed")
        return position.excused(seat)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        return evolve(position, pieces=tuple(army.rested() for army in position.pieces))

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        yield Advice("18.1", "your armies are deployed sensibly, and `done` accepts that")
        yield Advice(
            "3.1",
            f"or first `transfer` factors, `move` an army or `raise` another, all free. An army "
            f"holds {capacity(seat)}, and each of your provinces needs one",
        )

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterator[Reason]:
        own = view.armies_of(seat)
        army = next((army for army in own if army.name in words[1:2]), None)
        name = next((name for name in view.control if word_for(name) == words[-1]), "")
        if words[0] == "move" and army and army.came_from:
            yield Reason("18.1", f"{army.name} has been moved already; `undo` takes that back")
        elif words[0] == "move" and army and army.name in _lone_garrisons(own):
            cure = f"`raise {word_for(army.province)}` first"
            yield Reason("18.1", f"{army.province} would have no army; {cure}")
        elif words[0] == "transfer":
            yield from against_a_transfer(own, words)
            if army and army.name in _lone_garrisons(own) and army.factors == 1:
                yield Reason("18.1", f"{army.province} would have no army")
        is_a_band = words[0] == "place" or (words[0] == "move" and army and army.guerrilla)
        if is_a_band and (there := view.guerrillas_in(name)):
            yield Reason(
                "18.4", f"one guerrilla army to a province, and {name} has {there[0].name}"
            )
        is_regular = words[0] == "raise" or (words[0] == "move" and army and not army.guerrilla)
        if is_regular and name and name not in view.held_by(seat):
            yield Reason("18.1", f"regulars deploy only in your own provinces, and {name} is not")


def _lone_garrisons(armies: Iterable[Army]) -> set[str]:
    regulars = [army for army in armies if not army.guerrilla]
    provinces = [army.province for army in regulars]
    return {army.name for army in regulars if provinces.count(army.province) == 1}


def _donor(armies: Iterable[Army], *, guerrilla: bool) -> Army | None:
    able = (army for army in armies if army.guerrilla == guerrilla and army.factors > 1)
    return max(able, key=lambda army: army.factors, default=None)
