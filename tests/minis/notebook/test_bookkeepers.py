"""What a saved game warns of, asks for, fills in and notes down, one point at a time."""

import pytest

from chinawar import BadInput, minis
from chinawar.testing import Playthrough, run
from chinawar.values import FrozenMap
from chinawar_minis import RULESET

ARMIES = """
format = 1
sides.wu.units.staff = "hq"
sides.wu.units.guards = "infantry:3x4"
sides.wu.units.krupp = "field"
sides.wu.units.maxim = "hmg:2"
sides.chang.rating = 1
sides.chang.units.lancers = "cavalry:2,2"
sides.chang.units.renault = "tank"
sides.chang.trains.ironclad.steam = 4
"""
WIPE_OUT = "fire rifle 4x4 --range 5 --at lancers --dice 1,1,1,1"
CONTACT = "contact lancers guards --dice 1,1,1,1"
LOCKED = "melee lancers guards --dice 2" + ",2" * 19
TURRET_FIRE = "train-damage 1 --at ironclad --dice 6,6,2,1,2"
ATTACH = "set units.maxim.attached_to guards"
GUN_FAILS = "morale krupp:2 --dice 1; next --turn 2; morale krupp --dice 6"
WITHDRAWS = "train-damage 1 --at ironclad --dice 6,6,5"
RANGE_IN = "fire krupp --range 20 --at lancers --dice 6"


@pytest.fixture
def start(tmp_path):
    def start(armies):
        (roster := tmp_path / "roster.toml").write_text(armies)
        return Playthrough(RULESET, tmp_path / "test.game", f"--roster '{roster}'")

    return start


@pytest.fixture
def table(start):
    return start(ARMIES)


@pytest.fixture
def empty(tmp_path):
    return Playthrough(RULESET, tmp_path / "test.game")


def steps(script):
    return [line.strip() for line in script.split(";") if line.strip()]


def scripts(*rows):
    """Each row is what it shows, lines of play with a ; between them, and what is expected."""
    values = [pytest.param(steps(script), expected, id=says) for says, script, expected in rows]
    return pytest.mark.parametrize(("lines", "expected"), values)


@pytest.mark.parametrize(
    ("action", "phases"),
    [
        (minis.Initiative(), ["initiative"]),
        (minis.Move("car"), ["movement"]),
        (minis.Morale("car"), []),
        (minis.Charge("infantry:4", "car"), ["movement", "melee"]),
        (minis.Fire("rifle", "4", range=5), ["stationary fire", "moving fire"]),
        (minis.Fire("rifle", "4", range=5, moving=True), ["moving fire"]),
        (minis.Fire("hmg", range=5, at="aircraft"), ["movement", "stationary fire", "moving fire"]),
    ],
)
def test_where_an_action_belongs(action, phases):
    assert list(minis.Notebook().phases_of(action)) == phases


