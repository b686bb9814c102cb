"""Several units in one melee or charge: a die a figure, losses shared, and one test a side."""

from typing import NamedTuple

from attrs import evolve

from chinawar.adjudication import Input, Referee, option
from chinawar.errors import BadInput
from chinawar.values import listed
from chinawar_minis.fire import casualties
from chinawar_minis.melee import contact, fighting
from chinawar_minis.melee.common import GOES_BACK, Clash, MeleeOutcome, Share
from chinawar_minis.melee.contact import HOLDS, Nerve
from chinawar_minis.movement.distances import Going
from chinawar_minis.terms import CREWED, TROOPS, Fate, Kind, Side, Trait
from chinawar_minis.units.officers import officer_falls
from chinawar_minis.units.unit import MAX_FIGURES, Unit
from chinawar_minis.units.unreliable import deserters

MAX_UNITS = 6


class Party(NamedTuple):
    """One side's units, and what has befallen each so far."""

    side: Side
    units: tuple[Unit, ...]
    shares: tuple[Share, ...]
    first: tuple[str, ...]
    """The names of those that take losses before the others."""

    def left(self, place: int) -> int:
        share = self.shares[place]
        return self.units[place].figures - share.losses - share.deserted

    @property
    def standing(self) -> list[int]:
        return [place for place, share in enumerate(self.shares) if share.fate is Fate.STEADY]

    @property
    def figures(self) -> int:
        return sum(map(self.left, self.standing))

    @property
    def fate(self) -> Fate:
        """The side holds while any unit does, and otherwise fares as its luckiest."""
        return min((share.fate for share in self.shares), key=list(Fate).index)

    def amended(self, place: int, share: Share) -> "Party":
        return self._replace(shares=(*self.shares[:place], share, *self.shares[place + 1 :]))

    def as_one(self, places: list[int]) -> Unit:
        """For a roll that these units make together."""
        units = [self.units[place] for place in places]
        traits = {Trait.UNRELIABLE} if any(unit.unreliable for unit in units) else set()
        traits |= {Trait.HQ} if all(Trait.HQ in unit.traits for unit in units) else set()
        kind = Kind.CAVALRY if all(unit.kind is Kind.CAVALRY for unit in units) else Kind.INFANTRY
        return Unit(kind, sum(map(self.left, places)), traits=frozenset(traits))


class Several(Clash, kw_only=True, group="Several units"):
    with_: Input[tuple[Unit, ...]] = option(
        "another unit beside the attacker; may be repeated", default=(), metavar="UNIT"
    )
    against: Input[tuple[Unit, ...]] = option(
        "another unit beside the defender; may be repeated", default=(), metavar="UNIT"
    )
    losses_first: Input[tuple[str, ...]] = option(
        "the named units that take their side's losses before the largest does", default=()
    )

    @property
    def sides(self) -> tuple[tuple[Unit, ...], tuple[Unit, ...]]:
        return (self.attacker, *self.with_), (self.defender, *self.against)

    def validate(self) -> None:
        super().validate()
        for units in self.sides:
            if len(units) > MAX_UNITS or sum(unit.figures for unit in units) > MAX_FIGURES:
                raise BadInput(f"a side has at most {MAX_UNITS} units and {MAX_FIGURES} figures")
        for unit in self.sides[1] if self.against else ():
            if unit.kind not in fighting.FIGHTS_BACK:
                raise BadInput(f"the {unit.kind.noun} throws no melee dice; attack it by itself")
        names = [unit.name for units in self.sides for unit in units]
        if strangers := [name for name in self.losses_first if name.lower() not in names]:
            raise BadInput(f"--losses-first: no unit here is named {listed(strangers, 'or')}")

    def _fight_together(self, referee: Referee, *, closing: bool) -> MeleeOutcome:
        first = tuple(name.lower() for name in self.losses_first)
        ours, theirs = (
            Party(side, units, (Share(),) * len(units), first)
            for side, units in zip(Side, self.sides, strict=True)
        )
        inches = None
        if closing:
            ours, _ = referee.stage(_test, ours, tuple(ours.standing))
            if not ours.standing:
                return _stopped(referee, ours, theirs)
            theirs, nerve = referee.stage(_await, theirs, self._going)
            inches = nerve.inches
        if not theirs.standing:
            outcome = evolve(_summed(ours, theirs), fought=False, inches=inches)
        elif self.defender.kind in fighting.FIGHTS_BACK:
            outcome = _fight(referee, ours, theirs)
            outcome = evolve(outcome, inches=outcome.inches or inches)
        else:
            outcome = self._assault(referee, ours, theirs)
        for party, shares in ((ours, outcome.attackers), (theirs, outcome.defenders)):
            _tell_shares(referee, party._replace(shares=shares))
        return self._in_the_going(referee, outcome)

    def _assault(self, referee: Referee, ours: Party, theirs: Party) -> MeleeOutcome:
        """On one unit that does not fight back man for man."""
        attackers = ours.as_one(ours.standing)
        if self.defender.kind in (Kind.TANK, Kind.TRAIN):
            units = (_as_it_stands(referee, ours, place) for place in ours.standing)
            count = sum(fighting.stands_of(referee, unit) for unit in units)
            attackers = Unit(attackers.kind, count, (1,) * count)
        defender = _as_it_stands(referee, theirs, 0)
        outcome = fighting.assault(referee, attackers, defender, self.train(defender), self._going)
        ours = _officers(referee, _shared(referee, ours, outcome.attacker_losses))
        share = evolve(theirs.shares[0], losses=outcome.defender_losses, fate=outcome.defender_fate)
        summed = _summed(ours, theirs.amended(0, share))
        summed = evolve(summed, train=outcome.train, train_state=outcome.train_state)
        return evolve(summed, pinned=False, inches=outcome.inches)


