"""Ambush (A11.4), in which the G.M.D. are Lax at night (18.2) and the Reds Stealthy (18.3)."""

import re
from collections.abc import Iterator
from typing import Self

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named, Notation
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.rolls import Drm, Modified, Modifier, Rolled, check_length
from chinawar_asl.terms import CHINESE, Army, Leader
from chinawar_asl.units.armies import check_if_commissar


class Trait(Named):
    CONCEALED = "concealed", "hidden"
    STEALTHY = "stealthy"
    LAX = "lax"
    INEXPERIENCED = "inexperienced", "conscript", "336"
    CX = "cx"
    BROKEN = "broken"
    PINNED = "pinned"
    BERSERK = "berserk"
    PANJI = "panji"
    BUTTONED = "buttoned", "bu", "stunned"
    CAVALRY = "cavalry"
    VEHICLE = "vehicle"
    PILLBOX = "pillbox"
    BANK = "bank"
    DARE_DEATH = "dare-death"
    SECOND_LINE = "second-line", "2nd-line"


@frozen
class Party(Notation):
    """One side of an ambush: its army (None for other), its best leader and its traits."""

    army: Army | None
    leader: Leader | None = None
    traits: frozenset[Trait] = frozenset()

    examples = ("gmd", "red+8-1", "other+concealed", "gmd+dare-death+cx", "red+berserk")

    @classmethod
    def parse(cls, text: str) -> Self:
        army, *words = (word.strip() for word in re.split(r"\+(?!1\b)", text))  # not within 6+1
        leaders = [Leader(word) for word in words if re.fullmatch(r"\d+[-+]\d", word)]
        if len(leaders) > 1:
            raise BadInput("only a side's best leader counts; name one")
        traits = frozenset(Trait(word) for word in words if word not in leaders)
        side = None if Army(army) is Army.OTHER else Army(army)
        if side not in CHINESE and Trait.DARE_DEATH in traits:
            raise BadInput("only Chinese are Dare-Death; write gmd+dare-death or red+dare-death")
        if side is Army.RED and Trait.INEXPERIENCED in traits:
            raise BadInput("Red Chinese are never Inexperienced (18.3); leave that out")
        return cls(side, leaders[0] if leaders else None, traits)

    def __str__(self) -> str:
        return "+".join(filter(None, [self.army or "other", self.leader, *sorted(self.traits)]))

    def has(self, *traits: Trait) -> bool:
        return not self.traits.isdisjoint(traits)


class AmbushTerrain(Named):
    WOODS = "woods"
    BUILDING = "building"
    JUNGLE = "jungle"
    KUNAI = "kunai"
    BAMBOO = "bamboo"
    OTHER = "other", "open"


class Role(Named):
    ATTACKER = "attacker"
    DEFENDER = "defender"


TRAIT_DRM = {
    Trait.CONCEALED: -2,
    **dict.fromkeys((Trait.CX, Trait.BROKEN, Trait.PINNED, Trait.BERSERK), +1),
    **dict.fromkeys((Trait.PANJI, Trait.BUTTONED), +1),
    **dict.fromkeys((Trait.CAVALRY, Trait.VEHICLE, Trait.PILLBOX, Trait.BANK), +2),
}
STEALTHY, LAX = Drm("A11.4", -1, "Stealthy"), Drm("A11.4", +1, "Lax")
THICKET = Drm("A11.4", +1, "entering jungle, kunai or bamboo")
_RAW = (Trait.SECOND_LINE, Trait.INEXPERIENCED, Trait.LAX)
_THICKETS = (AmbushTerrain.JUNGLE, AmbushTerrain.KUNAI, AmbushTerrain.BAMBOO)


@frozen
class AmbushOutcome:
    ambusher: Role | None
    attacker_drm: int
    defender_drm: int
    hand_to_hand: bool

    def __str__(self) -> str:
        return f"The {self.ambusher.name} ambushes" if self.ambusher else "No ambush"


