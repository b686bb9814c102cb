"""`chinawar.run`, `chinawar.schema`, and questions and errors as data."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import chinawar
from chinawar import BadInput, Game, IllegalAction, Odds, ccw
from chinawar.adjudication import Bookkeeper
from chinawar.adjudication.ledger import bookkeeper_of
from chinawar.service.commands import command_at
from chinawar.service.inquiry import Inquiry
from chinawar.service.questions import RollWanted
from chinawar.service.reading import read
from chinawar.service.requests import Host
from chinawar.testing import run


def test_run_gives_verdicts_or_odds_and_prints_nothing(capsys):
    (verdict,) = chinawar.run("ccw attack kmt 4+3 2 --dice 2,4")
    assert (verdict.outcome.ratio, verdict.inputs["attacking"]) == ("3-1", "4+3")
    assert [v.outcome.inches for v in chinawar.run("minis move infantry 12 9 --dice 1,2,3,4")] == [
        9,
        2,
    ]
    (odds,) = chinawar.run("chinawar roll 2d6 --odds")
    assert isinstance(odds, Odds)
    assert odds.chance(lambda outcome: outcome.total == 7) * 6 == 1
    with pytest.raises(IllegalAction):
        chinawar.run("ccw attack kmt 4 2 --across-lake")
    assert tuple(capsys.readouterr()) == ("", "")


def test_each_of_many_threads_gets_its_own_reply():
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda n: chinawar.run(f"roll 1d6+{n} --dice 1"), range(200))
    assert [verdict.outcome.total for (verdict,) in replies] == list(range(1, 201))


@pytest.mark.parametrize(
    "line",
    [
        "warlords map --out mine.svg",
        "ccw check --position mine.svg",
        "ccw zoc 0101 --map-file=mine.svg",
        "ccw attack kmt 4 2 --game mine.svg",
        "ccw attack kmt 4 2 --charts .",
        "ccw attack kmt 4 2 --ask",
        "ccw attack --help",
        "charts set ccw kmt-crt 1 1-1 DR",
        "game new ccw other.game",
        "sheet ccw mine.svg",
        "play ccw",
        "ccw",
        "",
    ],
)
def test_a_line_cannot_name_a_file_change_a_chart_or_ask(line):
    Path("mine.svg").write_text("mine")
    with pytest.raises(BadInput):
        chinawar.run(line)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("mine.svg", "mine")]


def test_a_picture_is_not_saved_and_does_not_say_that_it_was():
    (verdict,) = chinawar.run("warlords map")
    assert verdict.summary == "Drawn, and not saved to warlords-map.svg"
    assert verdict.files()["warlords-map.svg"].startswith("<svg")
    assert not list(Path().iterdir())
    assert verdict.action.resolve(save=True).summary == "The map is in warlords-map.svg"
    assert Path("warlords-map.svg").exists()


def test_run_uses_only_the_game_and_the_charts_that_it_is_given(monkeypatch):
    game = Game.new("ccw", "our.game")
    monkeypatch.setenv("CHINAWAR_GAME", "our.game")
    monkeypatch.setenv("CHINAWAR_CHARTS", "mine")
    run("charts set ccw pla-crt --columns '1-1 2-1' 1 2-1 DS")
    line = "attack pla 2+2 2 --dice 1"
    assert chinawar.run(f"ccw {line}")[0].charts[0].source == "stand-in"
    assert len(game.log()) == 1
    assert chinawar.run(line, game="our.game", charts="mine")[0].outcome.result == "DS"
    chinawar.run("roll 1d6", game="our.game")
    assert [entry.line for entry in game.log()][1:] == ["attack pla 2+2 2"]


def test_the_bot_answers_each_line():
    bot = Path(__file__).parents[2] / "examples" / "bot.py"
    typed = "roll 2d6 --dice 3,4\nccw atack\n"
    said = subprocess.run([sys.executable, bot], input=typed, text=True, capture_output=True).stdout
    assert said.startswith("7\n")
    assert "Did you mean attack?" in said


def test_the_schema_is_what_the_command_prints_and_refuses_a_wrong_verdict():
    assert run("schema ccw").json == chinawar.schema("ccw")
    ((name, attack),) = run("schema ccw Attack").json["actions"].items()
    verdict = run("ccw attack kmt 4+3 2 --json").json
    inputs, outcome = (Draft202012Validator(attack[part]) for part in ("inputs", "outcome"))
    assert name == "attack"
    assert inputs.is_valid(verdict["inputs"])
    assert outcome.is_valid(verdict["outcome"])
    for wrong in ({"side": "japan"}, {"city": 6}, {"base": "yes"}, {"bsae": True}):
        assert not inputs.is_valid(verdict["inputs"] | wrong)
    assert not outcome.is_valid(verdict["outcome"] | {"result": "XX"})
    assert not outcome.is_valid({})


@pytest.mark.parametrize(
    ("line", "inputs"),
    [("kmt 4 2 --city 9", ("city",)), ("", ("side",)), ("kmt 4 2 --others 3", ("others",))],
)
def test_an_error_names_its_input(line, inputs):
    with pytest.raises(BadInput) as caught:
        chinawar.run(f"ccw attack {line}")
    assert caught.value.inputs == inputs


def test_a_question_is_a_value_and_asking_again_rolls_nothing_again():
    inquiry = Inquiry(
        read(command_at(["minis", "move"]), ["infantry", "12", "9", "--ask"], Host(at_home=True))
    )
    first = inquiry.attempt()
    assert isinstance(first, RollWanted)
    assert first.throw.number == 2
    assert inquiry.attempt() == first
    inquiry.answer(first, "")
    inquiry.answer(inquiry.attempt(), "7")
    verdicts = inquiry.attempt()
    assert verdicts[1].outcome.inches == 2
    assert inquiry.attempt() == verdicts


def test_a_step_offers_its_line():
    game = Game.new("ccw", "our.game")
    (verdict,) = chinawar.run("garrison honan=2", game=game.path)
    assert [offer.line for offer in verdict.offers] == ["new-base honan"]
    assert verdict.offers[0].step in verdict.now


def test_a_bookkeeper_cannot_supply_an_input_that_the_action_lacks(monkeypatch):
    from chinawar_ccw.notebook.combat import AttackKeeper

    monkeypatch.setattr(AttackKeeper, "fill", lambda self, book, draft: draft.supply(hq_lsot="all"))
    with pytest.raises(TypeError, match="hq_lsot"):
        Game.new("ccw", "our.game").play(chinawar.ccw.Attack("kmt", 4, 2))


def test_a_game_supplies_arguments_and_is_told_what_was_typed():
    ccw, game = chinawar.ccw, Game.new("ccw", "our.game")
    game.play(ccw.Leaders(["honan=1"]))
    attack = ccw.Attack("kmt", "4:honan", 2)
    assert game.play(attack, dice=[1, 1]).outcome.drm == 1
    assert game.play(attack, inputs={"leader": 0}, dice=[1, 1]).outcome.drm == 0
    assert game.play(attack, without="leaders", dice=[1, 1]).outcome.drm == 0
    assert game.play(ccw.Victory).inputs["points"] == 17
    assert game.ledger_as(ccw.Notebook).leaders[ccw.Zone.HONAN] == 1
    assert f"{game.show()}\n" == run("game show --game our.game").out
    assert game.export(form="html") == run("game export --format html --game our.game").out


def test_a_strangers_flag_is_refused_by_name_though_it_has_no_dashes():
    with pytest.raises(BadInput, match="--ask cannot be used here"):
        chinawar.run("ccw attack kmt 4 2 ask")


@pytest.mark.parametrize("line", ["ccw attack kmt 4 2", "ccw attack kmt 4 2 dice 24"])
def test_an_action_beside_another_rulesets_notebook_is_told_so(line):
    chinawar.Game.new("warlords", "w.game")
    with pytest.raises(BadInput, match="is a game of warlords, not of ccw"):
        chinawar.run(line, game="w.game")


def test_a_bare_flag_that_lacks_its_value_is_named():
    with pytest.raises(BadInput, match="--leader needs a value"):
        chinawar.run("ccw attack kmt 4+3 2 leader")


@pytest.mark.parametrize("flags", ["leader 1 leader 0", "--leader 1 leader 0 dice 34"])
def test_a_bare_flag_that_is_given_twice_is_named(flags):
    with pytest.raises(BadInput, match="--leader is given more than once"):
        chinawar.run(f"ccw attack kmt 4 2 {flags}")


@pytest.mark.parametrize("ending", ["dice 24", "odds"])
def test_a_bot_prints_a_brief_line_briefly(ending):
    line = f"ccw attack kmt 4+3 2 {ending}"
    (full,), (brief,) = chinawar.run(line), chinawar.run(f"{line} brief")
    assert ("16.3.3" in str(full), "16.3.3" in str(brief)) == (True, False)
    assert "Stand-in" in str(brief)


def test_the_odds_of_a_map_claim_no_file():
    assert ".svg" not in run("warlords map --scenario 1926 --odds").out


@pytest.mark.parametrize(
    ("line", "words"), [("help", "ccw, invasion"), ("ccw attack --help", "like `attack kmt 4")]
)
def test_a_chat_that_asks_for_help_is_shown_what_to_type(line, words):
    with pytest.raises(BadInput, match=words):
        chinawar.run(line)


def test_a_ledger_that_lists_no_phases_goes_on_a_step_at_a_time(monkeypatch):
    game = Game.new("ccw", "g.game")
    monkeypatch.setattr(type(game.ledger), "phases", {})
    assert game.next().outcome.phase == "KMT Movement"


@pytest.mark.parametrize("force", ["4x", "4,3"])
def test_a_slip_in_a_force_is_named_though_the_side_is_a_flag_too(force):
    with pytest.raises(BadInput, match=f"cannot read '{force}' as a unit"):
        chinawar.run(f"attack kmt {force} 2", game=Game.new("ccw", "g.game"))


def test_an_input_that_implies_a_ruling_warns_where_the_other_was_chosen():
    line = "invasion score nukes 1"
    assert not chinawar.run(line)[0].warnings
    assert (
        "nuclear-weapons=off" in chinawar.run(f"{line} ruling nuclear-weapons=off")[0].warnings[0]
    )


@pytest.mark.parametrize(
    ("own_dice", "advice"),
    [(True, "To keep them: --dice"), (False, "The referee can enter them again")],
)
def test_dice_are_given_back_when_the_game_cannot_hold_their_result(monkeypatch, own_dice, advice):
    def too_large(*_):
        raise BadInput("it is too high")

    game = Game.new("ccw", "g.game")
    monkeypatch.setattr("chinawar.games.judging.state_of", too_large)
    with pytest.raises(BadInput) as failure:
        chinawar.run("attack pla 4 2", game=game, own_dice=own_dice)
    assert advice in failure.value.notes[0]


def test_a_bookkeepers_phases_must_be_a_method():
    with pytest.raises(TypeError, match="must be a method"):
        type("Keeper", (Bookkeeper,), {"phases": ("day",)})


@pytest.mark.parametrize(
    ("method", "slip", "words"),
    [("record", None, "record must return the ledger"), ("phases", "day", "must give a list")],
)
def test_a_slip_in_a_bookkeeper_is_named(monkeypatch, method, slip, words):
    game = Game.new("ccw", "g.game")
    monkeypatch.setattr(type(bookkeeper_of(game.ledger, ccw.Attack)), method, lambda *_: slip)
    with pytest.raises(TypeError, match=words):
        chinawar.run("attack pla 4 2", game=game)


@pytest.mark.parametrize(
    "chosen", ["dice 66", "--dice=6,6", "seed lucky", "--seed ''", "no-stand-ins"]
)
def test_a_bot_may_keep_the_dice_to_itself(chosen):
    with pytest.raises(BadInput, match="thrown for you"):
        chinawar.run(f"ccw attack kmt 4 2 {chosen}", own_dice=False)
    assert chinawar.run("ccw attack kmt 4 2", own_dice=False)[0].rolls


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("asl to-hit infantry range 8 dice 3,3", "no place for 'range'."),
        ("invasion us-losses steps 2", "no place for 'steps'."),
        ("invasion us-losses 2 3", "no place for '3'."),
        ("ccw attack pla target 0303 map 6x6 kmt 0303:3 pla 0302", "name the hexes"),
        ("asl to-hit infantry --range 8", "RANGE takes no flag"),
        ("warlords battle kmt:25 wu:18 open d 66", "mean `battle kmt:25 wu:18 --open --dice 66`"),
    ],
)
def test_the_word_that_is_one_too_many_is_the_one_blamed(line, words):
    with pytest.raises(BadInput, match=words):
        chinawar.run(line)


def test_a_chart_that_only_we_have_written_is_not_backed_up():
    for column in ("move cost", "defense times"):
        run(["charts", "set", "ccw", "terrain", "paddy", column, "2", "--add", "--charts", "mine"])
    assert [path.name for path in Path("mine/ccw").glob("terrain*")] == ["terrain.csv"]


def test_run_counts_hexes_with_a_game_or_without():
    game = Game.new("ccw", "our.game")
    for path in (None, game.path):
        (verdict,) = chinawar.run("hex distance 0101 0104", game=path)
        assert verdict.outcome.distance == 3
    assert len(game.log()) == 1
