"""Each army's Personnel (18.2, 18.3, G1), as the base game rates them."""

from collections.abc import Iterator
from functools import lru_cache

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import listed
from chinawar_asl.base_game import borrowed
from chinawar_asl.terms import CHINESE, Army, Leader, SquadType
from chinawar_asl.units.counters import HERO, Counter, Kind, Quality, UnitType

_CHINESE_LEADERS = "6+1 7-0 8-0 8-1 9-1 9-2 10-2 10-3 9-0 10-0"
_SIZES = {
    "": Kind.SQUAD,
    "hs": Kind.HALF_SQUAD,
    "half": Kind.HALF_SQUAD,
    "crew": Kind.INFANTRY_CREW,
}


def _printed(
    text: str, kind: Kind, quality: Quality, broken: int | None, family: SquadType | None = None
) -> UnitType:
    counter = Counter.parse(text)
    firepower, reach, morale = map(int, counter.factors.split("-"))
    return UnitType(counter, kind, quality, firepower, reach, morale, broken, family)


def _squad(
    family: SquadType, half: str, quality: Quality, *, broken: int, smoke: int = 0
) -> Iterator[UnitType]:
    yield _printed(family, Kind.SQUAD, quality, broken, family)._replace(smoke=smoke)
    yield _printed(f"{half}hs", Kind.HALF_SQUAD, quality, broken - 1, family)


def _japanese(
    quality: Quality, full: str, striped: str, half: str, broken: int
) -> Iterator[UnitType]:
    yield _printed(full, Kind.SQUAD, quality, None)
    yield _printed(striped, Kind.SQUAD, quality, None)._replace(striped=True)
    yield _printed(f"{half}hs", Kind.HALF_SQUAD, quality, broken)


def _single_men(quality: Quality, leaders: str, *, commissars: bool = False) -> Iterator[UnitType]:
    for leader in map(Leader, leaders.split()):
        kind = Kind.COMMISSAR if commissars and leader.is_commissar else Kind.LEADER
        yield UnitType(Counter(leader.value), kind, quality, 0, 0, leader.morale, leader.morale)
    yield _printed(HERO, Kind.HERO, quality, 9)


UNITS = {
    Army.GMD: (
        *_squad(SquadType.ASSAULT, "2-2-7", Quality.ELITE, broken=8, smoke=2),
        *_squad(SquadType.ELITE, "2-3-7", Quality.ELITE, broken=7, smoke=1),
        *_squad(SquadType.FIRST_LINE, "1-2-7", Quality.FIRST_LINE, broken=6),
        *_squad(SquadType.CONSCRIPT, "1-2-6", Quality.CONSCRIPT, broken=5),
        _printed("2-2-7crew", Kind.INFANTRY_CREW, Quality.ELITE, 7),
        _printed("1-2-6crew", Kind.VEHICLE_CREW, Quality.NOT_ELITE, 5),
        *_single_men(Quality.ELITE, _CHINESE_LEADERS, commissars=True),
    ),
    Army.RED: (
        *_squad(SquadType.FIRST_LINE, "1-2-7", Quality.PARTISAN, broken=6),
        _printed("2-2-8crew", Kind.INFANTRY_CREW, Quality.PARTISAN, 8),
        _printed("1-2-7crew", Kind.VEHICLE_CREW, Quality.PARTISAN, 7),
        *_single_men(Quality.PARTISAN, _CHINESE_LEADERS, commissars=True),
    ),
    Army.JAPANESE: (
        *_japanese(Quality.ELITE, "4-4-8", "3-4-8", "2-3-8", broken=8),
        *_japanese(Quality.FIRST_LINE, "4-4-7", "3-4-7r", "2-3-7", broken=7),
        *_japanese(Quality.SECOND_LINE, "3-4-7full", "2-3-7r", "1-3-7", broken=6),
        *_japanese(Quality.CONSCRIPT, "3-3-6", "2-2-6", "1-2-6", broken=5),
        _printed("2-2-8crew", Kind.INFANTRY_CREW, Quality.ELITE, None),
        _printed("1-2-8crew", Kind.INFANTRY_CREW, Quality.ELITE, None)._replace(striped=True),
        _printed("1-2-7crew", Kind.VEHICLE_CREW, Quality.NOT_ELITE, 8),
        *_single_men(Quality.ELITE, "8+1 8-0 9-0 9-1 10-0 10-1 10-2"),
    ),
    Army.OTHER: (*_single_men(Quality.UNKNOWN, " ".join(Leader)),),
}


