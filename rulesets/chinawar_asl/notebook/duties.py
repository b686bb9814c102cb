"""What G18 asks of the players in each phase."""

from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar_asl.notebook.berserks import each
from chinawar_asl.notebook.phases import Phase, Side
from chinawar_asl.terms import Army, SquadType, no_quarter

if TYPE_CHECKING:
    from chinawar_asl.notebook.ledger import Notebook

_RED_NUMBERS = "Chinese ordnance reads red To Hit numbers, but for its ATR and MG"


def due(book: "Notebook", referee: Referee) -> None:
    if remind := _at_the_end if book.over else _BY_PHASE.get(book.phase):
        remind(book, referee)


def _present(book: "Notebook") -> tuple[Army, ...]:
    return book.armies(Side.CHINESE) + book.armies(Side.ENEMY)


def _at_setup(book: "Notebook", referee: Referee) -> None:
    armies = _present(book)
    if book.army is None or (Army.GMD in armies and book.majority is None):
        referee.now("18", "list the OB with `brief`, and the game keeps its army and majority")
    if any(army not in book.seals for army in armies):
        referee.now("18.6", "write down the Dare-Death IDs, or seal them with `designate --ids`")


def _rally(book: "Notebook", referee: Referee) -> None:
    if Army.GMD in book.armies(book.phasing):
        referee.now("18.2", "the G.M.D. do not Deploy")
        if SquadType.ASSAULT in (book.majority, book.majority_in_play):
            referee.now("18.2", "if the majority in play has changed, `game set majority-in-play`")
    if Army.RED in _present(book):
        referee.now("18.31", "a Red unit that a Commissar fails to rally only stays broken")


def _prep_fire(book: "Notebook", referee: Referee) -> None:
    if book.armies(book.phasing):
        referee.now("18.41", _RED_NUMBERS)
    if no_quarter(book.year, book.vs):
        referee.now("18.7", "no Mopping Up")


def _movement(book: "Notebook", referee: Referee) -> None:
    if book.armies(book.phasing):
        referee.now("18.6", "a Dare-Death squad may `go-berserk` at the start of its MPh")
        referee.now("18.5", "other units may form a `human-wave`")
    if book.armies(book.phasing.other):
        referee.now("18.41", _RED_NUMBERS)


def _defensive_fire(book: "Notebook", referee: Referee) -> None:
    if book.armies(book.phasing.other):
        referee.now("18.41", _RED_NUMBERS)


def _rout(book: "Notebook", referee: Referee) -> None:
    if no_quarter(book.year, book.vs):
        referee.now("18.7", "No Quarter: neither side surrenders")


def _advance(book: "Notebook", referee: Referee) -> None:
    if Army.GMD in book.armies(book.phasing):
        referee.now("18.2", "non-elite G.M.D. take a 1PAATC to advance on an AFV")
    if book.called(book.berserk):
        referee.now("18.6", "a hero who went along with a charge cannot advance")


def _close_combat(book: "Notebook", referee: Referee) -> None:
    if book.night and Army.GMD in _present(book):
        referee.now("18.2", "the G.M.D. are Lax tonight")
    referee.now("18.62", "an unbroken Dare-Death MMC has its -1, berserk or not")
    if names := book.called(book.berserk):
        referee.now("18.6", "voluntary berserk ends after this phase for {}", names)
    for unit in each(book.berserk):
        referee.now("18.6", "if it ends in Melee, `end-berserk {} --melee`", _flags(book, *unit))
    for unit in each(book.berserk_in_melee):
        referee.now("18.6", "once out of Melee, `end-berserk {}`", _flags(book, *unit))


def _flags(book: "Notebook", army: Army, name: str) -> str:
    typed = f'"{name}"' if " " in name else name
    return f"--name {typed}" + f" --army {army.value}" * book.is_shared(name)


def _at_the_end(book: "Notebook", referee: Referee) -> None:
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