@scripts(
    ("a new name", "enlist wu rolls=car", ""),
    ("an old name", "enlist wu guards=car", "this replaces guards"),
    ("the first initiative", "initiative wu chang", ""),
    ("an initiative of no names", "initiative 1 0", ""),
    ("a second initiative", "initiative --seed 1; initiative", "has been rolled this turn"),
    ("a name not enlisted", "move rolls=car", "no such unit as rolls"),
    ("a name of another kind", "strafe --at guards=car", "no such unit as guards"),
    ("a shot at the enemy", "fire guards --range 5 --at lancers", ""),
    ("a shot at a friend", "fire guards --range 5 --at krupp", "on the same side"),
    ("losses on nobody", "fire rifle 6 --range 5 --at cavalry", "such as lancers"),
    ("melee losses on nobody", "melee infantry:1 cavalry:1 --dice 1,2,2", "such as lancers"),
    ("contact with nobody", "contact infantry:4 cavalry:4 --dice 1,1,1,1", ""),
    ("a miss at nobody", "fire rifle 1 --range 5 --at cavalry --dice 6", ""),
    ("losses on a kind not enlisted", "fire field --range 20 --at car --dice 1,1", ""),
    ("losses on a kind that is gone", f"{WIPE_OUT}; fire rifle 6 --range 5 --at cavalry", ""),
    ("a dead mover", f"{WIPE_OUT}; move lancers", "out of the battle"),
    ("a dead target", f"next fire; {WIPE_OUT}; {RANGE_IN}", "out of the battle"),
    ("a target on the flank", f"flank lancers --dice 1; {RANGE_IN}", "off the table"),
    ("a march that goes on", "flank lancers --dice 4; next --turn 2; flank lancers", ""),
    ("two marches in a turn", "flank lancers --dice 4; flank lancers", "has moved already"),
    ("entering too soon", "set units.lancers.turned_in 1; move lancers", "only in the next"),
    ("entering", "flank lancers --turn-in; next --turn 2; move lancers", ""),
    ("a first look", "spot low lancers", ""),
    ("a second look", "spot low lancers --dice 1; spot low lancers", "has been looked for"),
    ("bombing what was seen", "spot low lancers --dice 4; bomb-effect lancers", ""),
    ("bombing blind", "bomb low --at lancers --radius 0 --odds", "no aircraft has spotted"),
    ("train damage to a train", "train-damage 1 --at ironclad", ""),
    ("train damage to a tank", "train-damage 1 --at renault", "is no train"),
    ("a weapon that it lacks", "fire mortar --by krupp --range 20 --dice 6", "gives krupp no"),
    ("a train with no machine gun", "fire train-mg --by ironclad --range 9 --at car", "no vehicle"),
    (
        "a train with one",
        "set units.ironclad.train.guns mg; fire train-mg --by ironclad --range 20 --at car",
        "",
    ),
    ("a train's turrets", "fire ironclad --range 20 --dice 6,6", ""),
    (
        "a tank's two weapons",
        "fire renault --range 20 --dice 6; fire tank-mg --by renault --range 20 --at car",
        "",
    ),
    ("a second shot", f"{RANGE_IN}; {RANGE_IN}", "has fired already"),
    ("a machine gun that stood still", "fire maxim --range 20 --at lancers", ""),
    ("a gun that moved", f"move krupp --dice 3; {RANGE_IN}", ""),
    ("firing untested", f"set units.krupp.owes crew; {RANGE_IN}", "morale krupp"),
    ("a first melee", f"{CONTACT}; {LOCKED}", ""),
    ("a second melee", f"{LOCKED}; {LOCKED}", "has fought already"),
    ("a second move", "move krupp --dice 3; move krupp", "has moved already"),
    ("a second roll by troops", "move guards --dice 6,6; move guards", "has rolled already"),
    ("a second test", "morale krupp:2 --dice 6; morale krupp", "has rolled already"),
    ("a move after the test", "morale krupp:2 --dice 6; move krupp", ""),
    ("holding after a move", "move krupp --dice 3; move krupp --hold", ""),
    ("a charge after a move", "move guards --dice 1,1; contact guards lancers", ""),
    ("moving when halted", "morale renault+hits1 --dice 1; move renault", "cannot move"),
    ("a pinned attacker", f"{CONTACT}; next --turn 2; move lancers", "is pinned"),
    ("holding when pinned", f"{CONTACT}; move guards --hold", ""),
    ("leaving a tank", "contact guards renault --dice 1,1; next --turn 2; move guards", ""),
    ("a retreat not made", "set units.krupp.retreating true; move krupp --hold", "must go back"),
    ("a retreat made", "set units.krupp.retreating true; move krupp --dice 3; morale krupp", ""),
    ("a retreat being made", "set units.krupp.retreating true; move krupp", ""),
    ("firing in place of a retreat", f"{GUN_FAILS}; {RANGE_IN}", "must go back"),
    ("firing after it", f"{GUN_FAILS}; move krupp --dice 3; {RANGE_IN}", ""),
    ("a train that lingers", f"{WITHDRAWS}; next --turn 2; morale ironclad", "must go back"),
    ("an HQ that is there", "move guards --hq", ""),
    ("an HQ that is lost", "set units.staff.lost captured; morale guards+hq", "leave out --hq"),
    ("one typed whole", "set units.staff.lost captured; move guards=infantry:9+hq", "its HQ"),
    ("an HQ not claimed", "set units.staff.lost captured; move guards", ""),
)
def test_warnings(table, lines, expected):
    table.play(*lines[:-1])
    dice = "" if "--dice" in lines[-1] or "--odds" in lines[-1] else "--seed 1"
    warnings = table(f"{lines[-1]} {dice} --json").json["warnings"]
    doubts = [warning for warning in warnings if "out of sequence" not in warning]
    assert [expected in doubt for doubt in doubts] == [True] * bool(expected), doubts


def due(table):
    return [f"{step['rule']}: {step['text']}" for step in table("show --json").json["now"]]


MOVES = "Sequence 2: each side moves in turn; contact"
NO_MELEE = "melee, for any units in contact"


@scripts(
    ("the initiative", "", ["the winner chooses"]),
    ("nothing, once it is rolled", "initiative --seed 1", []),
    ("movement", "next", [MOVES]),
    ("the winner's choice", "initiative --dice 6,6,1,1; next", ["as Wu chooses"]),
    ("a test with the move", "enlist wu a=gun:2; next", ["stays put): morale a", MOVES]),
    ("a test overdue", "enlist wu a=gun:2; next melee", ["(overdue): morale a", NO_MELEE]),
    ("pinned units", f"{CONTACT}; next", [MOVES, "pinned by contact: lancers and guards"]),
    ("a lost HQ", "set units.staff.lost captured; next", [MOVES, "Wu has lost its HQ"]),
    ("not with another left", "set units.staff.lost captured; enlist wu a=hq; next", [MOVES]),
    (
        "a train that withdraws",
        "train-damage 1 --at ironclad --dice 6,6,5; next",
        [MOVES, "ironclad must make for the table's edge"],
    ),
    ("a flank march", "flank lancers --dice 1; next --turn 2 movement", [MOVES, "flank lancers"]),
    ("but once a turn", "flank lancers --dice 1; next", [MOVES]),
    ("entry", "flank lancers --turn-in; next --turn 2 movement", [MOVES, 'may enter 0" up']),
    (
        "fire by those who stood still",
        "move krupp --dice 3; next fire",
        ["yet to fire: guards, maxim, lancers, renault and ironclad"],
    ),
    (
        "not by those who have fired, halted, died or left",
        "fire maxim --range 20 --seed 1; morale renault+hits1 --dice 1; "
        "set units.krupp.lost abandoned; set units.lancers.flanking 0; next fire",
        ["yet to fire: guards and ironclad"],
    ),
    (
        "a last shot by those who die in this phase",
        f"next fire; {WIPE_OUT}",
        ["yet to fire: guards, krupp, maxim, lancers, renault and ironclad"],
    ),
    (
        "moving fire, but not by machine guns",
        "move units maxim renault --dice 3,3,3,3; next 'moving fire'",
        ["yet to fire: renault"],
    ),
    ("aircraft", "enlist wu a=plane; next 'moving fire'", ["nobody", "must spot a target"]),
    ("only with the movers", "enlist wu a=plane; next fire", ["yet to fire"]),
    (
        "ranging in",
        f"{RANGE_IN}; next --turn 2 fire",
        ["yet to fire", "krupp is ranging in on lancers: this would be turn 2"],
    ),
    ("not on a dead target", f"{RANGE_IN}; {WIPE_OUT}; next --turn 2 fire", ["yet to fire"]),
    (
        "nor after a move",
        f"{RANGE_IN}; next --turn 2; move krupp --dice 3; next 'moving fire'",
        ["yet to fire: krupp"],
    ),
    ("a melee", f"{CONTACT}; next melee", ["melee lancers guards"]),
    ("once a turn", f"{CONTACT}; next melee; {LOCKED}", [NO_MELEE]),
    ("and again in the next", f"{LOCKED}; next --turn 2 melee", ["melee lancers guards"]),
    ("not by the dead", f"{CONTACT}; {WIPE_OUT}; next melee", [NO_MELEE]),
)
def test_what_is_due(table, lines, expected):
    table.play(*lines)
    now = due(table)
    assert len(now) == len(expected), now
    assert all(words in duty for words, duty in zip(expected, now, strict=True)), now


