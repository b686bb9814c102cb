"""Section 5: alliances, bribes, leave to pass, and handing a province over."""

from collections.abc import Iterable, Iterator

from chinawar.adjudication import Step as Advice
from chinawar.errors import BadInput, Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import FrozenMap, counted
from chinawar_warlords.economy.promise import Debt, owed
from chinawar_warlords.match import control
from chinawar_warlords.match.geography import word_for
from chinawar_warlords.match.position import Leave, Position, Stage, Task
from chinawar_warlords.match.steps.step import DONE, Step, entered
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.notebook.politics import AllyKeeper, BreakAllianceKeeper
from chinawar_warlords.politics.alliances import Ally, BreakAlliance, breach_of_faith
from chinawar_warlords.politics.track import changes_for
from chinawar_warlords.terms import Deed, Faction, Scenario, together

LARGEST_BRIBE = 99
VERBS = ("ally", "bribe", "cancel", "accept", "break", "cede", "allow", "forbid", "losses")


def _price(umpire: Umpire, deed: Deed, *doers: Faction) -> str:
    return control.in_points(changes_for(umpire.referee, {each: [deed] for each in doers}))


def bargains(position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
    """Those of the Diplomacy Phase. A seat that is done may still answer one."""
    for other in position.factions:
        if other is seat:
            continue
        is_answer = position.proposals.get(other) is seat
        is_new = not position.has_said(seat, f"ally {other}")
        if _may_ally(position, seat, other) and (is_answer or is_new):
            gain = _price(umpire, Deed.ALLIANCE_FORMED, seat, other) if is_answer else ""
            yield Order(f"ally {other}", f"accepts{gain}" if is_answer else "proposes it")
        if rps := owed(position.offers, other, seat):
            yield Order(f"accept {other}", f"its bribe of {counted(rps, 'RP')}")
        if _may_offer_more(position, seat, other):
            yield Order(f"bribe {other}", "offers an RP", repeats=True)


def retractions(position: Position, seat: Faction) -> Iterator[Order]:
    """They are never among the choices, or a random player might offer and cancel for ever."""
    for debt in position.offers:
        if debt.payer is seat:
            note = f"takes back your offer of {counted(debt.rps, 'RP')}"
            yield Order(f"cancel {debt.payee}", note)


def _may_offer_more(position: Position, payer: Faction, payee: Faction) -> bool:
    return owed(position.bribes + position.offers, payer, payee) < LARGEST_BRIBE


def _may_ally(position: Position, one: Faction, other: Faction) -> bool:
    are_free = not (position.ally_of(one) or position.ally_of(other))
    return are_free and position.scenario is not Scenario.WAR_YEARS


def _is_bound(position: Position, seat: Faction, ally: Faction) -> bool:
    """By a segment's battles, which are simultaneous (13.1), or by one that both have gone into."""
    fronts = {army.province for army in position.pieces if army.attacks}
    if any(task.stage in (Stage.STAND, Stage.BATTLE) for task in position.agenda):
        return True
    if not fronts or position.agenda[0].stage is not Stage.MOVEMENT:
        return bool(fronts)
    ours, theirs = ({army.province for army in position.armies_of(f)} for f in (seat, ally))
    return bool(fronts & ours & theirs)


def betrayals(position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
    if (ally := position.ally_of(seat)) and not _is_bound(position, seat, ally):
        deed = breach_of_faith(mid_turn=position.phase is not Phase.DIPLOMACY)
        yield Order("break", f"the alliance with {ally.label}{_price(umpire, deed, seat)}")


def cessions(position: Position, seat: Faction) -> Iterator[Order]:
    """The new owner must have a garrison there, and one that has not come to attack (17.5)."""
    held = set(position.held_by(seat))
    guests = {
        (army.province, army.faction): None
        for army in position.pieces
        if army.province in held and not (army.faction is seat or army.guerrilla or army.attacks)
    }
    for name, guest in guests:
        if not position.has_said(seat, line := f"cede {word_for(name)} {guest}"):
            yield Order(line, f"hands it to {guest.label}", place=name)


def standing_choices(position: Position, seat: Faction) -> Iterator[Order]:
    guests = {each.guest for each in position.leave if each.host is seat and each.lasting}
    for other in position.factions:
        if other in guests:
            yield Order(f"forbid {other}", "takes back its leave")
        elif other not in position.side_of(seat):
            yield Order(f"allow {other}", "to pass, stay or retreat, until you forbid it")
    if seat in position.spreading:
        yield Order("losses ask", "you share out each loss")
    else:
        yield Order("losses spread", "each falls on the strongest, unasked")


def played(position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
    """Any order with one of the `VERBS`."""
    verb, *words = order.words
    if verb == "break":
        return _broken(position, seat, umpire)
    if verb == "losses":
        umpire.say("13.5", f"{seat.label}'s standing choice for losses: {words[0]}")
        others = tuple(faction for faction in position.spreading if faction is not seat)
        return evolve(position, spreading=(*others, seat) if words == ["spread"] else others)
    other = Faction(words[-1])
    if verb == "cede":
        return control.changed_hands(
            position.having_said(seat, order.line), umpire, {order.place: other}
        )
    if verb == "ally":
        return _proposed(position.having_said(seat, order.line), seat, other, umpire)
    if verb in ("bribe", "accept"):
        return _bribed(position, seat, other, umpire, accepts=verb == "accept")
    if verb == "cancel":  # only what is agreed binds (5.4)
        umpire.say("8.2", f"{seat.label} takes back its offer to {other.label}", [seat, other])
        rest = (each for each in position.offers if (each.payer, each.payee) != (seat, other))
        return evolve(position, offers=tuple(rest))
    leave = [each for each in position.leave if (each.host, each.guest) != (seat, other)]
    gives = "gives" if verb == "allow" else "no longer gives"
    umpire.say("12.2", f"{seat.label} {gives} {other.label} leave to pass")
    return evolve(position, leave=(*leave, *([Leave(seat, other)] if verb == "allow" else [])))


def _proposed(position: Position, seat: Faction, other: Faction, umpire: Umpire) -> Position:
    if position.proposals.get(other) is not seat:
        if former := position.proposals.get(seat):
            umpire.say(
                "5.3", f"{seat.label} withdraws its proposal to {former.label}", [seat, former]
            )
        umpire.say("5.3", f"{seat.label} proposes an alliance to {other.label}", [seat, other])
        return evolve(position, proposals=position.proposals | {seat: other})
    position = evolve(position, proposals=position.proposals.without(seat, other))
    return entered(position, umpire, AllyKeeper(), filled(position, Ally, first=other, second=seat))


def _broken(position: Position, seat: Faction, umpire: Umpire) -> Position:
    """If their OP Phase is still to come they take it apart, the higher score first."""
    side = position.side_of(seat)
    action = filled(position, BreakAlliance, breaker=seat, partner=side[1])
    before, position = position.points, entered(position, umpire, BreakAllianceKeeper(), action)
    changes = {faction: points - before[faction] for faction, points in position.points.items()}
    umpire.say("5.3", f"{seat.label} broke the alliance{control.in_points(changes)}")
    begun = position.phasing if position.phase is Phase.OPERATIONS else 0
    order = list(position.order[:begun])
    for slot in position.order[begun:]:
        order += [(faction,) for faction in _ranked(position, slot)] if seat in slot else [slot]
    position = evolve(position, order=tuple(order))
    return _parted(position, umpire) if seat in position.operating else position


def _ranked(position: Position, slot: Iterable[Faction]) -> list[Faction]:
    return sorted(slot, key=lambda faction: -position.points.get(faction, 99))  # Japan leads


def _parted(position: Position, umpire: Umpire) -> Position:
    """In their joint move, one that has done nothing yet waits for an OP Phase of its own."""
    moving = next((task for task in position.agenda if task.stage is Stage.MOVEMENT), None)
    idle = [seat for seat in (moving.seats if moving else ()) if not _has_acted(position, seat)]
    if not (moving and idle and position.operating[1:]):
        return position
    later, place = _ranked(position, idle)[-1], position.phasing
    (first,) = (faction for faction in position.operating if faction is not later)
    umpire.say("12.3", f"{first.label} operates alone, and {later.label} next")
    alone = evolve(moving, seats=tuple(seat for seat in moving.seats if seat is first))
    return evolve(
        position,
        order=(*position.order[: place - 1], (first,), (later,), *position.order[place:]),
        agenda=tuple(alone if task is moving else task for task in position.agenda),
    )


def _has_acted(position: Position, seat: Faction) -> bool:
    has_placed = seat is Faction.CCP and bool(position.placed)
    armies = position.armies_of(seat)
    return has_placed or bool(position.said.get(seat)) or any(a.rested() != a for a in armies)


def _bribed(
    position: Position, seat: Faction, other: Faction, umpire: Umpire, *, accepts: bool
) -> Position:
    payer, payee = (other, seat) if accepts else (seat, other)
    debt = Debt(payer, payee, owed(position.offers, payer, payee) + (not accepts))
    rest = tuple(each for each in position.offers if (each.payer, each.payee) != (payer, payee))
    rps = counted(debt.rps, "RP")
    if accepts:
        umpire.say("8.2", f"{payee.label} accepts {rps} from {payer.label}", [seat, other])
        return evolve(position, offers=rest, bribes=(*position.bribes, debt))
    umpire.say("8.2", f"{payer.label} offers {payee.label} {rps}", [seat, other])
    return evolve(position, offers=(*rest, debt))


class Diplomacy(Step):
    stage = Stage.DIPLOMACY
    is_private = True

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        yield DONE
        yield from bargains(position, seat, umpire)
        yield from betrayals(position, seat, umpire)
        yield from cessions(position, seat)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        umpire.say("5.2", f"{seat.label} has finished negotiating")
        return position.excused(seat)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        """What was not accepted lapses."""
        return evolve(position, offers=(), proposals=FrozenMap(), said=FrozenMap())

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        yield Advice("5.2", "talk at the table, enter what you agree, and then say `done`")
        if view.scenario is not Scenario.WAR_YEARS:
            yield Advice("5.3", "if two say `ally`, they gain PPs, and move and fight as one")
        yield Advice("8.2", "a `bribe` that is accepted is paid after this year's tax")
        if seat is Faction.CCP and not view.armies_of(seat):
            yield Advice("9.3", "keep RPs for your first guerrillas: with no unit you will be out")
        for payer, rps in ((debt.payer, debt.rps) for debt in view.offers if debt.payee is seat):
            text = f"{payer.label} offers you {counted(rps, 'RP')}: `accept {payer}`"
            yield Advice("8.2", f"{text}, or it lapses when all are done")
        promised = view.promised_by(seat)
        if promised > (rps := view.rps(seat)):
            text = f"you have offered {counted(promised, 'RP')} and hold {rps}"
            yield Advice("8.2", f"{text}: that may leave nothing to build or move with")

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterable[Reason]:
        if words[0] == "ally" and view.scenario is Scenario.WAR_YEARS:
            yield Reason("18.4", "this scenario has no alliances")
        elif words[1:] == [seat]:
            yield Reason("5.2", f"this order is {seat.label}'s own; name another faction")
        elif words[0] == "ally" and words[1:] and not view.has_said(seat, " ".join(words)):
            pairs = (a.factions for a in view.alliances if {seat, words[1]} & {*a.factions})
            bound = "".join(f"; {together(pair)} are allied" for pair in pairs)
            yield Reason(
                "5.3", f"an alliance is of two factions in play, with no other ally{bound}"
            )
        elif words[0] == "ally" and words[1:]:
            yield Reason("5.3", "you have proposed it already in this phase")
        elif words[0] == "bribe" and not all(
            _may_offer_more(view, seat, f) for f in view.factions if f in words[1:]
        ):
            raise BadInput(f"chinawar holds at most {LARGEST_BRIBE} RPs of bribes to one faction")
        elif words[0] == "cancel":
            yield Reason("8.2", "only an offer of yours that is not yet accepted is taken back")
        elif words[0] == "accept":
            yield Reason("8.2", "no such bribe has been offered to you")


class Request(Step):
    """Leave that is asked for lasts to the end of the OP Phase."""

    stage = Stage.LEAVE

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return Order("agree", "for this phase"), Order("refuse")

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        guest = position.agenda[0].by
        assert guest
        agrees = order.line == "agree"
        umpire.say("12.2", f"{seat.label} {'gives' if agrees else 'refuses'} {guest.label} leave")
        given = [Leave(seat, guest, lasting=False)] if agrees else []
        return evolve(position.excused(seat), leave=(*position.leave, *given))

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        if guest := view.agenda[0].by:
            waiting = view.agenda[1]
            is_beaten = waiting.stage is Stage.RETREAT
            to = f"retreat from {waiting.province} into" if is_beaten else "enter or pass"
            text = f"{guest.label} asks leave to {to} your provinces: `agree` or `refuse`"
            yield Advice("12.2", text)


def requests(
    position: Position, seat: Faction, hosts: Iterable[Faction], why: str
) -> Iterator[Order]:
    for host in dict.fromkeys(hosts):
        if not position.has_said(seat, f"ask {host} {why}"):
            yield Order(f"ask {host}", f"for leave to {why}")


def asked(position: Position, seat: Faction, order: Order, umpire: Umpire, why: str) -> Position:
    host = Faction(order.words[1])
    umpire.say("12.2", f"{seat.label} asks {host.label} for leave to {why}")
    return position.having_said(seat, f"ask {host} {why}").then(Task(Stage.LEAVE, (host,), by=seat))
