import pytest

from chinawar import IllegalAction, Match
from chinawar.matches import evolve
from chinawar.values import FrozenMap
from chinawar_warlords.match.position import Army, Stage, Task
from chinawar_warlords.notebook.ledger import Alliance
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.terms import Faction


@pytest.fixture
def position():
    """A step in 1930. Armies are as "wu1:10@Honan", and the first in a province holds it."""

    def build(armies, *seats, stage="movement", rps=20, allies=(), minors=(), **more):
        match, pieces, control = Match.new("warlords", seed=0), [], {}
        for text in armies.split():
            name, factors, province = text.replace("@", ":").split(":")
            is_band = name.startswith("ga")
            faction = Faction("ccp" if is_band else name.rstrip("0123456789"))
            pieces.append(Army(name, faction, province, int(factors), is_band))
            if not is_band and province in match._state.control:
                control.setdefault(province, faction)
        seats = tuple(map(Faction, seats))
        factions = tuple(dict.fromkeys(army.faction for army in pieces))
        homes = {f: name for name, f in reversed(control.items()) if f is not Faction.JAPAN}
        state = evolve(
            match._state,
            year=1930,
            phase=Phase.OPERATIONS if stage == "movement" else Phase(stage),
            factions=factions,
            entries=FrozenMap(),
            pieces=tuple(pieces),
            control=FrozenMap(dict.fromkeys(match._state.control) | control),
            capitals=FrozenMap(homes),
            minors=FrozenMap(dict(minors)),
            treasury=FrozenMap(dict.fromkeys(factions, rps)),
            points=FrozenMap({f: 0 for f in factions if f is not Faction.JAPAN}),
            alliances=(Alliance(tuple(map(Faction, allies))),) if allies else (),
            order=(seats,),
            agenda=(Task(Stage(stage), seats), Task(Stage.DIPLOMACY, factions)),
            **more,
        )
        return Match(match._setting, state)

    return build


class Table:
    """A match as the referee sees it. An order is the first awaited seat's, unless one is named."""

    def __init__(self, match):
        self.match, self.waiting = match, match.waiting
        self.seen = seen = match.view("referee").to_json()
        self.step, self.control, self.capitals = seen["step"], seen["control"], seen["capitals"]
        self.points, self.rps = seen["points"], seen["treasury"]
        armies = [army for army in seen["armies"] if army["faction"] != "minor"]
        self.factors = {army["name"]: army["factors"] for army in armies}
        self.at = {army["name"]: army["province"] for army in armies}
        self.minors = dict(match.view("referee").state.minors)

    def __call__(self, line, seat=None, **chance):
        return Table(self.match.play(seat or self.waiting[0], line, **chance))

    def notes(self, verb="", seat=None):
        """The choices that begin so, each with its note."""
        orders = self.match.choices(seat or self.waiting[0])
        return {order.line: order.note for order in orders if order.line.startswith(verb)}

    def lines(self, verb="", seat=None):
        return set(self.notes(verb, seat))

    def any_time(self, seat, verb=""):
        return {order.line for order in self.match.any_time(seat) if order.line.startswith(verb)}

    def reasons(self, line, seat=None):
        with pytest.raises(IllegalAction) as refused:
            self(line, seat)
        return refused.value.reasons

    def refusal(self, line, seat=None):
        """The rules that forbid it."""
        return [reason.rule for reason in self.reasons(line, seat)]

    def told(self, seat="table"):
        return "\n".join(verdict.summary for verdict in self.match.told(seat))

    def outcomes(self, command, seat="referee"):
        """Of the single actions of this kind that the last order set off."""
        return [v.outcome for v in self.match.told(seat) if v.action.command() == command]


@pytest.fixture
def table(position):
    """A `position` with any field changed. Given `before`, one `done` sets those steps off."""

    def lay(
        armies,
        *seats,
        stage="movement",
        rps=20,
        allies=(),
        minors=(),
        before="",
        rulings=(),
        **more,
    ):
        match = position(armies, *seats, stage=stage, rps=rps, allies=allies, minors=minors)
        state = match._state
        if before:
            first, last = Task(Stage.DIPLOMACY, state.agenda[0].seats), state.agenda[-1]
            more["agenda"] = (first, *(Task(Stage(name)) for name in before.split()), last)
        for field in {"points", "treasury", "entries"} & {*more}:
            changes = {Faction(name): number for name, number in more[field].items()}
            more[field] = getattr(state, field) | changes
        match = Match.new("warlords", seed=0, rulings=rulings) if rulings else match
        return Table(Match(match._setting, evolve(state, **more)))

    return lay


@pytest.fixture
def scenario():
    return lambda name, **setup: Table(Match.new("warlords", scenario=name, seed=0, **setup))