@scripts(
    ("enlisting", "", ["the winner chooses", "enlist SIDE"]),
    ("only in the first turn", "next --turn 2", ["the winner chooses"]),
    ("the tests", "next", [MOVES, "morale, for hurt guns"]),
    ("stationary fire", "next fire", ["for units that stood still"]),
    ("moving fire", "next 'moving fire'", ["for units that moved"]),
)
def test_what_is_due_with_no_roster(empty, lines, expected):
    empty.play(*lines)
    now = due(empty)
    assert len(now) == len(expected), now
    assert all(words in duty for words, duty in zip(expected, now, strict=True)), now


@scripts(
    ("both sides", "initiative", {"first": "wu:0", "second": "chang:1"}),
    ("the other side", "initiative chang:3", {"first": "chang:3", "second": "wu:0"}),
    ("a rating", "initiative wu Chang", {"first": "wu:0", "second": "chang:1"}),
    ("no foe for a stranger", "initiative feng", {"first": "feng:0", "second": "0"}),
    ("none among three", "enlist feng a=car; initiative", {"first": "0", "second": "0"}),
    ("a train to spot", "spot high ironclad", {"target": "train", "at": "ironclad"}),
    ("troops to spot", "spot high --at Lancers", {"target": "other", "at": "lancers"}),
    ("troops in a town", "spot high town --at lancers", {"target": "town", "at": "lancers"}),
    ("a flank march", "flank --by lancers", {"kind": "cavalry", "gone": 0}),
    ("a train's steam", "move ironclad", {"steam": 4}),
    ("steam that is typed", "move ironclad:3", {"kind": "ironclad=train:3", "steam": 10}),
    ("a bomb's target", "bomb-effect ironclad", {"target": "ironclad=train", "steam": 4}),
    ("a defender", "melee guards ironclad", {"defender": "ironclad=train", "steam": 4}),
    ("a unit written out", "bomb-effect ironclad=train", {"steam": 4}),
    ("a firing train", "fire ironclad --range 20 --at krupp", {"steam": 4, "stands": None}),
    ("its crews at a train", "fire ironclad --range 20 --at train", {"steam": 10, "stands": "3,3"}),
    (
        "its machine guns",
        "set units.ironclad.train.guns rear,mg,mg; fire train-mg --by ironclad --range 20",
        {"stands": "2"},
    ),
    (
        "its turret alone",
        "set units.ironclad.train.guns rear,mg,mg; fire ironclad --range 20",
        {"weapon": "turret", "stands": None},
    ),
    (
        "a fire, when it shoots",
        f"{TURRET_FIRE}; next --turn 2; fire ironclad --range 20",
        {"mishaps": ["forward-fire"]},
    ),
    *(
        (f"no old fire for {line}", f"{TURRET_FIRE}; next --turn 2; {line}", {"mishaps": []})
        for line in ("train-damage 1 --at ironclad", "bomb-effect ironclad")
    ),
    (
        "other mishaps",
        "set units.ironclad.train.mishaps uncoupled; bomb-effect ironclad",
        {"mishaps": ["uncoupled"]},
    ),
    ("a tank's gun", "morale renault+hits1 --dice 6; fire renault --range 20", {"damage": 1}),
    ("no hero", "fire guards --range 5", {"heroic": False, "moving": False}),
    ("a hero by habit", "enlist wu a=infantry:1x4+heroic; fire a --range 5", {"heroic": True}),
    ("a hero today", "move guards+heroic --dice 1,1; fire guards --range 5", {"heroic": True}),
    (
        "no hero once he is dead",
        "move guards+heroic --dice 1,1; fire rifle 4,4 --range 5 --at guards --dice 1,1,1; "
        "fire guards --range 5",
        {"heroic": False, "stands": "4,4,2"},
    ),
    (
        "a moving target",
        "move lancers --dice 1; fire mortar --range 9 --at lancers",
        {"target_moving": True},
    ),
    (
        "for mortars only",
        "move lancers --dice 1; fire krupp --range 9 --at lancers",
        {"target_moving": False},
    ),
    (
        "no ranging within a turn",
        f"{RANGE_IN}; fire krupp --range 9 --at lancers",
        {"turns_on_target": 1},
    ),
    (
        "nor on the unnamed",
        "fire krupp --range 9 --dice 6; next --turn 2; fire krupp --range 9",
        {"turns_on_target": 1},
    ),
    (
        "nor for a tank's machine gun",
        "fire renault --range 20 --at guards --dice 6; next --turn 2; "
        "fire tank-mg --by renault --range 20 --at guards",
        {"turns_on_target": 1},
    ),
    (
        "no lost HQ in a charge",
        "set units.staff.lost captured; contact guards car",
        {"attacker": "guards=infantry:3x4/12"},
    ),
    (
        "a lost HQ in a test",
        "set units.staff.lost captured; morale guards",
        {"unit": "guards=infantry:3x4/12+hq-lost"},
    ),
    ("troops always roll", "move guards --dice 6,6; move guards", {"has_tested": False}),
    ("damage by flag", "enlist wu a=car+hits1; move a --damage 2", {"kind": "a=car"}),
    (
        "a stand size kept",
        "enlist wu a=infantry:3+stand3; move a",
        {"kind": "a=infantry:1x3/3+stand3"},
    ),
    ("or by flag", "enlist wu a=infantry:3+stand3; move a --stand 2", {"kind": "a=infantry:1x3/3"}),
    (
        "a hero lost by flag",
        "enlist wu a=infantry:3+heroic; move a --leaderless",
        {"kind": "a=infantry:3/3"},
    ),
    (
        "or by trait",
        "enlist wu a=infantry:3+heroic; morale a+leaderless",
        {"unit": "a=infantry:3/3+leaderless"},
    ),
    ("the same strength", "morale guards:12", {"unit": "guards=infantry:3x4/12"}),
    ("more than the roster has", "morale guards:13", {"unit": "guards=infantry:13/13"}),
    (
        "stands that are typed",
        "morale guards:3,3/14+stand3",
        {"unit": "guards=infantry:3,3/14+stand3"},
    ),
    ("a strength with no stands", "enlist wu a=infantry:9; morale a:7", {"unit": "a=infantry:7/9"}),
)
def test_what_the_game_fills_in(table, lines, expected):
    table.play(*lines[:-1])
    inputs = table(f"{lines[-1]} --seed 1 --json").json["inputs"]
    assert {name: inputs[name] for name in expected} == expected


