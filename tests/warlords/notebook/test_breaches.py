"""Breaches that only a saved game can see, each beside the legal line that is nearest to it."""

import pytest

NO_GUERRILLAS = "chihli:0 shantung:0 shansi:0 honan:0 anhwei:0 kiangsu:0"


def broken(table, line):
    return table(line, 3).words


@pytest.fixture
def war(new_game):
    return new_game("--scenario 1937", at=(1937, "operations"))


@pytest.fixture
def invaded(new_game):
    table = new_game("--scenario 1937", at=(1945, "operations"))
    table("soviets --dice 6")
    return table


def test_japan_never_again_fights_or_rules_among_the_soviets(invaded):
    invaded("set turn 2")
    assert "9.4" in broken(invaded, "battle japan:20 minor:3 --province liaoning")
    assert "9.4" in broken(invaded, "control japan liaoning")
    invaded.play("battle japan:20 minor --province shansi --dice 3,4,4", "control japan honan")


def test_the_chinese_take_nothing_from_the_soviets_for_a_turn(invaded):
    battle = "battle kmt:20 minor --province suiyuan --dice 3,4,4"
    assert "9.4" in broken(invaded, battle)
    assert "9.4" in broken(invaded, "place-guerrillas jehol")
    assert "closed Jehol" in invaded.warnings("guerrillas jehol:2")
    assert not invaded.warnings("guerrillas jehol:1 hunan:2")
    assert "closed Kirin" in invaded.warnings("control kmt kirin")
    assert not invaded.warnings("control kmt kirin")  # it has it already
    invaded.play("set turn 2", battle, "place-guerrillas chahar")
    assert "closed" not in invaded.warnings("control kmt liaoning")


def test_only_the_controller_attacks_guerrillas(war):
    for controller in ("", "--controller kmt"):
        assert "13.1" in broken(war, f"battle japan:20 guerrilla --province kiangsu {controller}")
    assert "13.1" in broken(war, "battle japan:20 guerrilla --province shansi")  # a minor's
    war("battle japan:20 guerrilla --province chihli --dice 6,1")
    war("battle japan:20 guerrilla --province kiangsu --dice 6,1 --override agreed")
    war.holds(control__Kiangsu="kmt", control__Chihli="japan")


def test_the_controllers_ally_attacks_guerrillas_and_gains_nothing(new_game):
    table = new_game(at=(1926, "operations", 3))
    table.play("next", "ally kmt wu", "guerrillas honan:5")
    table("battle kmt:20 guerrilla --province honan --dice 6,1")
    table.holds(control__Honan="wu")


def test_no_controller_is_taken_as_met_against_the_games_map(new_game):
    line = "battle kmt:9 feng:5+sun:5 --province honan --without controller --dice 1,1"
    verdict = new_game()(line).words
    assert "had Wu holding Honan" in verdict
    assert "is the controller" not in verdict


def test_control_goes_with_the_last_regular_army(war):
    war.play("control none kansu", "set factors.ccp 4", "set points.ccp 0", "convert ccp:2")
    war.holds(control__Shensi="ccp")
    words = war("convert ccp:2").words
    assert "CCP has no regular army, so it loses Shensi" in words
    assert "no home, for -2 PP by our reading" in words
    war.holds(control__Shensi=None, capitals__ccp=None, points__ccp=-1 - 2)


@pytest.mark.parametrize(("left", "survives"), [("hunan:2", True), ("", False)])
def test_a_province_does_not_keep_the_ccp_in_the_game(war, left, survives):
    war.play(f"guerrillas {NO_GUERRILLAS} {left}", "set factors.ccp 0", "next")
    assert ("ccp" in war.value("factions")) == survives
    war.holds(control__Kansu=None, minors__Kansu=1)


def test_every_event_phase_points_out_too_few_garrisons(war):
    assert "garrison" not in war.warnings("next")
    war.play("set armies.ccp 1", "set phase operations")
    assert "CCP has 1 army for 2 provinces" in war.warnings("next")


def test_guerrillas_placed_in_this_phase_count_and_anchor_nothing(war):
    war.play(f"guerrillas {NO_GUERRILLAS}", "place-guerrillas hupeh")  # next to Shensi
    assert "Hupeh takes only 1" in broken(war, "place-guerrillas hupeh")
    assert not {"Hupeh", "Hunan"} & {*war.outcome("place-guerrillas")["allowed"]}
    assert "Hunan is not next to a CCP unit" in war.warnings("place-guerrillas hunan")
    war.play("undo", "next")
    assert {"Hupeh", "Hunan"} <= {*war.outcome("place-guerrillas")["allowed"]}


@pytest.mark.parametrize(
    ("revolt", "tax", "minor", "armies"),
    [("chang:1 --dice 6,1", 10, 5 + 3, 6), ("chang:10 --dice 1,6", 0, None, 7)],
)
def test_a_revolt_fought_after_tax_corrects_the_production(new_game, revolt, tax, minor, armies):
    table = new_game(at=(1927, "famine"))
    table("set armies.chang 7")
    assert not table.warnings("next --drawn liaoning")
    assert "the revolt comes before tax" in table.warnings("next --seed 1")
    treasury, taxed = table.value("treasury.chang"), table.value("tax.chang")
    table(f"revolt liaoning {revolt}")
    table.holds(treasury__chang=treasury - tax, tax__chang=taxed - tax)
    table.holds(minors__Liaoning=minor, maintenance_due__chang=armies)


