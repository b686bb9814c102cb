"""A line typed as a player would say it means the same as the line with every flag."""

import pytest

from chinawar.testing import run


def inputs(line):
    ran = run(f"asl {line} --seed 1 --json")
    assert ran.status == 0, ran.words
    return ran.json["inputs"]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("fire gmd 447 8-1", "fire gmd 447 --leader 8-1"),
        ("fire gmd 447 337 leader 8-1", "fire gmd 447 337 --leader 8-1"),
        ("fire japanese 447+LMG+9-1", "fire japanese 447 LMG --leader 9-1"),
        ("fire gmd 447 +2", "fire gmd 447 --drm +2"),
        ("fire gmd 447 japanese:447", "fire gmd 447 --at japanese:447"),
        ("fire gmd 447 at japanese:447", "fire gmd 447 --at japanese:447"),
        ("fire japanese 447+LMG at gmd:337", "fire japanese 447 LMG --at gmd:337"),
        ("fire japanese 447+LMG leader 9-1", "fire japanese 447 LMG --leader 9-1"),
        ("fire red 337 gmd:337+8-1", "fire red 337 --at gmd:337,8-1"),
        ("stack-check gmd 2x337+8-1+wounded", "stack-check gmd 2x337 8-1+wounded"),
        ("stack-check gmd 337+hero", "stack-check gmd 337 hero"),
        ("stack-check gmd hero+337", "stack-check gmd hero 337"),
        ("close-combat hero 337", "close-combat 1 3 --heroes 1"),
        ("close-combat 447+8-0 337", "close-combat 5 3 --unit 447"),
        ("close-combat 447+6+1 337", "close-combat 5 3 --unit 447"),
        ("close-combat gmd 447+9-1 337", "close-combat 5 3 --army gmd --leader 9-1 --unit 447"),
        ("close-combat 336+337+467 4 army gmd", "close-combat 10 4 --army gmd --unit 337"),
        ("close-combat 447+8-1 4 leader 9-1 unit 337", "close-combat 5 4 --leader 9-1 --unit 337"),
        ("close-combat 448 337+pinned+berserk", "close-combat 4 3"),
        ("close-combat 448 337+broken", "close-combat 4 3 --vs-broken"),
        ("close-combat 448+pinned 337+cx", "close-combat 4 3 --pinned --vs-cx"),
        ("close-combat 448+348+pinned 4", "close-combat 5.5 4"),
        ("close-combat 448+9-2+pinned 4", "close-combat 4.5 4"),
        ("close-combat 448+berserk+8-1 4", "close-combat 5 4 --berserk --leader 8-1"),
        ("morale-check gmd 337+broken", "morale-check gmd 337 --broken"),
        ("close-combat 347 4 army japanese", "close-combat 3 4 --army japanese"),
    ],
)
def test_shorthand(short, long):
    assert inputs(short) == inputs(long)
