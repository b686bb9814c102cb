"""What a saved game does about attacks, and what follows them."""

from collections.abc import Sequence

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_ccw.combat.advance import Advance, AdvanceOutcome
from chinawar_ccw.combat.attack import Attack
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.combat.retreat import Retreat, RetreatOutcome
from chinawar_ccw.combat.suppress import Suppress, SuppressOutcome
from chinawar_ccw.notebook import guns
from chinawar_ccw.notebook.bookkeeping import (
    among,
    ask_for_capture,
    ask_whose,
    check_board,
    check_turn,
    fill_board,
    fill_capture,
    fill_cities,
    fill_doctrine,
    for_the_kmt,
    joined,
    more,
    turn_of,
)
from chinawar_ccw.notebook.ledger import Notebook, Phase
from chinawar_ccw.notebook.names import UNNAMED_GUNS, guns_in
from chinawar_ccw.notebook.pieces import without_hqs
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import GUNS, HQ_ABSENCE, Result, Side, Zone


class AttackKeeper(Bookkeeper[Notebook, Attack, AttackOutcome]):
    def phases(self, attack: Attack) -> list[str]:
        return [Phase.COMBAT.of(attack.side)]

    def fill(self, book: Notebook, draft: Draft[Attack]) -> None:
        draft.supply(side=book.side)
        side = draft.value("side")
        if not fill_doctrine(book, draft, side=side):
            return
        if (board := fill_cities(book, draft)) and side is Side.PLA:
            fill_capture(book, draft, board, draft.value("target"))
        # On a board the attack picks its own supply unit, which may be Ningsia's.
        is_listed = (attacking := draft.value("attacking")) and attacking.is_fed_by_ningsia
        may_use_it = is_listed or draft.raw("ningsia_supply") or draft.raw("target")
        if book.ningsia_spent_on and may_use_it and side is Side.KMT:
            draft.supply(ningsia_spent=book.ningsia_spent_on < book.turn)
        if book.inverted or book.hq_lost or book.abandoned or book.leaders:
            self._fill_forces(book, draft, draft.build())

    def _fill_forces(self, book: Notebook, draft: Draft[Attack], attack: Attack) -> None:
        attacking, defending = attack.forces()
        if attack.side is Side.PLA:
            draft.supply(hq_lost=among(book.hq_lost, defending.commands))
            if guns_in(attacking):
                named = [gun for gun in book.inverted if gun not in UNNAMED_GUNS]
                draft.supply(inverted="all" if len(book.inverted) >= GUNS else named)
            return
        commands = attacking.commands
        draft.supply(hq_lost=among(book.hq_lost, commands))
        draft.supply(abandoned=among(book.abandoned, commands))
        if draft.raw("leader") is None and not (attack.position and attack.position.leaders):
            led = among(book.leaders, commands)
            draft.supply(leaders=[f"{zone}={book.leaders[zone]}" for zone in led])

    def check(self, book: Notebook, attack: Attack, referee: Referee) -> None:
        if not check_turn(book, turn_of(attack), referee):
            return
        check_board(book, attack, referee)
        _check_hexes(book, attack, referee)
        attacking, defending = attack.forces()
        if attack.side is Side.PLA and (firing := guns_in(attacking)):
            guns.check(book, firing, referee)
        kmt = attacking if attack.side is Side.KMT else defending
        if len(kmt.fighters) > 1 or attack.leader:
            ask_whose(book.hq_lost, kmt, "has no HQ", referee)
        for zone in kmt.commands if attack.leader else ():
            if zone and book.leaders.get(zone) == 0:
                referee.warn("the game has a leader of 0 for {}", zone.title())

    def record(
        self, book: Notebook, attack: Attack, outcome: AttackOutcome, referee: Referee
    ) -> Notebook:
        if not book.is_at(turn_of(attack)):
            return book
        book = _lose_hqs(book, outcome.hqs_lost, referee)
        if outcome.ningsia_spent:
            book = evolve(book, ningsia_spent_on=book.ningsia_spent_on or book.turn)
        elif outcome.supply_spent:
            book = evolve(book, attacks_fed=more(book.attacks_fed, 1))
        if outcome.base_destroyed:
            markers = max(book.markers - 1, 0)
            book = evolve(book, bases_lost=more(book.bases_lost, 1), markers=markers)
        book = _lose_supply(book, attack, outcome, referee)
        book = guns.record(_with_hexes(book, attack, outcome), attack, outcome, referee)
        if outcome.may_advance and attack.city:
            ask_for_capture(referee, attack.side, after_combat=True)
        return book

    def luck(self, book: Notebook, attack: Attack, outcome: AttackOutcome) -> dict[str, int]:
        rank = list(Result).index(outcome.result or Result.NE)  # a defection has no effect
        return for_the_kmt(rank if attack.side is Side.KMT else -rank)


