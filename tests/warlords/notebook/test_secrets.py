"""What each player may see of a saved game, and be told of."""

import pytest

from chinawar.adjudication import TABLE


@pytest.mark.parametrize(
    ("player", "pool", "unplaced", "armies"),
    [("japan", 12, 0, 9), ("ccp", 0, 5, 4), ("kmt", 0, 0, 14), (TABLE, 0, 0, 0)],
)
def test_strengths_off_the_board_are_their_owners_alone(new_game, player, pool, unplaced, armies):
    war = new_game("--scenario 1937 --roster")
    war.play("set pool 12", "set unplaced 5")
    view = war.game.ledger.seen_by(player)
    assert (view.pool, view.unplaced) == (pool, unplaced)
    assert [name.faction.value for name in view.roster] == [player] * armies


@pytest.mark.parametrize(
    ("command", "inputs", "hearers"),
    [
        ("march", {"faction": "wu"}, ["wu", "sun", "feng", TABLE]),
        ("tax", {"faction": "wu"}, ["wu"]),
        ("bribe", {"payer": "wu", "payee": "sun"}, ["wu", "sun"]),
    ],
)
def test_all_hear_of_the_board_and_only_the_parties_of_money(new_game, command, inputs, hearers):
    book = new_game().game.ledger
    players = ("wu", "sun", "feng", TABLE)
    assert [player for player in players if book.may_hear(player, command, inputs)] == hearers
