"""Scripted games. Each expected ledger was worked out from the rules."""

from pathlib import Path

import pytest

from chinawar import minis
from chinawar.testing import Playthrough, check_game, run
from chinawar_minis import RULESET

ROSTER = Path(__file__).parents[3] / "examples" / "minis-roster.toml"
EXAMPLES = [f"{c} {e}" for c in RULESET.commands for e in RULESET.action(c).examples]
WITH_ROSTER = f"--roster '{ROSTER}'"


@pytest.fixture
def table(tmp_path):
    return Playthrough(RULESET, tmp_path / "test.game", WITH_ROSTER)


@pytest.mark.parametrize("setup", ["", WITH_ROSTER], ids=["empty", "roster"])
def test_a_line_that_names_nothing_is_judged_as_without_a_game(tmp_path, setup):
    table = Playthrough(RULESET, tmp_path / "test.game", setup)
    before = table.game.ledger.units
    for line in [*EXAMPLES, "move infantry 4,4,3 3*4", "move tank +hits2", "fire car --range 5"]:
        if not line.startswith(("enlist", "initiative")):
            alone, inside = run(f"minis {line} --seed 1"), table(f"{line} --seed 1")
            assert inside.out.splitlines()[0] == alone.out.splitlines()[0]
    assert table.game.ledger.units == before


def test_a_turn_has_five_phases(table):
    places = [table.outcome("next") for _ in range(5)]
    assert [(place["turn"], place["phase"]) for place in places] == [
        *(("1", "movement"), ("1", "stationary fire"), ("1", "moving fire"), ("1", "melee")),
        ("2", "initiative"),
    ]


def test_ratings_are_filled_in_and_learned(table):
    assert table.outcome("initiative --dice 3,3,3,3")["winner"] == "chang"
    assert table.outcome("initiative chang wu:2 --dice 3,3,3,3")["winner"] == "wu"
    assert table.outcome("initiative chang --dice 3,3,3,3")["winner"] == "wu"
    assert "the sides are wu and chang" in table("initiative wu chagn --dice 3,3,3,3").words
    assert table.game.ledger.ratings == {"wu": 2, "chang": 1}


def test_losses_thin_the_stands_until_a_test_is_owed(table):
    table("fire rifle 7x4 --range 5 --at guards --dice 1,1,1,1,1,1,1")
    table.holds(units__guards__unit="infantry:4,1/12", units__guards__owes=None)
    assert "morale guards" in table("next --turn 2 movement").words
    assert table.outcome("morale guards --dice 4,5")["inches"] == -4
    table.holds(units__guards__owes=None, units__guards__tested=True, units__guards__moved=True)
    assert table.outcome("fire guards --range 5 --dice 2,1")["hits"] == 1  # halved: 2 and 0
    table("next --turn 3")
    assert "no test recorded for guards" in table("next --turn 4").words


def test_shots_in_one_phase_land_together(table):
    table.play("next fire", "fire rifle 8x4 --range 5 --at levies --dice 1,1,1,1,1,1,1,1")
    table.holds(units__levies__lost="destroyed")
    reply = table("fire levies --range 5 --dice 4,4")
    assert "2 hits" in reply.words
    assert "out of the battle" not in reply.words
    table("next")
    assert "out of the battle" in table("fire levies --range 5 --dice 4,4").words


def test_ranging_in_counts_up_and_starts_again(table):
    def turns(target):
        line = f"fire krupp --range 20 --at {target} --seed 1 --json"
        return table(line).json["inputs"]["turns_on_target"]

    table("enlist chang a=infantry:20x4 b=infantry:20x4")
    counts = []
    for turn, target in enumerate(["a", "a", "a", "b", "b", None, "b"], 2):
        table(f"next --turn {turn}")
        counts += [turns(target)] if target else []
    assert counts == [1, 2, 3, 1, 2, 1]
    table.play("next --turn 9", "move krupp --dice 3")
    assert table.outcome("fire krupp --range 20 --at b --dice 4")["hits"] == 0


def test_a_gun_that_fails_goes_back_next_turn_and_tests_once(table):
    table.play("fire rifle 4 --range 5 --at krupp --dice 1", "next --turn 2")
    table.holds(units__krupp__unit="field:2", units__krupp__owes="crew")
    table("morale krupp --dice 1")
    assert table.outcome("move krupp --dice 3")["inches"] == 3
    assert "krupp must go back" in table("next --turn 3 movement").words
    assert table.outcome("move krupp --dice 6,4")["inches"] == -4
    table("next --turn 4")
    table.holds(units__krupp__retreating=False)


def test_a_tank_is_hurt_halts_and_breaks_down(table):
    table("fire field 3 --range 20 --at renault --dice 1,5,1,1,1")
    table.play("next --turn 2", "move renault --dice 3")
    table.holds(units__renault__unit="tank+hits3", units__renault__halted=True)
    assert "cannot fire" in table("fire vehicle-mg --by renault --range 20 --dice 2,2,2").words
    table.play("next --turn 3", "move renault --dice 4,1,2")
    table.holds(units__renault__lost="breaks-down")


