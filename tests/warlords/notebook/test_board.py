"""What a saved game knows of the board: control, capitals, minors and guerrillas."""

from pathlib import Path

import pytest

from chinawar.testing import run


def own_chart(name, text):
    Path("mine/warlords").mkdir(parents=True)
    Path(f"mine/warlords/{name}.csv").write_text(text)
    return "--charts mine"


def test_a_battle_with_no_province_leaves_control_alone(new_game):
    table = new_game(at=(1926, "operations"))
    assert "control is not entered" in table.warnings("battle sun:30 wu:10 --dice 5,4")
    table.holds(factors__wu=31, control__Hupeh="wu")


def test_a_battle_can_overrule_the_holder_that_the_game_had(new_game):
    table = new_game(at=(1926, "operations"))
    assert not table.warnings("battle sun:10 wu:10 --province honan --dice 1,4")
    assert not table.warnings("battle sun:10 kmt:10 --province honan --controller wu --dice 1,4")
    table.holds(control__Honan="wu")
    assert "had Wu holding Honan" in table.warnings(
        "battle sun:9 kmt:9 --province honan --without controller --dice 1,4"
    )
    table.holds(control__Honan="kmt")


def test_the_game_names_a_controller_who_is_attacked_second(new_game):
    table = new_game(at=(1926, "operations"))
    table("battle sun:30 feng:10 --then wu:5 --province honan --dice 5,3")
    table.holds(control__Honan="wu", points__feng=3 - 1, points__wu=5)


def test_a_province_whose_holder_is_beaten_first_waits_for_the_last_battle(new_game):
    table = new_game(at=(1926, "operations"))
    table("battle sun:30 wu:10 --then feng:5 --province honan --dice 5,4")
    table.holds(control__Honan=None, points__wu=3, points__sun=3)
    table("battle sun:27 feng:5 --province honan --uncontrolled --dice 5,4")
    table.holds(control__Honan="sun", points__feng=2, points__sun=5)


def test_a_controller_that_attacks_a_guest_keeps_its_province(new_game):
    table = new_game(at=(1926, "operations"))
    table("battle wu:30 sun:10 --province honan --dice 5,4")
    table.holds(control__Honan="wu", points__wu=5 + 1, points__sun=2 - 1)


def test_a_force_that_is_wiped_out_loses_its_armies(new_game):
    table = new_game()
    table("battle sun:30 feng:2+1 --dice 5,4")
    table.holds(factors__feng=22, armies__feng=5)
    table("battle sun:10 feng:2+2 --dice 2,6")  # 15% of 10
    table.holds(factors__feng=20, armies__feng=5)


def test_a_minor_that_holds_keeps_its_survivors(new_game):
    table = new_game("--scenario 1937")
    table("battle kmt:10 minor --province chahar --dice 3,1,6")  # 15% of 10, against 35%
    table.holds(minors__Chahar=8, factors__kmt=196)
    table("revolt chahar --dice 3,1,6")  # 10% of 5, against 35% of 8
    table.holds(minors__Chahar=7)
    table("battle kmt:20 ccp:2 --then minor --province chahar --dice 4,1")
    table.holds(minors__Chahar=7, control__Chahar=None)


def test_a_revolt_in_a_minors_province_is_fought_unasked(new_game):
    table = new_game("--scenario 1916", at=(1916, "famine"))
    table("next --drawn kansu --dice 5,4")  # 30% of 5 is 2, and 25% of 4 is 1
    table.holds(minors={"Kansu": 4}, revolt=None)
    table.play("undo", "next --drawn kansu --dice 1,6")
    table.holds(minors={"Kansu": 3})


@pytest.mark.parametrize(
    ("forces", "warning"),
    [
        ("feng:9+sun:9 wu:9", ""),
        ("wu:9 sun:9+feng:9", ""),
        ("wu:9+sun:9 kmt:9", "does not have Wu+Sun as allies"),
        ("kmt:9 wu:9+chang:9", "does not have Wu+Chang as allies"),
        ("sun:9 feng:9", "`break-alliance sun feng`"),
    ],
)
def test_a_battle_is_held_against_the_alliances(new_game, forces, warning):
    table = new_game()
    table.play("ally feng sun", "set phase operations")
    warnings = table.warnings(f"battle {forces} --province hunan --dice 1,1")
    assert warning in warnings
    assert ("allies" in warnings) == bool(warning)


