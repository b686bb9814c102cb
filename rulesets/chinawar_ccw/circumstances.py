"""The rarer things that a referee can state about an attack."""

from chinawar.adjudication import Action, Input, flag, option
from chinawar_ccw.forces import Force
from chinawar_ccw.results import AttackOutcome
from chinawar_ccw.war_zones import Commands, Leader


class Circumstances(Action[AttackOutcome], kw_only=True):
    leaders: Input[tuple[Leader, ...]] = option(
        "each command's leader, where they differ", default=(), metavar="honan=1,..."
    )
    hq_away: Input[Commands] = option("commands whose HQ is in another zone, or all", default=())
    hq_lost: Input[Commands] = option("commands whose HQ is eliminated, or all", default=())
    abandoned: Input[Commands] = option("commands that gave up their zone, or all", default=())
    from_fortress: Input[tuple[str, ...]] = option(
        "the attackers' hexes that are fortresses, or all", default=(), metavar="HEX,..."
    )
    inverted: Input[tuple[str, ...]] = option("guns that fired last turn, or all", default=())
    retreated: Input[Force] = option(
        "units that retreated into the hex this phase", default="none", metavar="FORCE"
    )
    others: Input[Force] = option(
        "units in the hex that defend apart, having no HQ", default="none", metavar="FORCE"
    )
    captured_before: bool = flag("the PLA has taken this city once already")
    ningsia_supply: bool = flag("the attack uses Ningsia's own supply unit")
    across_zones: bool = flag("the KMT attackers stand in more than one war zone")
    across_lake: bool = flag("some attacker is across an all-blue hexside")
    from_sea: bool = flag("some attacker has not landed")
    has_attacked: bool = flag("some attacker has attacked already in this phase")
    was_attacked: bool = flag("the defenders were attacked already in this phase")
