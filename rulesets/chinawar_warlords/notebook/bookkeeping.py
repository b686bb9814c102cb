"""What the bookkeepers of several chapters have in common."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from attrs import evolve

from chinawar.adjudication import Action, Bookkeeper, Draft, Referee
from chinawar.errors import BadInput
from chinawar.values import counted, listed
from chinawar_warlords.economy.produce import ARMY_COST
from chinawar_warlords.notebook.entering import accounts, territory, troops
from chinawar_warlords.notebook.entering.troops import strength, sums
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.pieces.army_names import ARMY_NAME, ArmyName
from chinawar_warlords.pieces.forces import Contingent, Force
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.terms import Faction, Power, Scenario, each_once, together

Act = TypeVar("Act", bound=Action[Any])
Outcome = TypeVar("Outcome")


class Keeper(Bookkeeper[Notebook, Act, Outcome]):
    """One whose action changes the cards. It writes `enter`, and what changed is then announced."""

    belongs: ClassVar[tuple[Phase, ...]] = ()

    def phases(self, action: Act) -> list[str]:
        return [phase.value for phase in self.belongs]

    def parties(self, action: Act) -> Iterable[Power | None]:
        """Whoever the action is about, with the one who takes it first."""
        return ()

    def begins_op_phase(self, action: Act, outcome: Outcome) -> bool:
        """Whether it shows that the first of the parties is operating."""
        return False

    def enter(self, book: Notebook, action: Act, outcome: Outcome, referee: Referee) -> Notebook:
        raise NotImplementedError

    def record(self, old: Notebook, action: Act, outcome: Outcome, referee: Referee) -> Notebook:
        parties = list(dict.fromkeys(p for p in self.parties(action) if isinstance(p, Faction)))
        if absent := [faction.label for faction in parties if faction not in old.factions]:
            text = "nothing is entered: this game does not have {} in play (`game set factions`)"
            referee.breach(text, absent)
            return old
        book = territory.on_this_map(old, referee)
        if parties and self.begins_op_phase(action, outcome):
            book = _in_phase_of(book, referee, parties[0])
        book = self.enter(book, action, outcome, referee)
        for faction in book.factions:
            if old.factors.get(faction):
                book = territory.vacate_if_no_regulars(book, referee, faction)
        _announce(old, book, referee)
        return book


def _announce(old: Notebook, book: Notebook, referee: Referee) -> None:
    accounts.tell_changes(referee, old, book)
    for faction in book.factions:
        if book.unassigned(faction) != old.unassigned(faction):
            troops.tell_unassigned(referee, book, faction)
        if book.armies.get(faction, 0) > old.armies.get(faction, 0):
            troops.too_many_armies(book, referee, faction)
        if book.ungarrisoned(faction) > old.ungarrisoned(faction):
            troops.too_few_armies(book, referee, faction)


def _in_phase_of(book: Notebook, referee: Referee, faction: Faction) -> Notebook:
    """A faction's first line begins its OP Phase, so that `game next` can be left out."""
    place = next((n for n, slot in enumerate(book.order, 1) if faction in slot), None)
    if book.ready_to_operate and place == 1:
        referee.note("10.2", "on to {}'s OP Phase", faction.label)
        return evolve(book, phase=Phase.OPERATIONS).in_op_phase(1)
    if book.ready_to_operate:
        text = "out of sequence: this belongs in operations, which {} begins; see `game next`"
        referee.breach(text, together(book.order[0]))
    if not book.operating or place is None or place == book.phasing:
        return book
    if place < book.phasing:
        referee.breach("out of sequence: {} has had its OP Phase in this turn", faction.label)
        return book
    referee.note("10.2", "on to {}'s OP Phase", faction.label)
    if passed := [f.label for slot in book.order[book.phasing : place - 1] for f in slot]:
        referee.tell("10.2", "that passes over {}; `game undo` if it is too soon", passed)
    return book.in_op_phase(place)


