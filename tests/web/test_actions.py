"""Forms, asked for and posted with no browser."""

import random
import re
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest

import chinawar
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.games import Game
from chinawar.testing import run
from chinawar.web.rendering import unbroken
from chinawar.web.wording import commands_in

RULESETS = ("ccw", "warlords", "invasion", "minis", "asl")
SETUPS = {"warlords": "--roster", "asl": "--army gmd --vs japanese"}


def typed(server, link, line):
    return server.ask(f"{link}line?{urlencode({'text': line})}")


@pytest.mark.parametrize("name", RULESETS)
def test_every_action_is_submitted_from_its_form_and_agrees_with_the_command_line(
    server, play, name
):
    ruleset, alone = load_ruleset(name), server.link(name)
    play(f"game new {name} g.game {SETUPS.get(name, '')}")
    if name == "warlords":
        play("game next initiative --seed 1 --game g.game")
    missed = []
    for command in sorted(ruleset.commands, key=lambda name: name != "special-option"):
        for line in (f"{command} {example}" for example in ruleset.action(command).examples):
            form = typed(server, alone, line)
            if (
                (answer := form.status == 200 and server.post(form))
                and "verdict" in answer.html
                and answer.status == 200
            ):
                (verdict, *_) = chinawar.run(f"{name} {line} --seed={form.fields['_mark']}")
                assert verdict.files() or " ".join(verdict.summary.split()) in answer.text, line
                break
            form = typed(server, server.link("g.game"), line)
            if form.status == 200 and server.post(form).status == 200:
                assert Game("g.game").entry().record["action"] == command
                break
        else:
            missed.append(command)
    assert missed == (["reveal"] if name == "asl" else [])  # it needs a seal; see below
    assert Game("g.game").verify()


@pytest.mark.parametrize("name", RULESETS)
def test_no_run_of_taps_breaks_a_form(server, play, name):
    play(f"game new {name} g.game {SETUPS.get(name, '')}")
    dice = random.Random(name)
    for command in load_ruleset(name).commands:
        screen = server.ask(f"{server.link(dice.choice([name, 'g.game']))}do/{command}")
        for _ in range(5):
            assert screen.status == 200, screen.address
            screen = server.tap(screen, dice.choice(screen.taps)) if screen.taps else screen
        assert server.post(screen).status in (200, 422), screen.address


def test_a_headline_keeps_each_counter_on_one_line_and_its_text_as_text():
    assert unbroken("<b> 4-4-7") == '&lt;b&gt; <span class="whole">4-4-7</span>'


def test_the_odds_or_the_ban_follow_each_tap(server):
    screen = server.ask(f"{server.link('ccw')}do/attack")
    assert "Choose: Who attacks" in screen.text
    screen = server.tap(screen, "pick side kmt", "pick attacking 4", "pick defending 1-8")
    assert "Aborted by a defection 16.7% 1/6" in screen.text  # 16.3.4
    assert "attack kmt 4 1-8" in screen.text
    screen = server.tap(screen, "flip unsupplied")
    assert "Not allowed 11.4.1.A" in screen.text
    assert server.post(screen).status == 422
    allowed = server.post(server.tap(screen, "set _override agreed at the table"))
    assert "agreed at the table" in allowed.text