@scripts(
    ("a full crew", "enlist wu a=mortar", {"a.unit": "mortar:2", "a.owes": None}),
    ("a guessed crew", "enlist wu a=hmg", {"a.unit": "hmg:2"}),
    ("a crew that is given", "enlist wu a=hmg:3", {"a.unit": "hmg:3"}),
    (
        "stands from their size",
        "enlist wu a=infantry:8+stand3",
        {"a.unit": "infantry:3,3,2/8+stand3"},
    ),
    ("stands as typed", "enlist wu a=infantry:2,2+stand3", {"a.unit": "infantry:2,2/4+stand3"}),
    ("under half", "enlist wu a=infantry:5/11", {"a.owes": "under-half"}),
    ("exactly half", "enlist wu a=infantry:5/10", {"a.owes": None}),
    ("a train's steam", "enlist wu a=train:7", {"a.unit": "train", "a.train.steam": 7}),
    ("a move", "move krupp --dice 3", {"krupp.moved": True, "krupp.tested": False}),
    (
        "a roll of no distance",
        "move guards --dice 6,6",
        {"guards.moved": False, "guards.tested": True},
    ),
    ("no test for the strong", "morale guards", {"guards.tested": False}),
    ("nor when they hold", "move guards --hold", {"guards.tested": False}),
    (
        "a test passed",
        "morale krupp:2 --dice 2",
        {"krupp.tested": True, "krupp.halted": False, "krupp.retreats_next_turn": False},
    ),
    ("steam that is typed", "move ironclad:3 --dice 3", {"ironclad.train.steam": 3}),
    ("a train's test changes nothing", "morale ironclad", {"ironclad.train.steam": 4}),
    (
        "a withdrawing train is still there",
        "move ironclad --mishaps withdrawing --dice 3",
        {"ironclad.lost": None},
    ),
    (
        "entering the table",
        "flank lancers --turn-in; next --turn 2; move lancers --dice 1",
        {"lancers.flanking": None, "lancers.turned_in": None},
    ),
    ("marching on", "flank lancers --dice 4", {"lancers.flanking": 12, "lancers.turned_in": None}),
    (
        "a sighting outlasts a failure",
        "spot low lancers --dice 4; spot low lancers --dice 1",
        {"lancers.spotted": True},
    ),
    ("a failure", "spot low lancers --dice 1", {"lancers.spotted": False, "lancers.sought": True}),
    (
        "rifles do not range in",
        "fire guards --range 5 --at lancers --dice 6,6,6",
        {"guards.target": None, "guards.heroic": False, "lancers.heroic": False},
    ),
    ("heroic fire", "fire guards --range 5 --heroic --dice 6,6,6", {"guards.heroic": True}),
    (
        "a habit is not today's heroism",
        "enlist wu a=infantry:1x4+heroic; fire a --range 5 --dice 6; move a --dice 1,1",
        {"a.heroic": False},
    ),
    (
        "a shot on the move is the first",
        f"{RANGE_IN} --moving --turns-on-target 3",
        {"krupp.turns_on_target": 1},
    ),
    (
        "a gun driven back must find its range again",
        f"{RANGE_IN}; melee infantry:1 krupp --dice 1,2,3,4; next --turn 2",
        {"krupp.target": None, "krupp.turns_on_target": 0},
    ),
    (
        "one that holds its ground need not",
        f"{RANGE_IN}; melee infantry:1 krupp --dice 1,2,1,1; next --turn 2",
        {"krupp.target": "lancers", "krupp.turns_on_target": 1},
    ),
    ("a pause", f"{RANGE_IN}; next --turn 3", {"krupp.target": None, "krupp.turns_on_target": 0}),
    (
        "a machine gun keeps no range",
        "fire renault --range 20 --at guards --dice 6; next --turn 2; "
        "fire tank-mg --by renault --range 20 --seed 1; next --turn 3",
        {"renault.target": None},
    ),
    (
        "a lost gun keeps nothing",
        f"{RANGE_IN}; morale krupp:2 --dice 1; set units.krupp.lost abandoned; next --turn 2",
        {"krupp.target": None, "krupp.owes": None, "krupp.retreating": False},
    ),
    ("strafing", "strafe --at guards --dice 1,2,2,2,2,2", {"guards.unit": "infantry:4,4,3/12"}),
    ("a bomb", "bomb-effect guards --dice 3", {"guards.unit": "infantry:4,4,2/12"}),
    ("a gun keeps its model", "bomb-effect krupp=gun:3 --dice 1", {"krupp.unit": "field:2"}),
    (
        "troops their starting size",
        "morale guards=infantry:9 --dice 1,1",
        {"guards.unit": "infantry:9/12"},
    ),
    (
        "unless they have outgrown it",
        "morale guards=infantry:14 --dice 1,1",
        {"guards.unit": "infantry:14/14"},
    ),
    ("a commander lost", "morale guards+leaderless", {"guards.unit": "infantry:3x4/12+leaderless"}),
    (
        "the last man",
        "bomb-effect krupp --dice 5",
        {"krupp.lost": "destroyed", "krupp.unit": "field:3"},
    ),
    (
        "a battery is not noted",
        "contact lancers krupp=gun:3,2 --dice 1,1,1,1",
        {"krupp.unit": "field:3"},
    ),
    (
        "contact",
        CONTACT,
        {
            "lancers.attacking": "guards",
            "lancers.moved": True,
            "lancers.fought": False,
            "guards.moved": False,
        },
    ),
    ("a melee is no move", LOCKED, {"lancers.moved": False, "lancers.fought": True}),
    ("stopping short", "contact lancers guards --dice 6,6", {"lancers.attacking": None}),
    (
        "a defender driven off",
        "contact guards lancers --dice 1,1,6,6",
        {"guards.attacking": None, "lancers.moved": True},
    ),
    (
        "one melee, typed either way",
        f"contact guards lancers --dice 1,1,1,1; {LOCKED}",
        {"guards.attacking": None, "lancers.attacking": "guards"},
    ),
    (
        "a defender busy elsewhere",
        f"contact guards renault --dice 1,1; {CONTACT}",
        {"guards.attacking": "renault"},
    ),
    (
        "a tank drives off",
        f"{CONTACT}; contact guards renault --dice 1,1; move renault --dice 3,3,3",
        {"guards.attacking": None, "lancers.attacking": "guards"},
    ),
    (
        "an unnamed attacker",
        "melee infantry:1 lancers --dice 1,2,2,2,2,2,2,2,2,1,1",
        {"lancers.unit": "cavalry:2,1/4"},
    ),
    (
        "an officer who falls in melee",
        "melee guards+heroic hmg:1 --dice 1,2,2,1",
        {"guards.unit": "infantry:4,4,2/12+leaderless"},
    ),
    ("a train in contact", "contact guards ironclad --dice 1,1", {"ironclad.train.steam": 4}),
    (
        "a train in melee",
        "melee guards ironclad --dice 1,2,2,4",
        {"ironclad.train.steam": 3, "ironclad.lost": None},
    ),
    (
        "a new fire",
        TURRET_FIRE,
        {"ironclad.burning": ["forward-fire"], "ironclad.train.mishaps": []},
    ),
    (
        "an old fire under new damage",
        f"{TURRET_FIRE}; next --turn 2; train-damage 1 --at ironclad --dice 6,6,5",
        {"ironclad.burning": [], "ironclad.train.mishaps": ["withdrawing", "forward-fire"]},
    ),
    (
        "a fire lasts one turn, whatever the train does",
        f"{TURRET_FIRE}; next --turn 2; move ironclad --dice 3; next --turn 3",
        {"ironclad.train.mishaps": []},
    ),
    (
        "other mishaps last",
        "train-damage 1 --at ironclad --dice 6,6,5; next --turn 2",
        {"ironclad.train.mishaps": ["withdrawing"]},
    ),
    (
        "an attached gun moves out of sight",
        f"{ATTACH}; spot low maxim --dice 6; move guards --dice 1,1",
        {"maxim.moved": True, "maxim.spotted": False},
    ),
    (
        "or stays with its infantry",
        f"{ATTACH}; morale guards",
        {"maxim.moved": False, "maxim.attached_to": "guards"},
    ),
    (
        "a lost one stays behind",
        f"{ATTACH}; set units.maxim.lost destroyed; move guards --dice 1,1",
        {"maxim.moved": False},
    ),
    (
        "one that moved alone",
        f"{ATTACH}; move maxim --dice 1; morale guards",
        {"maxim.moved": True},
    ),
    ("others enlisting leave it be", f"{ATTACH}; enlist wu a=car", {"maxim.attached_to": "guards"}),
)
def test_what_the_roster_notes(table, lines, expected):
    table.play(*lines)
    assert {name: table.value(f"units.{name}") for name in expected} == expected


