"""What a saved game does about the initiative, moves, tests and flank marches."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.errors import BadInput
from chinawar.values import Names, listed
from chinawar_minis.movement.flank import Flank, FlankOutcome
from chinawar_minis.movement.initiative import Initiative, InitiativeOutcome
from chinawar_minis.movement.morale import Morale
from chinawar_minis.movement.move import Move
from chinawar_minis.movement.troops import MoveOutcome
from chinawar_minis.notebook.bookkeeping import (
    Keeper,
    Roles,
    Who,
    parted,
    setback,
    suffered,
    train_now,
)
from chinawar_minis.notebook.expanding import expand_unit, fill_train, gun_by_gun, restate, subject
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.terms import MAX_INCHES, TROOPS, Fate, Kind, Trait
from chinawar_minis.units.names import MIXED, is_game_word
from chinawar_minis.units.unit import Unit


class InitiativeKeeper(Bookkeeper[Notebook, Initiative, InitiativeOutcome]):
    def phases(self, initiative: Initiative) -> list[str]:
        return [Phase.INITIATIVE]

    def fill(self, book: Notebook, draft: Draft[Initiative]) -> None:
        typed = {field: str(draft.raw(field) or "").lower() for field in ("first", "second")}
        for field, side in typed.items():
            if book.ratings.get(side):
                draft.expand(**{field: f"{side}:{book.ratings[side]}"})
        first = typed["first"].partition(":")[0]
        if len(book.ratings) == 2 and not typed["second"] and (not first or first in book.ratings):
            sides = sorted(book.ratings, key=lambda side: side != first)
            one, other = (f"{side}:{book.ratings[side]}" for side in sides)
            draft.supply(first=one, second=other)

    def check(self, book: Notebook, initiative: Initiative, referee: Referee) -> None:
        if book.initiative:
            text = "the initiative has been rolled this turn; game next initiative starts another"
            referee.warn(text)
        if len(book.ratings) == 1 and not initiative.second.name:
            referee.warn("the game knows only one side, {}; name both", listed(book.ratings))
        for side in (initiative.first, initiative.second):
            if side.name and not book.takes_side(side.name):
                text = "no rating is known for {}; the sides are {}"
                referee.warn(text, side.name, listed(book.ratings))

    def record(
        self, book: Notebook, initiative: Initiative, outcome: InitiativeOutcome, referee: Referee
    ) -> Notebook:
        sides = (initiative.first, initiative.second)
        ratings = {
            side.name: side.rating for side in sides if side.name and book.takes_side(side.name)
        }
        return evolve(book, initiative=outcome.winner, ratings=book.ratings | ratings)

    def luck(
        self, book: Notebook, initiative: Initiative, outcome: InitiativeOutcome
    ) -> dict[str, int]:
        names = filter(None, (initiative.first.name, initiative.second.name))
        return {name: int(name == outcome.winner) for name in names}


class MoveKeeper(Keeper[Move, MoveOutcome]):
    belongs = (Phase.MOVEMENT,)
    if_away = "{} is off the table, on a flank march; a move ends that march, until `undo`"
    if_lost = "{} cannot move: it is out of the battle already"

    def parties(self, move: Move) -> tuple[Who, Who]:
        return move.unit, None

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        """A side stands for its units that have yet to move, and names need no word before them."""
        words = gun_by_gun(book, words)
        if not words or is_game_word(first := _name_in(words[0])):
            return words
        if Kind.HQ in words[1:]:  # among the roster's names it can only be the flag
            return [*self.in_longhand(book, [word for word in words if word != Kind.HQ]), "--hq"]
        if book.find(first):
            return [MIXED, *words] if len(words) > 1 else words
        if not (side := Names.of("side", book.ratings).get(first)):
            return words
        listed_too = {book.find(_name_in(word)) for word in words[1:]}
        names = [name for name in yet_to_move(book, side) if name not in listed_too]
        if not (names or words[1:]):
            raise BadInput(f"no unit of {side.capitalize()} has yet to move; name one to move it")
        return [MIXED, *(name + words[0][len(first) :] for name in names), *words[1:]]

    def expand(self, book: Notebook, draft: Draft[Move]) -> None:
        heading, several = str(draft.raw("kind") or ""), draft.raw("figures") is not None
        if several and book.find(heading):
            raise BadInput(f"to move several, open with {MIXED}: move {MIXED} {heading} ...")
        field, flags = "figures" if several else "kind", partial(_less_what_flags_say, draft=draft)
        unit = expand_unit(book, draft, field, marching=True, flags=flags)
        if unit and unit.name:
            record = book.units[unit.name]
            draft.supply(has_tested=record.tested and unit.kind not in TROOPS)
            draft.supply(retreating=record.retreating and not (record.train or draft.raw("hold")))
            draft.supply(unable=record.lost or (Fate.HALTS if record.halted else None))
            fill_train(draft, record, unit)

    def doubts(self, book: Notebook, move: Move, roles: Roles) -> Iterator[str]:
        if not (name := roles.actor):
            return
        record = book.units[name]
        if record.unit.kind in TROOPS and record.tested:
            yield f"{name} has rolled already this turn"
        elif record.moved and not move.hold:
            yield f"{name} has moved already this turn"
        yield from _of_standing(book, name) if move.hold else _of_move(book, name)
        yield from _of_hq(book, name, move.unit)

    def enter(self, book: Notebook, move: Move, outcome: MoveOutcome, roles: Roles) -> Notebook:
        if not (name := roles.actor) or move.unable:
            return book
        if move.unit.kind is Kind.TRAIN:
            book = train_now(book, name, move.train(move.unit))
        return _rolled(book, name, move.unit, outcome, standing=move.hold)

    def gain(self, outcome: MoveOutcome) -> int | Fraction:
        return outcome.inches - outcome.deserted - setback(outcome.fate)


class MoraleKeeper(Keeper[Morale, MoveOutcome]):
    off_the_table = True

    def parties(self, test: Morale) -> tuple[Who, Who]:
        return test.unit, None

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        """Among the roster's names, hq can only be the flag."""
        named = gun_by_gun(book, (word for word in words if word != Kind.HQ))
        if Kind.HQ in words and named and all(book.find(_name_in(word)) for word in named):
            return [*named, "--hq"]
        return gun_by_gun(book, words)

    def expand(self, book: Notebook, draft: Draft[Morale]) -> None:
        expand_unit(book, draft, "unit", marching=True)

    def doubts(self, book: Notebook, test: Morale, roles: Roles) -> Iterator[str]:
        if name := roles.actor:
            if book.units[name].tested:
                yield f"{name} has rolled already this turn"
            yield from _of_standing(book, name)
            yield from _of_hq(book, name, test.tested_unit)

    def enter(self, book: Notebook, test: Morale, outcome: MoveOutcome, roles: Roles) -> Notebook:
        name = roles.actor
        return _rolled(book, name, test.tested_unit, outcome, standing=True) if name else book

    def gain(self, outcome: MoveOutcome) -> int | Fraction:
        return outcome.inches - outcome.deserted - setback(outcome.fate)


