"""Sections 12 and 13.2: a faction moves and declares its attacks, and pays as it goes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_warlords.match.geography import Geography, geography, word_for
from chinawar_warlords.match.position import Army, Position, Stage, Task
from chinawar_warlords.match.steps import diplomacy, guerrillas
from chinawar_warlords.match.steps.combat import fronts, targets
from chinawar_warlords.match.steps.deployment import against_a_transfer, transferred, transfers
from chinawar_warlords.match.steps.step import DONE, Step, warned_of_elimination
from chinawar_warlords.match.steps.supply import hunger, must_fund_to_give, supplied_to_give
from chinawar_warlords.movement.frontiers import closed_to, guerrillas_halt
from chinawar_warlords.movement.march import funding_for
from chinawar_warlords.terms import FORCED_FUNDING, FUNDING, SEA_LIFT, Faction

_WHY = "pass"


def _assaults(position: Position, seat: Faction) -> set[str]:
    """Where its side's regulars attack. Any that march in join them, as one force (12.3)."""
    attackers = [army for army in position.pieces if army.attacks and not army.guerrilla]
    return {army.province for army in attackers if army.faction in position.side_of(seat)}


class Frontier:
    """The map as one faction finds it in this Movement Segment."""

    def __init__(self, position: Position, seat: Faction, umpire: Umpire) -> None:
        welcoming = position.welcoming(seat)
        self.land = geography(umpire)
        self.closed = closed_to(seat, bool(position.soviets), position.soviets_now)
        self.strangers = [army for army in position.pieces if army.faction not in welcoming]
        if not guerrillas_halt(umpire.referee, seat):
            self.strangers = [army for army in self.strangers if not army.guerrilla]
        self.halts = frozenset((*position.minors, *(army.province for army in self.strangers)))
        """Where regulars must stop (12.2)."""
        held = (
            name for name, holder in position.control.items() if holder and holder not in welcoming
        )
        self.hostile = frozenset((*position.minors, *held, *_assaults(position, seat)))
        """Where they then attack (13.1)."""

    def marches(self, army: Army, rps: int) -> tuple[Order, ...]:
        near = self.land.near[army.province]
        whereabouts = (self.halts & near, self.hostile & near, self.closed)
        return _marches(
            self.land,
            army.name,
            army.province,
            army.guerrilla,
            min(rps, FORCED_FUNDING),
            *whereabouts,
        )


@lru_cache(maxsize=16_384)
def _marches(
    land: Geography,
    army: str,
    start: str,
    guerrilla: bool,
    rps: int,
    halts: frozenset[str],
    hostile: frozenset[str],
    closed: frozenset[str],
) -> tuple[Order, ...]:
    if guerrilla:
        costs = {name: FUNDING for name in land.exits[start] if name not in closed}
    else:
        costs = {name: funding_for(way.mp) for name, way in land.ways(start, halts, closed).items()}
    return tuple(
        Order(
            f"move {army} {word_for(name)}",
            _price(cost, name in hostile and not guerrilla),
            army,
            name,
        )
        for name, cost in costs.items()
        if cost <= rps
    )


@cache
def _price(rps: int, attacks: bool) -> str:
    return counted(rps, "RP") + (", to attack" if attacks else "")


def _voyages(position: Position, army: Army, frontier: Frontier) -> Iterator[Order]:
    if position.lifted < SEA_LIFT and army.province in frontier.land.ports:
        for name in frontier.land.ports:
            if name != army.province and name not in frontier.closed:
                yield _voyage(army.name, name, name in frontier.hostile)


@cache
def _voyage(army: str, port: str, attacks: bool) -> Order:
    return Order(f"sail {army} {word_for(port)}", f"{_price(FUNDING, attacks)}, by sea", army, port)