class Ambush(Modified[AmbushOutcome]):
    """Roll for Ambush as Infantry advance into close combat.

    A side is gmd, red, japanese or other. With +, add its best leader (if unpinned, in Good Order
    and not alone) and whatever holds for any of its units: concealed, stealthy, lax, inexperienced,
    cx, broken, pinned, berserk, panji, buttoned, cavalry, vehicle, pillbox, bank, dare-death; and
    second-line if all its Japanese are. --drm is the ATTACKER's.
    """

    examples = ("red gmd --night", "gmd+dare-death+8-1 japanese --terrain jungle")
    dice_order = "the ATTACKER's, then the DEFENDER's"
    usual_options = "terrain night"
    bare_options = "terrain"

    attacker: Input[Party] = argument("the side that advances")
    defender: Input[Party] = argument("the side that was there")
    terrain: Input[AmbushTerrain | None] = option("the Location's terrain", default=None)
    night: bool = flag("it is night")
    illuminated: bool = flag("the ATTACKER is Illuminated")
    joins_melee: bool = flag("the ATTACKER joins a Melee")
    defender_drm: Input[tuple[Modifier, ...]] = option(
        "the DEFENDER's further modifiers", default=(), metavar="+1:WHY,..."
    )

    def validate(self) -> None:
        super().validate()
        check_length("--defender-drm", self.defender_drm)
        if self.illuminated and not self.night:
            raise BadInput("--illuminated matters only in the dark; add --night")

    def adjudicate(self, referee: Referee) -> AmbushOutcome:
        self._check_possible(referee)
        attacker_drm = self._total(referee, Role.ATTACKER, self.attacker, self.drm)
        defender_drm = self._total(referee, Role.DEFENDER, self.defender, self.defender_drm)
        gap = borrowed(referee, "Ambush", "lower by", 3)
        attacker_gap = 2 if self.night and not self.illuminated else gap
        if attacker_gap != gap:
            referee.note("A11.4", "in the dark the ATTACKER must be 2 lower, the DEFENDER {}", gap)
        else:
            referee.note("A11.4", "a side ambushes if it is {} lower", gap)

        attacker = Rolled(referee.dice.die("ATTACKER's ambush"), attacker_drm)
        defender = Rolled(referee.dice.die("DEFENDER's ambush"), defender_drm)
        referee.note("A11.4", "ATTACKER dr {}, DEFENDER dr {}", attacker, defender)
        lead = defender.final - attacker.final
        ambusher = (
            Role.ATTACKER if lead >= attacker_gap else Role.DEFENDER if -lead >= gap else None
        )
        if ambusher:
            referee.now("A11.4", "the {} strikes first at -1, and is struck at +1", ambusher.name)
        return AmbushOutcome(ambusher, attacker_drm, defender_drm, self._closes(referee, ambusher))

    def _check_possible(self, referee: Referee) -> None:
        referee.require(not self.joins_melee, "A11.4", "there is no Ambush on joining a Melee")
        if not (self.attacker.has(Trait.CONCEALED) or self.defender.has(Trait.CONCEALED)):
            if self.terrain is AmbushTerrain.OTHER:
                referee.forbid("A11.4", "in this terrain an Ambush needs a concealed unit")
            elif self.terrain is None:
                referee.assume("woods or a building")
        for party in (self.attacker, self.defender):
            check_if_commissar(referee, party.army, party.leader)
            if not party.army and not party.has(Trait.STEALTHY, Trait.LAX):
                referee.assume("the other army is not by nation +stealthy or +lax")
        if self.attacker.has(Trait.BERSERK):
            inferred(
                referee, "a berserk charge alone brings no Ambush roll; some unit must advance"
            )

    def _total(self, referee: Referee, role: Role, party: Party, more: tuple[Modifier, ...]) -> int:
        found = [
            ("A11.4", TRAIT_DRM[trait], trait.value) for trait in TRAIT_DRM if party.has(trait)
        ]
        found += self._alertness(referee, party)
        if role is Role.ATTACKER and self.terrain in _THICKETS:
            found.append(THICKET)
        if party.leader and not party.has(Trait.BERSERK):
            found.append(("A11.4", party.leader.modifier, f"the {party.leader} leader"))
        found += [("A11.4", each.amount, each.reason or "as stated") for each in more]
        return sum(referee.modify(rule, drm, "{}: {}", role.name, why) for rule, drm, why in found)

    def _alertness(self, referee: Referee, party: Party) -> Iterator[tuple[str, int, str]]:
        """Stealthy and Lax. Each counts once, and a mixed force may be both."""
        good_order = not party.has(Trait.BROKEN, Trait.BERSERK)
        sleepy = party.army is Army.GMD and self.night
        watchful = self.night and party.leader and not sleepy
        if party.has(Trait.BERSERK):
            inferred(referee, "berserk units are Lax too, and lose their Stealth")
        if party.has(Trait.STEALTHY):
            yield STEALTHY
        elif party.army is Army.RED and (good_order or party.leader):
            yield "18.3", STEALTHY.amount, "Partisans in Good Order are Stealthy"
        elif party.army is Army.JAPANESE and good_order and not party.has(*_RAW):
            referee.assume("elite or 1st Line Japanese, in no Banzai (else +second-line or +lax)")
            yield "G1.6", STEALTHY.amount, "Japanese of the first line are Stealthy"
        elif watchful:
            yield "E1.6", STEALTHY.amount, "a leader in Good Order is Stealthy at night"
        elif party.army is Army.RED:
            referee.assume("no Red unit is in Good Order (else add +stealthy)")

        careless = party.has(Trait.INEXPERIENCED, Trait.BERSERK) or (self.night and not good_order)
        if sleepy:
            yield "18.2", LAX.amount, "the G.M.D. are Lax at night, even with a leader"
        elif party.has(Trait.LAX) or (careless and not watchful):
            yield LAX

    def _closes(self, referee: Referee, ambusher: Role | None) -> bool:
        """Whether Dare-Death MMC or the Japanese make the combat Hand-to-Hand."""
        party = self.defender if ambusher is Role.DEFENDER else self.attacker
        if party.has(Trait.DARE_DEATH):
            rule, who = "18.62", "Dare-Death MMC"
        elif party.army is Army.JAPANESE:
            rule, who = "G1.64", "Japanese Infantry"
        else:
            return False
        enclosed = any(p.has(Trait.PILLBOX, Trait.VEHICLE) for p in (self.attacker, self.defender))
        if enclosed or party.has(Trait.PINNED, Trait.BROKEN):
            text = "it is Hand-to-Hand only if some {} is unbroken and unpinned, and never with {}"
            referee.now(rule, text, who, "a pillbox or a vehicle")
            return False
        referee.now(rule, "the {} make it Hand-to-Hand", who)
        return True

    def outlook(self, odds: Odds[AmbushOutcome]) -> Iterator[Figure]:
        chances = odds.by(str)
        yield Figure.table("", {label: chances[label] for label in sorted(chances)})