def test_a_volley_remembers_only_those_it_hit_and_only_in_a_fire_phase(table):
    hit = "fire rifle 4 --range 5 --at guards --dice 1"
    table.play(hit, "next fire", RANGE_IN)
    table.holds(before_volley={})
    table.play(hit, hit)
    table.holds(before_volley__guards__unit="infantry:4,4,3/12")
    table("enlist wu guards=infantry:2x4")
    table.holds(before_volley={})


def test_a_side_keeps_its_rating_and_a_new_one_has_none(table):
    table.play("enlist chang a=car", "enlist feng b=car")
    table.holds(ratings={"wu": 0, "chang": 1, "feng": 0})


def test_the_first_two_sides_are_learned_from_the_initiative(empty):
    empty("initiative 2 1 --seed 1")
    empty.holds(ratings={})
    empty.play("initiative wu:2 1 --seed 1", "initiative wu chang:1 --seed 1")
    empty.holds(ratings={"wu": 2, "chang": 1})


@scripts(
    ("losses from stands", "bomb-effect guards --dice 1", ["guards is now", "off the last stand"]),
    ("from a single stand", "enlist wu a=infantry:1x4; bomb-effect a --dice 1", ["a is now"]),
    ("a change that is no loss", "morale guards+leaderless", ["guards is now"]),
    ("no change", "morale guards", []),
    ("a gun that is followed", RANGE_IN, []),
    ("a target that is not", "fire krupp --range 20 --dice 6", ["--turns-on-target 2"]),
    ("a march that is followed", "flank lancers --dice 4", []),
    ("a train that is followed", "train-damage 1 --at ironclad --dice 1", []),
    ("a unit that is not", "bomb-effect rolls=car --dice 1", ["morale rolls=car+hits1"]),
    ("one that is", "enlist wu rolls=car", []),
    ("an attached gun, told once", f"{ATTACH}; move guards --dice 1,1; morale krupp", []),
)
def test_a_verdict_says_what_the_game_has_noted_or_cannot(table, lines, expected):
    table.play(*lines[:-1])
    words = table(lines[-1]).words
    remarks = ["guards is now", "a is now", "off the last stand", "--turns-on-target 2", "--gone"]
    remarks += ["give it", "morale rolls=car+hits1", "only a saved game", "keeps up"]
    assert [remark for remark in remarks if remark in words] == expected


