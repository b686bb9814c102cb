"""The Movement Segment: the best attack that is left, then the march to the front."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chinawar.matches import Order, Thought
from chinawar_warlords.match.computer.outlook import Outlook
from chinawar_warlords.match.position import Army
from chinawar_warlords.match.steps.supply import hunger
from chinawar_warlords.terms import FORCED_FUNDING, Faction

DEFEAT, KILL = 2.0, 0.5
"""In factors: what a defeat costs beside its losses, and what an enemy's factor is worth."""
BUSY = 0.08
"""For each factor, the cost of its being used here and nowhere else."""
KEEP = 0.35
"""The part of the threat to a province that its garrison is left to meet."""


class Sortie(NamedTuple):
    """One army's way into a province."""

    order: Order
    army: Army
    strength: int
    rps: int
    cost: float


class Operations:
    def __init__(self, outlook: Outlook, choices: Sequence[Order]) -> None:
        self._outlook, self._lines = outlook, {order.line: order for order in choices}
        self._armies = {army.name: army for army in outlook.view.armies_of(outlook.seat)}
        self._turns_left = 3 - outlook.view.turn
        owed = hunger(outlook.view, outlook.seat, outlook.umpire).cost
        self._funds = outlook.rps - owed - self._turns_left * outlook.hungry
        self._guards = {name: self._guard(name) for name in outlook.own if outlook.holds(name)}
        self._sorties: dict[str, list[Sortie]] = defaultdict(list)
        weighed: dict[str, tuple[int, float]] = {}
        for order in choices:
            verb, army = order.line.partition(" ")[0], self._armies.get(order.piece)
            if (
                army
                and verb in ("move", "sail", "convert")
                and army.guerrilla == (verb == "convert")
            ):
                if army.name not in weighed:
                    weighed[army.name] = self._striking(army), self._absence(army)
                strength, absence = weighed[army.name]
                rps = 2 if verb == "convert" or order.note.startswith(str(FORCED_FUNDING)) else 1
                sortie = Sortie(order, army, strength, rps, rps + absence + BUSY * strength)
                self._sorties[order.place or army.province].append(sortie)

    def thoughts(self) -> Iterator[Thought]:
        yield from self._placings()
        yield from self._attack()
        yield from self._last_throw()
        yield from self._attack_in_place()
        if self._outlook.level.marches_up:
            yield from self._march()
            yield from self._guerrillas()

    def _guard(self, name: str) -> Army:
        """The army that stays: one that cannot move, or else the weakest."""
        return min(self._outlook.own[name], key=lambda army: (not army.came_from, army.factors))

    def _spare_factors(self, army: Army) -> int:
        """What the garrison could hand it before it goes."""
        outlook, guard = self._outlook, self._guards.get(army.province)
        if not (guard and f"transfer {guard.name} {army.name}" in self._lines):
            return 0
        is_capital = outlook.view.capitals.get(outlook.seat) == army.province
        keep = 1 + int(outlook.threat(army.province) * KEEP * (1 + is_capital))
        return max(min(guard.factors - keep, army.room), 0) * outlook.level.shifts_factors

    def _striking(self, army: Army) -> int:
        return army.factors + self._spare_factors(army)

    def _absence(self, army: Army) -> float:
        """What is lost or risked at home if it goes."""
        outlook, name = self._outlook, army.province
        if army.guerrilla or name not in self._guards:
            return 0
        if self._guards[name] is army:
            return 3 + outlook.level.greed * outlook.worth(name)
        left, threat = outlook.garrison(name) - army.factors, outlook.threat(name)
        exposure = max(threat - left, 0) / (threat + 1)
        return 0 if outlook.is_last_turn else 0.3 * exposure * outlook.worth(name)

    def _value(self, name: str, attack: int) -> float:
        outlook = self._outlook
        if not attack:
            return 0
        prize = outlook.level.greed * outlook.worth(name)
        if not outlook.defence(name):
            return prize
        wins, loses, kills = outlook.prospect(attack, name)
        kills *= KILL if outlook.foes.get(name) else 0
        return wins * prize - (1 - wins) * DEFEAT - loses + kills

    def _attack(self) -> Iterator[Thought]:
        """The armies are added strongest first, and as many go as pay their way."""
        outlook, best = self._outlook, 0.0
        first: Sortie | None = None
        for name, sorties in self._sorties.items():
            if not outlook.is_open(name):
                continue
            there = outlook.own.get(name, ())
            attack = sum(
                army.factors for army in there if army.attacks or not outlook.defence(name)
            )
            cost, rps = self._value(name, attack), 0
            is_empty = not outlook.defence(name)
            sorties.sort(key=lambda s: s.cost - (0 if is_empty else s.strength))
            most = max(outlook.level.most_attackers - len(there), 0)
            for number, sortie in enumerate(sorties[:most], 1):
                attack, cost, rps = attack + sortie.strength, cost + sortie.cost, rps + sortie.rps
                upkeep = self._turns_left * (outlook.excess(name, number) - outlook.excess(name))
                if rps + upkeep > self._funds:
                    break
                if (gain := self._value(name, attack) - cost - upkeep) > best:
                    best, first = gain, sorties[0]
        if first:
            yield self._sent(
                first, self._why_attack(first.order.place or first.army.province), "13.1"
            )

    def _last_throw(self) -> Iterator[Thought]:
        """With no province it is out whatever it saves, so all go where the chance is best."""
        outlook = self._outlook
        if not outlook.view.is_landless(outlook.seat):
            return

        def chance(name: str) -> float:
            attack = sum(army.factors for army in outlook.own.get(name, ()) if army.attacks)
            attack += sum(sortie.strength for sortie in self._sorties[name])
            return outlook.prospect(attack, name).wins if outlook.defence(name) else 1

        if names := [name for name in self._sorties if outlook.is_open(name)]:
            sortie = max(self._sorties[max(names, key=chance)], key=lambda each: each.strength)
            yield Thought(sortie.order, "it must take a province, or be eliminated", "9.3")

    def _why_attack(self, name: str) -> str:
        outlook = self._outlook
        if not outlook.defence(name):
            return f"{name} is there for the taking"
        if (holder := outlook.view.control[name]) and holder is outlook.runaway:
            return f"{holder.label} is running away with the game, and {name} can be taken"
        return f"{name} is worth the risk"

    def _sent(self, sortie: Sortie, why: str, rule: str) -> Thought:
        if self._spare_factors(sortie.army):
            line = f"transfer {self._guards[sortie.army.province].name} {sortie.army.name}"
            return Thought(
                self._lines[line], "the army that marches takes what can be spared", "3.1"
            )
        return Thought(sortie.order, why, rule)

    def _attack_in_place(self) -> Iterator[Thought]:
        """Against those who have come to stay, or whose guest it was."""
        outlook = self._outlook
        for order in self._lines.values():
            if order.line.startswith("attack") and outlook.foes.get(order.place):
                armies = outlook.own[order.place]
                wins = outlook.prospect(outlook.garrison(order.place), order.place).wins
                if wins > 0.75 and len(armies) <= self._funds and not armies[0].attacks:
                    yield Thought(order, f"there is no room for two in {order.place}", "13.1")

    def _pulls(self) -> dict[str, float]:
        """How much each place wants another army: for its own sake, or on the way to the front."""
        outlook, pulls = self._outlook, {}
        for name in self._guards:
            near = [there for there in outlook.land.exits[name] if outlook.is_open(there)]
            chance = max(
                (outlook.worth(n) / (1 + outlook.defence(n) / 20) for n in near), default=0
            )
            threat = outlook.threat(name)
            danger = max(threat - outlook.garrison(name), 0) / (threat + 1) * outlook.worth(name)
            pulls[name] = chance + danger - 3 * outlook.excess(name)
        for _ in range(3):
            pulls = {
                name: max([pull, *(0.7 * pulls.get(n, 0) for n in outlook.land.exits[name])])
                for name, pull in pulls.items()
            }
        return pulls

    def _march(self) -> Iterator[Thought]:
        outlook, pulls = self._outlook, self._pulls()
        later = 2 * self._turns_left
        gains = {
            (pulls[name] - pulls.get(s.army.province, -3) - 1) * s.strength / 10 - s.rps: s
            for name in pulls
            for s in self._sorties.get(name, ())
            if s.rps <= self._funds - later
            and not (s.army.guerrilla or outlook.excess(name, 1))
            and self._guards.get(s.army.province) is not s.army
            and (outlook.threat(s.army.province) <= outlook.garrison(s.army.province) - s.strength)
        }
        if gains and max(gains) > 0 and not outlook.is_last_turn:
            sortie = gains[max(gains)]
            yield self._sent(sortie, f"it is needed more in {sortie.order.place}", "12.1")

    def _placings(self) -> Iterator[Thought]:
        """With no land the CCP has no income, so it keeps what its first conquest will cost."""
        outlook = self._outlook
        places = [
            order
            for order in self._lines.values()
            if order.line.startswith("place") and outlook.would_feed_a_band(order.place)
        ]
        if places and self._funds > (2 if self._armies else 0):
            bands, has_land = outlook.view.counters, outlook.provinces[outlook.seat] > 0

            def promise(order: Order) -> float:
                name = order.place
                prize = outlook.worth(name) * outlook.is_open(name) * (1 if has_land else 0.2)
                return prize - outlook.defence(name) - 3 * bands.get(name, 0)

            order = max(places, key=promise)
            yield Thought(order, f"guerrillas can grow in {order.place}", "14.1")

    def _guerrillas(self) -> Iterator[Thought]:
        """One that can grow no more turns regular at home, or looks for a weaker garrison."""
        outlook = self._outlook
        if outlook.seat is not Faction.CCP or self._funds < 4:
            return
        for army in self._armies.values():
            if not army.guerrilla or army.room or army.came_from:
                continue
            if outlook.holds(army.province) and (order := self._lines.get(f"convert {army.name}")):
                yield Thought(order, "it can grow no more as guerrillas", "14.1")
            ways = [o for o in self._lines.values() if o.piece == army.name and o.place]
            if ways:
                way = min(ways, key=lambda order: outlook.defence(order.place))
                if outlook.defence(way.place) < outlook.defence(army.province):
                    yield Thought(way, f"it has a better chance in {way.place}", "12.1")