def test_a_march_is_warned_of_who_stands_in_its_way(new_game):
    table = new_game()
    table.play("ally kmt sun", "control minor kiangsi --factors 3", "set phase operations")
    assert "15.1" in table("march kmt kwangtung kiangsi hupeh", 3).words
    assert "stop in Hupeh, unless Wu" in table.warnings("march kmt kiangsi hupeh honan")
    assert "nobody bars" not in table("march kmt kiangsi hupeh honan").words
    assert not table.warnings("march kmt hupeh hunan hupeh")  # vacant
    assert not table.warnings("march kmt kwangtung fukien kwangtung")  # its ally's
    assert not table.warnings("march kmt kwangsi kwangtung fukien")  # its own


def test_a_march_ends_in_battle_where_the_game_has_an_enemy(new_game):
    table = new_game("--scenario 1937", at=(1937, "operations"))
    assert table.rules("march kmt honan chihli") == ["13.1"]
    assert table.rules("march kmt honan shansi") == ["15.1"]
    assert table.rules("march kmt honan hupeh") == ["1.5"]
    assert table.rules("sea-lift japan kiangsu") == ["13.1"]
    assert table.rules("sea-lift japan shantung") == ["1.5"]
    table("sea-lift shantung kiangsu --retreating")  # the KMT may have given leave
    table.holds(control__Chihli="japan", control__Kiangsu="kmt", minors__Shansi=5)


def test_a_landing_takes_a_vacant_province(new_game):
    table = new_game("--scenario 1937 --left-out kmt")
    table.play("control none fukien", "sea-lift japan fukien")
    table.holds(control__Fukien="japan", capitals={"ccp": "Shensi"})


def test_retreat_and_reach_go_by_the_games_map(new_game):
    table = new_game()
    table.play("ally wu sun", "control minor anhwei --factors 3")
    assert table.outcome("retreat wu honan")["provinces"] == [
        "Chihli",
        "Hupeh",
        "Kiangsu",
        "Shansi",
    ]
    reach = table.outcome("reach wu kirin")
    assert (reach["provinces"], reach["forced"]) == (["Heilungkiang", "Liaoning"], [])


def test_the_soviets_shut_out_the_chinese_for_a_turn_and_japan_for_good(new_game):
    table = new_game("--scenario 1937", at=(1945, "events"))
    table("soviets --dice 5")
    table.holds(soviets=None, control__Kirin="japan")
    assert "each army lost in" in table("soviets --dice 6").words
    table.holds(soviets="1/1945", control__Kirin=None, control__Shantung="japan")
    table.play("set turn 2", "march kmt chihli jehol")
    table("march japan chihli liaoning", 3)
    table("surrender --dice 3")
    table.holds(factions=["japan", "kmt", "ccp"])
    table("surrender --dice 4")
    table.holds(factions=["kmt", "ccp"], control__Shantung=None, factors__japan=0)
    assert table.value("guerrillas")


@pytest.mark.parametrize(("roll", "stays"), [(3, True), (4, False)])
def test_japans_losses_to_the_soviets_matter_only_if_it_fights_on(new_game, roll, stays):
    table = new_game("--scenario 1937 --ruling soviet-intervention=on", at=(1945, "events"))
    assert ("each army lost in" in table(f"events --dice 6,{roll}").words) == stays


@pytest.mark.parametrize(("year", "turn"), [(1944, 3), (1947, 1)])
def test_minors_take_japans_provinces_from_its_first_roll_to_its_last(new_game, year, turn):
    table = new_game("--scenario 1937", at=(year, "events", turn))
    table.play("set famine liaoning", "events" + " --dice 6" * (year == 1944))
    table.holds(minors__Liaoning=1, minors__Shantung=4, factions=["kmt", "ccp"])


def test_nothing_is_rolled_for_a_japan_that_has_gone(new_game):
    table = new_game("--scenario 1937 --left-out japan", at=(1947, "events"))
    assert table.outcome("events")["surrenders"] is False