@scripts(
    ("a gun that stayed", GUN_FAILS, ["krupp"]),
    ("one that went", f"{GUN_FAILS}; move krupp --dice 3", []),
    ("one that stuck in rough going", f"{GUN_FAILS}; move krupp --rough --dice 5", []),
    ("one that is lost", f"{GUN_FAILS}; set units.krupp.lost abandoned", []),
    ("a train, in the turn of its disaster", WITHDRAWS, []),
    ("a train that stayed", f"{WITHDRAWS}; next --turn 2", ["ironclad"]),
    ("a train that went", f"{WITHDRAWS}; next --turn 2; move ironclad --dice 3", []),
)
def test_a_retreat_that_was_not_made_is_warned_of_as_the_turn_ends(table, lines, expected):
    table.play(*lines)
    warnings = table("next initiative --json").json["warnings"]
    assert warnings == [f"a turn ended with no retreat recorded for {name}" for name in expected]


def test_a_withdrawing_train_goes_back_and_may_not_hold(table):
    table.play(WITHDRAWS, "next --turn 2 movement")
    assert "Disaster 5" in table("move ironclad --hold", 3).words
    words = table("move ironclad --dice 3").words
    assert ('must go back 3"' in words, "--retreating" in words) == (True, False)


def test_a_turn_with_no_test_missed_ends_in_silence(table):
    table.play("enlist wu a=gun:2", "set units.a.lost abandoned")
    assert "no test recorded" not in table("next --turn 2").words


@scripts(
    # Luck is the chance of doing worse, and half the chance of doing the same.
    ("the initiative", "initiative wu:0 chang:0 --dice 6,6,1,1", {"wu": 75, "chang": 25}),
    ("a long move", "move krupp --dice 6", {"wu": 92}),  # 5/6 + 1/12
    ("a failed test", "morale krupp:2 --dice 1", {"wu": 8}),  # 1/12
    ("a breakdown, worse than a halt", "move renault+hits3 --dice 4,1,1", {"chang": 2}),  # 1/48
    ("deserters", "morale guards:20/50+unreliable --dice 6,6", {"wu": 1}),  # 1/72
    ("a kill", "fire rifle 3 --range 5 --at krupp:1 --dice 1", {"wu": 25}),
    (
        "an officer killed",
        "fire rifle 6,6 --range 5 --at guards+heroic --dice 1,1,1",
        {"wu": 8},  # 1/12
    ),
    ("a charge that falters", "contact lancers car --dice 6,6", {"chang": 42}),  # 5/12
    ("a defender driven off", "contact guards lancers --dice 1,1,6,6", {"wu": 58, "chang": 42}),
    ("a grenade", "melee infantry:1x4 renault --dice 1", {"chang": 17}),  # 1/6
    ("a harmless last burst", "melee guards hmg:1 --dice 2,2,2", {"wu": 71}),  # 1 - 125/432
    # Three disasters, or 2.5 in 216, cost it nothing that is counted either.
    ("a train unharmed", "train-damage 1 --at ironclad --dice 1", {"chang": 74}),
    ("a boiler burst", "train-damage 1 --at ironclad --steam 10 --dice 6,6,6,2", {"chang": 0}),
    ("a sighting", "spot low lancers --dice 4", {"chang": 25}),
    ("a flank march", "flank lancers --dice 4", {"chang": 75}),
)
def test_luck(table, lines, expected):
    table.play(*lines)
    assert table.game.log()[-1].context["luck"] == expected


def test_a_train_is_the_worse_for_each_loss_and_worst_when_finished(table):
    ledger, action = table.game.ledger, minis.TrainDamage(1, at="ironclad")

    def fortune(*strength):
        return ledger.fortunes(action, minis.TrainDamageOutcome(*strength))["chang"]

    for worse in ((9, 12, 2), (10, 11, 2), (10, 12, 1)):
        assert fortune(0, 12, 2) < fortune(1, 1, 0) < fortune(*worse) < fortune(10, 12, 2)