def _name_in(word: str) -> str:
    return re.split("[:+/=]", word)[0]


def yet_to_move(book: Notebook, side: str) -> Iterator[str]:
    pinned = book.pinned()
    for name, record in book.units.items():
        has_rolled = record.moved or (record.tested and record.unit.kind in TROOPS)
        is_away = record.lost or record.is_off_the_table
        is_held = record.halted or record.attached_to or name in pinned
        if record.side == side and not (has_rolled or is_away or is_held):
            yield name


def _less_what_flags_say(known: Unit, draft: Draft[Move]) -> Unit:
    """What is written on a unit outranks a move's flags, but the roster must not."""
    return evolve(
        known,
        traits=known.traits - {Trait.HEROIC} if draft.raw("leaderless") else known.traits,
        hits=None if draft.raw("damage") else known.hits,
        start=None if draft.raw("start") else known.start,
        stand_size=None if draft.raw("stand") else known.stand_size,
    )


def _of_move(book: Notebook, name: str) -> Iterator[str]:
    record = book.units[name]
    if record.attached_to:
        yield (
            f"{name} keeps up with {record.attached_to} and needs no roll; "
            f"to detach it, set units.{name}.attached_to to none"
        )
    if record.halted:
        yield f"{name} failed its test, and cannot move this turn"
    if name in book.pinned():
        yield f"{name} is pinned, if it is still in contact; a move ends that contact, until `undo`"
    if record.turned_in == book.turn:
        yield f"{name} turned in this turn, and may enter only in the next"


def _of_standing(book: Notebook, name: str) -> Iterator[str]:
    if book.units[name].must_go_back:
        yield f"{name} must go back this turn: move {name}"


def _of_hq(book: Notebook, name: str, unit: Unit) -> Iterator[str]:
    """A unit that is typed whole, as in guards=infantry:12+hq, outranks the roster."""
    if Trait.HQ in unit.traits and book.hq_lost(side := book.units[name].side):
        yield f"{side.capitalize()} has lost its HQ; leave out --hq"


def _rolled(
    book: Notebook, name: str, unit: Unit, outcome: MoveOutcome, *, standing: bool
) -> Notebook:
    was = book.units[name]
    if unit.kind is not Kind.TRAIN:  # one that withdraws is on the table until the players say so
        book = suffered(book, name, unit, outcome.fate, deserted=outcome.deserted)
    if was.owes or unit.hits_to_beat or (unit.kind in TROOPS and not standing):
        book = book.amend(name, owes=None, tested=True)
    if not standing:  # even if it stuck fast
        book = book.amend(name, retreating=False)
    if outcome.fate is Fate.HALTS:
        book = book.amend(name, halted=True)
    if outcome.fate is Fate.RETREATS_NEXT_TURN:
        book = book.amend(name, retreats_next_turn=True)
    if outcome.inches < 0 or not (outcome.inches or standing):
        book = book.amend(name, held_back=True)
    if outcome.inches:
        book = parted(book, name).amend(name, flanking=None, turned_in=None)
    return book


class FlankKeeper(Keeper[Flank, FlankOutcome]):
    belongs = (Phase.MOVEMENT,)
    off_the_table = True

    def parties(self, flank: Flank) -> tuple[Who, Who]:
        return flank.by, None

    def expand(self, book: Notebook, draft: Draft[Flank]) -> None:
        if name := subject(book, draft, "kind", "by"):
            restate(draft, "kind", book.units[name].unit.kind)
            draft.supply(gone=book.units[name].flanking)

    def doubts(self, book: Notebook, flank: Flank, roles: Roles) -> Iterator[str]:
        if not (name := roles.actor):
            return
        if book.units[name].moved:
            yield f"{name} has moved already this turn"
        yield from _of_standing(book, name)
        yield from _of_move(book, name)

    def enter(self, book: Notebook, flank: Flank, outcome: FlankOutcome, roles: Roles) -> Notebook:
        if not roles.actor:
            return book
        turned_in = book.turn if outcome.enters_next_turn else None
        gone = min(outcome.gone, MAX_INCHES)
        return parted(book, roles.actor).amend(
            roles.actor, flanking=gone, turned_in=turned_in, moved=True, spotted=False
        )

    def gain(self, outcome: FlankOutcome) -> int:
        return outcome.inches
