"""The PLA's two guns in a saved game: which have fired (16.6), and which are lost (19.4.2.B)."""

from collections.abc import Sequence

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, listed
from chinawar_ccw.combat.attack import Attack
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.combat.results import takes_the_guns
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.notebook.names import UNNAMED_GUNS, guns_in, known_as
from chinawar_ccw.terms import GUNS, GUNS_ARRIVE, Side

Guns = Sequence[str | None]
"""Each by its name, or None if it has none."""


def check(book: Notebook, guns: Guns, referee: Referee) -> None:
    if book.turn == 1:
        referee.warn("the game is at turn 1, and guns first fire on turn {}", GUNS_ARRIVE + 1)
    _check_alive(book, guns, referee)
    names = _names(book, guns)
    for gun, name in zip(guns, names, strict=True):
        if gun and not name:
            referee.breach("{} would be a third gun, and there are only two (19.4.2.A)", gun)
    unsure = None in names or not {*UNNAMED_GUNS}.isdisjoint((*book.inverted, *book.guns_lost))
    if len(book.inverted) == 1 and unsure:
        referee.breach(
            "one gun fired last turn, and must rest (16.6.A); name guns as in 4-1-6:first"
        )
    if again := [name for name in names if name in book.fired]:
        referee.breach("the gun {} has attacked already this turn (16.0.A)", listed(again))
    elif book.fired and len(book.fired) + len(guns) > _able(book):
        referee.breach(
            "more guns attack this turn than can: one fires twice, or should rest (16.6)"
        )


def _check_alive(book: Notebook, guns: Guns, referee: Referee) -> None:
    cure = "is never rebuilt; `game set guns-lost` corrects the game"
    if lost := [gun for gun in guns if gun and known_as(gun, book.guns_lost)]:
        for gun in lost:
            referee.forbid("19.4.2.B", "the gun {} was eliminated, and {}", gun, cure)
    elif book.guns_lost and len(guns) + len(book.guns_lost) > GUNS:
        gone = "one of the two guns was" if len(book.guns_lost) == 1 else "both guns were"
        referee.forbid("19.4.2.B", "{} eliminated, and a gun {}", gone, cure)


def _able(book: Notebook) -> int:
    """The most that can fire this turn. A lost gun with no name may be the one that rests."""
    return GUNS - max(len(book.guns_lost), len(book.inverted))


def _names(book: Notebook, guns: Guns) -> list[str | None]:
    """As the game spells them. A third name must be one of the two guns, so it counts as none."""
    known = {gun for gun in (*book.guns_fired, *book.guns_lost) if gun not in UNNAMED_GUNS}
    names = []
    for gun in guns:
        if gun and not known_as(gun, known) and len(known) < GUNS:
            known.add(gun)
        names.append(known_as(gun, sorted(known)) if gun else None)
    return names


def record(book: Notebook, attack: Attack, outcome: AttackOutcome, referee: Referee) -> Notebook:
    attacking, defending = attack.forces()
    fires = attack.side is Side.PLA
    units = attacking.units if fires else defending.units
    if not fires and attack.target is None:  # a board's hex has those that retreated already
        units += attack.retreated.units
    if not (guns := _names(book, guns_in(units))):
        return book
    loss = outcome.attacker_loss if fires else outcome.defender_loss
    if takes_the_guns(loss, [(unit, unit.attack if fires else unit.defense) for unit in units]):
        referee.now("19.4.2.B", "a gun that is eliminated is never rebuilt")
        return evolve(book, guns_lost=_lost(book, guns))
    if loss:  # the owner chooses
        referee.now("19.4.2.B", "if a gun goes, list every lost gun with `game set guns-lost`")
    return evolve(book, guns_fired=_shots(book, guns)) if fires else book


def _lost(book: Notebook, guns: Guns) -> tuple[str, ...]:
    named = [gun for gun in guns if gun and not known_as(gun, book.guns_lost)]
    unnamed = [gun for gun in UNNAMED_GUNS if gun not in book.guns_lost]
    return (*book.guns_lost, *named, *unnamed[: guns.count(None)])[:GUNS]


def _shots(book: Notebook, guns: Guns) -> FrozenMap[str, int]:
    """A shot with no name counts as another gun's only if another could have fired."""
    fired = book.guns_fired | dict.fromkeys(filter(None, guns), book.turn)
    named = sum(turn == book.turn and gun not in UNNAMED_GUNS for gun, turn in fired.items())
    earlier = [gun for gun in UNNAMED_GUNS if fired.get(gun) == book.turn]
    unnamed = min(len(earlier) + guns.count(None), max(_able(book), 1) - named)
    fired = fired.without(*earlier)
    longest_rested = sorted(UNNAMED_GUNS, key=lambda gun: fired.get(gun, 0))
    return fired | dict.fromkeys(longest_rested[: max(unnamed, 0)], book.turn)