@scripts(
    ("a gun of no model", "enlist wu a=gun; fire a --range 20", "say what kind of gun"),
    ("an HQ has no weapon", "fire staff --range 5", "name another unit"),
    ("a name inside a unit", "set units.guards.unit a=infantry:4", "leave out a="),
    ("steam on the unit", "set units.ironclad.unit train:5", "train.steam"),
    ("a mishap that is no fire", "set units.ironclad.burning uncoupled", "burning is none"),
    ("a side in capitals", "set units.guards.side Wu", "lower case"),
    ("a host that is not there", "set units.maxim.attached_to nobody", "no infantry of its side"),
    ("a name like nothing known", "move zzz", "zzz"),
)
def test_bad_input(table, lines, expected):
    table.play(*lines[:-1])
    assert expected in table(lines[-1], 2).words


def test_a_slip_between_a_name_and_a_kind_is_taken_for_the_name(table):
    table("enlist wu tanks-a=tank")
    assert "Did you mean tanks-a" in table("move tanks", 2).words


def test_both_turrets_may_burn(table):
    table("set units.ironclad.burning forward-fire,rear-fire")
    table.holds(units__ironclad__burning=["forward-fire", "rear-fire"])


def test_a_roster_file_gives_a_train_its_steam(start):
    table = start('format = 1\nsides.wu.units = { a = "train:8", b = "train", c = "gun:2" }')
    table.holds(units__a__train__steam=8, units__b__train__steam=10, units__c__train=None)


def test_a_roster_file_gives_each_side_once(tmp_path):
    (roster := tmp_path / "roster.toml").write_text("format = 1\n[sides.wu]\n[sides.Wu]")
    ran = run(["game", "new", "minis", str(tmp_path / "a.game"), "--roster", str(roster)])
    assert (ran.status, "given twice" in ran.words) == (2, True)


def test_a_roster_holds_two_hundred_units():
    car = minis.Record(side="wu", unit=minis.Unit.parse("car"))
    cars = FrozenMap({f"car{number}": car for number in range(201)})
    assert len(minis.Notebook(units=cars.without("car0")).units) == 200
    with pytest.raises(BadInput, match="200 units at most"):
        minis.Notebook(units=cars)


@pytest.mark.parametrize(("turn", "status"), [("2", 2), ("x", 2), ("54", 2), ("53", 0), ("3", 0)])
def test_next_looks_only_fifty_turns_ahead(table, turn, status):
    table("next --turn 3")
    ran = table(f"next --turn {turn}", status)
    assert ("never gets there" in ran.words) == bool(status)


@pytest.mark.parametrize(("die", "derailed"), [(1, True), (2, False)])
def test_a_burst_boiler_derails_the_train_on_an_odd_die(table, die, derailed):
    table(f"train-damage 1 --at ironclad --dice 6,6,6,{die}")
    assert ("derailed" in table.value("units.ironclad.train.mishaps")) == derailed


def test_a_turret_that_fires_on_the_move_starts_ranging_in_afresh(table):
    table("fire ironclad --range 20 --at guards --moving --turns-on-target 3 --dice 6,6")
    assert table.value("units.ironclad.aims.forward.turns") == 1


@pytest.mark.parametrize(
    ("lines", "is_high"),
    [
        (["spot gull high town"], True),
        (["bomb gull high maxim"], True),
        (["spot gull high town", "strafe gull maxim"], False),
        (["spot gull high town", "next initiative", "next fire"], False),
    ],
)
def test_fire_at_an_aircraft_that_flew_high_is_warned_of(table, lines, is_high):
    table.play("enlist wu gull=aircraft", "enlist chang maxim=hmg", "next fire")
    table.play(*(f"{line} --seed 1" for line in lines))
    assert ("last flew high" in table.warnings("fire maxim gull 10")) is is_high


@pytest.mark.parametrize(
    ("before", "charge", "warning"),
    [
        ("contact uhlans scouts --dice 1,1,1,1", "scouts maxim", "scouts is pinned"),
        ("contact uhlans scouts --dice 1,1,1,1", "scouts uhlans", ""),
        ("move scouts --dice 5,4", "scouts maxim", "no nearer"),  # 8 figures: back 1"
        ("move scouts --dice 4,4", "scouts maxim", "no nearer"),
        ("move scouts --dice 4,3", "scouts maxim", ""),
    ],
)
def test_a_unit_that_cannot_close_is_warned_of(table, before, charge, warning):
    table.play("enlist wu scouts=infantry:2x4", "enlist chang uhlans=cavalry:2x4 maxim=hmg")
    table.play("next movement", before)
    warned = table.warnings(f"charge {charge}")
    assert warning in warned if warning else not warned


def test_contact_with_a_battery_says_which_guns_are_not_tested(table):
    table.play("enlist wu bat=field:3,3 lone=field", "enlist chang uhlans=cavalry:2x4")
    table("next movement")
    assert "to test bat-2 too" in table.warnings("contact uhlans bat --dice 1,1,6")
    assert not table.warnings("contact uhlans lone --dice 1,1,6")


def test_a_weapon_beside_by_is_read_as_typed_and_never_guessed(table):
    table.play("enlist wu ironclad=train", "enlist chang uhlans=cavalry:2x4", "next fire")
    inputs = table("fire turret 3,3 by ironclad uhlans 20 --json").json["inputs"]
    assert (inputs["weapon"], inputs["turret"]) == ("turret", None)
    assert "Did you mean hmg" in table("fire hmgg --by ironclad --at uhlans --range 9", 2).words


@pytest.fixture
def field():
    table = Playthrough(RULESET, "f.game")
    table.play(
        "enlist wu krupp=field guards=infantry:2x4", "enlist chang levies=infantry:3x4+heroic"
    )
    return table