def test_a_dead_officer_stays_dead(table):
    table("fire rifle 4,4 --range 5 --at lancers --dice 1,1,1")
    table.holds(units__lancers__unit="cavalry:4,2/8+leaderless")
    assert "will not charge" in table("charge lancers guards", 3).words


def test_heroism_that_is_typed_lasts_the_turn(table):
    assert table.outcome("move guards --heroic --hq --dice 3,4")["inches"] == 8
    table.holds(units__guards__unit="infantry:3x4/12", units__guards__heroic=True)
    assert not table.outcome("fire rifle 4,4 --range 5 --at guards --dice 1,1,2")["officer_lost"]
    table("next --turn 2")
    assert table.outcome("move guards --dice 3,4")["inches"] == 3


def test_a_lost_hq_slows_its_own_side(table):
    table("charge lancers staff --dice 1,1,3")
    table.holds(units__staff__lost="captured")
    assert table.outcome("move guards --dice 3,3")["inches"] == 1
    assert table.outcome("move lancers --dice 3")["inches"] == 10
    assert "has lost its HQ" in table("move levies --hq --dice 3,3").words


def test_deserters_are_a_full_stand(table):
    table.play("enlist wu mob=infantry:4,4,4,2+unreliable", "move mob --dice 6,6")
    table.holds(units__mob__unit="infantry:4,4,2/14+unreliable")
    table("move mob --dice 6,6")
    table.holds(units__mob__lost="flees")


def test_contact_pins_until_the_melee_is_decided(table):
    table("contact lancers levies --dice 1,1,1,1")
    assert "pinned" in table("move levies --odds").words
    assert "melee lancers levies" in table("next melee").words
    table(f"melee lancers levies --dice 1,1{',2' * 14},1{',2' * 7},4,3")
    table.holds(units__levies__unit="infantry:4,2/8+unreliable")
    table.holds(units__lancers__unit="cavalry:4,3/8+heroic", units__lancers__attacking=None)


def test_the_train_keeps_its_state_and_a_fire_costs_one_turn(table):
    table("train-damage 2 --at ironclad --dice 6,5,6,6,2,1,2")
    train = table.game.ledger.units["ironclad"].train
    assert (train.steam, train.crews) == (7, (4, 3, 3))
    assert table.outcome("move ironclad --dice 1,2,3")["inches"] == 6
    table.play("next --turn 2", "fire field 3 --range 20 --at ironclad --dice 1,1,4")
    table.play("fire ironclad --range 20 --dice 6", "next --turn 3")
    table("fire ironclad --range 20 --dice 6,6")
    assert table.game.ledger.units["ironclad"].train.steam == 6
    table("train-damage 1 --at ironclad --dice 6,6,6,2")
    table.holds(units__ironclad__lost="destroyed")


def test_one_train_fires_at_another(table):
    table("enlist wu rival=train:5 --crews 6,1,0")
    table("fire rival --range 20 --at ironclad --dice 1,1,4")
    assert [table.game.ledger.units[name].train.steam for name in ("rival", "ironclad")] == [5, 9]


def test_a_sighting_lasts_while_the_target_stays_put(table):
    assert "no aircraft has spotted" in table("strafe --at lancers --odds").words
    table.play("spot low lancers --dice 4", "next --turn 2")
    assert "no aircraft has spotted" not in table("strafe --at lancers --odds").words
    table("move lancers --dice 1")
    table.holds(units__lancers__spotted=False)


def test_a_bomb_without_stand_ins_replays(table):
    assert table.outcome("bomb low --no-stand-ins --dice 1,2,3,3")["on_target"] is None
    table.play("bomb low --no-stand-ins --radius 1 --dice 1,2,3,3", "verify")


def test_a_flank_march_is_counted(table):
    table.play("flank lancers --dice 4", "next --turn 2", "flank lancers --dice 6", "next --turn 3")
    assert table.outcome("flank lancers --turn-in")["gone"] == 24
    assert 'may enter 24" up' in table("next --turn 4 movement").words


def test_having_rolled_to_move_is_only_half_known(table):
    table.play("enlist wu maxim=hmg:2 stokes=mortar", "move units maxim guards lancers --seed 1")
    assert "if it did move" in table("fire maxim --range 20 --odds").words
    assert table.outcome("fire guards --range 5 --without moving --dice 4,4,4")["hits"] == 3
    assert table.outcome("fire stokes --range 20 --at lancers --dice 2")["hits"] == 0


def test_an_attached_machine_gun_moves_with_its_infantry(table):
    table.play("enlist wu maxim=hmg:2 --attached-to Guards", "next --turn 2 movement")
    assert "maxim keeps up" in table("move guards --dice 3,4").words
    assert "maxim" not in table("next").words
    assert "keeps up with guards" in table.warnings("fire maxim --range 20 --odds")
    table("fire guards --range 5 --without moving --dice 6,6,6")
    table.holds(units__maxim__moved=False)
    assert "needs no roll" in table.warnings("move maxim --odds")
    table.play("next --turn 3", "fire rifle 12x4 --range 5 --at guards --dice 1" + ",1" * 11)
    table.holds(units__maxim__attached_to=None, units__maxim__lost=None)