def test_what_is_typed_for_an_event_phase_outranks_the_games_map(new_game):
    table = new_game("--scenario 1937", at=(1947, "events"))
    table("control none kiangsi")
    assert table.outcome("events --japan kiangsi")["emptied"] == ["Kiangsi"]
    table("undo")
    assert "Kirin" not in table.outcome("events --vacant kirin")["emptied"]


def test_elimination_goes_by_what_each_kind_of_faction_needs(new_game):
    table = new_game("--scenario 1937")
    table.play("control none kansu shensi", "set factors.ccp 0", "set armies.ccp 0")
    table("control none chihli heilungkiang jehol kirin liaoning shantung")
    table.play("events", "elimination ccp", "elimination japan", "elimination kmt")
    table.holds(factions=["japan", "kmt", "ccp"])
    table.play("set factors.japan 0", "elimination japan", "elimination ccp 0")
    table.holds(factions=["kmt"], guerrillas={})


def test_the_ccp_lives_on_regulars_alone(new_game):
    table = new_game("--scenario 1937")
    table("guerrillas chihli:0 shantung:0 shansi:0 honan:0 anhwei:0 kiangsu:none")
    table.play("control none kansu shensi", "events", "elimination ccp")
    table.holds(factions=["japan", "kmt", "ccp"])
    table.play("set factors.ccp 0", "events")
    table.holds(factions=["japan", "kmt"])


def test_a_faction_that_goes_out_takes_only_its_own_ties_with_it(new_game):
    table = new_game("--roster")
    table.play("ally kmt wu", "promise kmt wu 1", "promise sun wu 2", "promise wu sun 3")
    table("elimination sun 0")
    table.holds(alliances=["kmt+wu"], bribes=[{"payer": "kmt", "payee": "wu", "rps": 1}])
    table.holds(roster__sun1=None, armies__sun=0, capitals__sun=None, control__Fukien=None)


def test_stating_the_control_that_the_game_has_scores_nothing(new_game):
    table = new_game()
    assert table.outcome("control wu honan")["points"] == {}
    assert not table.warnings("control minor jehol --factors 4")
    table.holds(points__feng=2, minors={"Jehol": 4}, control__Jehol=None)
    assert not table.warnings("control minor jehol --factors 6")
    assert "a minor must be beaten" in table.warnings("control feng jehol")
    table.holds(points__feng=3, minors={})


def test_a_minor_grows_from_what_the_game_has(new_game):
    table = new_game("--scenario 1916")
    table("minor kansu")
    table.holds(minors={"Kansu": 5})
    assert "no minor is entered in Honan" in table.warnings("minor honan")
    table.holds(minors={"Kansu": 5}, control__Honan="wu")


def test_a_choice_of_capitals_is_offered_and_may_be_changed(new_game):
    table = new_game("--capitals wu:honan")
    assert table.value("guessed_capitals") == ["kmt", "chang", "feng", "sun"]
    words = table("control sun honan").words
    assert "the game has it in Chihli; `place-capital wu hupeh`" in words
    assert "Wu's capital (" not in words
    table("place-capital wu hupeh")
    table.holds(capitals__wu="Hupeh", points__wu=5 - 1 - 1)


def test_a_capital_that_we_guessed_is_owned_up_to_when_it_falls(new_game):
    table = new_game()
    words = table("control sun hupeh --full").words
    assert "Wu's capital (Hupeh)" in words
    assert "place-capital" not in words
    table.holds(guessed_capitals=["kmt", "chang", "feng", "sun"], ccp_had_capital=False)


def test_a_capital_moved_by_hand_is_scored_once(new_game):
    table = new_game()
    table("capital wu")
    table.holds(capitals__wu="Honan", points__wu=5 - 1)
    table("control sun hupeh")
    table.holds(capitals__wu="Honan", points__wu=5 - 1 - 1)
    table("capital kmt --holds none")
    table.holds(capitals__kmt=None, points__kmt=6 - 2)


def test_the_ccps_capital_is_scored_when_it_is_entered_and_only_once(new_game):
    table = new_game(at=(1926, "operations", 3))
    table("next")
    assert "until it holds the province" in table.warnings("place-capital ccp kiangsi")
    table.holds(points__ccp=0, capitals__ccp=None)
    table.play("set control.Kiangsi ccp", "place-capital ccp kiangsi")
    table.holds(points__ccp=4, capitals__ccp="Kiangsi")
    table("place-capital ccp kiangsi")
    table.holds(points__ccp=4)