def test_a_mover_fires_without_its_dead_though_the_game_was_not_moved_on(field):  # Sequence 3
    field.play("next move", "move levies dice 34", "move guards dice 34", "next fire")
    field("fire krupp levies 5 dice 1,6,2")  # three men, and the officer
    inputs = field("fire levies guards 5 dice 1,1,1 --json").json["inputs"]
    assert (inputs["stands"], inputs["heroic"]) == ("4,4,1", False)
    assert field("fire guards levies 5 seed 1 --json").json["inputs"]["stands"] == "4,4"


def test_a_unit_that_fights_beside_the_enemy_is_warned_of(field):
    field.play("enlist chang lancers=cavalry:2x4", "next melee")
    assert "levies fights beside guards" in field.warnings("melee lancers guards against levies")
    assert "beside" not in field.warnings("melee lancers guards with levies --odds")


@pytest.mark.parametrize("defender", ["hmg:2", "mortar:2"])
def test_a_crew_that_is_charged_throws_its_own_dice(defender):
    charge = minis.Charge("infantry:12", defender)
    rolls = {roll.purpose for seed in range(60) for roll in charge.resolve(seed=seed).rolls}
    theirs = {purpose for purpose in rolls if not purpose.startswith("attacker")}
    assert {charge.thrower_of(purpose) for purpose in theirs} == {charge.defender.label}


def test_one_gun_of_several_is_not_given_the_name_or_the_crew_of_another():
    battery = minis.Charge("cavalry:6", "gun:2,1")
    assert battery.thrower_of("gun crew's test") == "the next crew"
    two = minis.Charge("cavalry:6", "gun:3", against=["gun:2"])
    assert two.thrower_of("defender's melee") == "the defender's side"


def test_a_batterys_second_shot_in_a_turn_is_no_turn_of_ranging_in(field):  # Artillery
    def turns():
        return field("fire krupps levies 20 dice 6,6 --json").json["inputs"]["turns_by_gun"]

    field.play("enlist wu krupps=field:3,3", "next fire")
    assert (turns(), turns()) == ([], [])
    field("next stationary --turn 2")
    assert turns() == [2, 2]


def test_a_unit_that_contacts_two_in_turn_holds_both(field):  # Sequence 2
    field.play("enlist wu coolies=infantry:3x4", "next move")
    field.play("contact levies guards dice 2,2,2,2", "contact levies coolies dice 2,2,2,2")
    assert field.game.ledger.contacts() == [("levies", "guards"), ("levies", "coolies")]
    assert "melee levies guards --against coolies" in field("next melee").words


def test_each_aircraft_must_spot_for_itself(field):  # Airplanes
    field.play("enlist wu hawk=aircraft kite=aircraft", "next moving")
    field.play("spot hawk low levies dice 5", "spot kite low levies dice 1")
    assert "kite has not spotted levies" in field.warnings("strafe kite levies --odds")
    assert "spotted" not in field.warnings("strafe hawk levies --odds")
    assert "keeps no sighting" in field.warnings("spot low --odds")


@pytest.mark.parametrize(("officer", "hits"), [("", 1), ("+leaderless", 0)])
def test_only_a_living_officer_adds_to_fire(table, officer, hits):  # Officers: 4 figures, or 5
    table(f"enlist wu levies=infantry:1x4{officer}")
    assert table.outcome("fire levies lancers 6 heroic dice 5")["hits"] == hits
    assert table.value("units.levies.heroic") is bool(hits)


@pytest.mark.parametrize("line", ["move guards+hq", "move guards --hq", "move wu+hq"])
def test_an_hq_that_is_lost_is_never_near(table, line):  # HQ 1: 12 figures less 3 + 3 + 5
    table("set units.staff.lost captured")
    words = table(f"{line} --dice 3,3,3,3").words
    assert 'Guards (12) may move 1"' in words
    assert "has lost its HQ" in words


def test_a_test_gains_nothing_by_a_dead_officer(table):  # Officers
    table("enlist wu levies=infantry:1x4/12+leaderless")
    assert "no officer to be heroic" in table.warnings("morale levies --heroic --seed 1")


def test_the_initiative_warns_if_only_one_side_is_known(start):
    table = start('format = 1\nsides.wu.units.guards = "infantry:3x4"')
    assert "only one side" in table.warnings("initiative --seed 1")


def test_a_move_says_that_it_ends_a_flank_march(table):
    table("flank lancers --dice 5")
    assert "a move ends that march" in table.warnings("move lancers --dice 3")


def test_a_target_that_looks_like_a_weapon_is_an_unknown_unit(table):
    assert "unknown unit 'gunners'" in table("fire lancers gunners 5", status=2).words


def test_a_unit_without_its_officer_is_not_warned_unless_one_is_claimed(table):
    table("enlist wu levies=infantry:1x4+leaderless")
    assert "officer" not in table.warnings("move levies --seed 1")


def test_a_machine_gun_that_fled_a_charge_has_moved(table):  # HMG
    table.play(ATTACH, "next movement", "contact lancers maxim dice 2,2,6,3", "next stationary")
    assert "maxim went back this turn" in table.warnings("fire maxim lancers 10 dice 222222")
    assert table.value("units.maxim.moved")


def test_a_unit_that_flees_is_taken_off_the_table(table):  # Unreliable 1
    table.play("enlist wu a1=infantry:5,1/13+unreliable", "enlist chang b1=infantry:2x4")
    assert "take the unit off the table" in table("melee a1 b1 dice 222222,12222222,6,6").words


def test_the_line_that_gives_a_unit_stands_keeps_the_rest_of_it(table):
    table("enlist wu levy=infantry:7/12+heroic+unreliable")
    words = table("fire levy lancers 6", status=2).words
    assert "units.levy.unit infantry:4,3/12+heroic+unreliable" in words
