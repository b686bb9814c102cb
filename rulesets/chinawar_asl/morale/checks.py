"""One unit's morale check (A10) or task check, on to whatever it brings."""

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar_asl.base_game import borrowed
from chinawar_asl.morale.heat_of_battle import Circumstances, Heat, after_a_two
from chinawar_asl.rolls import Rolled
from chinawar_asl.terms import Army
from chinawar_asl.units import grades
from chinawar_asl.units.conditions import Condition, Piece
from chinawar_asl.units.counters import Kind

_UNPINNABLE = {Condition.BROKEN, Condition.BERSERK, Condition.HUMAN_WAVE, Condition.HEROIC}


@frozen
class MoraleCheckOutcome:
    passed: bool
    morale: int
    drm: int
    becomes: Piece | None
    """None if nothing is left."""
    heat_of_battle: Heat | None = None

    def __str__(self) -> str:
        heat = f", then {self.heat_of_battle.label.lower()}" if self.heat_of_battle else ""
        return f"{'Passes' if self.passed else 'Fails'}{heat}: {self.becomes or 'eliminated'}"


def check_morale(
    referee: Referee, piece: Piece, morale: int, drm: int, about: Circumstances, purpose: str
) -> MoraleCheckOutcome:
    roll = Rolled(referee.dice.total(2, purpose), drm)
    referee.note("A10.1", "DR {} against morale {}", roll, morale)
    passed = roll.final <= morale and roll.original != 12
    borrowed(referee, "morale rules", f"DR {roll} against {morale} passes", passed)
    if passed:
        left: Piece | None = _pass(referee, piece, roll.final == morale)
    else:
        left = _fail(referee, piece, roll.final - morale, roll.original == 12, about.elr)
    heat = None
    if roll.original == 2 and left:
        heat, left = after_a_two(referee, left, Condition.BROKEN in left, about)
    return MoraleCheckOutcome(passed, morale, drm, left, heat)


def check_pin(referee: Referee, piece: Piece, morale: int, drm: int, purpose: str) -> Piece:
    roll = Rolled(referee.dice.total(2, purpose), drm)
    referee.note("A7.305", "DR {} against morale {}", roll, morale)
    return piece if roll.final <= morale else piece.marked(Condition.PINNED)


def can_be_pinned(piece: Piece) -> bool:
    is_steady = piece.unit.kind is Kind.HERO or piece.is_japanese_smc
    return not (is_steady or piece.conditions & _UNPINNABLE)


def break_outright(referee: Referee, piece: Piece) -> Piece | None:
    """With no check, and so with no ELR. One that cannot break is Reduced instead."""
    is_shaken = piece.conditions & {Condition.BROKEN, Condition.BERSERK}
    if is_shaken or piece.unit.kind is Kind.HERO:
        return grades.reduce(referee, piece)
    if piece.is_japanese_smc:
        referee.note("G1.4", "a Japanese leader is wounded where another would break")
        return grades.wound(referee, piece)
    return grades.step_reduce(referee, piece) if piece.steps_down else piece.broken()


def _pass(referee: Referee, piece: Piece, barely: bool) -> Piece:
    if barely and can_be_pinned(piece):
        referee.note("A10.1", "the highest DR that passes pins it")
        return piece.marked(Condition.PINNED)
    if barely and piece.unit.kind is Kind.HERO:
        referee.note("A15", "a morale check does not pin a hero")
    return piece


def _fail(
    referee: Referee, piece: Piece, margin: int, twelve: bool, elr: int | None
) -> Piece | None:
    broken, berserk = Condition.BROKEN in piece, Condition.BERSERK in piece
    if piece.unit.kind is Kind.HERO:
        referee.note("A15", "a hero who fails is wounded, or dies if he was wounded already")
        return None if Condition.WOUNDED in piece else grades.wound(referee, piece, grave=twelve)
    if twelve and piece.is_japanese_smc:
        referee.note("G1.4", "an Original 12 eliminates a Japanese leader")
        return None
    if twelve and berserk and piece.unit.is_leader:
        return grades.wound(referee, piece, grave=True)
    if twelve and (broken or berserk):
        who = "broken unit" if broken else "berserk MMC"
        referee.note("A10.31", "an Original 12 eliminates a {}", who)
        return None
    if broken or berserk:
        referee.note("A10.3", "a broken or berserk unit that fails is Reduced")
    if Condition.UNARMED in piece and not (broken or berserk):
        referee.warn("A10.3 lists unarmed units among those that do not break; see A20.54")
    is_lost = twelve and grades.cannot_be_halved(piece)
    replaced = not (broken or berserk or is_lost) and _exceeds_elr(
        referee, piece, margin, elr, twelve
    )
    if not twelve:
        return grades.replace(referee, piece) if replaced else break_outright(referee, piece)
    if replaced and piece.steps_down:
        piece = _demoted(referee, piece)
    elif replaced:
        piece = grades.replace(referee, piece)
    referee.note("A10.31", "an Original 12 Reduces it as well as breaking it")
    left = grades.reduce(referee, piece)
    return left and left.broken()


def _demoted(referee: Referee, piece: Piece) -> Piece:
    if worse := grades.demoted(piece):
        referee.note("A19.13", "ELR failure first Replaces it with the {}", worse.unit)
    return worse or piece


def _exceeds_elr(
    referee: Referee, piece: Piece, margin: int, elr: int | None, twelve: bool
) -> bool:
    if margin <= 0 or grades.immune_to_elr(piece):
        return False
    if elr is None and piece.army is Army.RED:
        elr = borrowed(referee, "ELR", "Partisans", grades.PARTISAN_ELR)
        referee.note("18.3", "Partisans have an ELR of {}", elr)
    if elr is None:
        referee.warn("no --elr was given, so no Replacement is counted")
        cure = f"`asl replace {piece.army} {piece.counter}` says what it becomes"
        if twelve or Condition.FANATIC in piece:  # which `replace` would not be told
            cure = f"{'`undo`, and ' if referee.in_game else ''}enter the dice again with --elr"
        text = "the {} failed by {}: if its ELR is lower, {}"
        referee.now("A19.13", text, piece.unit, margin, cure)
        return False
    referee.note("A19.13", "it fails by {}, against an ELR of {}", margin, elr)
    return margin > elr
