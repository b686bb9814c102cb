"""Dice and chits after an order, with no dashes."""

import pytest

from chinawar.cli.match_words import with_dice


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("done dice 6 drawn ningsia", "done --dice 6 --drawn ningsia"),
        ("done dice 6 1 --drawn ningsia", "done --dice 6,1 --drawn ningsia"),
        ("done drawn ningsia d 6", "done --drawn ningsia --dice 6"),
        ("dice 6", "dice 6"),
        ("move d 1 north", "move d 1 north"),
        ("declare drawn", "declare drawn"),
    ],
)
def test_dice_and_chits_may_follow_an_order(typed, read):
    assert with_dice(typed.split()) == read.split()