def _as_it_stands(referee: Referee, party: Party, place: int) -> Unit:
    unit, gone = party.units[place], party.shares[place].deserted
    if gone and unit.kind in CREWED:
        return evolve(unit, number=unit.figures - gone)
    return contact.less(referee, unit, gone)


def _test(referee: Referee, party: Party, places: tuple[int, ...]) -> tuple[Party, Nerve]:
    """One roll against all their figures. A double six tells only on those who are unreliable."""
    together = party.as_one(list(places))
    officers = sum(party.units[place].heroic for place in places)
    referee.modify("Officers", officers, "for heroic officers")
    test = contact.roll_test(referee, party.side, together, together.figures + officers)
    gone = 0
    for place in places if test.wavers else ():
        if party.units[place].unreliable:
            share, left = party.shares[place], party.left(place)
            stand = deserters(referee, party.units[place], left)
            ran = evolve(share, deserted=share.deserted + (stand or 0))
            party = party.amended(place, ran if stand else evolve(share, fate=Fate.FLEES))
            gone += stand or left + party.units[place].heroic
    nerve = test.nerve(referee, gone)
    for place in set(places) & set(party.standing):
        party = party.amended(place, evolve(party.shares[place], fate=nerve.fate))
    return party, nerve


def _await(referee: Referee, party: Party, going: Going) -> tuple[Party, Nerve]:
    """The troops test together, and each gun for itself. `stands` keeps only the guns that stay."""
    nerve, troops = HOLDS, [at for at, unit in enumerate(party.units) if unit.kind in TROOPS]
    if troops:
        party, nerve = _test(referee, party, tuple(troops))
    for place, unit in enumerate(party.units):
        if place not in troops:
            own, staying = contact.awaits(referee, unit, going)
            units = list(party.units)
            units[place] = evolve(unit, stands=staying.stands)
            party = party._replace(units=tuple(units))
            party = party.amended(place, Share(deserted=own.deserted, fate=own.fate))
            nerve = own if own.inches else nerve
    return party, nerve


def _stopped(referee: Referee, ours: Party, theirs: Party) -> MeleeOutcome:
    halted = (
        evolve(s, fate=Fate.STOPS_SHORT) if s.fate is Fate.RETREATS else s for s in ours.shares
    )
    ours = ours._replace(shares=tuple(halted))
    outcome = contact.falters(referee, Nerve(ours.fate, sum(s.deserted for s in ours.shares)))
    return evolve(outcome, attackers=ours.shares, defenders=theirs.shares)


