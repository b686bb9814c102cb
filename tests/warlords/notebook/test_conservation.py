"""The cards gain and lose nothing that the rules did not move, and a limit passed is named."""

import random

import pytest


@pytest.fixture
def operating(new_game):
    """The order is KMT, Wu, Chang, Feng, Sun."""
    table = new_game("--roster", at=(1926, "events"))
    table("next operations")
    return table


def test_factors_beyond_full_armies_take_new_ones_which_are_paid_for(new_game):
    table = new_game("--roster", at=(1927, "production"))
    table("set treasury.wu 30")
    assert "1 more army (3.1), for which Wu pays 2 RPs" in table.warnings(
        "produce wu honan:4 hupeh:1"
    )
    table.holds(factors__wu=45, armies__wu=5, treasury__wu=30 - 5 - 2)
    assert not table.warnings("army wu5:5")
    table.holds(armies__wu=5, treasury__wu=23)


def test_an_army_named_after_the_deployment_is_paid_for(new_game):
    table = new_game("--roster")
    assert not table.warnings("army wu1:5 wu5:5")
    table("set year 1927")
    assert "Wu pays 2 RPs (8.3)" in table.warnings("army wu6:6 wu2:4")
    table.holds(armies__wu=6, factors__wu=40, treasury__wu=8)


def test_each_order_goes_to_the_army_named_for_it(new_game):
    table = new_game("--roster")
    table.play("army wu1:2 wu2:8 wu5:10", "set year 1927", "set phase production")
    table("produce wu honan:4 hupeh:1 --named wu1,wu2")
    table.holds(roster__wu1=6, roster__wu2=9)


def test_only_funded_armies_move_and_attack(operating):
    battle = "battle kmt1+kmt2 wu1 --province hupeh --dice 1,1"
    words = operating(battle).words
    assert words.index("KMT has funded nothing") < words.index("wins")
    assert "(11.2)" in operating.warnings("march kmt kwangtung hunan")
    operating.play("undo", "undo", "fund kmt 1")
    assert "too little for 2 armies to attack (11.3)" in operating.warnings(battle)
    operating.play("undo", "fund kmt 1")
    assert not operating.warnings(battle)


def test_an_army_attacks_once_and_is_attacked_once(operating):
    operating.play("fund kmt 3", "battle kmt1 wu1 --province hupeh --dice 1,6")
    second = operating.warnings("battle kmt1 sun1 --province fukien --dice 1,6")
    assert "kmt1 attacked already in this OP Phase" in second
    third = operating.warnings("battle kmt2 wu:5 --province hupeh --dice 1,6")
    assert "Wu in Hupeh has been attacked already" in third
    operating("fund chang 1")
    assert not operating.warnings("battle chang1 wu1 --province hupeh --dice 1,6")


def test_an_army_goes_on_to_a_second_defender_of_the_province(operating):
    operating.play("fund kmt 1", "battle kmt1 wu:2 --then sun:2 --province hupeh --dice 6,1")
    assert "already" not in operating.warnings("battle kmt1 sun:2 --province hupeh --dice 6,1")


def test_the_first_factions_first_line_begins_the_operations(new_game):
    table = new_game(at=(1926, "events"))
    table("next")
    assert "which KMT begins" in table.warnings("fund wu 1")
    assert not table.warnings("fund kmt 1")
    table.holds(phase="operations", phasing=1)
    table("next")
    table.holds(phasing=2)


def test_a_loser_with_nowhere_to_go_disbands(new_game):
    """Kwangtung touches Kwangsi, Hunan, Kiangsi and Fukien."""
    table = new_game("--roster", at=(1926, "operations"))
    battle = "battle sun1+sun2+sun3 kmt1 --province kwangtung --dice 3,1"
    assert "nowhere" not in table(battle).words
    table.play("undo", "control wu kwangsi hunan kiangsi")
    assert "KMT has nowhere to go, so must disband" in (words := table(battle).words)
    assert "`disband kmt1`" in words
    assert "nowhere to go" in table("show").words
    table("retreat kmt kwangtung --leave kwangsi")
    table.holds(trapped=[])
    table.play("undo", "disband kmt1")
    table.holds(trapped=[], armies__kmt=2)


def test_a_guerrilla_army_that_turns_regular_counts_once(new_game):
    table = new_game("--scenario 1937", at=(1937, "operations"))

    def might():
        return next(f for f in table("victory --json").json["inputs"]["factions"] if "ccp" in f)

    table("convert guerrilla:10")  # six provinces have one of 10
    assert might().startswith("ccp:100/")
    table("guerrillas chihli:none")
    table.holds(unplaced=0, factors__ccp=50)
    table("convert ccp:10")
    assert might().startswith("ccp:100/")
    table("guerrillas kansu:10")
    assert might().startswith("ccp:100/")


def test_guerrilla_counters_are_public_and_their_strengths_are_not(new_game):
    table = new_game("--scenario 1937")
    table("guerrillas kiangsi:7+3")
    assert "Kiangsi ?+?" in (seen := table("show kmt").words)
    assert "7+3" not in seen
    assert "Kiangsi 7+3" in table("show ccp").words


def test_the_ccp_deploys_sixty_factors_of_guerrillas(new_game):  # 18.4
    table = new_game("--scenario 1937")
    assert not table.warnings("guerrillas chihli:none hunan:10")
    assert "61 factors, and the CCP deploys 60" in table.warnings("guerrillas fukien:1")


def test_guerrillas_deploy_one_to_a_province_in_1937(new_game):
    table = new_game("--scenario 1937")
    assert "(18.4)" in table.warnings("guerrillas kiangsi:10+10 chihli:none honan:none")
    table("set phase operations")
    assert not table.warnings("guerrillas kiangsi:10+10")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_moves_only_what_the_verdicts_say(new_game, seed):
    table, dice = new_game("--scenario 1937 --roster", at=(1938, "operations")), random.Random(seed)
    table.play("set treasury.kmt 500", "set treasury.ccp 500")

    def cards():
        book = table.game.ledger
        return sum(book.factors.values()) + book.guerrilla_factors, sum(book.treasury.values())

    for _ in range(25):
        book, (factors, rps) = table.game.ledger, cards()
        kmt, japan, ccp = (
            dice.choice([str(name) for name in book.roster if name.faction == faction] or [""])
            for faction in ("kmt", "japan", "ccp")
        )
        band = dice.choice(sorted(book.guerrillas))
        match dice.randrange(6):
            case 0:
                factors -= sum(
                    table.outcome(f"battle {japan} {kmt} --seed {seed}")["losses"].values()
                )
            case 1:
                line = f"battle guerrilla:{book.guerrillas[band][0]} {kmt} --seed {seed}"
                factors -= sum(table.outcome(line)["losses"].values())
            case 2:
                table(f"convert guerrilla:{book.guerrillas[band][0]}")
                rps -= 1
            case 3 if ccp:
                table(f"convert {ccp}")
            case 4:
                table("produce kmt szechwan:3")
                new = table.value("armies.kmt") - book.armies["kmt"]
                factors, rps = factors + 3, rps - 3 - 2 * new
            case 5:
                table("fund kmt 2 --forced 1")
                rps -= 3
        assert cards() == (factors, rps)
