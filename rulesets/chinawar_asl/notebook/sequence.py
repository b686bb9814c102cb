"""The sequence of play (A3): from one phase to the next, and what G18 asks for in each."""

import shlex
from fractions import Fraction

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap
from chinawar_asl.notebook.ledger import Notebook, Phase, Side, each_unit
from chinawar_asl.terms import Army, SquadType, no_quarter

_RED_NUMBERS = "Chinese ordnance reads red To Hit numbers, but for its ATR and MG"


def advance(book: Notebook, referee: Referee) -> Notebook:
    if book.phase is Phase.SETUP:
        return evolve(book, phase=Phase.RALLY, phasing=book.first)
    if book.phase is not Phase.CLOSE_COMBAT:
        order = list(Phase)
        return evolve(book, phase=order[order.index(book.phase) + 1])
    if names := book.labels(book.berserk):
        who = ", ".join(names)
        referee.now("18.6", "unless in Melee, {} and any who joined in are no longer berserk", who)
    ended = evolve(
        book, berserk=FrozenMap(), human_wave=False, hand_to_hand=False, mmc_has_rallied=False
    )
    second = book.phasing is not book.first
    if book.turns and book.turn - (0 if second else Fraction(1, 2)) >= book.turns:
        return evolve(ended, over=True)
    turn = book.turn + 1 if second else book.turn
    return evolve(ended, turn=turn, phase=Phase.RALLY, phasing=book.phasing.other)


def is_idle(book: Notebook, referee: Referee) -> bool:
    """Routing is not judged here."""
    return book.phase is Phase.ROUT


def due(book: Notebook, referee: Referee) -> None:
    if book.over:
        _at_the_end(book, referee)
    elif remind := _BY_PHASE.get(book.phase):
        remind(book, referee)


def _present(book: Notebook) -> tuple[Army, ...]:
    return book.armies(Side.CHINESE) + book.armies(Side.ENEMY)


def _at_setup(book: Notebook, referee: Referee) -> None:
    armies = _present(book)
    if book.army is None or (Army.GMD in armies and book.majority is None):
        referee.now("18", "list the OB with `brief`, and the game keeps its army and majority")
    if any(army not in book.seals for army in armies):
        line = "designate --ids A,K" if book.only_army in book.ob else "designate OB --ids A,K"
        referee.now("18.6", "write down the Dare-Death IDs, or seal them: `{}`", line)


def _rally(book: Notebook, referee: Referee) -> None:
    if Army.GMD in book.armies(book.phasing):
        referee.remind("18.2", "the G.M.D. do not Deploy")
        if SquadType.ASSAULT in (book.majority, book.majority_in_play):
            referee.remind(
                "18.2", "if the majority in play has changed, `game set majority-in-play`"
            )
    if Army.RED in _present(book):
        referee.remind("18.31", "a Red unit that a Commissar fails to rally only stays broken")


def _prep_fire(book: Notebook, referee: Referee) -> None:
    if book.armies(book.phasing):
        referee.remind("18.41", _RED_NUMBERS)
    if no_quarter(book.year, book.vs):
        referee.remind("18.7", "no Mopping Up")


def _movement(book: Notebook, referee: Referee) -> None:
    if book.armies(book.phasing):
        referee.remind("18.6", "a Dare-Death squad may `go-berserk` at the start of its MPh")
        referee.remind("18.5", "other units may form a `human-wave`")
    if book.armies(book.phasing.other):
        referee.remind("18.41", _RED_NUMBERS)


def _defensive_fire(book: Notebook, referee: Referee) -> None:
    if book.armies(book.phasing.other):
        referee.remind("18.41", _RED_NUMBERS)


def _rout(book: Notebook, referee: Referee) -> None:
    if no_quarter(book.year, book.vs):
        referee.remind("18.7", "No Quarter: neither side surrenders")


def _advance(book: Notebook, referee: Referee) -> None:
    if Army.GMD in book.armies(book.phasing):
        referee.remind("18.2", "non-elite G.M.D. take a 1PAATC to advance on an AFV")
    if book.labels(book.berserk):
        referee.now("18.6", "a hero who went along with a charge cannot advance")


def _close_combat(book: Notebook, referee: Referee) -> None:
    if book.night and Army.GMD in _present(book):
        referee.remind("18.2", "the G.M.D. are Lax tonight")
    referee.remind("18.62", "an unbroken Dare-Death MMC has its -1, berserk or not")
    if names := book.labels(book.berserk):
        referee.now("18.6", "voluntary berserk ends after this phase for {}", names)
    for army, name in each_unit(book.berserk):
        _remind_to_end(book, referee, army, name, "if it ends in Melee", "--melee")
    for army, name in each_unit(book.berserk_in_melee):
        _remind_to_end(book, referee, army, name, "once out of Melee")


def _remind_to_end(
    book: Notebook, referee: Referee, army: Army, name: str, when: str, *flags: str
) -> None:
    if book.is_ambiguous(name):
        flags = ("--army", army.value, *flags)
    words = ["end-berserk", "--name", name, *flags]
    line = " ".join(f'"{word}"' if " " in word else word for word in words)
    referee.now("18.6", "{}, `{}`", when, line, offer=shlex.join(words))


def _at_the_end(book: Notebook, referee: Referee) -> None:
    referee.now("18.44", "captured Chinese Guns, dm 76-82mm mortars and vehicles score x4")
    for army, seals in book.seals.items():
        if len(book.revealed.get(army, ())) < len(seals):
            referee.now("18.6", "the {} `reveal` the rest of their Dare-Death squads", army.label)


_BY_PHASE = {
    Phase.SETUP: _at_setup,
    Phase.RALLY: _rally,
    Phase.PREP_FIRE: _prep_fire,
    Phase.MOVEMENT: _movement,
    Phase.DEFENSIVE_FIRE: _defensive_fire,
    Phase.ROUT: _rout,
    Phase.ADVANCE: _advance,
    Phase.CLOSE_COMBAT: _close_combat,
}