@pytest.mark.parametrize(
    ("place", "taps", "line"),
    [
        (
            "ccw/do/attack",
            ["pick side pla", "pick attacking 1-8", "pick attacking 2-10", "drop attacking 0"],
            "attack pla 2-10",
        ),
        (
            "ccw/do/attack",
            ["pick attacking 4", "pick side kmt", "pick defending 1-8", "pick defending none"],
            "attack kmt 4 none",
        ),
        (
            "warlords/do/battle",
            ["pick attacking sun", "digit attacking 3", "digit attacking 0"],
            "battle sun:30",
        ),
        (
            "warlords/do/produce",
            ["pick faction wu", "pick orders honan", "digit orders 4", "end orders +army"],
            "produce wu honan:4+army",
        ),
        (
            "warlords/do/soviets",
            ["pick turn 1/19", "digit turn 4", "digit turn 5"],
            "soviets 1/1945",
        ),
        (
            "asl/do/fire",
            ["pick army red", "pick firers 3-3-7", "pick at 8+1", "end at +wounded"],
            "fire red 3-3-7 --at japanese:8+1+wounded",
        ),
        (
            "minis/do/fire",
            ["pick weapon rifle", "pick range 6", "step range +1"],
            "fire rifle --range 7",
        ),
        (
            "ccw/do/path",
            ["hex 0101", "set _brush 1", "hex 0102", "hex 0103", "hex 0103"],
            "path 0101 0102 --map 7x7",
        ),
        (
            "asl/do/close-combat",
            ["pick attack 3-3-7", "pick attack 9-2", "pick attack hero", "pick defense 4-4-7"],
            "close-combat 5 4 --leader 9-2 --heroes 1 --army gmd --unit 3-3-7",
        ),
        (
            "asl/do/close-combat",
            ["pick attack 3-3-7", "pick attack 9-2", "pick defense 4-4-7", "drop attack 1"],
            "close-combat 3 4 --army gmd --unit 3-3-7",
        ),
        (
            "asl/do/close-combat",
            ["pick attack 9-2", "pick defense 4-4-7"],
            "close-combat 1 4 --army gmd",
        ),
        (
            "minis/do/train-damage",
            ["pick rolls 2", "pick crews 5", "pick crews 3", "pick crews 3"],
            "train-damage 2 --crews 5,3,3",
        ),
        ("asl/do/human-wave", ["pick chain 2"] * 3, "human-wave 2 2 2"),
        (
            "minis/do/morale",
            ["pick unit tank", "end unit +hits3", "end unit +hits5"],
            "morale tank+hits5",
        ),
        (
            "asl/do/path-cost",
            ["pick path open", "pick path open", "pick path woods", "end path +up"],
            "path-cost open open woods+up",
        ),
        (
            "asl/do/ambush",
            ["pick attacker japanese", "end attacker +10-1", "pick defender gmd"],
            "ambush japanese+10-1 gmd",
        ),
        (
            "warlords/do/map",
            ["pick holdings wu", "end holdings :honan", "end holdings +hupeh"],
            "map wu:honan+hupeh",
        ),
    ],
)
def test_taps_write_the_line(server, place, taps, line):
    name, _, page = place.partition("/")
    screen = server.tap(server.ask(server.link(name) + page), *taps)
    assert f"chinawar {name} {line} Read it" in screen.text


def test_a_sketch_is_painted_and_the_answer_drawn_on_it(server):
    screen = server.ask(f"{server.link('ccw')}do/retreat")
    screen = server.tap(screen, "hex 0101", "set _brush 4", "hex 0101", "hex 0101")
    assert screen.fields["kmt"] == "0101:4+4"
    assert screen.html.count('class="answer"') == 3  # a corner, and its two neighbours
    eraser = [tap for tap in screen.taps if tap.startswith("set _brush")][-1]
    assert "kmt" not in server.tap(screen, eraser, "hex 0101").fields


def test_the_pad_takes_the_players_dice(server, play):
    play("game new ccw g.game")
    form = typed(server, server.link("g.game"), "attack kmt 4+3 1+1")
    pad = server.post(form, _real="yes")
    assert "Defection: the KMT throws 1 die" in pad.text
    pad = server.post(server.post(server.post(pad, _key="5"), _back="yes"), _key="2")
    assert Game("g.game").entry().number == 1
    for _ in range(2):  # the last tap comes twice
        server.post(pad, _key="4")
    assert [roll["faces"] for roll in Game("g.game").entry().record["rolls"]] == [[2], [4]]
    assert Game("g.game").entry().number == 2


def test_the_pad_takes_each_face_where_the_rule_needs_them(server):
    pad = server.post(typed(server, server.link("asl"), "fire gmd 8"), _real="yes")
    verdict = server.post(server.post(pad, _key="1"), _key="2")
    assert chinawar.run("asl fire gmd 8 --dice 1,2")[0].summary in verdict.text
    assert server.ask(verdict.address).text == verdict.text


def test_large_odds_are_put_off_and_then_counted(server):
    form = typed(server, server.link("asl"), "fire japanese 16 --at gmd:337,337,8-1 --elr 2")
    assert "Counting the odds" in form.text
    assert "The stack is unharmed" in server.ask(f"{form.address}&_patient=yes").text


def test_what_the_game_supplies_can_be_turned_off(server, play):
    play("game new invasion g.game", "invasion raze b29 hankow --game g.game")
    form = typed(server, server.link("g.game"), "decommunize amoy --distance 1")
    assert "33.3%" in form.text  # 1 or 2, after a razing (15.2)
    assert "50.0%" in server.tap(form, "flip after_razing").text


def test_a_step_under_now_is_a_button(server, play):
    play("game new invasion g.game")
    front = server.ask(server.link("g.game"))
    (offer,) = (link for link in front.links if link.endswith("line?text=setup"))
    assert server.ask(offer).address.endswith("do/setup")


