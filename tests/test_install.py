"""chinawar and a stranger's plug-in, installed away from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ONE_OF_EACH = [
    "ccw attack kmt 4+3 2 --terrain rough",
    "warlords battle sun:30 wu:10 --province chekiang",
    "warlords map --scenario 1926",
    "invasion assault 30 8",
    "minis melee cavalry:6 infantry:9",
    "asl close-combat 3 4",
    "game new ccw ccw.game --match --scenario manchuria --computer kmt",
    "game export board.toml --game ccw.game",
    "game new warlords warlords.game --match --scenario 1916 --computer sun",
    *(f"rules {name}" for name in ("ccw", "warlords", "invasion", "minis", "asl")),
]
USER_SCRIPT = """
from fractions import Fraction

from chinawar import BadInput, Game, IllegalAction, Verdict, ccw, minis

attack = ccw.Attack("kmt", [4, 3], [1, 1], base=True, leader=1)
column: str = attack.resolve(dice=[2, 4]).outcome.column
side: ccw.Side = attack.side
chance: Fraction = sum(minis.Melee("infantry:24", "infantry:16").odds().values(), Fraction(0))
try:
    verdict: Verdict[ccw.AttackOutcome] = Game.new("ccw", "typed.game").play(attack, seed="1")
except (BadInput, IllegalAction) as error:
    print(error.reasons[0].text)
wrong: int = attack.resolve().outcome.column  # type: ignore[assignment]
"""


def python(*words, typed=None, cwd=None):
    settings = os.environ | {"PYTHONPATH": str(Path("site").absolute())}
    command = [sys.executable, *map(str, words)]
    ran = subprocess.run(
        command, input=typed, capture_output=True, text=True, env=settings, cwd=cwd
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def install(what):
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    python("-m", "pip", "install", *offline, "--target", "site", what)


@pytest.mark.parametrize("form", ["wheel", "sdist", "git"])
def test_every_ruleset_runs_with_its_data(form):
    if form != "git":
        python("-m", "hatchling", "build", "-t", form, "-d", Path("dist").absolute(), cwd=ROOT)
    elif not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    install(f"git+{ROOT.as_uri()}" if form == "git" else next(Path("dist").iterdir()))
    script = (
        "import sys, pathlib, chinawar.cli;"
        f"assert not any(chinawar.cli.main(line.split()) for line in {ONE_OF_EACH});"
        "ours = [m.__file__ for name, m in sys.modules.items() if name.startswith('chinawar')];"
        "assert all(pathlib.Path.cwd() in pathlib.Path(file).parents for file in ours)"
    )
    python("-c", script)
    assert 'class="hex-map' in python("-c", BY_THE_PAGE.partition("site = ")[0] + ON_THE_MAP)
    if form == "wheel":
        Path("mine.py").write_text(USER_SCRIPT)
        python("-m", "mypy", "--strict", "mine.py")
        python("mine.py")


BY_THE_PAGE = """
from chinawar.web.keys import Grant
from chinawar.web.pages import actions, games
from chinawar.web.rendering import rendered
from chinawar.web.site import Site
from chinawar.web.visits import Visit

def shown(page, place, part, **fields):
    visit = Visit(site, "key", Grant("referee"), place, part, fields)
    return rendered(page(visit), visit)

site = Site("my.game")
(place,) = site.games()
assert "do/broadside" in shown(games.front, place, "")
assert "<button name=\\"_tap\\"" in shown(actions.form, "junks", "broadside")
print(shown(games.entry, place, "2"))
"""


@pytest.mark.parametrize("plug_in", ["examples/junks", "tests/old_plug_ins/junks-0.1.0"])
def test_a_sixth_ruleset_gets_commands_odds_json_the_prompt_and_saved_games(plug_in):
    files = (path for path in (ROOT / plug_in).rglob("*") if path.suffix in (".py", ".toml"))
    assert sum(len(path.read_text().splitlines()) for path in files) < 100
    install(ROOT / plug_in)
    python("-c", "import chinawar; assert chinawar.junks.Broadside(1, 1).odds()")
    python("-m", "chinawar", "game", "new", "junks", "my.game")
    lines = ["broadside 2 1 --dice 5,6", "next --turn 4", "odds broadside 1 1", "show", "verify"]
    typed = "".join(f"{line} --json\n" for line in lines)
    answers = python("-m", "chinawar", "play", "my.game", typed=typed).splitlines()
    fired, _, odds, shown, verified = map(json.loads, answers)
    assert fired["outcome"] == {"hits": 2}
    assert {"outcome": {"hits": 1}, "probability": "1/6"} in odds["odds"]
    assert (shown["ledger"], verified["entries"]) == ({"turn": 4, "hits": 2}, 3)
    assert f">{fired['summary']}</h2>" in python("-c", BY_THE_PAGE)


A_RACE = """
from unittest.mock import patch
from attrs import evolve
from pytest import raises
from chinawar import IllegalAction, Match, sampans
from chinawar.testing import check_match, check_ruleset, check_saved_match

def disguise(race, seat):
    return evolve(race, boats=tuple(evolve(b, bid=b.bid + (b.name == seat)) for b in race.boats))

check_match(sampans.RULESET, disguise=disguise, closely=1)
check_saved_match(sampans.RULESET)
check_ruleset(sampans.RULESET)
with patch.object(sampans.Race, "seen_by", lambda race, player: race), raises(AssertionError):
    check_match(sampans.RULESET, disguise=disguise)  # short though a race is
match = Match.new("sampans").play("east", "bid 6").play("west", "bid 0", dice=[6, 1])
assert "boats.east.gone 12" in " ".join(str(match.view("west")).split())
try:
    match.play("west", "bid 9")
except IllegalAction as refusal:
    print(refusal)
end = match.play("east", "bid 0").play("west", "bid 6", dice=[3, 1])
print(*end.winners, end.verdicts[-1].summary, str(end.view("west")).splitlines()[0], sep="\\n")
"""


def test_a_sixth_ruleset_can_have_a_match():
    install(ROOT / "examples/sampans")
    refusal, winner, *said = python("-c", A_RACE).splitlines()
    assert "'bid 9' cannot be done now" in refusal
    assert winner == "east"  # 6 + 6 + 3 lengths; it had no rice left to bid
    assert said == ["The game is over (turn 3), won by east"] * 2
    python("-m", "chinawar", "game", "new", "sampans", "my.game", "--match")
    assert "| west: bid 2 | You bid 2. 5. 5. " in python("-c", A_DEAD_HEAT)
    assert "bid 6" in python("-c", BY_THE_PAGE.partition("site = ")[0] + AT_A_SEAT)


A_DEAD_HEAT = """
from chinawar.games import SavedMatch
saved = SavedMatch.new("sampans", "heat.game")
saved.order("east", "bid 1")
saved.order("west", "bid 2", dice=[4, 3])
print(saved.game.export())
"""
ON_THE_MAP = """
from chinawar.web.pages import matches
site = Site("ccw.game")
visit = Visit(site, "key", Grant("pla"), *site.games(), "", {})
print(rendered(matches.front(visit), visit))
"""
AT_A_SEAT = """
site = Site("my.game")
visit = Visit(site, "key", Grant("east"), *site.games(), "", {})
print(rendered(games.front(visit), visit))
"""
