"""Exact odds for the miniatures rules and an ASL shot, beside icepool models of the same.

Every count is cold on both sides: nothing is kept from one to the next. Within a count, the
icepool models cache their steps. tests/minis checks that both give the same fractions.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import comb

import icepool
from icepool import Die, d6
from measuring import best_times, compare, heading, peak_bytes

from chinawar import asl, minis
from chinawar.dice import spreads


def ones(dice, most):
    """Kills from so many dice, of which only `most` can count."""
    return (dice @ Die({0: 5, 1: 1})).map(lambda kills: min(kills, most))


def nerve_test():
    """A die that gives `passed` or `failed`, as two dice fall against so many figures."""
    two_dice = d6 + d6
    ways = cache(lambda figures: two_dice.quantity("<=", figures))
    return lambda figures, passed, failed: Die(
        [passed, failed], times=[ways(figures), 36 - ways(figures)]
    )


def melee(attackers, defenders, test=None):
    """(attacker's losses, defender's losses, who retreats)"""
    test = test or nerve_test()

    def aftermath(lost, killed):
        side, left = "attacker", attackers - lost
        if killed > lost:
            side, left = "defender", defenders - killed
        if lost == killed or left == 0 or left >= 12:
            return lost, killed, ""
        return test(left, (lost, killed, ""), (lost, killed, side))

    return icepool.map(
        aftermath, ones(defenders, attackers), ones(attackers, defenders), star=False
    )


def charge(attackers, defenders):
    test = nerve_test()
    met = test(defenders, melee(attackers, defenders, test), (0, 0, "defender"))
    return test(attackers, met, (0, 0, "short"))


def volley(stands, figures):
    """(hits, casualties) against a target under cover."""
    unsaved = Die([0, 1])
    hits = stands @ Die({1: figures, 0: 6 - figures})
    return hits.map(lambda n: (n @ unsaved).map(lambda dead: (n, dead)))


def thinned(crews, losses):
    crews = list(crews)
    for _ in range(min(losses, sum(crews))):
        crews[crews.index(max(crews))] -= 1
    return tuple(crews)


def harms(crews, guns):
    """One damage roll, as ((steam lost, crews, guns), weight). A disaster's row weighs 768."""
    row = 768

    def without(turret):
        return tuple(gun for gun in guns if gun != turret)

    yield (0, crews, guns), (108 + 2) * row  # armor, paint, uncoupling and withdrawal
    yield (1, crews, guns), 72 * row
    for turret in guns or [None]:
        yield (0, crews, without(turret)), 6 * row // max(len(guns), 1)
    for steam, men in ((0, 3), (3, 0), (3, 1), (3, 2)):
        yield (steam, thinned(crews, men), guns), 6 * row
    manned = [turret for turret in (1, 2) if crews[turret]]
    yield (0, crews, guns), row // 2 if manned else row
    for turret in manned:
        emptied = tuple(0 if post == turret else men for post, men in enumerate(crews))
        yield (0, emptied, without(turret)), row // 2 // len(manned)
    for steam in range(1, 7):
        yield (steam, crews, guns), row // 6
    for gone in range(crews[0] + 1):
        yield (0, (crews[0] - gone, *crews[1:]), guns), comb(crews[0], gone) * row >> crews[0]
    yield (10, crews, guns), row


def train(rolls):
    """(steam, crew, guns). Each step is one flat die, which is quicker than dice within dice."""
    table = cache(lambda crews, guns: list(harms(crews, guns)))

    @cache
    def step(steam, crews, guns):
        if not steam or not any(crews):
            return steam, crews, guns
        ways = defaultdict(int)
        for (lost, men, weapons), weight in table(crews, guns):
            ways[max(steam - lost, 0), men, weapons] += weight
        return Die(ways)

    end = Die([(10, (6, 3, 3), (1, 2))]).map(step, star=True, repeat=rolls)
    return end.map(lambda steam, crews, guns: (steam, sum(crews), len(guns)), star=True)


IFT = {
    12: "1KIA K/3 3MC 2MC 2MC 1MC 1MC NMC PTC none none",
    16: "2KIA 1KIA K/3 3MC 2MC 2MC 1MC 1MC NMC PTC none",
}
"""Two columns, for rolls of 2 to 12."""


def shot(squads):
    """(result, each squad's fate in order) for 16 firepower at squads of morale 7."""

    @cache
    def effect(result):
        if "KIA" in result:
            return result, ("gone",) * squads
        more = sum(int(sign) for sign in result if sign.isdigit())

        def fate(roll):
            if result == "none" or roll + more < 7 + (result == "PTC"):
                return "whole"
            return "pinned" if result == "PTC" or roll + more == 7 else "gone"

        return (d6 + d6).map(fate).pool(squads).expand().map(lambda f: (result, f), star=False)

    return icepool.map(lambda a, b: effect(IFT[12 if a == b else 16].split()[a + b - 2]), d6, d6)


def fates(outcome):
    """Of three squads. One that is broken or dead is gone."""
    standing = [
        "pinned" if "pinned" in unit.conditions else "whole"
        for unit in filter(None, outcome.targets)
        for _ in range(unit.number)
        if "broken" not in unit.conditions
    ]
    return str(outcome.result), tuple(sorted(standing + ["gone"] * (3 - len(standing))))


def clash(outcome):
    who = "short" if not outcome.goes_in else outcome.retreats or ""
    return outcome.attacker_losses, outcome.defender_losses, who


# Each is our action, its outcome in the model's terms, and the model.
PROBLEMS = {
    "24 v 16 melee": (
        lambda: minis.Melee("infantry:24", "infantry:16"),
        clash,
        lambda: melee(24, 16),
    ),
    "24 v 16 charge": (
        lambda: minis.Charge("infantry:24", "infantry:16"),
        clash,
        lambda: charge(24, 16),
    ),
    "six stands firing into cover": (
        lambda: minis.Fire("rifle", "6x4", range=6, cover=True),
        lambda outcome: (outcome.hits, outcome.casualties),
        lambda: volley(6, 4),
    ),
    "twelve train damage rolls": (
        lambda: minis.TrainDamage(12),
        lambda outcome: (outcome.steam, outcome.crew, outcome.guns),
        lambda: train(12),
    ),
    "a whole ASL shot at three squads": (
        lambda: asl.Fire("other", "16", at="other:3x467"),
        fates,
        lambda: shot(3),
    ),
}


def fractions(die):
    scale = die.denominator()
    return {outcome: Fraction(ways, scale) for outcome, ways in die.items() if ways}


def cold(action):
    """A job that starts with none of the engine's tables of throws."""

    def job():
        for table in vars(spreads).values():
            if hasattr(table, "cache_clear"):
                table.cache_clear()
        return action.odds()

    return job


def as_fractions(ours, model):
    def job():
        odds = ours()
        return odds[next(iter(odds))]  # the first look-up makes every fraction

    return job, lambda: fractions(model())


def main():
    counted = {name: (cold(action()), model) for name, (action, _, model) in PROBLEMS.items()}
    reduced = {name: as_fractions(*pair) for name, pair in counted.items()}
    for title, jobs in (("Exact odds, as weights", counted), ("As fractions", reduced)):
        heading(title, peer="icepool")
        for name, pair in jobs.items():
            rounds, unit = (5, "ms") if "train" in name else (100, "us")
            compare(name, *best_times(*pair, rounds=rounds), unit=unit)
    heading("Peak memory", peer="icepool")
    for name, pair in reduced.items():
        compare(name, *map(peak_bytes, pair), unit="kB")


if __name__ == "__main__":
    main()
