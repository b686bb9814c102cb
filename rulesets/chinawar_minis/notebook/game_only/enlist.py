"""Putting a named unit on a game's roster."""

from collections.abc import Sequence
from typing import Self

from attrs import evolve, frozen

from chinawar.adjudication import Draft, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, repeated
from chinawar_minis.notebook.bookkeeping import Keeper, Roles
from chinawar_minis.notebook.expanding import subject
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.roster import Record, owed_by
from chinawar_minis.terms import CREWED, TROOPS, Kind, Trait
from chinawar_minis.trains.train import Train, WithTrain
from chinawar_minis.units.names import side_name, unit_name
from chinawar_minis.units.stands import in_stands
from chinawar_minis.units.unit import Unit


@frozen
class EnlistOutcome:
    name: str
    record: Record
    """Of a battery, the first gun's."""
    battery: FrozenMap[str, Record] = FrozenMap()
    """Each gun under its own name, if there are several."""

    def __str__(self) -> str:
        if self.battery:
            guns = ", ".join(f"{name} {gun.unit}" for name, gun in self.battery.items())
            return f"{self.record.side.capitalize()} has {self.name}: {guns}"
        state = self.record.unit if not self.record.train else f"train {self.record.train}"
        host = f", attached to {self.record.attached_to}" if self.record.attached_to else ""
        return f"{self.record.side.capitalize()} has {self.name}: {state}{host}"


class Enlist(WithTrain[EnlistOutcome]):
    """Put units on a saved game's roster, so that their names can stand for them.

    Write each as NAME=UNIT. Give troops by their stands, a gun as field or mountain, and a battery
    by its crews, as in field:3,3. To change a unit, enlist it again.
    """

    examples = (
        "wu guards=infantry:3x4+heroic krupp=field staff=hq",
        "chang ironclad=train --guns forward,rear,mg",
    )
    usual_options = "attached-to"

    side: str = argument("whose they are")
    unit: Input[Unit] = argument("the units, each with its name", each=True)
    attached_to: str | None = option("the infantry that a machine gun keeps up with", default=None)

    def validate(self) -> None:
        side_name(self.side)
        if not self.unit.name:
            raise BadInput(f"give the unit a name, as in alpha={self.unit}")
        self.check_train(self.unit)
        if self.attached_to and self.unit.kind is not Kind.HMG:
            raise BadInput("--attached-to is for machine guns; enlist them on a line of their own")

    @classmethod
    def validate_together(cls, actions: Sequence[Self]) -> None:
        if repeated(action.unit.name for action in actions):
            raise BadInput("two of these units have the same name; rename one")

    def adjudicate(self, referee: Referee) -> EnlistOutcome:
        assert self.unit.name
        if not referee.in_game:
            referee.warn("only a saved game keeps a roster; add --game FILE")
        if self.has_idle_train_flags(self.unit):
            referee.note("Sequence", "no effect on the {}: a train's flags", self.unit.kind.noun)
        side, train = side_name(self.side), self.train(self.unit)
        records = {
            name: evolve(muster(referee, side, unit, train), attached_to=self.attached_to)
            for name, unit in lines_for(self.unit.name, self.unit).items()
        }
        battery = FrozenMap(records if len(records) > 1 else {})
        return EnlistOutcome(self.unit.name, next(iter(records.values())), battery)


def lines_for(name: str, unit: Unit) -> dict[str, Unit]:
    """Each gun of a battery takes its own hits and tests, and so has its own line."""
    if unit.kind not in CREWED or len(unit.stands) < 2:
        return {name: unit}
    crews = enumerate(unit.stands, 1)
    return {unit_name(f"{name}-{n}"): evolve(unit, number=c, stands=(c,)) for n, c in crews}


def muster(referee: Referee, side: str, unit: Unit, train: Train) -> Record:
    """A new record, with whatever was left unsaid of the unit's strength made plain."""
    unit.require_figures()
    if Trait.HQ in unit.traits:
        raise BadInput("nearness to the HQ changes, so give --hq when it moves; leave out +hq")
    unit = evolve(unit, name=None)
    if unit.kind is Kind.TRAIN:
        return Record(side=side, unit=evolve(unit, number=None), train=train)
    if unit.kind in TROOPS:
        unit = evolve(unit, start=unit.start or unit.number)
        if unit.stand_size and not unit.stands:
            stands = in_stands(unit.figures, unit.stand_size)
            unit = Unit.parse(str(evolve(unit, stands=stands)))
    elif unit.kind in CREWED and unit.number is None:
        crew = unit.crew(referee)
        unit = evolve(unit, number=crew, stands=(crew,))
    return Record(side=side, unit=unit, owes=owed_by(unit))


class EnlistKeeper(Keeper[Enlist, EnlistOutcome]):
    def expand(self, book: Notebook, draft: Draft[Enlist]) -> None:
        subject(book, draft, None, "attached_to")

    def check(self, book: Notebook, enlist: Enlist, referee: Referee) -> None:
        if known := [n for n in lines_for(enlist.unit.name or "", enlist.unit) if n in book.units]:
            side = book.units[known[0]].side
            whose = "" if side == side_name(enlist.side) else f"{side.capitalize()}'s "
            say = referee.breach if whose else referee.warn
            say("this replaces {}{}, and all that was noted of it", whose, known)

    def enter(
        self, book: Notebook, enlist: Enlist, outcome: EnlistOutcome, roles: Roles
    ) -> Notebook:
        side = outcome.record.side
        book = evolve(book, ratings=book.ratings | {side: book.ratings.get(side, 0)})
        for name, record in (outcome.battery or {outcome.name: outcome.record}).items():
            book = evolve(
                _part_from(book, name, record),
                before_volley=book.before_volley.without(name),
                enlisted=book.enlisted | {name: record.measure},
            )
            book = evolve(book, units=book.units | {name: record})
        return book


def _part_from(book: Notebook, host: str, record: Record) -> Notebook:
    """Detach the guns that could not stay with `host`, once it is enlisted afresh as `record`."""
    for name, gun in book.units.items():
        if gun.attached_to == host and not gun.may_join(record):
            book = book.amend(name, attached_to=None)
    return book