def _fight(referee: Referee, ours: Party, theirs: Party) -> MeleeOutcome:
    theirs_lost = referee.stage(_kills, ours, theirs)
    ours_lost = referee.stage(_kills, theirs, ours)
    ours, theirs = _shared(referee, ours, ours_lost), _shared(referee, theirs, theirs_lost)
    nerve = HOLDS
    if ours_lost > theirs_lost and ours.standing:
        ours, nerve = referee.stage(_test, ours, tuple(ours.standing))
    elif theirs_lost > ours_lost and theirs.standing:
        theirs, nerve = referee.stage(_test, theirs, tuple(theirs.standing))
    ours, theirs = referee.stage(_officers, ours), referee.stage(_officers, theirs)
    ours, theirs = referee.stage(_crews, ours), referee.stage(_crews, theirs)
    if (outcome := _summed(ours, theirs)).pinned:
        referee.now("Sequence 2", "all stay in contact, pinned, and fight again next turn")
    return evolve(outcome, inches=nerve.inches)


def _kills(referee: Referee, strikers: Party, enemy: Party) -> int:
    on_foot = all(enemy.units[place].kind in fighting.ON_FOOT for place in enemy.standing)
    dice = 0
    for unit in (_as_it_stands(referee, strikers, place) for place in strikers.standing):
        dice += fighting.dice_of(unit, on_foot)
        contact.guess_for_mortar(referee, unit)
        if unit.kind is Kind.CAVALRY:
            each = "two dice a figure against men on foot" if on_foot else "a die a figure"
            referee.note("Cavalry", "{}{}", each, "" if on_foot else ", since it faces some horse")
    count = referee.dice.successes(dice, (1,), f"{strikers.side}'s melee")
    referee.note("Infantry", "the {}'s 1s: roll {} = {}", strikers.side, referee.dice.last, count)
    return min(count, enemy.figures)


def _shared(referee: Referee, party: Party, losses: int) -> Party:
    """Each loss falls on the unit that its owner named first, or else on the largest."""
    for _ in range(losses):
        place = min(party.standing, key=lambda at: _turn_to_lose(party, at))
        share = party.shares[place]
        fate = Fate.DESTROYED if party.left(place) == 1 else Fate.STEADY
        party = party.amended(place, evolve(share, losses=share.losses + 1, fate=fate))
    for place in party.standing:
        if party.units[place].start and party.shares[place].losses:
            casualties.owed(
                referee, _as_it_stands(referee, party, place), party.shares[place].losses
            )
    return party


def _turn_to_lose(party: Party, place: int) -> tuple[int, int]:
    name = party.units[place].name
    return party.first.index(name) if name in party.first else len(party.first), -party.left(place)


def _officers(referee: Referee, party: Party) -> Party:
    for place, (unit, share) in enumerate(zip(party.units, party.shares, strict=True)):
        whose = f"{party.side}'s officer of {unit.label}"
        if unit.heroic and officer_falls(referee, share.losses, unit.figures - share.losses, whose):
            party = party.amended(place, evolve(share, officer_lost=True))
    return party


def _crews(referee: Referee, party: Party) -> Party:
    for place, (unit, share) in enumerate(zip(party.units, party.shares, strict=True)):
        if unit.kind in CREWED and share.losses and party.left(place):
            fate = fighting.crew_hit(referee, unit, Nerve(share.fate)).fate
            party = party.amended(place, evolve(share, fate=fate))
    return party


def _summed(ours: Party, theirs: Party) -> MeleeOutcome:
    both = ours, theirs
    attacker_losses, defender_losses = (sum(s.losses for s in party.shares) for party in both)
    ran, fled = (sum(share.deserted for share in party.shares) for party in both)
    return MeleeOutcome(
        attacker_losses=attacker_losses,
        defender_losses=defender_losses,
        retreats=next((party.side for party in both if party.fate in GOES_BACK), None),
        attacker_fate=ours.fate,
        defender_fate=theirs.fate,
        attacker_deserted=ran,
        defender_deserted=fled,
        officers_lost=tuple(p.side for p in both if any(s.officer_lost for s in p.shares)),
        pinned=ours.fate is theirs.fate is Fate.STEADY,
        attackers=ours.shares,
        defenders=theirs.shares,
    )


def _tell_shares(referee: Referee, party: Party) -> None:
    if len(party.units) == 1 or referee.is_counting:
        return
    parts = []
    for unit, share in zip(party.units, party.shares, strict=True):
        deeds = [f"loses {share.losses}"] if share.losses else []
        deeds += [share.fate.phrase] if share.fate is not party.fate else []
        parts += [f"{unit.label} {listed(deeds)}"] if deeds else []
    if parts:
        referee.tell("Infantry", "{}", "; ".join(parts))
    if any(share.losses for share in party.shares) and not party.first:
        referee.assume("the largest unit takes each loss (else --losses-first NAME)")
