"""Going on to the next phase, what a unit carries into the next turn, and what is due."""

from collections.abc import Callable, Iterator

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, listed
from chinawar_minis.fire.weapons import CANNOT_MOVE, weapons_of
from chinawar_minis.notebook import turrets
from chinawar_minis.notebook.bookkeeping import stands_to_fire
from chinawar_minis.notebook.engagements import engagements
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.notebook.roster import Record, owed_by
from chinawar_minis.terms import Kind, Weapon
from chinawar_minis.trains.train import Mount


def advance(book: Notebook, referee: Referee) -> Notebook:
    if later := list(Phase)[list(Phase).index(book.phase) + 1 :]:
        return evolve(book, phase=later[0], before_volley=FrozenMap(), for_movers=FrozenMap())
    if missed := _those(book, lambda record: record.owes):
        referee.warn("a turn ended with no test recorded for {}", listed(missed))
    if stayed := _those(book, lambda record: record.retreating):
        referee.warn("a turn ended with no retreat recorded for {}", listed(stayed))
    if unfought := dict.fromkeys(a for a, _ in book.contacts() if not book.units[a].fought):
        referee.warn("a turn ended with no melee recorded for {}", listed(unfought))
    units = FrozenMap({name: _next_turn(record) for name, record in book.units.items()})
    return type(book)(
        turn=book.turn + 1,
        ratings=book.ratings,
        units=units,
        enlisted=book.enlisted,
        also_touching=book.also_touching,
        spotters=book.spotters,
    )


def _next_turn(record: Record) -> Record:
    train = record.train
    if train:
        train = evolve(train, mishaps=(*train.lasting_mishaps, *record.burning))
    ranging = bool({*record.fired} - {Weapon.VEHICLE_MG}) and not record.lost
    aims = {t: aim for t, aim in record.aims.items() if ranging and t in record.turrets_fired}
    goes_back = train.must_withdraw if train else record.retreats_next_turn
    return Record(
        side=record.side,
        unit=record.unit,
        train=train,
        lost=record.lost,
        target=record.target if ranging else None,
        turns_on_target=record.turns_on_target if ranging else 0,
        aims=FrozenMap(aims),
        attacking=record.attacking,
        attached_to=record.attached_to,
        spotted=record.spotted,
        flanking=record.flanking,
        turned_in=record.turned_in,
        owes=None if record.lost else owed_by(record.unit),
        retreating=goes_back and not record.lost,
    )


def is_idle(book: Notebook, referee: Referee) -> bool:
    """With no roster, the game cannot tell."""
    if not book.units or book.phase in (Phase.INITIATIVE, Phase.MOVEMENT):
        return False
    if book.phase is Phase.MELEE:
        return all(book.units[attacker].fought for attacker, _ in book.contacts())
    return not (_aircraft_may_attack(book) or any(_may_fire(book, name) for name in book.units))


def due(book: Notebook, referee: Referee) -> None:
    if book.over:
        return
    if book.phase is Phase.INITIATIVE:
        if not book.initiative:
            referee.now(
                "Sequence 1",
                "initiative: the winner chooses who moves first",
                offer="initiative" if len(book.ratings) == 2 else None,
            )
        if book.turn == 1 and not book.units:
            referee.remind(
                "Sequence", "enlist SIDE NAME=UNIT, for units that the game should follow"
            )
        return
    if owing := _those(book, lambda record: record.owes):
        how = "with the move, or if it stays put" if book.phase is Phase.MOVEMENT else "overdue"
        line = f"morale {' '.join(owing)}"
        referee.now("Sequence 2", "a test is owed ({}): {}", how, line, offer=line)
    if book.phase is Phase.MOVEMENT:
        _movement(book, referee)
    elif book.phase is Phase.MELEE:
        _melees(book, referee)
    else:
        _fire(book, referee)


def _those(book: Notebook, test: Callable[[Record], object]) -> list[str]:
    return [name for name, record in book.units.items() if not record.lost and test(record)]


def _movement(book: Notebook, referee: Referee) -> None:
    chooser = f", as {book.initiative.capitalize()} chooses" if book.initiative else ""
    referee.remind("Sequence 2", "each side moves in turn{}; contact as units close", chooser)
    if not book.units:
        referee.remind("Sequence 2", "morale, for hurt guns and machines and troops under half")
    if pinned := book.pinned():
        referee.now("Sequence 2", "pinned by contact: {}", listed(pinned))
    for side in filter(book.hq_lost, book.ratings):
        referee.now("HQ 1", "{} has lost its HQ: its troops add 5 to the roll", side.capitalize())
    for name in _those(book, lambda record: not record.moved):
        record = book.units[name]
        if record.retreating and not record.train:
            referee.now("Artillery", "{0} must go back: move {0}", name, offer=f"move {name}")
        if record.train and record.train.must_withdraw:
            referee.now(
                "Disaster 5",
                "{0} must make for the table's edge: move {0}",
                name,
                offer=f"move {name}",
            )
        if record.turned_in:
            referee.now(
                "Flanking", '{0} may enter {1}" up the edge: move {0}', name, record.flanking or 0
            )
        elif record.flanking is not None:
            referee.now("Flanking", "flank {}, with --turn-in if it has gone far enough", name)


def _fire(book: Notebook, referee: Referee) -> None:
    movers = book.phase is Phase.MOVING_FIRE
    if not book.units:
        referee.remind(
            "Sequence 3", "fire, for units that {}", "moved" if movers else "stood still"
        )
        return
    ready = [name for name in book.units if _may_fire(book, name)]
    if ready:
        referee.now("Sequence 3", "yet to fire: {}", ready)
    else:
        referee.now("Sequence 3", "nobody on the roster is left for {}", book.phase)
    for name in () if movers else ready:
        for who, target, turns in _ranging(book, name):
            if target in _those(book, bool):
                text = "{} is ranging in on {}: this would be turn {}"
                referee.now("Artillery", text, who, target, turns + 1)
    if _aircraft_may_attack(book):
        referee.remind("Airplanes", "an aircraft must spot a target before it bombs or strafes")


def _ranging(book: Notebook, name: str) -> Iterator[tuple[str, str | None, int]]:
    record = book.units[name]
    if not record.train:
        yield name, record.target, record.turns_on_target
    for turret in turrets.yet_to_fire(book, name):
        if aim := record.aims.get(turret):
            yield f"{name} ({turret})", aim.target, aim.turns


def _aircraft_may_attack(book: Notebook) -> bool:
    aircraft = _those(book, lambda record: record.unit.kind is Kind.AIRCRAFT)
    return bool(aircraft) and book.phase is Phase.MOVING_FIRE


def _may_fire(book: Notebook, name: str) -> bool:
    record, movers = book.units[name], book.phase is Phase.MOVING_FIRE
    weapons, before = weapons_of(record.unit), book.at_volley(name)
    done = record.fired and not (turrets.yet_to_fire(book, name) or stands_to_fire(book, name))
    if before.train and not (before.train.ready() or Mount.MG in before.train.guns):
        return False
    if before.lost or done or record.halted or record.flanking is not None or not weapons:
        return False
    return record.moved == movers and not (movers and weapons[0] in CANNOT_MOVE)


def _melees(book: Notebook, referee: Referee) -> None:
    for attackers, defenders in (melees := engagements(book)):
        more = [*(f"--with {n}" for n in attackers[1:]), *(f"--against {n}" for n in defenders[1:])]
        line = " ".join(["melee", attackers[0], defenders[0], *more])
        referee.now("Sequence 3", "{}", line, offer=line)
    if not melees:
        referee.remind("Sequence 3", "melee, for any units in contact that have not fought")