def charge_for_armies(
    old: Notebook, book: Notebook, referee: Referee, faction: Faction
) -> Notebook:
    """For those that `book` has gained with no order. Only a roster makes the count sure."""
    had = old.armies.get(faction, 0)
    if (new := book.armies.get(faction, 0) - had) <= 0:
        return book
    armies, cost = counted(new, "more army", "more armies"), ARMY_COST * new
    if not old.has_roster(faction):
        text = "{}'s {} cannot hold its factors, so the game counts {}. "
        text += "A new one is +army, and must be paid for (8.3)"
        referee.warn(text, faction.label, counted(had, "army", "armies"), armies)
        return book
    text = "that takes {} (3.1), for which {} pays {} (8.3) on top of what it ordered"
    referee.breach(text, armies, faction.label, counted(cost, "RP"))
    return accounts.pay(book, referee, faction, cost)


def luck_of(stakes: Mapping[Any, int]) -> dict[str, int]:
    """Minors and rebels have none."""
    return {owner.label: stake for owner, stake in stakes.items() if isinstance(owner, Faction)}


# Filling in. The year and the treasury are held back wherever they could forbid an action; the game
# warns instead.


def filled(book: Notebook, action: type[Act], **typed: object) -> Act:
    """The action, as if the referee had typed no more than this."""
    draft = Draft(action, typed)
    book.fill(draft)
    return draft.build()


def fill_scenario(book: Notebook, draft: Draft, year: int | None, *, always: bool = False) -> None:
    """It is left out where it changes nothing, and where the `year` typed is before its start."""
    matters = always or year is not None or book.scenario is Scenario.WARLORD_ERA
    if matters and (year or book.year) >= book.scenario.first_year:
        draft.supply(scenario=book.scenario)


def fill_operating(book: Notebook, draft: Draft) -> None:
    """Allies operate together, and then the line must say which."""
    draft.supply(faction=book.operating[0] if len(book.operating) == 1 else None)


def with_owner(book: Notebook, words: list[str], example: str) -> list[str]:
    """A line may open with a bare number only while one faction operates."""
    if len(book.operating) > 1 and words and words[0][:1].isdigit():
        allies = listed(faction.label for faction in book.operating)
        cure = example.format(book.operating[0], words[0])
        raise BadInput(f"{allies} are both operating, so say whose this is, as in {cure}")
    return words


def fill_soviets(book: Notebook, draft: Draft) -> None:
    if book.soviets_now:
        draft.supply(soviets_now=True)
    elif book.soviets:
        draft.supply(soviets=True)


def named(book: Notebook, places: Iterable[Site | str | None]) -> list[str]:
    """The provinces among these. The rule itself objects to any other name."""
    provinces = book.provinces
    names = (place.name if isinstance(place, Site) else place for place in places)
    return [found for name in names if name and (found := provinces.get(name))]


def province_named(book: Notebook, place: Site | str | None) -> str:
    return next(iter(named(book, [place])), "")


def province_in(book: Notebook, draft: Draft) -> str:
    return province_named(book, draft.value("province"))


def fill_hardship(book: Notebook, draft: Draft, provinces: Iterable[str]) -> None:
    provinces = list(provinces)
    draft.supply(
        famine=[name for name in book.famine if name in provinces],
        guerrillas=[tally for tally in book.guerrilla_armies if tally.province in provinces],
    )


def fill_one_province(book: Notebook, draft: Draft) -> str:
    """What ails the province that the action names, whose name it gives back."""
    name = province_in(book, draft)
    draft.supply(famine=name in book.famine, guerrillas=book.counters.get(name, 0))
    return name