def test_a_secret_stays_out_of_the_address_and_the_table(server, play):
    play("game new asl g.game --army gmd")
    form = server.ask(f"{server.link('g.game')}do/designate?army=gmd&ob=20x337")
    form = server.tap(form, "pick ids Q")
    assert "ids=" not in form.html.partition("<main>")[0]
    (salt,) = set(re.findall(r"--salt (\w+)", server.post(form).text))
    assert salt not in server.ask(server.link("g.game", "table")).text
    form = server.tap(server.ask(f"{server.link('g.game')}do/reveal?army=gmd"), "pick ids Q")
    assert server.post(form, salt=salt).status == 200
    assert Game("g.game").entry().record["action"] == "reveal"


def test_a_chart_is_entered_by_tapping_and_then_every_command_uses_it(server):
    screen = server.ask(f"{server.link('ccw')}chart/kmt-crt")
    assert "AE*" in screen.text
    screen = server.post(server.tap(screen, "0.0"), columns="1 to 1, 3 to 1")
    for _ in range(14):
        screen = server.post(screen, _value="DS")
    assert "row" not in screen.fields
    ran = run("ccw attack kmt 4 1 --dice 1,3")
    assert "Defender surrenders" in ran.words
    assert "Stand-in chart" not in ran.words
    assert "not allowed here" in server.post(server.tap(screen, "0.0"), text="XX").text


def test_a_row_that_the_printed_chart_lacks_is_dropped_by_a_tap(server):
    screen = server.ask(f"{server.link('ccw')}chart/kmt-crt")
    assert "Mine has no row" not in screen.text
    screen = server.post(server.tap(screen, "0.0"), columns="1 to 1, 3 to 1")
    assert ("Mine has no row 7" in screen.text, "is invented" in screen.text) == (True, False)
    for _ in range(2):
        assert "Mine has no row" not in server.post(screen, _drop="7").text


def test_a_ruling_is_switched_for_the_page_and_its_new_games(server):
    link = server.link("ccw")
    server.post(server.ask(f"{link}rulings"), ruling="police-cancel-hq=yes")
    assert "2 against 0.5" in typed(server, link, "attack pla 2 hq+cp").text
    form = server.ask(f"{link}do/game.new")
    assert server.post(form).address == server.post(form).address
    (game,) = Path().glob("*.game")
    assert "police-cancel-hq=yes" in Game(game).rulings


def test_a_game_is_moved_on_corrected_and_undone(server, play):
    play("game new ccw g.game")
    link, game = server.link("g.game"), Game("g.game")
    server.ask(f"{link}do/game.on", server.ask(link).fields)
    assert game.ledger.place().phase == "KMT Movement"
    server.post(server.tap(server.ask(f"{link}values?name=pla-points"), "step 5"))
    assert game.ledger.pla_points == 22
    front = server.ask(link)
    for _ in range(2):
        server.ask(f"{link}undo", front.fields)
    assert (game.ledger.pla_points, game.ledger.place().phase) == (17, "KMT Movement")
    assert "Taken back" in server.ask(f"{link}log").text
    assert "all agree" in server.ask(f"{link}verify").text


def test_the_bar_leads_with_the_chance_of_this_roll(server):
    form = server.ask(f"{server.link('invasion')}do/decommunize?city=shanghai&distance=1")
    assert re.search("<dl><div><dt>[^<]*this turn</dt><dd>50.0%", form.html)


def test_a_form_asks_for_nothing_that_the_game_has_filled_in(server, play):
    play("game new ccw g.game")
    assert "Choose: Defenders" in server.ask(f"{server.link('g.game')}do/attack?attacking=4").text


def test_a_second_army_and_a_sighting_need_no_typing(server, play):
    play("game new minis g.game", "minis enlist wu hawk=aircraft --game g.game")
    link = server.link("g.game")
    assert "Chang" in server.ask(f"{link}do/enlist").text
    play("minis enlist chang wolves=infantry:12 --game g.game")
    spot = server.ask(f"{link}do/spot?height=low")
    server.post(server.tap(spot, next(tap for tap in spot.taps if "wolves" in tap)))
    assert Game("g.game").ledger.units["wolves"].sought
    assert "Figures on each stand" in server.ask(f"{link}do/fire?weapon=wolves").text


def test_a_tray_holds_the_counters_of_the_army_in_play(server, play):
    play("game new asl g.game --army red --vs japanese")
    assert "2-2-8" in server.ask(f"{server.link('g.game')}do/close-combat").text.split("Against")[0]
    taps = server.ask(f"{server.link('ccw')}do/replacements?side=kmt").taps
    assert not [tap for tap in taps if "militia" in tap and "2-10" in tap]


def test_no_salt_is_shown_but_the_one_that_seals(server, play):
    play("game new asl g.game")
    form = server.ask(f"{server.link('g.game')}do/designate?army=gmd&ob=10x337&ids=A")
    assert "Legal: 1 of 1" in form.text
    assert not re.search(r"\b[0-9a-f]{16}\b", form.text)
    sealed = server.post(form)
    salt = re.search(r"the salt, (\w+)", sealed.text)[1]
    assert "cannot be shown again" in sealed.text.partition(salt)[0]
    assert not any(link.endswith("do/reveal") for link in sealed.links)  # which would lose it
    play(f"asl reveal gmd A --salt {salt} --game g.game")