def _attacks(position: Position, seat: Faction, own: list[Army]) -> Iterator[Order]:
    rps, side = position.rps(seat), position.side_of(seat)
    contested = {*position.minors, *[a.province for a in position.pieces if a.faction not in side]}
    stacks: dict[str, list[Army]] = {}
    for army in own:
        if army.province in contested:
            stacks.setdefault(army.province, []).append(army)
    for name, here in stacks.items():
        regulars, orders = [army for army in here if not army.guerrilla], []
        cost = FUNDING * sum(not army.paid for army in regulars)
        if regulars and cost <= rps and not position.has_said(seat, f"attack {name}"):
            price = f", for {counted(cost, 'RP')}" if cost else ""
            note = f"with all your regulars there{price}"
            orders.append(Order(f"attack {word_for(name)}", note, place=name))
        for army in here:
            if not army.attacks and (army.paid or rps) and (army.guerrilla or len(regulars) > 1):
                orders.append(Order(f"commit {army.name}", f"to an attack in {name}", army.name))
        if orders and (name in position.minors or targets(position, seat, name)):
            yield from orders


def _must_place(position: Position, seat: Faction, umpire: Umpire) -> bool:
    is_new = seat is Faction.CCP and not position.armies_of(seat)
    return is_new and any(guerrillas.placings(position, umpire))


def _must_conquer(position: Position, seat: Faction) -> bool:
    armies = position.armies_of(seat)
    return bool(armies) and not any(a.attacks for a in armies) and position.is_landless(seat)


class Movement(Step):
    stage = Stage.MOVEMENT
    is_private = True

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> list[Order]:
        frontier, own = Frontier(position, seat, umpire), position.armies_of(seat)
        orders, stacks, rps = [DONE], dict[str, list[Army]](), position.rps(seat)
        in_reach, has_ships = set[str](), seat is Faction.JAPAN
        for army in own:
            if army.came_from or army.attacks:
                continue
            if rps or army.paid:
                orders += frontier.marches(army, rps + army.paid)
                orders += _voyages(position, army, frontier) if has_ships else ()
            if not army.guerrilla:
                stacks.setdefault(army.province, []).append(army)
                in_reach |= frontier.land.near[army.province]
        for stack in (stack for stack in stacks.values() if stack[1:]):
            starved = [a.name for a in stack if not rps and must_fund_to_give(position, a, umpire)]
            orders += (order for order in transfers(stack) if order.piece not in starved)
        orders += _attacks(position, seat, own)
        if seat is Faction.CCP:
            orders += guerrillas.placings(position, umpire)
            orders += guerrillas.conversions(position, own)
        hosts = (army.faction for army in frontier.strangers if army.province in in_reach)
        orders += diplomacy.requests(position, seat, hosts, _WHY)
        orders += diplomacy.betrayals(position, seat, umpire)
        return [*orders, *diplomacy.cessions(position, seat)]

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        match order.words[0]:
            case "move" | "sail":
                return _moved(position, order, umpire)
            case "attack" | "commit":
                return declared(position, seat, order, umpire)
            case "transfer":
                position = supplied_to_give(position, position.army(order.piece), umpire)
                return transferred(position, seat, order, umpire)
            case "place":
                return guerrillas.placed(position, order, umpire)
            case "convert":
                new = guerrillas.turned(position, position.army(order.piece))
                position = evolve(position, declared=_with_front(position, new))
                return guerrillas.converted(position, order, umpire)
            case "ask":
                return diplomacy.asked(position, seat, order, umpire, _WHY)
        if _must_place(position, seat, umpire) and (
            warned := warned_of_elimination(position, seat, umpire, "`place` guerrillas")
        ):
            return warned
        if _must_conquer(position, seat) and (
            warned := warned_of_elimination(position, seat, umpire, "take one", "province")
        ):
            return warned
        umpire.say("12.1", f"{seat.label} has finished moving")
        return position.excused(seat)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        supplies = (Task(Stage.SUPPLY, by=faction) for faction in position.operating)
        return position.then(*supplies, Task(Stage.CONTROL), Task(Stage.COMBAT))

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        rps = view.rps(seat)
        may_place = seat is Faction.CCP and any(guerrillas.placings(view, umpire))
        if may_place and not view.armies_of(seat):
            yield Advice("17.2", "you must begin by placing guerrilla armies: `place kiangsi`")
            return
        if view.armies_of(seat) and view.is_landless(seat):
            yield Advice("9.3", "you hold no province: take one in this phase, or be eliminated")
        if may_place:
            yield Advice("14.1", "before anything else you may `place` guerrilla armies")
        yield from _how_to_move(view, view.armies_of(seat), rps)
        assaults = _assaults(view, seat)
        for army in view.armies_of(seat):
            if army.province in assaults and not (army.attacks or army.guerrilla):
                cure = f"`attack {word_for(army.province)}` or `commit` sends it in"
                yield Advice("13.2", f"{army.name} is not in the attack in {army.province}: {cure}")
        if left := [name for name in view.held_by(seat) if view.in_control(name) is not seat]:
            yield Advice("1.5", f"with no garrison, you will lose {listed(left)}")
            if (capital := view.capitals.get(seat)) in left:
                yield Advice("17.5", f"{capital} is your capital, and to move that costs PPs too")
        if cost := hunger(view, seat, umpire).cost:
            fate = "and some will disband" if cost > rps else "when you are done"
            yield Advice(
                "11.2", f"idle armies that cannot forage will cost {counted(cost, 'RP')}, {fate}"
            )

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterable[Reason]:
        land = geography(umpire)
        name = next((name for name in land.areas if word_for(name) == words[-1]), "")
        army = next((army for army in view.armies_of(seat) if army.name in words), None)
        if words[0] == "move" and army and name:
            return _against_a_move(view, army, name, Frontier(view, seat, umpire))
        if words[0] == "place" and name and seat is Faction.CCP:
            return guerrillas.against_placing(view, name, umpire)
        if words[0] == "convert" and army:
            if seat is not Faction.CCP:
                return [Reason("14.1", "only the CCP has guerrillas")]
            return filter(None, [guerrillas.against_converting(view, army)])
        if words[0] == "attack" and name:
            return [_against_an_attack(view, seat, name)]
        if words[0] == "transfer":
            own = view.armies_of(seat)
            return list(_against_a_transfer(own, words)) or [
                Reason("3.3", f"{giver.name} can neither forage nor be funded, so it gives nothing")
                for giver in own
                if giver.name in words[1:2] and must_fund_to_give(view, giver, umpire)
            ]
        return ()


