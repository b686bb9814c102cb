"""What every match and simulation does, whatever its game. Warlords stands for any."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from threading import current_thread
from types import SimpleNamespace

import attrs
import pytest

from chinawar import BadInput, FileFailure, IllegalAction, Match
from chinawar.adjudication.setups import TurnCounter
from chinawar.dice.sources import choose_source
from chinawar.games import SavedMatch, matches
from chinawar.matches import (
    MatchRules,
    Order,
    Sample,
    Simulation,
    Thought,
    computer_player,
    evolve,
    random_player,
    simulate,
)
from chinawar.matches.simulation import _Played
from chinawar.matches.umpire import restated
from chinawar.service.orders import hint
from chinawar.testing import check_match, run

SEATS = ("wu", "feng", "sun", "chang")
YEAR = {"scenario": "1916", "last_year": 1916}


class Passive:
    def __init__(self, seed=None):
        self.seed = seed

    def decide(self, view, choices):
        return next((order for order in choices if order.line == "done"), choices[0])


def passed(match, until=lambda match: match.over):
    """The match then, and every face thrown on the way."""
    faces = []
    while not until(match):
        match = match.play(seat := match.waiting[0], Passive().decide(None, match.choices(seat)))
        faces += [roll.faces for verdict in match.verdicts for roll in verdict.rolls]
    return match, faces


@pytest.fixture
def match():
    return Match.new("warlords", seed="a", **YEAR)


def test_a_seed_repeats_the_dice_and_no_seed_does_not():
    def faces(seed):
        return passed(Match.new("warlords", seed=seed, **YEAR))[1]

    assert faces("a") == faces("a") != faces("b")
    assert faces(None) != faces(None)


def test_a_random_player_repeats_itself_only_with_a_seed():
    def picks(seed):
        player = random_player(seed)
        return [player.decide(None, [Order(str(n)) for n in range(100)]) for _ in range(9)]

    assert picks(1) == picks("1") != picks(2)
    assert picks(None) != picks(None)


def test_matches_and_views_are_equal_by_what_they_hold(match):
    same, later = Match.new("warlords", seed="b", **YEAR), match.play("wu", "done")
    assert match == same != later
    assert match.view("wu") == same.view("wu") != match.view("sun")


def test_a_match_that_is_over_has_no_orders(match):
    over, _ = passed(match)
    assert not over.any_time("wu")
    assert not over.choices_of("wu", "wu1")


def test_a_pieces_choices_are_its_own_and_only_for_a_seat_that_is_awaited(match):
    assert {order.piece for order in match.choices_of("wu", "wu1")} == {"wu1"}
    assert not match.play("wu", "done").choices_of("wu", "wu1")


def test_an_order_made_by_hand_is_judged_as_its_line_is(match):
    assert match.play("wu", Order("done")) == match.play("wu", "done")
    with pytest.raises(IllegalAction) as refused:
        match.play("wu", Order("move wu1 honan"))
    assert "done" in refused.value.__notes__[0].partition("may:")[2]


@pytest.mark.parametrize(("times", "error"), [(0, BadInput), (500, IllegalAction), (501, BadInput)])
def test_an_order_is_repeated_from_1_to_500_times(match, times, error):
    assert match.play("wu", "transfer wu1 wu2 1") == match.play("wu", "transfer wu1 wu2")
    with pytest.raises(error):
        match.play("wu", f"transfer wu1 wu2 {times}")


def test_an_order_that_ends_the_seats_turn_cannot_be_repeated(match):
    player = random_player(seed=1)

    def last_loss(seat):
        losses = (order for order in match.choices(seat) if order.line.startswith("lose "))
        return next((loss for loss in losses if seat not in match.play(seat, loss).waiting), None)

    while not (loss := last_loss(seat := match.waiting[0])):
        match = match.play(seat, player.decide(match.view(seat), match.choices(seat)))
    with pytest.raises(IllegalAction, match="only 1 of the 2 times"):
        match.play(seat, f"{loss} 2")


@pytest.mark.parametrize("line", ["done; done", "move wu1 wu2 honan"])
def test_odds_are_of_one_order(match, line):
    with pytest.raises(BadInput, match="one order at a time"):
        match.odds("wu", line)


def test_a_sample_adds_up_wins_lengths_endings_and_means():
    half, sample = Fraction(1, 2), Sample(("a", "b"), ["map"])
    assert (sample.share("a"), sample.interval("a")[0]) == (0, pytest.approx(0))
    sample._add(_Played({"a": Fraction(1)}, "rout", {1: {"Men": {"a": 4}}}))
    assert (sample.share("a"), sample.interval("a")) == (1, pytest.approx((0.2065, 1), abs=1e-4))
    sample._add(_Played({"a": half, "b": half}, "rout", {1: {"Men": {"a": 8}}}))
    sample._add(_Played({"b": Fraction(1)}, "time", {1: {"Men": {"a": 3}}, 2: {"Men": {"a": 7}}}))
    told = sample.to_json()
    assert (told["games"], told["wins"], told["stand_ins"]) == (3, {"a": 1.5, "b": 1.5}, ["map"])
    assert (told["lengths"], told["endings"]) == ({"1": 2, "2": 1}, {"rout": 2, "time": 1})
    assert told["means"] == {"Men": {"a": {1: 5, 2: 7}}}


def test_pairs_that_turn_both_ways_are_chance():
    found = Simulation("s", [Sample(("a", "b"), []) for _ in range(2)])
    for first, second in ["ab", "ba"] * 10:
        found._add([_Played({winner: Fraction(1)}, "", {}) for winner in (first, second)])
    told = found.to_json()
    assert (told["seed"], told["interrupted"], told["beyond_chance"]) == ("s", False, [])
    assert told["versus"]["games"] == told["games"] == 20


def test_one_match_is_a_simulation_with_a_seed_of_its_own_unless_given_one():
    def once(**more):
        return simulate("warlords", 1, players=dict.fromkeys(SEATS, Passive), **YEAR, **more)

    with ThreadPoolExecutor(1) as pool:
        found = once(seed=7, executor=pool)
    assert (found.seed, sum(found.sample.wins.values()), found.sample.lengths) == ("7", 1, {1: 1})
    assert "combat table" in found.sample.stand_ins
    assert once().seed != once().seed


def test_a_million_matches_may_be_asked_for_and_no_more():
    def stop(so_far):
        raise KeyboardInterrupt

    players = dict.fromkeys(SEATS, Passive) | {"chang": "computer"}
    assert simulate("warlords", 10**6, players=players, watch=stop, **YEAR).sample.games == 1
    with pytest.raises(BadInput, match="1,000,000"):
        simulate("warlords", 10**6 + 1, watch=stop, **YEAR)


def test_an_executor_plays_the_matches():
    threads = set()

    def player(seed):
        threads.add(current_thread())
        return Passive()

    with ThreadPoolExecutor(1) as pool:
        simulate("warlords", 1, players=dict.fromkeys(SEATS, player), executor=pool, **YEAR)
    assert threads - {current_thread()}


def test_each_throw_of_a_seeded_match_is_a_new_one():
    match, openings = Match.new("warlords", seed="a", scenario="1916", last_year=1917), []
    while not match.over:
        match = match.play(seat := match.waiting[0], Passive().decide(None, match.choices(seat)))
        openings += [roll.faces for verdict in match.verdicts for roll in verdict.rolls][:1]
    assert len({faces[0] for faces in openings if faces}) > 1


def test_a_list_of_choices_cannot_be_changed_by_whoever_asks(match):
    assert isinstance(match.choices("wu"), tuple)


def test_a_game_with_many_choices_names_its_kinds_of_order():
    match = Match.new("ccw", position={"map": {"size": "3x3"}, "kmt": {"0202": "4-6"}})
    while "Movement" not in match.view("table").state.phase:
        match = match.play(match.waiting[0], "done")
    assert {"move", "done"} <= {*match.verbs("kmt")}
    assert "fortify" not in match.verbs("kmt")


def test_a_refusal_quotes_the_whole_line(match):
    with pytest.raises(IllegalAction, match="'build honan 2' cannot be done now"):
        match.play("wu", "build honan 2")


def test_the_winners_are_named_where_the_ruleset_does_not_name_them(match, monkeypatch):
    kind = type(match.view("wu").state)
    place = kind.place
    end = passed(match)[0]
    assert end.view("wu").place == end.view("wu").state.place()
    assert not end.verdicts[-1].summary.startswith("The game is over (turn")
    monkeypatch.setattr(kind, "place", lambda state: place(state)._replace(note=""))
    assert not match.view("wu").place.note
    end = passed(match)[0]
    assert end.verdicts[-1].summary == str(end.view("wu").place)
    assert end.view("wu").place.note.startswith(f"won by {end.winners[0]}")


def test_a_piece_and_a_seat_are_named_in_any_case(match):
    assert match.choices_of("Wu", "WU1") == match.choices_of("wu", "wu1") != []
    saved = SavedMatch.new("warlords", "s.game", scenario="1916")
    saved.order("Wu", "raise honan")
    assert saved.may_take_back("Wu")


def test_a_seat_that_is_not_waited_for_has_no_verbs():
    match = Match.new("ccw", scenario="manchuria")
    assert (match.verbs("pla"), "done" in match.verbs("kmt")) == ([], True)


@pytest.mark.parametrize(("last", "is_named"), [("?", True), ("40%", False)])
def test_a_chart_is_a_stand_in_until_its_last_gap_is_filled(last, is_named):
    Path("mine/warlords").mkdir(parents=True)
    rows = [f"{roll},40%,{last if roll == 8 else '40%'}" for roll in range(9)]
    Path("mine/warlords/crt.csv").write_text("\n".join(["roll,regular,guerrilla", *rows]))
    named = Match.new("warlords", charts="mine", **YEAR)._stand_ins()
    assert ("combat table" in named) is is_named


def test_left_over_dice_are_the_last_word_unless_the_caller_keeps_the_source(match):
    line = "raise honan; transfer wu3 wu7 1; done"
    warned = [bool(verdict.warnings) for verdict in match.play("wu", line, dice=[3]).told("wu")]
    assert warned == [False, False, False, True]
    kept = match.play("wu", line, dice=choose_source([3]))
    assert not any(verdict.warnings for verdict in kept.verdicts)


def test_a_match_that_says_nothing_more_is_hurried_unless_secret_and_listed_value_by_value(match):
    state = match.view("referee").state
    assert MatchRules.may_hurry(None, state) is False  # it has secrets
    assert MatchRules.may_hurry(None, TurnCounter()) is True
    assert MatchRules.to_json(None, state)["year"] == 1916


def test_an_account_is_of_a_seat_in_any_case_and_says_if_it_is_cut_short(monkeypatch):
    others = dict.fromkeys(SEATS[1:], "computer")
    saved = SavedMatch.new("warlords", "s.game", computers=others, seed=1, **YEAR)
    saved.order("Wu", "done", seed=1)
    assert saved.account("Wu") == saved.account("wu") != []
    assert matches.CUT_SHORT not in saved.account("wu")
    with pytest.raises(BadInput, match="unknown seat"):
        saved.account("nobody")
    monkeypatch.setattr(matches, "RECALLED", 3)
    assert saved.account("wu")[0] == matches.CUT_SHORT


def test_an_order_that_is_taken_back_shows_no_card():
    saved = SavedMatch.new("warlords", "s.game", **YEAR)
    saved.order("wu", "raise honan")
    undone = saved.take_back("wu")
    assert ("raise honan" in undone.summary, "treasury" in repr(undone)) == (True, False)


def test_a_flag_that_the_set_up_lacks_is_bad_input():
    with pytest.raises(BadInput, match="Did you mean scenario"):
        Match.new("warlords", senario="1916")
    with pytest.raises(BadInput, match="Did you mean scenario"):
        SavedMatch.new("warlords", "s.game", senario="1916")


def test_an_order_with_a_capital_can_be_typed(match, monkeypatch):
    rules, played = type(match._setting.rules), []
    monkeypatch.setattr(rules, "choices", lambda *_: [Order("Stand"), Order("done")])
    monkeypatch.setattr(rules, "read", MatchRules.read)
    monkeypatch.setattr(
        rules, "play", lambda _, state, seat, order, __: played.append(order) or state
    )
    Match(match._setting, match._state).play("wu", "Stand")
    assert played == [Order("Stand")]


@pytest.mark.parametrize("slots", [True, False])
def test_any_frozen_class_can_be_changed(slots):
    kind = attrs.make_class("Pair", ["left", "right"], frozen=True, slots=slots)
    assert evolve(kind(1, 2), right=3) == kind(1, 3)


def test_a_simulation_wants_a_way_to_make_a_player():
    with pytest.raises(BadInput, match="a function from a seed"):
        simulate("warlords", games=1, players={"wu": Passive()}, **YEAR)


def test_a_computers_illegal_order_is_not_blamed_on_the_person(monkeypatch):
    saved = SavedMatch.new("warlords", "s.game", **YEAR)
    kind, before = type(computer_player("warlords")), saved.game.entry()
    monkeypatch.setattr(kind, "thoughts", lambda *_: iter([Thought(Order("raise yunnan"), "")]))
    with pytest.raises(FileFailure, match="the computer gave sun an illegal order") as failure:
        saved.hand_over({"sun": "computer"})
    assert ("yunnan" in str(failure.value), saved.game.entry()) == (False, before)


def test_dice_thrown_before_the_computer_fails_can_be_kept(monkeypatch):
    saved = SavedMatch.new("warlords", "s.game", **YEAR)
    for seat in (*SEATS, *SEATS[:-1]):
        saved.order(seat, "done")

    def fail(*_):
        raise FileFailure("no")

    monkeypatch.setattr(matches, "computers_turn", fail)
    with pytest.raises(FileFailure) as failure:
        saved.order(SEATS[-1], "done")  # which sets off the famine
    assert "To keep them: --dice" in failure.value.notes[0]


def test_a_computer_with_no_order_is_named_in_play_and_by_the_kit(monkeypatch, match):
    monkeypatch.setattr(type(computer_player("warlords")), "thoughts", lambda *_: iter(()))
    with pytest.raises(FileFailure, match="gave sun no order"):
        SavedMatch.new("warlords", "s.game", computers={"sun": "easy"}, **YEAR)
    with pytest.raises(FileFailure, match="gave wu no order"):
        check_match(match._setting.conditions.ruleset, [YEAR], matches=0)


def test_an_account_repeats_what_happened_twice_but_not_the_same_reason(monkeypatch):
    saved = SavedMatch.new("warlords", "s.game", computers={"sun": "easy"}, **YEAR)
    texts = ["A sack lands", "A sack lands", "Why: it must", "Why: it must"]
    heard = SimpleNamespace(record={"reports": [{"summary": text} for text in texts]})
    monkeypatch.setattr(matches, "all_heard", lambda *_: [heard])
    assert saved.account("wu") == texts[:3]


@pytest.mark.parametrize(
    ("news", "kept"),
    [
        ("wu1 has 2|wu2 has 2|wu1 has 3|Wu is done", "wu2 has 2|wu1 has 3|Wu is done"),
        ("Wu offers 1 RP|Wu offers 2 RPs", "Wu offers 2 RPs"),
        ("One is placed in 4303|One is placed in 4304",) * 2,
        ("Red lands 1|Red lands 1", "Red lands 1|Red lands 1"),
        ("wu1 has 2|Wu is done|wu1 has 3", "wu1 has 2|Wu is done|wu1 has 3"),
    ],
)
def test_of_a_run_of_counts_the_last_of_each_is_told(news, kept):
    texts = news.split("|")
    assert [t for t, spare in zip(texts, restated(texts), strict=True) if not spare] == kept.split(
        "|"
    )


def test_the_cards_lie_open_only_at_the_end(match):
    assert match.view("table").to_json()["treasury"]["wu"] is None
    assert passed(match)[0].view("table").to_json()["treasury"]["wu"] is not None


def test_a_bots_slips_are_bad_input_and_its_entries_print():
    saved = SavedMatch.new("warlords", "s.game", **YEAR)
    with pytest.raises(BadInput, match="unknown seat"):
        saved.account(None)
    with pytest.raises(BadInput, match="person, computer, easy"):
        saved.hand_over({"wu": "wizard"})
    assert str(saved.hand_over({"wu": "Computer"})) == "The computer (hard) plays wu"


def test_a_simulation_names_the_player_whose_order_is_refused():
    lost = SimpleNamespace(decide=lambda view, choices: Order("raise yunnan"))
    with pytest.raises(IllegalAction) as refusal:
        simulate("warlords", games=1, players={"sun": lambda seed: lost}, **YEAR)
    assert "The player of sun" in refusal.value.notes[-1]


@pytest.mark.parametrize(
    ("line", "is_said"), [("raise honan; raise yunnan", True), ("raise yunnan", False)]
)
def test_a_line_that_fails_part_way_says_that_none_of_it_was_done(match, line, is_said):
    with pytest.raises(IllegalAction) as refusal:
        match.play("wu", line)
    assert ("after `raise honan`. None of the line" in refusal.value.notes[-1]) is is_said


@pytest.mark.parametrize(
    ("number", "offered"),
    [
        (0, ""),
        (2, ", but `go 0` or `go 1` can"),
        (6, "`go 4` or `go 5` can"),
        (7, "`go 4` or 2 more can"),
    ],
)
def test_an_order_refused_for_no_named_rule_is_shown_those_of_its_kind(
    match, monkeypatch, number, offered
):
    rules, orders = type(match._setting.rules), [Order(f"go {n}") for n in range(number)]
    monkeypatch.setattr(rules, "choices", lambda *_: [Order("done"), *orders])
    monkeypatch.setattr(rules, "read", MatchRules.read)
    with pytest.raises(IllegalAction) as refusal:
        Match(match._setting, match._state).play("wu", "go on")
    assert str(refusal.value).endswith(offered or "cannot be done now")


def test_a_hint_in_a_finished_match_says_that_it_is_over():
    with pytest.raises(BadInput, match="the match is over"):
        hint(passed(Match.new("warlords", seed="a", **YEAR))[0], "wu")


def test_a_refused_alliance_names_the_one_that_is_in_its_way():  # Warlords 5.3
    match = Match.new("warlords", seed="a", **YEAR)
    for seat in SEATS:
        match = match.play(seat, "done")
    match = match.play("wu", "ally sun").play("sun", "ally wu")
    with pytest.raises(IllegalAction, match=r"Wu\+Sun are allied"):
        match.play("feng", "ally wu")


def test_the_count_at_a_matchs_end_names_a_winner_and_no_leader(match):
    said = " ".join(verdict.summary for verdict in passed(match)[0].verdicts)
    assert ("wins" in said, "leads" in said) == (True, False)


def test_solo_play_takes_the_seed_of_game_new():
    assert run("play ccw --solo pla --scenario manchuria --seed 5").status == 0


def test_the_prompt_takes_back_several_orders():
    saved = SavedMatch.new("ccw", "m.game", scenario="manchuria")
    first, second = map(str, (saved.match().choices_of("kmt", n)[0] for n in ("m1", "m2")))
    assert run("play m.game", f"{first}\n{second}\nundo 2\n").status == 0
    assert [entry.undone for entry in saved.game.log()[1:3]] == [True, True]


def test_no_notebook_is_begun_that_could_never_be_read(monkeypatch):
    monkeypatch.setattr("chinawar_warlords.RULESET.ledger", None)
    assert "add --match" in run("game new warlords g.game").words
    assert not Path("g.game").exists()