def test_the_cell_that_was_tapped_is_the_first_to_be_entered(server):
    screen = server.tap(server.ask(f"{server.link('ccw')}chart/pla-crt"), "1.2")
    tapped = screen.fields["row"], screen.fields["column"]
    screen = server.post(screen)
    assert (screen.fields["row"], screen.fields["column"], screen.fields["at"]) == (*tapped, "1.2")


def test_the_pla_is_offered_no_tray_of_the_kmts(server):
    taps = server.ask(f"{server.link('ccw')}do/replacements?side=pla&turn=1").text
    assert "KMT's units" not in taps.partition("More inputs")[0]


def test_a_rosters_forms_offer_each_choice_once(server, play):
    play("game new minis g.game", "minis enlist wu guards=infantry:3x4 maxim=hmg --game g.game")
    screen = server.tap(server.ask(f"{server.link('g.game')}do/move"), "pick figures guards")
    assert not [tap for tap in screen.taps if tap.startswith("pick kind")]
    assert server.post(server.tap(screen, "pick figures maxim")).status == 200
    screen = server.ask(f"{server.link('g.game')}do/spot")
    screen = server.tap(screen, "pick height low", "pick target bridge")
    assert "The target is spotted" in screen.text  # Airplanes: from low down it cannot be missed


def test_a_box_stays_while_a_name_of_ones_own_is_typed(server):
    screen = server.ask(f"{server.link('invasion')}do/decommunize?city=s")
    assert re.search(r'<input(?![^>]*hidden)[^>]*name="city"', screen.html)


def test_a_chip_that_awaits_its_number_is_no_error(server):
    screen = server.ask(f"{server.link('warlords')}do/battle")
    screen = server.tap(screen, "pick defending minor", "digit defending 4", "pick attacking kmt")
    assert "Choose: a number for KMT" in screen.text
    assert "cannot read" not in screen.text


def test_a_fraction_has_a_box_however_few_its_whole_values(server):
    page = server.ask(server.link("ccw") + "do/replacements?_more=1").html
    assert re.search(r'<input name="kmt_factors"', page)


def test_going_on_to_an_actions_phase_comes_back_to_its_form(server, play):
    play("game new ccw g.game")
    form = server.ask(server.link("g.game") + "do/attack?side=kmt&attacking=4%2B3&defending=1-8")
    (onward,) = (link for link in form.links if "game.next" in link and "phase=" in link)
    back = server.post(server.ask(onward))
    assert (back.fields["attacking"], "out of sequence" in back.text.lower()) == ("4+3", False)
    assert Game("g.game").ledger.place().phase == "KMT Combat"


def test_going_on_keeps_the_counters_that_were_tapped(server, play):
    play("game new asl g.game --army gmd --vs japanese")
    form = server.ask(server.link("g.game") + "do/close-combat?attack=3-3-7%2B9-2&defense=4-4-7")
    (onward,) = (link for link in form.links if "game.next" in link and "phase=" in link)
    back = server.post(server.ask(onward))
    assert (back.fields["attack"], back.fields.get("leader", "")) == ("3-3-7+9-2", "")


def test_a_year_is_stepped_from_the_middle_of_its_range(server):
    form = server.tap(server.ask(server.link("asl") + "do/no-quarter?_more=yes"), "step year +1")
    assert 1925 < int(form.fields["year"]) < 1940


def test_a_city_that_resisted_is_offered_again_when_it_may_be_tried(server, play):  # 15.1
    def offered():
        taps = server.ask(server.link("g.game") + "do/decommunize").taps
        return {tap.split()[-1].lower() for tap in taps} & {"amoy", "foochow"}

    play("game new invasion g.game")
    play("game next --turn 2 --game g.game")
    play("invasion decommunize amoy foochow:2 --distance 1 --dice 1,6 --game g.game")
    assert offered() == set()
    play("game next --turn 3 --game g.game")
    assert offered() == {"foochow"}


def test_a_form_offers_no_neutral_city_and_asks_a_game_only_for_its_kmt(server, play):  # 3.0, 4.0
    play("game new invasion g.game")
    assert "Macao" not in str(server.ask(server.link("g.game") + "do/raze").taps)
    score = server.ask(server.link("g.game") + "do/score").html
    assert ('name="kmt"' in score, 'name="nukes"' in score) == (True, False)