def test_guerrillas_start_1937_in_six_full_armies(new_game):
    table = new_game("--scenario 1937")
    assert [*table.value("guerrillas").values()] == [[10]] * 6
    table.holds(ccp_had_capital=True, ranking=["kmt", "ccp"])


def test_there_are_ten_guerrilla_counters(new_game):
    table = new_game("--scenario 1937")
    assert table.outcome("guerrillas hunan:1+2+3+4")["armies"] == {"Hunan": [1, 2, 3, 4]}
    table.holds(guerrillas__Hunan=[1, 2, 3, 4])
    table("guerrillas hupeh:1", 3)
    table("place-guerrillas hupeh", 3)
    assert "no guerrilla counters left" in table.warnings("accrue hupeh 2")
    table.holds(guerrillas__Hupeh=None)


def test_a_province_has_the_games_famine_and_guerrillas(new_game):
    table = new_game("--scenario 1937")
    table.play("set famine kiangsi", "guerrillas kiangsi:3", "accrue kiangsi")
    assert table.outcome("province kiangsi")["resource"] == 4 // 2 - 1
    table.holds(guerrillas__Kiangsi=[5])


def test_new_guerrillas_may_go_beside_the_ccps_regulars(new_game):
    table = new_game("--scenario 1937")
    assert "Tsinghai" in table.outcome("place-guerrillas")["allowed"]


def test_guerrillas_march_if_the_game_can_tell_which(new_game):
    table = new_game("--scenario 1937", at=(1937, "operations"))
    table("guerrillas hunan:4+4 kiangsi:2+3")
    table("march ccp hunan hupeh --guerrilla")
    table.holds(guerrillas__Hunan=[4], guerrillas__Hupeh=[4], control__Hupeh="kmt")
    assert table.rules("march ccp kiangsi hupeh --guerrilla") == ["14.3"]
    assert table.rules("march ccp hunan hupeh --guerrilla --armies 2") == ["14.3"]
    assert table.rules("march ccp kiangsi hupeh --guerrilla --armies 2") == []
    table.holds(guerrillas__Kiangsi=None, guerrillas__Hupeh=[4, 2, 3])


def test_guerrilla_losses_fall_on_the_strongest_army(new_game):
    table = new_game("--scenario 1937")
    table("guerrillas hunan:5+2 hupeh:2")
    table("battle kmt:20 guerrilla --province hunan --dice 4,1")  # 10% of 20
    table("battle kmt:20 guerrilla --province hupeh --dice 4,1")
    table.holds(guerrillas__Hunan=[3, 2], guerrillas__Hupeh=None)
    for place in ("", "--province hupeh"):
        words = table(f"battle kmt:10 guerrilla:5 --dice 4,1 {place}").words
        assert "enter the guerrillas that are left" in words


def test_guerrillas_in_one_province_only_need_not_be_placed(new_game):
    table = new_game(at=(1926, "operations", 3))
    table.play("next", "guerrillas hunan:5", "battle kmt:20 guerrilla:5 --dice 4,1")
    table.holds(guerrillas={"Hunan": [3]})


def test_a_mixed_ccp_force_loses_its_regulars_first(new_game):
    table = new_game("--scenario 1937")
    table("battle kmt:20 ccp:2+guerrilla --province honan --controller kmt --dice 3,1")  # 25%
    table.holds(factors__ccp=38, guerrillas__Honan=[7])


def test_regulars_who_turn_guerrilla_leave_the_card(new_game):
    table = new_game("--scenario 1937 --roster")
    assert "guerrillas PROVINCE:10" in table("convert ccp2").words
    table.holds(roster__ccp2=None, factors__ccp=30, armies__ccp=3, treasury__ccp=10)


def test_an_army_that_turns_guerrilla_is_one_less_to_maintain(new_game):
    table = new_game("--scenario 1937")
    table.play("set armies.ccp 7", "convert ccp:2")
    table.holds(factors__ccp=38, armies__ccp=6)


def test_guerrillas_who_turn_regular_take_a_vacant_province(new_game):
    table = new_game("--scenario 1937")
    table.play("control none hunan", "guerrillas hunan:4+3", "convert guerrilla:4")
    table.holds(guerrillas__Hunan=[3], control__Hunan="ccp", points__ccp=1, armies__ccp=5)
    assert "list the guerrillas left" in table("convert guerrilla:10").words  # there are six


