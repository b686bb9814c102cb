"""The campaign from 1926 to 1950, against cards kept by hand from the rules and the chart files."""

import csv
import random
from collections import Counter

from chinawar import warlords as w
from chinawar.games import Game
from chinawar_warlords import RULESET


def chart(name):
    lines = (RULESET.folder / "charts" / f"{name}.csv").read_text().splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    return {next(iter(row.values())): row for row in rows}


PROVINCES, AID, JAPAN = chart("provinces"), chart("aid"), chart("japan")
NEIGHBOURS = {name: row["neighbours"].split(", ") for name, row in PROVINCES.items()}


class Campaign:
    """Simple players, and their own tally. It takes dice and battles' results from the verdicts."""

    def __init__(self):
        self.game, self.random = Game.new("warlords", "campaign.game"), random.Random(1926)
        self.book = self.game.ledger
        self.rps = Counter(kmt=10, wu=10, chang=10, feng=60, sun=20)
        self.factors = Counter(kmt=32, wu=40, chang=60, feng=25, sun=40)
        self.points = Counter(kmt=6, wu=5, chang=4, feng=3, sun=2)
        self.control = {name: f for name, f in self.book.control.items() if f}
        self.pool, self.famine, self.founded, self.seen = 0, (), False, Counter()

    def balance(self):
        self.book = book = self.game.ledger
        for faction in book.factions:
            ours = self.rps[faction], self.factors[faction], self.points[faction]
            theirs = book.treasury[faction], book.factors[faction], book.points.get(faction, 0)
            assert ours == theirs, (book.place(), faction)
        assert self.control == {name: f for name, f in book.control.items() if f}
        assert self.pool == book.pool

    def play(self, action):
        self.seen[action.command()] += 1
        return self.game.play(action, seed=self.random.getrandbits(32)).outcome

    def next(self, phase, turn=None):
        verdict = self.game.next(phase, turn=turn, seed=self.random.getrandbits(32))
        return {roll.purpose: roll.drawn or roll.sum for roll in verdict.rolls}

    def held(self, faction):
        return [name for name, holder in self.control.items() if holder == faction]

    def value(self, name):
        printed = int(PROVINCES[name]["resource"].split()[0])
        return max(
            printed // (1 + (name in self.famine)) - len(self.book.guerrillas.get(name, ())), 0
        )

    def score(self, faction, change):
        if faction not in ("japan", "minor", None):
            self.points[faction] = max(min(self.points[faction] + change, 15), -15)

    def settle(self, province, outcome, won=None, lost=None):
        old, new = self.control.pop(province, None), outcome.controller
        changes = Counter({won: 1, lost: -1})
        if new in self.book.factions:
            self.control[province] = new
        if new != old:
            changes[old] -= 1
            changes[new] += 1
        for faction, change in changes.items():
            self.score(faction, change)
        if new != old and self.book.capitals.get(old) == province:
            self.score(old, -1 if set(self.held(old)) & set(NEIGHBOURS[province]) else -2)
            self.seen["capital lost"] += 1
        if new == "ccp" and not self.founded:
            self.score(new, 4)
            self.founded = True
        self.factors.subtract(outcome.losses)
        self.balance()

    def garrison(self, faction):
        return self.factors[faction] // len(self.held(faction))

    def cycle_turn(self, year):
        self.rps["ccp"] += 5 * (year == 1927)
        if year == 1930:
            self.rps["japan"], self.pool = 20, 20
        self.balance()
        payer, payee = self.random.sample(self.book.factions, 2)
        self.play(w.Promise(payer, payee, 3))
        drawn = self.next("famine")["famine"]
        self.famine = drawn if isinstance(drawn, tuple) else ()
        province = self.next("revolt")["revolt"][0]
        if (holder := self.control.get(province)) and (factors := self.garrison(holder)):
            self.settle(province, self.play(w.Revolt(province, f"{holder}:{factors}")))
        rolls = self.next("production")
        if year > 1926:
            self.income(year, rolls)
        paid = min(3, self.rps[payer]) * ({payer, payee} <= {*self.game.ledger.factions})
        self.rps.update({payer: -paid, payee: paid})
        self.balance()
        for faction in self.book.factions * (year > 1926):
            if (year - 1927) % 3 == 0:
                self.build(faction)
            elif faction != "japan":  # the game pays the maintenance unasked
                self.rps[faction] -= min(self.book.armies[faction], self.rps[faction])

    def income(self, year, rolls):
        eligible = [f for f in self.book.ranking if f not in ("ccp", "japan")]
        for place, faction in enumerate(eligible):
            roll = rolls[f"{faction.label}'s aid"] + (place == 0)
            self.rps[faction] += int(AID[str(roll)][str(len(eligible))])
        for name, faction in self.control.items():
            self.rps[faction] += (self.value(name) + 5 * (name == "Liaoning")) * (
                faction != "japan"
            )
        if "japan" in self.book.factions:
            self.rps["japan"] += 15 if year < 1937 else 25
            if year < 1942:
                self.pool += 25 if year < 1937 else 100 if year == 1937 else 50
            else:
                row = JAPAN[str(rolls["Japan's reinforcement"])]
                self.pool += int(row.get(str(year), row["1946 or more"]))
                self.factors["japan"] += min(self.pool, 0)
                self.pool = max(self.pool, 0)

    def build(self, faction):
        if faction == "japan":
            if armies := min(self.pool // 20, 2):
                self.play(w.Produce(faction, [f"korea:{20 * armies}+{armies}armies"]))
                self.rps[faction] -= 2 * armies
                self.factors[faction] += 20 * armies
                self.pool -= 20 * armies
        else:
            if armies := self.book.armies[faction]:
                self.play(w.Maintain(faction, armies))
                self.rps[faction] -= min(armies, self.rps[faction])
            best = max(self.held(faction), key=self.value, default=None)
            if best and (factors := min(self.value(best), self.rps[faction] - 5)) > 0:
                self.play(w.Produce(faction, [f"{best}:{factors}+army"]))
                self.rps[faction] -= factors + 2
                self.factors[faction] += factors
        self.balance()

    def op_turn(self, turn):
        self.next("operations", turn)
        book = self.game.ledger
        for faction in set(self.book.factions) - set(book.factions):
            assert faction == "japan" or not self.held(faction)
            self.control = {name: f for name, f in self.control.items() if f != faction}
        for faction, points in self.points.items():
            self.points[faction] += (points < 0) - (points > 0)
        self.balance()
        if turn == "1/1927":
            self.play(w.PlaceGuerrillas(["kiangsi", "hunan", "hunan"]))
            self.rps["ccp"] -= 3
        if turn == "1/1932":
            self.play(w.Convert(f"guerrilla:{self.book.guerrillas['Kiangsi'][0]}"))
            self.rps["ccp"] = max(self.rps["ccp"] - 1, 0)
            self.factors["ccp"] += self.book.guerrillas["Kiangsi"][0]
            self.attack("ccp", ["Sikang"])
        faction = self.random.choice(book.factions)
        starts = self.held(faction) or ["Kirin"] * (faction == "japan")
        self.attack(faction, sorted({name for start in starts for name in NEIGHBOURS[start]}))

    def attack(self, faction, provinces):
        targets = [name for name in provinces if self.control.get(name) != faction]
        if not (targets and self.factors[faction] > 5 and self.rps[faction] >= 3):
            return
        province = self.random.choice(targets)
        holder = self.control.get(province, "minor")
        factors = self.book.minors.get(province) if holder == "minor" else self.garrison(holder)
        if factors:
            self.play(w.Fund(faction, 2, forced=1))
            self.rps[faction] -= 3
            forces = f"{faction}:{self.factors[faction] // 2}", f"{holder}:{factors}"
            outcome = self.play(w.Battle(*forces, province=province))
            sides = {"attacker": (faction, holder), "defender": (holder, faction), None: ()}
            self.settle(province, outcome, *sides[outcome.winner])


def test_the_campaign_balances_to_its_end():
    campaign = Campaign()
    for year in range(1926, 1951):
        campaign.cycle_turn(year)
        for number in (1, 2, 3):
            campaign.op_turn(f"{number}/{year}")
        if year < 1950:
            campaign.game.next("diplomacy")
    while not campaign.game.ledger.over:
        campaign.game.next()
    campaign.balance()
    book = campaign.book
    assert (book.year, book.turn) == (1950, 3)
    assert book.winners
    assert "japan" not in book.factions
    assert campaign.seen["battle"] > 30
    assert campaign.seen["capital lost"]


def test_a_count_in_mid_game_names_a_leader_and_the_last_one_is_public(new_game):  # 16.1
    table = new_game("--scenario 1916 --last-year 1916")
    assert table("victory --json").json["summary"].endswith(("leads", "share the lead"))
    table.play("next operations --turn 3/1916 --seed 1")
    while not table.game.ledger.over:
        table("next --seed 1")
    totals = table.outcome("victory")["totals"]
    assert sum(totals.values()) == 3 * (1 + 2 + 3 + 4)
    assert f"Wu {totals['wu']}" in table("show table").words
    assert "private" not in table("log --seat table --last 1").words


def test_chits_that_were_drawn_before_a_failure_can_be_kept(new_game):  # 6.1, 7.1
    table = new_game("--scenario 1937")
    failed = table("next initiative --turn 1/1938 --dice 2", status=2).words
    chits = failed.partition("To keep them: --drawn ")[2].split(",")
    assert len(chits) >= 2 + 1  # the famine's, and the revolt's