@pytest.mark.parametrize("name", ["ccw", "warlords", "invasion", "minis", "asl"])
@pytest.mark.parametrize("in_a_game", [False, True])
def test_every_input_has_something_to_tap_or_a_box(server, play, name, in_a_game):
    play(f"game new {name} g.game {SETUPS.get(name, '')}")
    link, bare = server.link("g.game" if in_a_game else name), []
    for command in load_ruleset(name).commands:
        html = server.ask(f"{link}do/{command}?_more=yes").html
        for field, inside in re.findall(r'<fieldset id="ask-(.*?)"(.*?)</fieldset>', html, re.S):
            bare += [] if "<button" in inside or "<input" in inside else [f"{command} {field}"]
    assert bare == []


@pytest.mark.parametrize("place", ["ccw/do/retreat", "invasion/do/supply?side=un&how=sketch"])
def test_a_bare_sketch_asks_for_a_hex_and_names_no_flag(server, place):
    text = server.ask(server.link("ccw").removesuffix("ccw/") + place).text
    assert ("Choose: a hex, with the brush" in text, "--map" in text) == (True, False)


def test_values_that_go_with_a_column_are_said_to_be_kept(server, play):
    play('charts set ccw kmt-crt 1 1-1 DR --columns "1-1 2-1 3-1"')
    screen = server.tap(server.ask(f"{server.link('ccw')}chart/kmt-crt"), "columns")
    assert "went with" not in server.post(screen, columns="1 to 1, 3 to 1").text
    after = server.post(screen, columns="2 to 1, 3 to 1")
    assert (after.status, "1 value of yours went with the columns" in after.text) == (200, True)


def test_a_value_that_we_lack_links_to_its_chart(server):
    form = server.ask(server.link("asl") + "do/fire?army=gmd&firers=LMG")
    assert any(link.endswith("chart/machine-guns") for link in form.links)


def test_a_gun_lost_in_this_phase_keeps_its_chip_for_the_return_shot(server, play):  # Sequence 3
    play("game new minis g.game")
    for line in ("enlist wu krupp=field", "enlist chang ours=mountain:1"):
        play(f"minis {line} --game g.game")
    play("game next stationary --game g.game")
    play("minis fire krupp ours 24 --dice 1,6 --game g.game")
    assert Game("g.game").ledger.units["ours"].lost
    play("minis enlist chang theirs=mountain:3 --game g.game")
    play("minis fire krupp theirs 24 --dice 1,1 --game g.game")
    form = server.ask(server.link("g.game") + "do/fire")
    assert "pick weapon ours" in form.html
    assert "theirs Chang gun 3" in form.text.partition("At whom")[0]
    play("game next moving --game g.game")
    assert "pick weapon ours" not in server.ask(server.link("g.game") + "do/fire").html


def test_a_gun_may_fight_on_beside_its_friends_but_is_not_offered_for_a_charge(server, play):
    play("game new minis g.game")
    for line in ("enlist wu guards=infantry:8 krupp=field", "enlist chang wolves=infantry:8"):
        play(f"minis {line} --game g.game")
    units = "?attacker=guards&defender=wolves"
    assert "with_ krupp" in server.ask(f"{server.link('g.game')}do/melee{units}").html
    assert "pick with_" not in server.ask(f"{server.link('g.game')}do/charge{units}").html


def test_a_tank_offers_its_machine_gun(server, play):
    play("game new minis g.game")
    for line in ("enlist wu tiger=tank", "enlist chang wolves=infantry:8"):
        play(f"minis {line} --game g.game")
    fire = f"{server.link('g.game')}do/fire?at=wolves&range=6&"
    assert "pick weapon vehicle-mg" in server.ask(fire + "_tap=pick+weapon+tiger").html
    chosen = server.ask(fire + "weapon=tiger&by=tiger&_tap=pick+weapon+vehicle-mg")
    assert "fire vehicle-mg" in chosen.html
    assert "The odds" in chosen.text


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("if a town changes hands: capture NAME POINTS --after-combat", ["capture"]),
        ("first, doctrine --change, if the PLA wants Conventional Warfare", ["doctrine"]),
        ("the KMT may attack PLA units", []),
    ],
)
def test_a_step_that_names_an_action_with_its_inputs_is_a_button(text, commands):
    assert commands_in(load_ruleset("ccw"), text) == commands


def test_a_refusal_that_a_ruling_would_lift_links_to_it(server):
    form = server.ask(server.link("invasion") + "do/nuke?units=2")
    assert any(link.endswith("rulings#nuclear-weapons") for link in form.links)


@pytest.mark.parametrize("place", ["g.game", "invasion"])
def test_a_ruling_is_switched_on_and_off_again(server, play, place):
    play("game new invasion g.game")
    for ruling, allowed in (("nuclear-weapons=on", True), ("nuclear-weapons=off", False)):
        server.post(server.ask(server.link(place) + "rulings"), ruling=ruling)
        assert (
            "Not allowed" not in server.ask(server.link(place) + "do/nuke?units=2").text
        ) is allowed