def _how_to_move(view: Position, own: list[Army], rps: int) -> Iterator[Advice]:
    has_regulars = not own or not all(army.guerrilla for army in own)
    forced = ", or 2 for a forced march" if has_regulars else ""
    yield Advice("12.1", f"`move` each army once, for 1 RP{forced}; you have {rps}")
    if any(army.guerrilla for army in own):
        yield Advice(
            "14.3",
            "guerrillas go one province, and attack only if you `commit` them; "
            "`convert` makes them regulars, or regulars guerrillas",
        )
    if fights := fronts(view, own):
        yield Advice("13.2", f"`done` ends your move, and throws the dice in {listed(fights)}")
    elif has_regulars:
        yield Advice("13.1", "to enter another's province is to attack it; `done` ends your move")
    else:
        yield Advice("12.1", "`done` ends your move")


def _against_an_attack(view: Position, seat: Faction, name: str) -> Reason:
    if not (ours := [army for army in view.regulars_in(name) if army.faction is seat]):
        if seat is Faction.CCP and (bands := view.guerrillas_in(name)):
            return Reason("14.4", f"guerrillas attack by name: `commit {bands[0].name}`")
        return Reason("13.1", f"you have no regulars in {name}; `move` some there first")
    if not targets(view, seat, name):
        return Reason("13.1", f"there is nobody in {name} whom you may attack")
    if not view.has_said(seat, f"attack {name}"):
        if not view.rps(seat) and not any(army.paid and not army.attacks for army in ours):
            return Reason("11.3", "you have 0 RPs, too few to fund an attack")
        return Reason("11.3", "you cannot fund them all; `commit` armies one by one")
    return Reason("13.2", "that attack is declared already; `done` throws the dice")