def units_of(army: Army) -> list[UnitType]:
    """Those to offer a player. The G.M.D. have no Commissars (18.31)."""
    return [u for u in UNITS[army] if not (army is Army.GMD and u.kind is Kind.COMMISSAR)]


def candidates(army: Army, counter: Counter) -> list[UnitType]:
    """The units of this army that the counter could be."""
    if counter.broken_morale is not None and army is not Army.OTHER:
        cure = f"leave out /{counter.broken_morale}, or if it is another army's, put `other` first"
        raise BadInput(f"we know the {army.label} counters; {cure}")
    found = [unit for unit in UNITS[army] if _fits(counter, unit)]
    is_mmc = counter.factors.count("-") == 2 and counter.size in _SIZES
    return [_as_typed(counter)] if army is Army.OTHER and is_mmc and not found else found


def _fits(counter: Counter, unit: UnitType) -> bool:
    side = "r" if unit.striped else "full"
    return unit.counter.factors == counter.factors and (
        counter.size in ("", unit.counter.size) or (counter.size == side and not unit.broken_morale)
    )


def _as_typed(counter: Counter) -> UnitType:
    unit = _printed(counter.factors, _SIZES[counter.size], Quality.UNKNOWN, counter.broken_morale)
    if counter.size == "half" and counter.broken_morale:
        unit = unit._replace(broken_morale=counter.broken_morale - 1)  # A1.122
    return unit._replace(counter=counter)


@lru_cache(maxsize=1024)
def identify(army: Army, counter: Counter) -> UnitType:
    """The one unit of this army that the counter can be."""
    found = candidates(army, counter)
    if len(found) > 1:
        kinds = listed(f"a striped {u.kind}" if u.striped else u.kind.one for u in found)
        cure = listed((unit.counter for unit in found), "or")
        raise BadInput(f"the {army.label} {counter} is both {kinds}; write {cure}")
    if not found:
        choices = (unit.counter for unit in units_of(army) if unit.kind is not Kind.HERO)
        mmc = ["an MMC's factors"] if army is Army.OTHER else []
        cure = listed([*mmc, *choices, "hero"], "or")
        raise BadInput(f"the {army.label} have no {counter}; choose from {cure}")
    return found[0]


def of_family(army: Army, family: SquadType, kind: Kind) -> UnitType:
    """The squad or the half-squad of a type."""
    return next(unit for unit in UNITS[army] if unit.family is family and unit.kind is kind)


def of_class(quality: Quality, kind: Kind, *, striped: bool = False) -> UnitType:
    """The Japanese unit of a class."""
    wanted = quality, kind, striped
    return next(u for u in UNITS[Army.JAPANESE] if (u.quality, u.kind, u.striped) == wanted)


def checked_unit(referee: Referee, army: Army, counter: Counter) -> UnitType:
    """Identify a unit for a verdict, and forbid one that its army may not have."""
    unit = identify(army, counter)
    if army is not Army.OTHER:
        borrowed(referee, "unit values", f"{army.label} {unit}", unit.quality.value)
    elif unit.kind is Kind.SQUAD:
        referee.assume("{0} is a squad (else {0}hs or {0}crew)", counter)
    if unit.kind is Kind.COMMISSAR:
        check_commissar(referee, army)
    return unit


def is_commissar(army: Army | None, leader: Leader | None) -> bool:
    return army in CHINESE and leader is not None and leader.is_commissar


def check_commissar(referee: Referee, army: Army) -> None:
    referee.require(army is Army.RED, "18.31", "only Red Chinese have Commissars")


def check_if_commissar(referee: Referee, army: Army | None, leader: Leader | None) -> None:
    if army and is_commissar(army, leader):
        check_commissar(referee, army)


def check_leader(army: Army | None, leader: Leader | None) -> None:
    if army and leader:
        identify(army, Counter(leader.value))
