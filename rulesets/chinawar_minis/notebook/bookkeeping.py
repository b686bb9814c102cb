"""What the bookkeepers of several chapters have in common."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, TypeVar

from attrs import evolve

from chinawar.adjudication import Action, Bookkeeper, Draft, Referee
from chinawar.values import FrozenMap
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.notebook.roster import thinned
from chinawar_minis.terms import FINAL, TROOPS, Fate, Trait
from chinawar_minis.trains.train import FIRES, Train
from chinawar_minis.units.unit import Unit

Act = TypeVar("Act", bound=Action[Any])
Outcome = TypeVar("Outcome")

Who = Unit | str | None
"""A unit, a bare name, or nobody."""

IN_FLIGHT = (Phase.MOVEMENT, Phase.STATIONARY_FIRE, Phase.MOVING_FIRE)
DECISIVE = 1_000
"""More than any distance or number of losses."""


class Roles(NamedTuple):
    """The names of the one who acts and of the one acted on, where the roster has them."""

    actor: str | None
    target: str | None


class Keeper(Bookkeeper[Notebook, Act, Outcome]):
    """The game knows only what was typed, so where something is amiss it warns and goes on."""

    belongs: ClassVar[tuple[Phase, ...]] = ()
    off_the_table: ClassVar[bool] = False
    """Whether a unit on a flank march may do it."""
    if_lost: ClassVar[str] = "{} is out of the battle already"
    if_away: ClassVar[str] = "{} is off the table, on a flank march"

    # Each action's own part.

    def parties(self, action: Act) -> tuple[Who, Who]:
        """Who acts, and on whom."""
        return None, None

    def expand(self, book: Notebook, draft: Draft[Act]) -> None:
        """Put the roster's units in place of their names."""

    def doubts(self, book: Notebook, action: Act, roles: Roles) -> Iterable[str]:
        return ()

    def enter(self, book: Notebook, action: Act, outcome: Outcome, roles: Roles) -> Notebook:
        raise NotImplementedError

    def hurts(self, outcome: Outcome) -> bool:
        """Whether the one acted on took losses."""
        return False

    def gain(self, outcome: Outcome) -> int | Fraction | None:
        """How good it is for the one who acts."""
        return None

    # What is the same for all.

    def phases(self, action: Act) -> Sequence[str]:
        return self.belongs

    def fill(self, book: Notebook, draft: Draft[Act]) -> None:
        if book.units:
            self.expand(book, draft)

    def roles(self, book: Notebook, action: Act) -> Roles:
        return Roles(*(known(book, who) for who in self.parties(action)))

    def check(self, book: Notebook, action: Act, referee: Referee) -> None:
        roles = self.roles(book, action)
        for who in self.parties(action):
            name = who.name if isinstance(who, Unit) else who
            if name and not (known(book, who) or book.battery(name)):
                text = "the roster has no such unit as {}, so nothing is noted of it; see enlist"
                referee.warn(text, name)
        say = referee.breach if any(roles) else referee.warn  # with no name, it may be a what-if
        for doubt in (*self.doubts(book, action, roles), *self._of_names(book, roles)):
            say("{}", doubt)

    def _of_names(self, book: Notebook, roles: Roles) -> Iterator[str]:
        actor, target = roles
        for name in filter(None, (actor, target)):
            record = book.units[name]
            if book.at_volley(name).lost or (record.lost and name == target):
                yield self.if_lost.format(name)
            elif record.is_off_the_table and not self.off_the_table:
                yield self.if_away.format(name)
        if actor and target and book.units[actor].side == book.units[target].side:
            yield f"{actor} and {target} are on the same side"

    def record(self, book: Notebook, action: Act, outcome: Outcome, referee: Referee) -> Notebook:
        new = self.enter(book, action, outcome, self.roles(book, action))
        _report_changes(book, new, referee)
        new = _keep_up(book, new, referee)
        if self.hurts(outcome):
            _mind_unnamed(book, self.parties(action)[1], referee)
        return new

    def luck(self, book: Notebook, action: Act, outcome: Outcome) -> dict[str, int | Fraction]:
        """Only named units have a side."""
        if (gain := self.gain(outcome)) is None:
            return {}
        actor, target = self.roles(book, action)
        stakes = ((target, -gain), (actor, gain))
        return {book.units[name].side: stake for name, stake in stakes if name}


def known(book: Notebook, who: Who) -> str | None:
    """Its name, if it is on the roster as that kind of unit."""
    if not isinstance(who, Unit):
        return who if who in book.units else None
    record = book.units.get(who.name or "")
    return who.name if record and record.unit.kind is who.kind else None


def setback(fate: Fate) -> int:
    return DECISIVE * ((fate is not Fate.STEADY) + (fate in FINAL))


def _mind_unnamed(book: Notebook, target: Who, referee: Referee) -> None:
    if isinstance(target, Unit) and not target.name:
        alike = (n for n, r in book.units.items() if r.unit.kind is target.kind and not r.lost)
        if name := next(alike, None):
            referee.warn("these losses are on no unit of the roster; name one, such as {}", name)