def test_a_machine_gun_stays_only_with_infantry(table):
    table.play("enlist wu maxim=hmg:2 --attached-to guards", "enlist wu guards=infantry:2x4")
    table.holds(units__maxim__attached_to="guards")
    table("enlist wu guards=cavalry:2x4")
    table.holds(units__maxim__attached_to=None)


def test_a_roster_file_attaches_a_machine_gun(tmp_path):
    army = 'units = { guards = "infantry:3x4", maxim = "hmg:2" }\nattached.Maxim = "Guards"'
    (roster := tmp_path / "roster.toml").write_text(f"format = 1\n[sides.wu]\n{army}")
    table = Playthrough(RULESET, tmp_path / "test.game", f"--roster '{roster}'")
    table.holds(units__maxim__attached_to="guards")
    table("set units.maxim.attached_to none")
    table.holds(units__maxim__attached_to=None)


def test_what_is_typed_outranks_the_roster_and_corrects_it(table):
    assert table.outcome("move Guards:7+hq --dice 3,4")["inches"] == 2
    table.holds(units__guards__unit="infantry:4,3/12")
    table("move guards --start 16 --dice 3,4")
    table.holds(units__guards__unit="infantry:4,3/16")


def test_losses_on_no_named_unit_are_pointed_out(table):
    assert "no unit of the roster" in table("fire guards --range 5 --dice 1,1,1").words


def test_the_library_takes_units_from_the_ledger(table):
    shot = minis.Fire("rifle", by="guards", range=5, at=table.game.ledger.unit("lancers"))
    table.game.play(shot, dice=[1, 5, 5])
    table.holds(units__lancers__unit="cavalry:4,3/8+heroic")
    assert table.game.log()[-1].context["luck"] == {"wu": 15, "chang": 85}  # 1/27 + half of 6/27


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fire guards levie 5", "Did you mean levies"),
        ("move gaurds", "Did you mean guards"),
        ("morale infantery:4", "Did you mean infantry"),
        ("fire hawk --range 5", "use strafe"),
        ("fire guards --by levies --range 5", "keep one"),
        ("melee guards guards", "cannot fight itself"),
        ("enlist wu infantry:12", "give the unit a name"),
        ("enlist wu a=car a=tank", "same name"),
        ("enlist wu a=hmg --attached-to gaurds", "Did you mean guards"),
        ("enlist wu a=hmg --attached-to krupp", "no infantry of its side"),
        ("enlist chang a=hmg --attached-to guards", "no infantry of its side"),
        ("enlist wu a=car --attached-to guards", "is for machine guns"),
        ("set units.krupp.attached_to guards", "only a machine gun"),
        ("move tank lancers", "move units tank"),
        ("enlist wu gu-ards=car", "differ only"),
        ("set units.guards.unit train --reason r", "train's state"),
        ("set units.guards.lost halts --reason r", "lost is none"),
        ("set units.ironclad.train.steam 11 --reason r", "too high"),
        ("set units.ironclad.train.crews 6,3 --reason r", "6,3,3"),
    ],
)
def test_bad_input(table, line, message):
    assert message in table(line, 2).words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('sides.wu.units.a = "car"\nsides.feng.units.A = "tank"', "two units have that name"),
        ('sides.wu.units.a = "infantry"', "how many figures"),
        ('sides.wu.units.tank = "tank"', "already means a unit"),
        ('sides.wu.unts.a = "tank"', "Did you mean units"),
    ],
)
def test_a_bad_roster_starts_no_game(tmp_path, text, message):
    (roster := tmp_path / "roster.toml").write_text(f"format = 1\n{text}")
    ran = run(["game", "new", "minis", str(tmp_path / "a.game"), "--roster", str(roster)])
    assert (ran.status, message in ran.words, (tmp_path / "a.game").exists()) == (2, True, False)


def test_random_play():
    units = ["staff", "guards", "levies", "krupp", "hawk", "lancers", "renault", "ironclad"]
    forms = ["move {}", "morale {}", "fire {} --range 2 --at guards", "charge lancers {}"]
    forms += ["fire krupp --range 8 --at {} --override why", "melee guards {}", "bomb-effect {}"]
    forms += ["flank {} --override why", "spot low {}", "train-damage 3 --at {}"]
    lines = [form.format(unit) for form in forms for unit in units]
    lines += ["melee guards krupp=gun:3,2", "strafe --at krupp=gun", "move guards=cavalry:3"]
    lines += ["enlist wu maxim=hmg --attached-to guards"] * 5

    def holds(book):
        for record in book.units.values():
            assert record.unit.figures <= (record.unit.start or 6)
            assert not (record.lost and record.owes)

    check_game(RULESET, lines, ["", WITH_ROSTER], holds, games=3, steps=25)