def test_an_empty_box_shows_its_default(server):  # 16.2
    form = server.ask(server.link("warlords") + "do/automatic-victory?_more=yes")
    assert 'placeholder="16"' in form.html
    form = server.ask(server.link("ccw") + "do/attack?side=kmt")
    assert 'value="pick leader 0" class=" known"' in form.html


def test_the_bar_says_when_its_odds_are_those_of_the_first_unit_alone(server):
    form = server.ask(server.link("minis") + "do/move?kind=infantry&figures=8+9")
    assert "The first of 2" in form.text


def test_a_form_for_a_tank_asks_for_no_figures_and_names_no_flag(server):
    form = server.ask(server.link("minis") + "do/move?kind=tank")
    assert "pick figures" not in form.html
    assert "outranks rough" in form.text


def test_a_steps_button_carries_the_flags_that_the_step_gives(server, play):  # 19.4.1.A
    play("game new ccw g.game", "ccw attack pla 2+2+2 none --city 5 --dice 6 --game g.game")
    links = server.ask(server.link("g.game") + "entry/2").links
    assert any(link.endswith("do/capture?after_combat=yes") for link in links)


def test_a_message_points_to_the_control_and_not_to_a_flag(server):
    form = server.ask(server.link("ccw") + "do/attack?side=pla&attacking=2&defending=2&leader=1")
    assert "leave out Leader and Leaders" in " ".join(form.text.split())
    assert '<a href="#ask-leader">' in form.html
    assert 'id="ask-leader"' in form.html
    (folded,) = (link for link in form.links if link.endswith("#ask-leaders"))
    assert 'id="ask-leaders"' in server.ask(folded.partition("#")[0]).html


def test_a_city_typed_as_two_words_is_one_city(server):  # invasion 4.0
    form = server.ask(server.link("invasion") + "do/decommunize?city=Nan+King&distance=1")
    assert ("Nanking" in form.text, "de-Communizing King" in form.text) == (True, False)


def test_a_whole_side_moves_with_one_tap_and_only_what_may_act_is_offered(server, play):
    play("game new minis g.game")
    for line in ("wu guards=infantry:8 riders=cavalry:4 kite=aircraft", "chang wolves=infantry:8"):
        play(f"minis enlist {line} --game g.game")

    def form(command):
        return server.ask(f"{server.link('g.game')}do/{command}")

    assert server.tap(form("move"), "pick side wu").fields["figures"] == "guards riders kite"
    assert [tap for tap in form("flank").taps if " kind " in tap] == ["pick kind riders"]
    strafing = server.tap(form("strafe"), "pick by kite")
    assert [tap for tap in strafing.taps if " at " in tap] == ["pick at wolves"]


def test_only_squads_are_offered_to_deploy_or_throw_smoke(server):  # 18.21: 3-3-7s have no smoke
    def units(command):
        form = server.ask(f"{server.link('asl')}do/{command}?army=gmd")
        return {tap.split()[-1] for tap in form.taps if tap.startswith("pick unit")}

    assert units("smoke") == {"5-3-7", "4-4-7"}
    assert units("deploy") == {"5-3-7", "4-4-7", "3-3-7", "3-3-6"}


def test_a_slip_in_a_line_keeps_the_line_and_the_way_back_to_the_form(server):
    form = server.ask(server.link("ccw") + "do/attack?side=pla&attacking=2%2B2")
    query = urlencode({"text": "atack pla 2+2 3", "_from": form.fields["_from"]})
    mend = server.ask(f"{server.link('ccw')}line?{query}")
    assert "Did you mean attack?" in mend.text
    assert ">atack pla 2+2 3</textarea>" in mend.html
    assert server.ask(mend.links[-1]).fields["attacking"] == "2+2"


def test_a_row_of_a_sheet_is_struck_out_by_tapping(server):
    sheet = server.tap(server.ask(server.link("ccw") + "chart/victory"), "1.1")
    server.post(sheet, _value="no")
    assert "Draw ? no" in server.ask(server.link("ccw") + "chart/victory").text


def test_the_form_warns_of_a_doubtful_reading_as_the_prompt_does(server):
    form = server.ask(server.link("invasion") + "do/decommunize?city=Chang+Kow&distance=1")
    assert "taken as two cities" in form.text


def test_done_saves_a_value_that_was_typed_and_no_list_that_was_only_shown(server):
    sheet = server.link("warlords") + "chart/provinces"
    assert "Anhwei 45 " in server.post(server.ask(f"{sheet}?at=0.0"), text="45", _done="yes").text
    closed = server.post(server.ask(f"{sheet}?at=0.1"), _done="yes")
    assert (closed.status, "Another value" in closed.html) == (200, False)
    listed = server.ask(f"{sheet}?at=0.5")
    assert "Kiangsu*" in server.post(listed, _done="yes").text.split("Chahar")[0]