def expand_forces(book: Notebook, draft: Draft, province: str, *inputs: str) -> None:
    """Forces by name: kmt1+kmt2 for armies on the roster, minor or guerrilla for a province's."""
    armies: list[ArmyName] = []
    bystanders: list[ArmyName] = []  # those that retreated there take no losses (13.6)
    for name in inputs:
        if not isinstance(typed := draft.raw(name), str):
            continue
        words = [word.strip() for word in typed.split("+")]
        parts = [_part(book, province, word) for word in words]
        if parts != words:
            found = [ArmyName.parse(word) for word in words if ARMY_NAME.fullmatch(word)]
            (bystanders if name == "retreated" else armies).extend(found)
            each_once([*armies, *bystanders])
            draft.expand(**{name: "+".join(parts)})
    draft.supply(named=armies)


def _part(book: Notebook, province: str, word: str) -> str:
    if ARMY_NAME.fullmatch(word):
        name = ArmyName.parse(word)
        return f"{name.faction}:{strength(book, name)}"
    if word.lower() == "minor" and province in book.minors:
        return f"minor:{book.minors[province]}"
    if word.lower() in ("guerrilla", "guerrillas") and province in book.guerrillas:
        return f"guerrilla:{sums(book.guerrillas[province])}"
    if word.lower() in ("guerrilla", "guerrillas") and province in book.counters:
        cause = f"only the CCP knows how strong the guerrillas in {province} are"
        raise BadInput(f"{cause}; give your guess, as in guerrilla:6")
    if word.lower() in ("minor", "guerrilla", "guerrillas"):
        cause = f"the game has no {word} in {province}" if province else "no province is named"
        raise BadInput(f"{cause}; give the factors, as in {word}:6")
    return word


# What only the game knows to be amiss.


def check_names(book: Notebook, armies: Iterable[ArmyName], referee: Referee) -> None:
    if strangers := [str(name) for name in armies if name not in book.roster]:
        referee.warn("--named: the game has no army {}; see `army`", strangers)


def check_funded(book: Notebook, referee: Referee, faction: Power, armies: int, deed: str) -> None:
    """The game knows what was paid, though not for which armies."""
    if not (isinstance(faction, Faction) and faction in book.factions and book.order):
        return
    if not (paid := book.funded.get(faction, 0)):
        text = "{} has funded nothing, and an army that forages cannot {} (11.2): `fund {} N`"
        referee.breach(text, faction.label, deed, faction)
    elif armies > paid:
        text = "{} paid {}, too little for {} armies to {} (11.3): `fund` the rest"
        referee.breach(text, faction.label, counted(paid, "RP"), armies, deed)


def check_not_first_year(book: Notebook, referee: Referee) -> bool:
    if book.first_year:
        referee.breach("the first year's Production Phase has only bribes (18.1)")
    return not book.first_year


def warn_automatic(referee: Referee, deed: str) -> None:
    referee.warn("`game next` {}; this is on top of that", deed)


def check_strengths(
    book: Notebook, referee: Referee, place: Site | str | None, *forces: Force | None
) -> None:
    province = province_named(book, place)
    for force in forces:
        for part in force or ():
            _check_strength(book, referee, part, province)


def _check_strength(book: Notebook, referee: Referee, part: Contingent, province: str) -> None:
    """A faction may bring only a part of its factors, but a minor fights with all of them."""
    if part.guerrilla:
        places = [province] if province else book.guerrillas
        if part.factors > (had := sum(sum(book.guerrillas.get(name, ())) for name in places)):
            text = "the game has {} in {}, not {}; `undo` a slip, or `guerrillas` corrects it"
            referee.warn(text, counted(had, "guerrilla factor"), province or "all", part.factors)
    elif isinstance(part.owner, Faction):
        if part.owner in book.factions and part.factors > (had := book.factors.get(part.owner, 0)):
            troops.too_few_factors(referee, part.owner, had)
    elif part.factors != (had := book.minors.get(province, part.factors)):
        text = "the game has {} for the minor in {}, not {}"
        referee.warn(text, counted(had, "factor"), province, part.factors)
