"""What a player would be sorry to have overlooked."""

from collections.abc import Iterator

from chinawar.adjudication import Step as Remark
from chinawar.values import counted
from chinawar_ccw.campaign.check import weak_garrisons
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.notebook.ledger import Clock
from chinawar_ccw.pieces.war_zones import garrison_needed
from chinawar_ccw.reinforcements.garrison import Garrison, Headcount
from chinawar_ccw.terms import Side


def starving(look: Survey, *, only_now: bool = False) -> Iterator[Remark]:
    state, fates = look.state, dict[Clock, list[str]]()
    for name, clock in look.starving(look.side).items():
        fates.setdefault(clock, []).append(name)
    for clock, names in fates.items():
        if clock.runs_out_by(state.turn, state.side):
            yield Remark("11.3", f"{look.titles(names)} will starve as this player-turn ends")
        elif not only_now and clock.turn < state.last_turn:
            when = f"as {clock.side.name} turn {clock.turn + 1} ends"
            yield Remark("11.3", f"{look.titles(names)}, with no supply route, will starve {when}")


def garrisons(look: Survey) -> Garrison | None:
    """The count of the zones that are short, if any is."""
    short = tuple(Headcount(zone, n) for zone, n in weak_garrisons(look.board).items())
    state = look.state
    return (
        Garrison(short, penalized=state.penalized, still_short=state.still_short) if short else None
    )


def short_garrisons(look: Survey) -> Iterator[Remark]:
    count = garrisons(look) if look.side is Side.KMT else None
    if count and (outcome := look.referee.peek(count)):
        for each in (each for each in count.headcounts if each.zone in outcome.bases):
            lacking = counted(garrison_needed(each.zone) - each.units, "unit")
            text = f"{each.zone.title()}'s garrison is {lacking} short, which earns the PLA a base"
            yield Remark("19.5.2", text)


def ill_stacked(look: Survey) -> Iterator[tuple[list[str], Remark]]:
    """The fighters of each hex of the side's that breaks a rule, with the first that it breaks."""
    for where, force in sorted(look.board.stacks[look.side].items()):
        for rule, text in look.stacking[look.side].faults(where, force.units)[:1]:
            yield list(look.fighters_in(where)), Remark(rule, f"in {look.place(where)} {text}")