def _against_a_transfer(own: Sequence[Army], words: Sequence[str]) -> Iterator[Reason]:
    named = [army for army in own if army.name in words]
    if any(army.guerrilla for army in named):
        yield Reason("3.1", "guerrillas neither give factors nor take them")
    elif gone := [army.name for army in named if army.came_from or army.attacks]:
        yield Reason("3.1", f"it is too late for {listed(gone)}: transfer before a move or attack")
    elif len({army.province for army in named}) > 1:
        places = listed(f"{army.name} is in {army.province}" for army in named)
        yield Reason("3.1", f"they must be in one province; {places}")
    else:
        yield from against_a_transfer(own, words)


def _against_a_move(view: Position, army: Army, name: str, frontier: Frontier) -> Iterator[Reason]:
    land, nothing = frontier.land, frozenset[str]()
    if army.came_from or army.attacks:
        yield Reason(
            "12.1", f"{army.name} has {'moved' if army.came_from else 'joined an attack'} already"
        )
    elif name == army.province:
        yield Reason("12.1", f"{army.name} is in {name} already")
    elif name in frontier.closed:
        yield Reason("9.4" if name in view.control else "17.4", f"{name} is closed to you")
    elif army.guerrilla and name not in land.exits[army.province]:
        yield Reason("14.3", "guerrillas move one province at a time")
    elif not army.guerrilla and name not in land.ways(army.province, nothing, frontier.closed):
        yield Reason("12.1", f"{name} is too far from {army.province} for even a forced march")
    elif not army.guerrilla and name not in land.ways(
        army.province, frontier.halts, frontier.closed
    ):
        yield Reason("12.2", f"{army.name} must stop on the way, where another's armies stand")
    else:
        what = "it" if not view.rps(army.faction) + army.paid else "a forced march, at 2"
        yield Reason(
            "11.3", f"you have {counted(view.rps(army.faction), 'RP')}, too few to fund {what}"
        )


def moved(position: Position, order: Order, umpire: Umpire) -> Army:
    """The army where the order leaves it, with what it has then been paid."""
    army, cost, over_mountains = position.army(order.piece), FUNDING, False
    if order.line.startswith("move") and not army.guerrilla:
        frontier = Frontier(position, army.faction, umpire)
        land = frontier.land
        halts = frontier.halts & land.near[army.province]
        mp, over_mountains = land.ways(army.province, halts, frontier.closed)[order.place]
        cost = funding_for(mp)
    return evolve(
        army,
        province=order.place,
        came_from=army.province,
        over_mountains=over_mountains,
        paid=max(cost, army.paid),
        attacks=not army.guerrilla
        and (
            guerrillas.intrudes(position, army.faction, order.place)
            or order.place in _assaults(position, army.faction)
        ),
    )


def _moved(position: Position, order: Order, umpire: Umpire) -> Position:
    had, army = position.army(order.piece).paid, moved(position, order, umpire)
    sails = order.line.startswith("sail")
    verb = "sails" if sails else "force-marches" if army.paid == FORCED_FUNDING else "moves"
    why = ", to attack" if army.attacks else ""
    umpire.say(
        "17.4" if sails else "12.1",
        f"{army.name} {verb} from {army.came_from} to {army.province}{why}",
    )
    return evolve(
        position,
        pieces=position.with_armies(army),
        treasury=position.less(army.faction, army.paid - had),
        lifted=position.lifted + sails,
        declared=_with_front(position, army),
    )


def committed(position: Position, seat: Faction, order: Order) -> list[Army]:
    """The armies that an `attack` or a `commit` sends in."""
    armies = [position.army(order.piece)] if order.piece else position.regulars_in(order.place)
    return [evolve(a, attacks=True, paid=max(a.paid, FUNDING)) for a in armies if a.faction is seat]


def declared(position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
    armies = committed(position, seat, order)
    name, cost = armies[0].province, sum(a.paid - position.army(a.name).paid for a in armies)
    umpire.say("13.2", f"{listed(army.name for army in armies)} will attack in {name}")
    position = position if order.piece else position.having_said(seat, f"attack {name}")
    return evolve(
        position,
        pieces=position.with_armies(*armies),
        treasury=position.less(seat, cost),
        declared=_with_front(position, armies[0]),
    )


def _with_front(position: Position, army: Army) -> tuple[str, ...]:
    is_new = army.attacks and army.province not in position.declared
    return (*position.declared, army.province) if is_new else position.declared