def test_a_revolt_fought_in_time_leaves_production_to_come(new_game):
    table = new_game(at=(1927, "famine"))
    table.play("next --drawn liaoning", "revolt liaoning chang:1 --dice 6,1")
    table.holds(treasury__chang=10, minors__Liaoning=5)


@pytest.fixture
def paying(new_game):
    table = new_game(at=(1927, "revolt"))
    table("next --seed 1")
    return table


def test_unpaid_armies_are_due_until_they_are_disbanded(paying):
    paying.play("set treasury.kmt 1", "maintain kmt")
    assert "KMT has still to `disband` 2 armies" in paying("show").words
    paying("disband kmt:10")
    assert "KMT has still to `disband` 1 army" in paying("next").words
    paying("disband kmt:10")
    assert "disband" not in paying("show").words


def test_unfed_regulars_are_due_too(war):
    war.play("supply kmt hunan=1 3 --treasury 0", "supply ccp honan=0 1 --treasury 1")
    war.holds(to_disband={"kmt": 2})


def test_armies_lost_to_the_soviets_are_due_until_they_are_disbanded(invaded):
    assert "`disband` 4 armies or more" in invaded("next --dice 1").words  # all but two provinces
    invaded("disband japan:20 japan:20 japan:20 japan:20 japan:5")
    assert "disband" not in invaded("show").words


def test_maintaining_fewer_armies_than_the_game_has_is_pointed_out(paying):
    assert "had 4 armies to maintain for Wu, not 2" in paying.warnings("maintain wu 2")
    paying.holds(to_disband={"wu": 2})  # 40 factors need all four
    assert not paying.warnings("maintain sun 4")
    assert "had 7 armies" in paying.warnings("maintain feng 6")
    paying.holds(to_disband={"wu": 2}, armies__feng=6)  # 25 factors fit in six


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("battle japan:171 kmt:10 --province hupeh --dice 1,1", "only 170 factors for Japan"),
        ("battle japan:170 kmt:200 --province hupeh --dice 1,1", ""),
        ("battle kmt:20 guerrilla:11 --province honan --dice 1,1", "10 guerrilla factors in Honan"),
        ("battle kmt:20 guerrilla:9 --province honan --dice 1,1", ""),
        ("battle kmt:20 guerrilla:61 --dice 1,1", "60 guerrilla factors in all"),
        ("battle kmt:20 minor:9 --province chahar --dice 1,1,1", "10 factors for the minor"),
        ("battle kmt:20 minor:10 --province chahar --dice 1,1,1", ""),
        ("revolt kansu ccp:41 --dice 1,1", "only 40 factors for CCP"),
    ],
)
def test_a_force_is_held_against_the_cards(war, line, warning):
    warnings = war.warnings(line)
    assert warning in warnings
    assert ("the game has" in warnings) == bool(warning)


def test_the_ships_carry_two_armies_in_each_segment(new_game):
    table = new_game("--scenario 1937", at=(1937, "events"))
    table.play("next operations", "sea-lift japan kiangsu", "sea-lift korea fukien")
    assert "17.4" in broken(table, "sea-lift korea fukien")
    evacuation = "sea-lift kiangsu korea --retreating --armies 2"
    table(evacuation)
    assert "17.4" in broken(table, evacuation)
    assert table.outcome("retreat japan fukien")["by_sea"] == []
    table("fund kmt 1")
    assert "out of sequence" not in table.warnings(evacuation)
    table.play("next", evacuation, "next operations")
    table.holds(turn=2, lifted=0, evacuated=0)


def test_a_regular_army_needs_a_counter_to_turn_guerrilla(war):
    war.play("guerrillas hunan:1+1+1", "convert ccp:1", "guerrillas hunan:1+1+1+1")
    assert "no guerrilla counter is free" in broken(war, "convert ccp:1")


def test_only_those_that_grew_are_said_to(new_game):
    table = new_game("--scenario 1937", at=(1938, "revolt"))
    table.play("set famine tsinghai", "guerrillas honan:9")  # Tsinghai's 1 is halved to 0
    words = table("next --dice 1").words
    assert "guerrillas grow to Honan 10" in words
    assert "Chihli 10" not in words
    assert "Tsinghai 5" not in words


def test_a_turn_that_never_comes_offers_none_of_the_dice_rolled_in_search_of_it(war):
    words = war("next --turn 1936", 2).words
    assert "never gets there" in words
    assert "--dice" not in words


def test_guerrillas_are_placed_before_the_ccp_moves(new_game):  # 14.1
    table = new_game("--scenario 1937")
    table.play("next operations --seed 1", "next", "next", "fund ccp 2")
    assert "before any move" not in table.warnings("place-guerrillas hupeh")
    table.play("undo", "march ccp --guerrilla anhwei kiangsi")
    assert "before any move" in table.warnings("place-guerrillas kwangtung")
