"""How the page asks: factions, provinces and a game's named armies, as chips."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, count

from chinawar.screens import Ask, Asked, Chip, Control, Screens, Switches
from chinawar_warlords import tables
from chinawar_warlords.campaign.scenarios import STARTS
from chinawar_warlords.campaign.victory import Might
from chinawar_warlords.combat.battle import Battle
from chinawar_warlords.dates import Turn
from chinawar_warlords.economy.fund import Fund
from chinawar_warlords.economy.produce import Produce
from chinawar_warlords.notebook.game_only.disband import LostArmy
from chinawar_warlords.notebook.game_only.guerrillas import Band
from chinawar_warlords.notebook.game_only.new_game import NewGame
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.pieces.army import Strength
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.pieces.forces import Force
from chinawar_warlords.politics.track import Alliance, Standing
from chinawar_warlords.powers.place_guerrillas import PlaceGuerrillas
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.provinces.notation import Holding, Site, Tally
from chinawar_warlords.terms import Faction, Local, Scenario

_NAMED_PLACES = (
    "province provinces famine hostile minors leave through regulars holds isolated to mountains "
    "enemy_guerrillas"
)


def _in_play(asked: Asked) -> list[Faction]:
    return list(book.factions if (book := asked.book(Notebook)) else Faction)


def _factions(asked: Asked) -> list[Chip]:
    return [Chip(faction, faction.label) for faction in _in_play(asked)]


def _provinces(asked: Asked, only: Iterable[str] = ()) -> list[Chip]:
    """Each with its holder, where a game knows it."""
    book = asked.book(Notebook)
    holders = {
        name: book.holder(name) if book else None for name in only or asked.rows(tables.PROVINCES)
    }
    return [
        Chip(name.lower(), name, by.label.removeprefix("the ") if by else "")
        for name, by in sorted(holders.items())
    ]


def _armies(asked: Asked, factions: Iterable[Faction]) -> list[Chip]:
    book = asked.book(Notebook)
    rosters = (book.roster_of(faction) for faction in factions) if book else ()
    return [
        Chip(str(name), note=str(n), whole=True) for roster in rosters for name, n in roster.items()
    ]


def _force(asked: Asked, factions: Iterable[Faction] = ()) -> Ask:
    """Named armies where there are some, and else a faction and its factors."""
    book, factions = asked.book(Notebook), list(factions) or _in_play(asked)
    unnamed = [Chip(f, f.label) for f in factions if not (book and book.roster_of(f))]
    others = [Chip("minor", "Minor"), Chip("guerrilla", "Guerrillas")]
    return Ask(chips=[*_armies(asked, factions), *unnamed, *others], joint="+", number=":")


def _battle(asked: Asked) -> Iterator[Control]:
    """A game knows who is operating, and who holds the province. The rest is under the others."""
    book, site = asked.book(Notebook), asked.value("province")
    everyone = asked.typed.get("whose") == "all" or not book
    ours = () if everyone or not book else book.operating
    holder = book.holder(book.provinces.get(site.name) or "") if book and site else None
    theirs = [faction for faction in _in_play(asked) if faction not in ours]
    if isinstance(holder, Faction) and holder in theirs and not everyone:
        theirs = [holder]
    attackers = _force(asked, ours)
    able = [chip for chip in attackers.chips if isinstance(chip, Chip) and chip.value != "minor"]
    yield attackers._replace(input="attacking", title="Attackers", chips=able)
    where = Ask("province", "Where", _provinces(asked))
    defenders = _force(asked, theirs)._replace(input="defending", title="Defenders")
    if holder is Local.MINOR and not everyone:
        defenders = defenders._replace(chips=defenders.chips[-2:])
    ground = Switches("The ground", "across_mountains=Across_mountains rough=Rough open=Open")
    if book:  # where it is tells who defends
        ways = [Chip("likely", "The likely ones"), Chip("all", "Everyone's")]
        yield from (where, defenders, ground)
        yield Ask("whose", "Armies to offer", ways, usually="likely")
    else:
        yield from (defenders, ground, where)


def _fund(asked: Asked) -> Iterator[Control]:
    yield Ask("faction", "Who pays", _factions(asked))
    yield Ask("armies", "Armies funded", [str(n) for n in range(1, 13)])
    yield Ask("forced", "Of those, force-marching", list("01234"))


def _produce(asked: Asked) -> Iterator[Control]:
    book, faction = asked.book(Notebook), asked.value("faction")
    held = book.held_by(faction) if book and faction else []
    places = [*_provinces(asked, held), *(_abroad() if faction is Faction.JAPAN else ())]
    yield Ask("faction", "Who builds", [c._replace(also={"orders": ""}) for c in _factions(asked)])
    new = [Chip("+army", "and a new army")]
    new += [Chip("+2armies", "and two")] if faction is Faction.JAPAN else []  # in Korea or Japan
    yield Ask("orders", "Each province, then its factors", places, number=":", endings=new)
    if armies := _armies(asked, [faction] if faction else []):
        yield Ask("named", "The armies that take them, in that order", armies)


def _abroad() -> list[Chip]:
    return [Chip(name.lower().replace(" ", "-"), name) for name in ABROAD]


def _place(asked: Asked) -> Ask:
    return Ask(chips=_provinces(asked))


def _place_guerrillas(asked: Asked) -> Iterator[Control]:
    yield _place(asked)._replace(input="provinces", repeats=True)
    if not asked.book(Notebook):
        yield from map(Ask, ("turn", "guerrillas", "regulars"))


def _standing(asked: Asked) -> Ask:
    """A game has the PPs."""
    if asked.book(Notebook):
        return Ask(chips=_factions(asked))
    return Ask(chips=_factions(asked), number=":", endings=[Chip(":-", "minus")])


def _strengths(asked: Asked) -> Ask:
    """Each faction's armies, and the next that it might have."""
    chips = [chip._replace(whole=False) for chip in _armies(asked, _in_play(asked))]
    taken = {
        *(chip.value for chip in chips),
        *re.findall(r"\w+(?=:)", asked.typed.get("strengths", "")),
    }
    for faction in _in_play(asked):
        names = (f"{faction}{number}" for number in count(1))
        chips.append(Chip(next(name for name in names if name not in taken), note="new"))
    return Ask(chips=chips, number=":")


