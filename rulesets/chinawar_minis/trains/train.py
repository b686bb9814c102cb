"""Armored Railroad Trains: a train's state, and the flags that carry it from line to line."""

from typing import TypeVar

from attrs import frozen

from chinawar.adjudication import Action, Input, option
from chinawar.errors import BadInput
from chinawar.values import Named, counted, detail, entry
from chinawar_minis.terms import FULL_STEAM, Kind
from chinawar_minis.units.unit import MAX_GUNS, Unit

Outcome = TypeVar("Outcome")


class Post(Named):
    """The three crews, in the order of `Train.crews`."""

    ENGINEERS = "engineers", "engineer", "engine"
    FORWARD = "forward", "fwd", "front"
    REAR = "rear"


class Mount(Named):
    """Where a heavy weapon is: in a turret, or a machine gun elsewhere on the train."""

    FORWARD = "forward", "fwd", "front"
    REAR = "rear"
    MG = "mg", "hmg"


class Turret(Named):
    """The mounts that hold a gun."""

    FORWARD = "forward", "fwd", "front"
    REAR = "rear"


class Mishap(Named):
    UNCOUPLED = "uncoupled"
    FORWARD_FIRE = "forward-fire"
    REAR_FIRE = "rear-fire"
    WITHDRAWING = "withdrawing"
    DERAILED = "derailed"


_COUPLINGS = 2  # a turret car at each end of the engine
_MOST_COUPLINGS = 12
FULL_CREWS = (6, 3, 3)
BOTH_GUNS = (Mount.FORWARD, Mount.REAR)
TURRETS = {Mount.FORWARD: 1, Mount.REAR: 2}
"""Each turret's place in `Train.crews`."""
FIRES = {Mount.FORWARD: Mishap.FORWARD_FIRE, Mount.REAR: Mishap.REAR_FIRE}


@frozen(slots=False)
class TrainStrength:
    steam: int
    crew: int
    guns: int

    @property
    def finished(self) -> bool:
        return not (self.steam and self.crew)

    def __str__(self) -> str:
        left = f"steam {self.steam}, {self.crew} crew, {counted(self.guns, 'gun')}"
        return f"the train is finished: {left}" if self.finished else f"the train has {left}"


@frozen(slots=False)
class Train:
    """It prints as the flags that describe it."""

    steam: int = entry(default=FULL_STEAM, low=0, high=FULL_STEAM)
    crews: tuple[int, ...] = FULL_CREWS
    guns: tuple[Mount, ...] = BOTH_GUNS
    lose_first: tuple[Post, ...] = ()
    couplings: int = entry(default=_COUPLINGS, low=1, high=_MOST_COUPLINGS)
    mishaps: tuple[Mishap, ...] = detail(())

    @property
    def finished(self) -> bool:
        return not (self.steam and any(self.crews))

    @property
    def must_withdraw(self) -> bool:
        """Disaster 5, for as long as it can move at all."""
        return Mishap.WITHDRAWING in self.mishaps and bool(self.steam and self.crews[0])

    @property
    def lasting_mishaps(self) -> tuple[Mishap, ...]:
        """All but its fires, which pass in a turn."""
        return tuple(mishap for mishap in self.mishaps if mishap not in FIRES.values())

    def check(self) -> None:
        """Odds make trains by the thousand, so only those that people give are checked."""
        if len(self.crews) != len(FULL_CREWS) or not all(
            0 <= crew <= full for crew, full in zip(self.crews, FULL_CREWS, strict=True)
        ):
            raise BadInput("crews are engineers, forward crew and rear crew: 6,3,3 at most")
        if max(map(len, (self.guns, self.mishaps, self.lose_first))) > MAX_GUNS:
            raise BadInput(f"guns, mishaps and lose-first each take {MAX_GUNS} names at most")
        if self.steam and Mishap.DERAILED in self.mishaps:
            raise BadInput("a derailed train has burst its boiler; give its steam as 0")

    def ready(self, only: Turret | None = None) -> tuple[Mount, ...]:
        """The turret of each gun that can fire this turn."""
        turrets = (Mount(only),) if only else TURRETS
        manned = (gun for gun in self.guns if gun in turrets and self.crews[TURRETS[gun]])
        return tuple(gun for gun in manned if FIRES[gun] not in self.mishaps)

    def gunners(self, only: Turret | None = None) -> tuple[int, ...]:
        """The crew at each of those guns."""
        return tuple(self.crews[TURRETS[gun]] for gun in self.ready(only))

    def __str__(self) -> str:
        flags = f"--steam {self.steam}"
        if self.crews != FULL_CREWS:
            flags += f" --crews {','.join(map(str, self.crews))}"
        if self.guns != BOTH_GUNS:
            flags += f" --guns {','.join(self.guns) or 'none'}"
        if self.lose_first:
            flags += f" --lose-first {','.join(self.lose_first)}"
        if self.couplings != _COUPLINGS:
            flags += f" --couplings {self.couplings}"
        return flags + (f" --mishaps {','.join(self.mishaps)}" if self.mishaps else "")


class WithTrain(Action[Outcome], kw_only=True, group="A train"):
    """An action that a train may take part in."""

    steam: int = option("a train's steam", default=FULL_STEAM, low=0, high=FULL_STEAM)
    crews: Input[tuple[int, ...]] = option(
        "its engineers, forward crew and rear crew", default=FULL_CREWS, low=0, high=6
    )
    guns: Input[tuple[Mount, ...]] = option("its heavy weapons, or none", default=BOTH_GUNS)
    mishaps: Input[tuple[Mishap, ...]] = option("what has befallen it", default=())
    lose_first: Input[tuple[Post, ...]] = option(
        "its crews that take losses before the largest does", default=()
    )
    couplings: int = option(
        "the links between its cars", default=_COUPLINGS, low=1, high=_MOST_COUPLINGS
    )

    def check_train(self, unit: Unit | None = None) -> None:
        (train := self.train(unit)).check()
        if self.steam not in (train.steam, FULL_STEAM):
            both = f"as {train.steam} and as {self.steam}"
            raise BadInput(f"the train's steam is given {both}; keep one")

    def has_idle_train_flags(self, unit: Unit | None) -> bool:
        """Whether any is given, though the unit is no train."""
        if unit and unit.kind is Kind.TRAIN:
            return False
        return bool(self.mishaps) or self.train() != Train()

    def refuse_train_flags(self, unit: Unit | None, cure: str) -> None:
        """For a line with no train in it, which was probably meant to have one."""
        if self.has_idle_train_flags(unit):
            raise BadInput(f"a train's flags are given, but no train; {cure}, or leave them out")

    def train(self, unit: Unit | None = None) -> Train:
        """The train that the flags describe, with its steam from `unit` if that gives one."""
        typed = unit.number if unit and unit.kind is Kind.TRAIN else None
        steam = self.steam if typed is None else typed
        return Train(steam, self.crews, self.guns, self.lose_first, self.couplings, self.mishaps)