def _report_changes(old: Notebook, new: Notebook, referee: Referee) -> None:
    for name, was in old.units.items():
        now = new.units[name]
        if now.strength == was.strength:
            continue
        referee.note(now.unit.rule, "on the roster, {} is now {}", name, now.strength)
        if (
            now.unit.kind in TROOPS
            and len(was.unit.stands) > 1
            and now.unit.figures < was.unit.figures
        ):
            referee.assume("losses came off the last stand")


def _keep_up(old: Notebook, new: Notebook, referee: Referee) -> Notebook:
    """`new`, with each attached machine gun following what its infantry has done since `old`."""
    for name, gun in new.units.items():
        if not (host := gun.attached_to) or gun.lost:
            continue
        was, now = old.units[host], new.units[host]
        if now.lost and not was.lost:
            referee.now("HMG", "with {} gone, {} moves by itself", host, name)
            new = new.amend(name, attached_to=None)
        elif now.moved and not was.moved and name in new.pinned():
            referee.now("Sequence 2", "{} is pinned, and stays where it is", name)
        elif now.moved and not was.moved:
            referee.now("HMG", "{} keeps up, and may not fire this turn if it moves", name)
            new = new.amend(name, moved=True, spotted=False)
        elif was.moved and not now.moved:  # it rolled to move, and then stood still
            new = new.amend(name, moved=False)
    return new


# Writing on the roster.


def touching(book: Notebook, attacker: str, defenders: Sequence[str]) -> Notebook:
    others = book.also_touching.without(attacker)
    others |= {attacker: tuple(defenders[1:])} if defenders[1:] else {}
    book = book.amend(attacker, attacking=defenders[0] if defenders else None)
    return evolve(book, also_touching=others)


def stands_to_fire(book: Notebook, name: str) -> tuple[int, ...]:
    """Of troops, as they stood before this volley. Some may have fired at another target."""
    unit = book.at_volley(name).unit
    left = list(unit.stands) if unit.kind in TROOPS else []
    if book.units[name].fired and name not in book.stands_fired:
        return ()
    for size in book.stands_fired.get(name, ()):
        if left:
            left.remove(size if size in left else max(left))
    return tuple(left)


def parted(book: Notebook, name: str) -> Notebook:
    """The unit has moved, and so is touching nobody and has lost any range that it had found."""
    if (was := book.units[name]).target or was.aims:
        book = evolve(book, before_move=book.before_move | {name: was})
    for other in {attacker for attacker, defender in book.contacts() if defender == name}:
        book = touching(book, other, [d for a, d in book.contacts() if a == other and d != name])
    for other, record in book.units.items():
        if record.attacking == name:
            book = book.amend(other, attacking=None)
    return touching(book, name, []).amend(
        name,
        target=None,
        turns_on_target=0,
        aims=FrozenMap(),
        moved=True,
        spotted=False,
    )


def suffered(
    book: Notebook,
    name: str,
    unit: Unit,
    fate: Fate,
    losses: int = 0,
    deserted: int = 0,
    officer_lost: bool = False,
) -> Notebook:
    """`unit` is as the action took it, so a strength that was typed corrects the roster."""
    was = book.units[name]
    if unit.left is not None and losses + deserted >= unit.left:
        return book.amend(name, lost=fate if fate in FINAL else Fate.DESTROYED, owes=None)
    if len(unit.stands) > 1 and unit.kind not in TROOPS:  # each gun is a line of the roster
        return book
    # Nearness to the HQ, and heroism that was typed, do not outlast the turn.
    passing = {Trait.HQ, Trait.HQ_LOST, Trait.HEROIC}
    traits = unit.traits - passing | was.unit.traits & passing
    if officer_lost or unit.leaderless:
        traits = traits - {Trait.HEROIC} | {Trait.LEADERLESS}
    left = thinned(unit, losses, deserted) if unit.left else unit
    start = unit.start or (was.unit.start and max(was.unit.start, unit.figures))
    left = evolve(left, name=None, start=start, traits=traits, model=unit.model or was.unit.model)
    left = Unit.parse(str(left))  # as the file will give it back
    book = book.amend(name, unit=left, heroic=was.heroic or (unit.heroic and not was.unit.heroic))
    return book.amend(name, lost=fate, owes=None) if fate in FINAL else book


def train_now(book: Notebook, name: str, given: Train, damaged: Train | None = None) -> Notebook:
    """A fire that was not `given` to the action is new, and silences its turret next turn."""
    was, train, fires = book.units[name], damaged or given, FIRES.values()
    assert was.train
    new = [mishap for mishap in train.mishaps if mishap in fires and mishap not in given.mishaps]
    old = [mishap for mishap in was.train.mishaps if mishap in fires]
    mishaps = dict.fromkeys((*(mishap for mishap in train.mishaps if mishap not in new), *old))
    return book.amend(
        name,
        train=evolve(train, mishaps=tuple(mishaps)),
        burning=tuple(dict.fromkeys((*was.burning, *new))),
        lost=Fate.DESTROYED if train.finished else was.lost,
    )