def _labels(attack: Attack, texts: Sequence[str]) -> dict[str, bool]:
    """Each hex, and whether all in it are meant, rather than units picked from it."""
    grid = attack.given_board.grid
    parts = (text.partition(":") for text in texts)
    return {grid.label(grid.hex(label)): not picked for label, _, picked in parts}


def _check_hexes(book: Notebook, attack: Attack, referee: Referee) -> None:
    if attack.target is None or attack.side is not book.side:
        return
    for label in _labels(attack, [attack.target]).keys() & set(book.attacked):
        referee.breach("{} has been attacked already in this phase (16.0.A)", label)
    if again := [at for at in _labels(attack, attack.attackers) if at in book.attacked_from]:
        referee.breach("the units in {} have attacked already in this phase (16.0.A)", again)


def _with_hexes(book: Notebook, attack: Attack, outcome: AttackOutcome) -> Notebook:
    """A defection ends the attackers' phase, but others may still attack the hex (16.3.4)."""
    if attack.target is None or attack.side is not book.side:
        return book
    targets = () if outcome.aborted else (attack.target,)
    into, out_of = (
        [label for label, whole in _labels(attack, texts).items() if whole]
        for texts in (targets, attack.attackers)
    )
    return evolve(
        book,
        attacked=joined(book.attacked, *into),
        attacked_from=joined(book.attacked_from, *out_of),
    )


def _lose_supply(
    book: Notebook, attack: Attack, outcome: AttackOutcome, referee: Referee
) -> Notebook:
    if outcome.supply_lost:
        referee.note("12.3.B", "the supply that is destroyed returns next turn")
    elif outcome.may_advance and attack.forces()[1].of(Kind.SUPPLY):
        referee.now("12.3.B", "if supply is destroyed there, spend-supply has it return next turn")
    return evolve(book, supply_lost=more(book.supply_lost, outcome.supply_lost))


def _lose_hqs(book: Notebook, hqs: Sequence[Zone | None], referee: Referee) -> Notebook:
    back = book.turn + HQ_ABSENCE
    if None in hqs:
        referee.now("13.5", "tell the game whose HQ it was: hq-return --zone ZONE")
        unnamed = (*book.unnamed_hq_returns, *[back] * hqs.count(None))
        book = evolve(book, unnamed_hq_returns=unnamed[-len(Zone) :])
    return without_hqs(book, [zone for zone in hqs if zone], back)


class RetreatKeeper(Bookkeeper[Notebook, Retreat, RetreatOutcome]):
    def fill(self, book: Notebook, draft: Draft[Retreat]) -> None:
        fill_board(book, draft)

    def check(self, book: Notebook, retreat: Retreat, referee: Referee) -> None:
        check_board(book, retreat, referee)


class AdvanceKeeper(Bookkeeper[Notebook, Advance, AdvanceOutcome]):
    def fill(self, book: Notebook, draft: Draft[Advance]) -> None:
        if board := fill_board(book, draft):
            fill_capture(book, draft, board, draft.value("hex"))

    def check(self, book: Notebook, advance: Advance, referee: Referee) -> None:
        check_board(book, advance, referee)

    def record(
        self, book: Notebook, advance: Advance, outcome: AdvanceOutcome, referee: Referee
    ) -> Notebook:
        if outcome.captures:
            side = advance.given_board.pieces(advance.attackers[0]).side
            ask_for_capture(referee, side, after_combat=True)
        return book


class SuppressKeeper(Bookkeeper[Notebook, Suppress, SuppressOutcome]):
    def phases(self, suppress: Suppress) -> list[str]:
        return [Phase.COMBAT.of(Side.KMT)]

    def luck(self, book: Notebook, suppress: Suppress, outcome: SuppressOutcome) -> dict[str, int]:
        return for_the_kmt(int(outcome.removed))
