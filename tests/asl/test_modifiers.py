"""The base game's lists of modifiers and its small tables, entry by entry."""

import pytest

from chinawar import BadInput, asl
from chinawar.testing import run


def outcome(line):
    return run(f"asl {line} --json").json["outcome"]


@pytest.mark.parametrize(
    ("trait", "drm"),
    [
        ("concealed", -2),
        ("stealthy", -1),
        *((trait, +1) for trait in ("lax", "cx", "broken", "pinned", "panji", "buttoned")),
        *((trait, +2) for trait in ("cavalry", "vehicle", "pillbox", "bank")),
    ],
)
def test_ambush_modifiers(trait, drm):
    found = outcome(f"ambush gmd other+{trait} --dice 3,3")
    assert (found["attacker_drm"], found["defender_drm"]) == (0, drm)


@pytest.mark.parametrize(
    ("flags", "drm"),
    [
        ("--heroes 2", -2),
        ("--cx", +1),
        ("--vs-cx", -1),
        ("--vs-withdrawing", -2),
        ("--vs-withdrawing --covering 3", +1),
    ],
)
def test_close_combat_modifiers(flags, drm):
    assert outcome(f"close-combat 4 4 {flags} --dice 3,4")["drm"] == drm


@pytest.mark.parametrize(
    ("flag", "drm"),
    [("japanese", -1), ("elite", +1), ("smc", +1), ("heroic", +1), ("inexperienced-guard", +1)],
)
def test_interrogation_modifiers(flag, drm):
    assert outcome(f"interrogate --{flag} --dice 3,4")["drm"] == drm


@pytest.mark.parametrize(
    ("line", "own"),
    [
        ("morale-check gmd 337 --mc 1 --dice 1,2", +1),
        ("rally gmd 337 --dm --dice 1,2", +4),
        ("heat-of-battle red 337 --dice 1,2", +1),
        ("leader-creation red 337 --vs-afv --dice 1", -1),
        ("close-combat 4 4 --cx --dice 1,2", +1),
        ("close-combat-vehicle gmd hero --dice 1,2", -1),
        ("to-hit vehicle 5 --captured --dice 1,2", +2),
        ("radio-contact red --maintain --dice 1,2", -1),
        ("temporary-crew gmd 127 --dice 1", +2),
        ("interrogate --squad --dice 1,2", -1),
        ("ask-civilians red --wind 4 --dice 1", -1),
    ],
)
def test_the_players_modifier_adds_to_the_rules_own(line, own):
    assert outcome(f"{line} --drm +3")["drm"] == own + 3


def test_the_players_modifier_can_keep_a_squad_from_deploying():
    assert outcome("deploy red 337 --dice 3,4")["deployed"]
    assert not outcome("deploy red 337 --drm +1 --dice 3,4")["deployed"]


def test_sixty_modifiers_are_the_most():
    assert asl.Paatc("gmd", 447, drm=["+1"] * 60).resolve(dice=[3, 4]).outcome.drm == 60
    with pytest.raises(BadInput, match="the most is 60"):
        asl.Paatc("gmd", 447, drm=["+1"] * 61)


def test_what_a_prisoner_tells_on_a_2_to_a_7():
    told = [outcome(f"interrogate --dice 1,{die}")["result"] for die in range(1, 7)]
    assert told == ["everything", "fortifications", "hidden", "concealed", "nothing", "nothing"]


def test_what_civilians_tell_on_a_2_to_a_7():
    line = "ask-civilians gmd --wind 3 --drm +1 --dice"
    told = [outcome(f"{line} {die}")["result"] for die in range(1, 7)]
    assert told == ["fortifications", "hidden", "hidden", "concealed", "concealed", "false"]


def test_the_leader_created_on_a_1_to_a_6():
    leaders = [outcome(f"leader-creation red 337 --dice {die}")["leader"] for die in range(1, 7)]
    assert leaders == ["8-1", "8-0", "8-0", "7-0", "7-0", "6+1"]


@pytest.mark.parametrize(
    ("line", "chart", "value"),
    [
        ("battle-harden gmd 336", "battle-hardening", "3-3-7 squad"),
        ("battle-harden gmd 447", "battle-hardening", "Fanatic"),
        ("leader-creation red 337 --dice 1", "leader-creation-table", "8-1"),
        ("no-quarter --invoked", "no-quarter", "no"),
    ],
)
def test_a_verdict_lists_what_it_took_from_the_base_game(line, chart, value):
    charts = run(f"asl {line} --json").json["charts"]
    assert (chart, value, "base-game") in [(c["chart"], c["value"], c["source"]) for c in charts]


@pytest.mark.parametrize(
    ("terrain", "tem"),
    [
        *((terrain, 0) for terrain in ("open", "kunai", "palms")),
        *((terrain, 1) for terrain in ("woods", "hedge", "light-jungle", "bamboo", "hut", "swamp")),
        *((terrain, 2) for terrain in ("wooden", "wall", "jungle")),
        ("stone", 3),
    ],
)
def test_terrain_effects(terrain, tem):
    assert outcome(f"fire gmd 8 --terrain {terrain} --dice 3,4")["drm"] == tem


def test_a_morale_that_was_typed_is_not_listed_as_the_base_games():
    def borrowed(unit):
        charts = run(f"asl morale-check {unit} --broken --dice 2,2 --json").json["charts"]
        return [str(chart["value"]) for chart in charts if chart["chart"] == "unit-values"]

    assert "6" in borrowed("gmd 337")
    assert not borrowed("other 467/6")
