"""The Combat Phase: attacks by their exact odds, and the choices that their results leave."""

from chinawar.hexgrid import Hex
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.computer.plan import Idea, Ideas
from chinawar_ccw.match.steps import aftermath, attacks
from chinawar_ccw.match.steps.combat import ASSAULT, HUNT
from chinawar_ccw.match.steps.step import STEPS, Intent
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import MAJOR_CITY, Result, Side

WORTH_WHILE = 0.05


def _gain(outlook: Outlook, intent: Intent, outcome: AttackOutcome) -> float:
    look, where = outlook.look, intent.where
    stays = where in look.board.forts and look.fighters_in(where) and outcome.result is Result.DR
    weakest = min(map(outlook.strength, intent.units))
    lost = max(float(outcome.attacker_loss), weakest) if outcome.attacker_loss else 0
    gain = (float(outcome.defender_loss) - lost) * outlook.factor_worth + len(outcome.hqs_lost)
    if outcome.may_advance and not stays:
        gain += outlook.worth(where) + 0.25 * bool(outlook.turns_left)
    elif outcome.base_destroyed:
        gain += outlook.worth(where)
    driven_out = outcome.result in (Result.AR, Result.AE)
    homes = {look.hex_of[name] for name in intent.units} - look.board.forts
    return gain - driven_out * (0.1 + sum(map(look.ground.points, homes)) / 2)


def combat(outlook: Outlook) -> Ideas:
    """The best odds first, by a rough count. Each is then weighed exactly."""
    look = outlook.look

    def rough_odds(target: Intent) -> float:
        attack = sum(map(outlook.strength, attacks.beside(look, target)))
        return attack / max(outlook.defense(target.where, outlook.enemy), 1)

    targets = sorted(
        (t for t in attacks.targets(look) if rough_odds(t) >= 1), key=rough_odds, reverse=True
    )
    for target in targets:
        intent = attacks.strongest(look, target)
        if (
            intent.units
            and ASSAULT.allows(look, intent)
            and _expected(outlook, intent) > WORTH_WHILE
        ):
            others = (other for other in targets if other is not target and rough_odds(other) >= 2)
            intent = _trimmed(outlook, intent, {n for t in others for n in attacks.beside(look, t)})
            yield Idea(ASSAULT, intent, f"the odds are {ASSAULT.note(look, intent)}", "16.3.3")
    for intent in HUNT.legal(look):
        yield Idea(HUNT, intent, "it blocks the railway")


def _expected(outlook: Outlook, intent: Intent) -> float:
    gains = attacks.odds(outlook.look, intent).by(lambda outcome: _gain(outlook, intent, outcome))
    return sum(gain * float(chance) for gain, chance in gains.items())


def _trimmed(outlook: Outlook, intent: Intent, wanted: set[str]) -> Intent:
    """Units that another attack could use are spared, while the odds stay ample."""
    defense = next(iter(attacks.odds(outlook.look, intent))).defense
    for name in (name for name in reversed(intent.units) if name in wanted):
        rest = tuple(other for other in intent.units if other != name)
        if rest and sum(map(outlook.strength, rest)) >= 5 * defense:
            intent = intent._replace(units=rest)
    return intent


def cheapest(outlook: Outlook) -> Ideas:
    """A loss, or a payment: the weakest unit that settles it, the furthest from the enemy."""
    look, task = outlook.look, outlook.look.state.task
    (verb,) = STEPS[task.stage].verbs

    def price(intent: Intent) -> tuple[bool, bool, float, float]:
        unit, here = look.counters[intent.unit], look.hex_of[intent.unit]
        return unit.is_gun, unit.attack < task.owed, float(unit.attack), outlook.threat(here)

    yield Idea(verb, min(verb.legal(look), key=price), "it is the least loss")


def _refuge(outlook: Outlook, name: str, where: Hex) -> float:
    look = outlook.look
    is_fed = look.lines[outlook.side].supplies(where)
    friends = [*look.board.at(outlook.side, where), look.counters[name]]
    is_ill = bool(look.stacking[outlook.side].faults(where, friends))
    return 4 * is_fed + look.ground.points(where) + outlook.cover(where)[0] - 2 * is_ill


def retreat(outlook: Outlook) -> Ideas:
    look = outlook.look
    for intent in aftermath.STAY.legal(look):
        yield Idea(aftermath.STAY, intent, "the fortress holds")
    verb = STEPS[look.state.task.stage].verbs[0]
    ways = sorted(verb.legal(look), key=lambda i: -_refuge(outlook, i.unit, i.where))
    yield from (Idea(verb, intent, "it is safest there") for intent in ways)


def advance(outlook: Outlook) -> Ideas:
    look = outlook.look
    where = look.ground.hex(look.state.task.hex)
    in_a_base = outlook.side is Side.KMT and where in look.control.base_area
    is_wanted = look.ground.points(where) or in_a_base or where in look.board.forts
    is_first = not look.fighters_in(where)
    for intent in sorted(aftermath.FOLLOW.legal(look), key=lambda i: -outlook.strength(i.unit)):
        name, here = intent.unit, look.hex_of[intent.unit]
        is_alone = set(look.fighters_in(here)) <= {name}
        if not look.counters[name].fights:
            if not look.fighters_in(here):
                yield Idea(aftermath.FOLLOW, intent, "it keeps with its escort")
        elif is_wanted and not (is_alone and _is_needed(outlook, here, where, is_first)):
            yield Idea(aftermath.FOLLOW, intent, "the hex is worth holding")
    yield Idea(aftermath.HOLD, Intent(), "it is better off where it is")


def _is_needed(outlook: Outlook, here: Hex, there: Hex, is_first: bool) -> bool:
    """Whether the last unit of a hex should stay, for its town, its HQ or the way back."""
    look, points = outlook.look, outlook.ground.points
    if points(here) or look.names_in(here, Kind.HQ):
        return not (is_first and points(there) >= min(points(here) or 1, MAJOR_CITY))
    return not is_first and outlook.side is Side.KMT and not points(there)