def test_adding_a_row_that_is_there_or_is_like_one_says_so(server):
    cities = server.ask(server.link("ccw") + "chart/cities")
    assert "there already, as Peking" in server.post(cities, new_row="Beijing").text
    assert "did you mean Harbin" in server.post(cities, new_row="Harbn").text


def test_two_guerrilla_armies_are_tapped_into_one_province(server):  # 14.1
    form = server.ask(server.link("warlords") + "do/place-guerrillas")
    tap = next(tap for tap in form.taps if tap.endswith("provinces kiangsi"))
    assert server.tap(form, tap, tap).fields["provinces"] == "kiangsi kiangsi"


def test_going_on_to_a_phase_shows_what_happened_on_the_way(server, play):
    play("game new warlords g.game")
    told = server.post(
        server.ask(f"{server.link('g.game')}do/game.next?phase=production&_then=aid")
    )
    assert "The revolt of 1926 is in" in told.text
    assert re.search(r'do/aid">Back to the form', told.html)


@pytest.mark.parametrize(
    ("taps", "unit"),
    [
        ("end +heroic; digit 8", "infantry:8+heroic"),
        ("digit 8; end +unreliable; end /; digit 1; digit 2", "infantry:8/12+unreliable"),
    ],
)
def test_a_number_may_be_tapped_after_a_trait(server, taps, unit):
    form = server.tap(server.ask(f"{server.link('minis')}do/charge"), "pick attacker infantry")
    form = server.tap(form, *(tap.replace(" ", " attacker ") for tap in taps.split("; ")))
    assert form.fields["attacker"] == unit


def test_one_unit_of_several_may_be_on_a_road(server):
    query = urlencode({"text": "move units car+road car"})
    form = server.ask(f"{server.link('minis')}line?{query}")
    assert re.findall(r"Average inches\D*(\d+)", form.text)[:2] == ["11", "7"]  # 2d6, +4 on a road


@pytest.mark.parametrize("action", ["tax", "automatic-victory"])
def test_no_provinces_are_filled_in_until_a_faction_is_chosen(server, play, action):
    play("game new warlords g.game --scenario 1916")
    assert "Kweichow, " not in server.ask(f"{server.link('g.game')}do/{action}").text


def test_a_seat_is_told_that_guerrillas_are_secret_and_not_that_there_are_none(server, play):
    play("game new warlords g.game --scenario 1937")
    query = urlencode({"attacking": "kmt:15", "defending": "guerrilla", "province": "anhwei"})
    form = server.ask(f"{server.link('g.game', 'kmt')}do/battle?{query}")
    assert "only the CCP knows" in form.text


@pytest.mark.parametrize(("units", "lines"), [("car tank car", 3), ("car", 0)])
def test_a_sides_move_opens_with_a_line_for_each_unit(server, units, lines):
    told = server.post(
        server.ask(f"{server.link('minis')}do/move?kind=units&figures={quote(units)}")
    )
    glance = told.html.partition('class="glance"')[2].partition("</ul>")[0]
    assert glance.count("<li>") == lines


@pytest.mark.parametrize(("army", "is_offered"), [("red", True), ("gmd", False)])
def test_only_the_reds_are_offered_commissars(server, army, is_offered):  # 18.31
    form = server.ask(f"{server.link('asl')}do/rally?army={army}")
    assert ("pick leader 10-0" in form.taps) is is_offered


def test_a_leader_who_was_read_from_a_line_goes_with_his_counter(server, play):
    play("game new asl g.game --army gmd --vs japanese")
    query = urlencode({"text": "close-combat japanese:447+10-1 337"})
    form = server.ask(f"{server.link('g.game')}line?{query}")
    assert "for the 10-1" in form.text
    assert "for the 10-1" not in server.tap(form, "drop attack 1").text


def test_each_tap_on_the_leaders_form_is_a_whole_answer(server):
    form = server.ask(f"{server.link('ccw')}do/leaders")
    form = server.tap(form, "pick leaders honan=1", "pick leaders shansi=1")
    assert "cannot read" not in form.text


def test_a_verdict_points_to_the_control_and_not_to_a_flag(server, play):  # 19.4.1.A
    play("game new ccw g.game", "ccw capture peking --game g.game")
    form = server.ask(server.link("ccw") + "do/capture?name=peking")
    for verdict in (server.ask(server.link("g.game") + "entry/2"), server.post(form)):
        assert "only an advance earns one ( After combat )" in verdict.text
        (link,) = (link for link in verdict.links if link.endswith("#ask-after_combat"))
        assert 'id="ask-after_combat"' in server.ask(link.partition("#")[0]).html


