import pytest

from chinawar import Match
from chinawar.errors import IllegalAction

_OF_THE_MAP = {"size", "sea", "foreign", "ports", "roads", "rails", "rivers", "lakes", "south"}
_OF_THE_MAP |= {"terrain", "cities", "zones", "labels"}


class Table:
    """A match, played by whoever is waited for."""

    def __init__(self, match):
        self.match, self.said = match, []

    @property
    def state(self):
        return self.match.view("table").state

    @property
    def at(self):
        return dict(self.state.at)

    @property
    def lines(self):
        return [order.line for order in self.match.choices(self.match.waiting[0])]

    def __call__(self, lines, dice=None):
        self.match = self.match.play(self.match.waiting[0], lines, dice=dice)
        self.said = [verdict.summary for verdict in self.match.verdicts]
        return self

    def refusal(self, line):
        """The rules that forbid it."""
        with pytest.raises(IllegalAction) as refused:
            self.match.play(self.match.waiting[0], line)
        return {reason.rule for reason in refused.value.reasons}

    def to(self, phase, turn=None):
        """Everyone passes until then."""
        while not self.match.over and (
            self.state.phase != phase or turn not in (None, self.state.turn)
        ):
            self("done")
        return self


@pytest.fixture
def table():
    """On a clear map of 12 by 10, unless the entries say otherwise."""

    def begun(phase="KMT Movement", rulings=(), charts=None, **entries):
        ground = {"size": "12x10"} | {key: entries.pop(key) for key in _OF_THE_MAP & {*entries}}
        position = {"map": ground, **entries}
        match = Match.new("ccw", seed=0, position=position, rulings=rulings, charts=charts)
        return Table(match).to(phase) if phase else Table(match)

    return begun


@pytest.fixture
def scenario():
    return lambda name="campaign": Table(Match.new("ccw", seed=0, scenario=name))