def test_the_map_has_the_games_vacancies_and_no_capital_in_a_lost_province(new_game):
    table = new_game("--capitals wu:honan")
    drawn = table.outcome("map sun:honan --vacant kirin")
    assert (drawn["controllers"]["Honan"], drawn["controllers"].get("Kirin")) == ("sun", None)
    assert "Honan" not in drawn["capitals"].values()
    assert drawn["capitals"]["kmt"] == "Kwangtung"
    table("control none jehol")
    assert table.outcome("map")["controllers"].get("Jehol") is None
    assert table.outcome("map --scenario 1926")["controllers"]["Jehol"] == "feng"


def test_a_correction_may_spell_a_province_any_way(new_game):
    table = new_game()
    table.play("set revolt henan", "set capitals.wu chili", "set minors.sichuan 4 --add")
    table.holds(revolt="Honan", capitals__wu="Chihli", minors={"Szechwan": 4})


def test_a_province_that_is_struck_out_takes_its_markers_with_it(new_game):
    table = new_game()
    table.play("set famine hupeh,honan", "set revolt hupeh")
    charts = own_chart("provinces", "province,in play\nHupeh,no\n")
    table(f"promise wu kmt 1 {charts}")
    table.holds(famine=["Honan"], revolt=None, capitals__wu=None, capitals__kmt="Kwangtung")


def test_a_province_that_is_added_is_vacant(new_game):
    table = new_game()
    table("set revolt honan")
    charts = own_chart("provinces", "province,resource\nFormosa,2\n")
    assert not table.warnings(f"promise wu kmt 1 {charts}")
    assert "Formosa" in table.value("control")
    table.holds(revolt="Honan")


def test_a_capital_that_is_struck_out_must_be_named_afresh():
    charts = own_chart("provinces", "province,in play\nHupeh,no\n")
    ran = run(f"game new warlords test.game {charts}")
    assert ran.status == 2
    assert "Wu does not hold Hupeh" in ran.words


def test_a_game_does_not_score_a_battle_without_the_numbers(new_game):
    ran = new_game()("battle sun:30 wu:10 --open --dice 5,4 --no-stand-ins", 2)
    assert "point schedule" in ran.words


def test_a_long_march_takes_only_the_province_where_it_ends(new_game):
    table = new_game()
    table("march kmt kwangtung hunan kiangsi")
    table.holds(control__Hunan=None, control__Kiangsi="kmt")


def test_a_minor_that_loses_nothing_to_a_revolt_is_as_it_was(new_game):
    table = new_game("--scenario 1937")
    charts = own_chart("crt", "roll,regular,guerrilla\n1 to 6,0,0\n")
    table(f"revolt chahar --dice 3,1,6 {charts}")
    table.holds(minors__Chahar=10)


def test_japan_with_no_province_has_none_isolated(new_game):
    table = new_game("--left-out ccp", at=(1929, "operations", 3))
    table.play("next", "set phase production")
    assert "it does not control Kirin" in table("produce japan kirin:1", 3).words


@pytest.mark.parametrize(
    "line", ["convert guerrilla:10 --province hunan", "battle guerrilla:10 kmt:30 hunan --dice 1,6"]
)
def test_a_slip_in_the_guerrillas_strength_leaves_nothing_that_cannot_be_settled(new_game, line):
    table = new_game("--scenario 1937")
    table("guerrillas hunan:1")
    assert "`undo` a slip" in table.warnings(line)
    table("guerrillas hunan:none")
    table.holds(unplaced=0)


def test_bare_factors_beside_guerrillas_ask_whose_they_are(new_game):
    table = new_game("--scenario 1937")
    table("next operations --seed 1")
    assert "write kmt:15 or guerrilla:15" in table("battle japan:40 15 honan", status=2).words


def test_japan_is_told_to_take_a_withdrawal_off_its_card(new_game):  # 17.4
    table = new_game("--scenario 1937")
    table.play("next --turn 1942 --seed 2", "set pool 0")
    words = table("next production --dice 6,1,1,1,1,1 --drawn tsinghai --brief").words
    assert "factors off the armies on its card" in words