def _turn(asked: Asked) -> Ask:
    return Ask(chips=[Chip(f"{n}/19", f"{n} of 19\u2026") for n in (1, 2, 3)], number="/")


def _holding(asked: Asked, name: str = "") -> Ask:
    """A faction, and then its province; or in the input so named, any number of them."""
    sign = "+" if ":" in asked.typed.get(name, "").rpartition(" ")[2] else ":"
    places = [Chip(sign + chip.value, chip.label) for chip in _provinces(asked)]
    return Ask(chips=[*_factions(asked), Chip("minor", "Minor")], repeats=True, endings=places)


def _alliance(asked: Asked) -> Ask:
    pairs = combinations(_in_play(asked), 2)
    return Ask(chips=[Chip(f"{a}+{b}", f"{a.label} and {b.label}") for a, b in pairs])


def _new_game(asked: Asked) -> Iterator[Control]:
    """A match keeps every army without being asked."""
    start = STARTS[asked.value("scenario") or Scenario.CAMPAIGN]
    yield Ask("scenario")
    if "_match" not in asked.typed:
        yield Switches("Also", "roster")
    playing = (f for f in Faction if f in start.deployments or f in start.entries)
    yield Ask("left_out", chips=[Chip(faction, faction.label) for faction in playing])
    yield Ask("last_year", usually=str(start.last_year))


SCREENS = Screens(
    first="battle fund march produce",
    by_hand={
        PlaceGuerrillas: _place_guerrillas,
        NewGame: _new_game,
        Battle: _battle,
        Fund: _fund,
        Produce: _produce,
    },
    inputs={
        Faction: lambda asked: Ask(chips=_factions(asked)),
        Force: _force,
        Site: _place,
        Turn: _turn,
        Holding: _holding,
        "holdings": lambda asked: _holding(asked, "holdings"),
        Alliance: _alliance,
        Tally: lambda asked: _place(asked)._replace(number=":"),
        Band: lambda asked: _place(asked)._replace(number=":", endings=[Chip("+", "and")]),
        ArmyName: lambda asked: Ask(chips=_armies(asked, _in_play(asked))),
        Strength: _strengths,
        LostArmy: lambda asked: Ask(chips=_force(asked).chips[:-2], number=":"),
        Standing: _standing,
        Might: lambda asked: Ask(
            chips=_factions(asked), number=":", endings=["/", Chip("-", "minus")]
        ),
        "owner": lambda asked: Ask(
            chips=[*_factions(asked), Chip("minor", "Minor"), Chip("none", "Nobody")]
        ),
        **dict.fromkeys(
            ("origin", "destination"), lambda asked: Ask(chips=[*_provinces(asked), *_abroad()])
        ),
        **dict.fromkeys(_NAMED_PLACES.split(), _place),
    },
    for_seats="battle revolt tax maintain produce fund supply march reach retreat province",
    board="map",
)