def test_the_reply_in_hand_to_hand_is_a_button(server, play):  # G1.64
    play("game new asl g.game", "asl close-combat 4 3 --army japanese --phasing --game g.game")
    links = server.ask(server.link("g.game") + "entry/2").links
    assert any(link.endswith("do/close-combat?hand_to_hand=yes") for link in links)


@pytest.mark.parametrize(
    ("query", "counters"),
    [("side=pla", {"1-8", "2-10"}), ("side=kmt", {*"123456", "cp"})],
)
def test_only_counters_that_can_be_rebuilt_are_offered(server, query, counters):  # 19.1, 19.4.2.B
    taps = server.ask(server.link("ccw") + f"do/replacements?{query}").taps
    trays = ("pick units", "pick militia", "pick manchuria", "pick elsewhere")
    assert {tap.split()[-1] for tap in taps if tap.startswith(trays)} == counters


def test_a_narrow_roster_breaks_a_unit_between_its_parts(server, play):
    play("game new minis g.game", "minis enlist wu guards=infantry:3x4+heroic --game g.game")
    assert "infantry:<wbr>3x4/12<wbr>+heroic" in server.ask(server.link("g.game")).html


def test_a_command_is_named_for_every_attacker_and_shows_its_leader(server, play):  # 14.3
    play("game new ccw g.game", "ccw leaders shansi=1 --game g.game")
    form = server.ask(server.link("g.game") + "do/attack?side=kmt&defending=1-8")
    taps = ("pick attacking 4", "pick attacking cp", "pick attacking 3", "end attacking :shansi")
    form = server.tap(form, *taps)
    assert form.fields["attacking"] == "4:shansi+cp+3:shansi"
    assert re.findall(r'value="pick leader (\d)"[^>]*aria-pressed="true"', form.html) == ["1"]


@pytest.mark.parametrize("name", ["ccw", "warlords", "invasion", "minis", "asl"])
def test_no_blank_form_opens_by_saying_what_is_missing(server, play, name):
    play(f"game new {name} g.game {SETUPS.get(name, '')}")
    if name == "minis":
        play("minis enlist wu guards=infantry:3x4 --game g.game")
    link = server.link("g.game")
    forms = {each: server.ask(f"{link}do/{each}").html for each in load_ruleset(name).commands}
    assert [each for each in forms if re.search('"warning">[^<]*missing', forms[each])] == []


def test_ids_that_are_not_one_letter_have_a_box(server):  # 18.6
    for action in ("designate", "reveal"):
        html = server.ask(f"{server.link('asl')}do/{action}").html
        assert "<input" in re.search(r'id="ask-ids"(.*?)</fieldset>', html, re.S)[1]


@pytest.mark.parametrize(("side", "counter"), [("pla", "hq"), ("kmt", "2-10")])
def test_those_who_retreated_into_the_hex_are_the_defenders(server, side, counter):  # 17.3
    taps = server.ask(server.link("ccw") + f"do/attack?side={side}&_more=yes").taps
    assert {f"pick retreated {counter}", f"pick others {counter}"} <= {*taps}


def test_a_new_match_stays_one_when_cleared_and_steps_from_its_last_year(server):  # 18.2
    form = server.ask(server.link("warlords") + "do/game.new?_match=yes&scenario=1916")
    assert server.tap(form, "step last_year -1").fields["last_year"] == "1924"
    assert "pick left_out japan" not in form.taps
    assert re.search('href="([^"]*)">Clear', form.html)[1].endswith("game.new?_match=yes")


@pytest.mark.parametrize(("seat", "is_refused"), [("kmt", False), ("japan", True)])
def test_japans_pool_is_known_only_to_japan(server, play, seat, is_refused):  # 17.4
    play("game new warlords g.game --scenario 1937", "game set pool 2 --reason x --game g.game")
    text = server.ask(server.link("g.game", seat) + "do/produce?faction=japan&orders=korea:5").text
    assert ("pool has only" in text) is is_refused


def test_another_armys_broken_morale_can_be_tapped(server):  # A10.6
    form = server.ask(server.link("asl") + "do/rally?army=other")
    assert server.tap(form, "pick unit 6-6-7", "digit unit 8").fields["unit"] == "6-6-7/8"
    form = server.ask(server.link("asl") + "do/fire?army=red&enemy=other")
    form = server.tap(form, "pick at 2-3-7hs", "end at +broken", "digit at 6")
    assert form.fields["at"] == "other:2-3-7hs/6+broken"
    assert "cannot read" not in server.tap(form, "pick firers 3-3-7").text
