"""What follows a battle and a revolt alike: losses, retreats (13.6) and political points."""

from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, counted
from chinawar_warlords.combat.casualties import Fight, Side
from chinawar_warlords.politics.track import award_or_remind, deeds_of_control
from chinawar_warlords.terms import Deed, Faction, Local, Power, Role


class Departures(NamedTuple):
    """The regular factors that must retreat, and a minor's that must disband."""

    retreats: FrozenMap[Power, int] = FrozenMap()
    disbands: int = 0


def tell_survivors(referee: Referee, fight: Fight) -> None:
    parts = [part for side in (fight.attacker, fight.defender) for part in side.left]
    if parts and (fight.attacker.lost or fight.defender.lost):
        left = ", ".join(f"{part.label} {part.factors}" for part in parts)
        referee.write_down("13.5", "take off the losses, leaving {}", left)
    for side in (fight.attacker, fight.defender):
        if any(len(part.armies) > 1 and side.losses[part.owner] for part in side.force):
            referee.write_down(
                "3.3", "owners choose which armies lose them; an emptied army disbands"
            )
            break


def drive_out(referee: Referee, loser: Side) -> Departures:
    retreats = loser.left.regulars
    if disbands := retreats.pop(Local.MINOR, 0):
        referee.now("15.1", "the minor cannot retreat: disband its {}", counted(disbands, "factor"))
    if retreats:
        who = [owner.label for owner in retreats]
        if loser.left.guerrillas:
            who = ["the beaten regulars"]
        referee.now("13.6", "{} must retreat to an adjacent province, or disband", who)
    return Departures(FrozenMap(retreats), disbands)


def score(
    referee: Referee, fight: Fight, before: Power | None, after: Power | None, battle: bool
) -> FrozenMap[Faction, int]:
    """Points for a change of control from `before` to `after`, and perhaps for the `battle`."""
    deeds: dict[Power, list[Deed]] = {owner: [] for owner in fight.losses}
    if battle and fight.winner:
        for role in Role:
            for owner in fight.side(role).force.owners:
                deeds[owner].append(Deed.BATTLE_WON if role is fight.winner else Deed.BATTLE_LOST)
    for holder, deed in deeds_of_control(before, after):
        deeds.setdefault(holder, []).append(deed)
    points = award_or_remind(referee, deeds)
    if before is not after and not referee.in_game:  # a saved game moves capitals
        if isinstance(before, Faction) and before is not Faction.JAPAN:
            referee.now("17.5", "move {}'s `capital`, if it is there", before.label)
        if after is Faction.CCP:
            referee.now("17.5", "if the CCP has no capital, it goes there: see `place-capital`")
    return points
