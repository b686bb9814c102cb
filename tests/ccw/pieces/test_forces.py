"""Picking units out of a stack by a description of them."""

import pytest

from chinawar.errors import BadInput
from chinawar_ccw.pieces.forces import Force


def split(stack, asked):
    left, picked = Force.parse(stack).without(Force.parse(asked))
    return str(left), set(map(str, picked))


@pytest.mark.parametrize(
    ("stack", "asked", "left", "picked"),
    [
        ("4:honan+4:manchuria", "4:northeast", "4:honan", {"4:manchuria"}),
        ("gun:a+gun:b", "gun:b", "4-1-6:a", {"4-1-6:b"}),
        ("4:honan+4", "4", "4:honan", {"4"}),
    ],
)
def test_the_unit_that_is_named_is_the_one_picked(stack, asked, left, picked):
    assert split(stack, asked) == (left, picked)


@pytest.mark.parametrize(("first", "second"), [("4:honan", "4:peking"), ("4-6", "4-3")])
def test_a_bare_strength_does_not_take_a_unit_that_is_asked_for_more_exactly(first, second):
    assert split(f"{first}+{second}", f"4+{first}") == ("none", {first, second})


@pytest.mark.parametrize(("stack", "asked"), [("4:honan", "4:peking"), ("gun:a", "gun:b")])
def test_a_unit_does_not_answer_to_another_name(stack, asked):
    with pytest.raises(BadInput, match="name units that are there"):
        split(stack, asked)


def test_a_force_has_up_to_sixty_units():
    assert Force.parse("+".join("1" * 60)).attack == 60
    with pytest.raises(BadInput, match="limit of 60"):
        Force.parse("+".join("1" * 61))
