"""Section 13: one battle, from its declaration to the political track."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, capitalized
from chinawar_warlords.combat import aftermath, casualties
from chinawar_warlords.combat.aftermath import Departures
from chinawar_warlords.combat.casualties import Fight
from chinawar_warlords.dates import Dated
from chinawar_warlords.movement.frontiers import AfterSoviets
from chinawar_warlords.pieces.army_names import ByNamedArmies
from chinawar_warlords.pieces.forces import Force
from chinawar_warlords.provinces.atlas import SOVIET_ZONE, Atlas
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.rulings import GuerrillasExpelGarrison
from chinawar_warlords.tables import ATTACK, TERRAIN
from chinawar_warlords.terms import Faction, Local, Power, Role, Scenario


@frozen(kw_only=True)
class BattleOutcome:
    winner: Role | None
    guerrilla_combat: bool
    attacker_strength: int
    defender_strength: int
    attacker_drm: int
    defender_drm: int
    attacker_losses: int
    defender_losses: int
    losses: FrozenMap[Power, int]
    attackers_left: Force
    defenders_left: Force
    retreats: FrozenMap[Power, int]
    disbands: int
    """A beaten minor warlord's surviving factors."""
    province: str | None
    controller: Power | None
    points: FrozenMap[Faction, int]


class Battle(AfterSoviets[BattleOutcome], ByNamedArmies[BattleOutcome], Dated[BattleOutcome]):
    """Resolve a battle, regular or guerrilla.

    A force is a faction and its factors (sun:30), with + before an ally (kmt:25+wu:8). There are
    also minor:10 and guerrilla:9. To list armies one by one, write feng:10+9.
    """

    examples = (
        "sun:30 wu:10 --open",
        "japan:40 kmt:25+sun:8 --province chekiang",
        "ccp:6+guerrilla:9 minor:10 --rough",
        "kmt:20 guerrilla:9",
    )
    dice_order = "a minor's CER (in regular combat), the attacker's, the defender's"
    usual_options = "province rough open across-mountains then"
    bare_options = "province"

    attacking: Input[Force] = argument("the attacking force")
    defending: Input[Force] = argument("the defending force")
    province: Input[Site | None] = option("where, for its terrain", default=None)
    rough: bool = flag("the province is rough")
    open: bool = flag("the province is open")
    across_mountains: bool = flag("the attackers crossed a mountain border")
    controller: Input[Faction | None] = option(
        "who controls the province, if not the first-named garrison", default=None
    )
    uncontrolled: bool = flag("nobody controls it, as when its holder has just been beaten")
    claimant: Input[Faction | None] = option(
        "the ally who is to take control, if not the larger", default=None
    )
    then: Input[Force] = option(
        "another force there, not allied, to be attacked next", default="none", metavar="FORCE"
    )
    retreated: Input[Force] = option(
        "defenders that retreated there this segment", default="none", metavar="FORCE"
    )
    unfunded: bool = flag("some attacker foraged")
    has_attacked: bool = flag("some attacker has attacked already in this segment, --then aside")
    was_attacked: bool = flag("the defenders were attacked already in this segment")
    guest: bool = flag("the attackers are neither the controller nor its ally")
    engaged: bool = flag("the attackers also have regular enemies to fight there")

    @property
    def guerrilla_combat(self) -> bool:
        return casualties.is_guerrilla_combat(self.attacking, self.defending)

    @property
    def garrison(self) -> list[Power]:
        """The regulars who may hold the province, the likeliest first. A minor has no guests."""
        if Local.MINOR in self.then.owners:
            return [Local.MINOR]
        return [*(self.defending.regulars or self.attacking.regulars), *self.then.regulars]

    @property
    def allied_forces(self) -> list[Force]:
        """Those that take an alliance. Guerrillas may join any faction's defence (14.4)."""
        sides = (self.attacking, self.attacking.owners), (self.defending, self.defending.regulars)
        return [force for force, factions in sides if len(factions) > 1]

    def validate(self) -> None:
        if not (self.attacking and self.defending):
            raise BadInput("a battle needs two forces, as in sun:30 wu:10")
        for owner in (*self.defending.owners, *self.then.owners, *self.retreated.owners):
            if owner in self.attacking.owners:
                raise BadInput(f"{owner.label} is on both sides; take it off one")
        if set(self.then.owners) & set(self.defending.owners):
            raise BadInput("a faction defends as one force; take it out of --then")
        if self.rough and self.open:
            raise BadInput("a province is --rough or --open; give one of them")
        if self.controller and self.uncontrolled:
            raise BadInput("--controller and --uncontrolled disagree; give one of them")
        if self.claimant and self.claimant not in self.attacking.regulars | self.defending.regulars:
            raise BadInput(f"--claimant: {self.claimant.label} has no regulars in this battle")

    def thrower_of(self, purpose: str) -> str:
        forces = {Role.ATTACKER.value: self.attacking, Role.DEFENDER.value: self.defending}
        where = f", in {capitalized(self.province.name)}," if self.province else ""
        return forces[purpose].label + where if purpose in forces else ""

    def adjudicate(self, referee: Referee) -> BattleOutcome:
        self.mind_names(referee)
        self._check_declaration(referee)
        self.doubt_absentees(referee, self.attacking.owners + self.defending.owners)
        province = Atlas(referee).name(self.province) if self.province else None
        if province in SOVIET_ZONE:
            self._check_soviets(referee, province)
        if self.retreated:
            referee.note("13.6", "{} retreated there, and takes no part", self.retreated.label)
        on_games_map = referee.in_game and province  # the game warns if its map disagrees
        if len(self.garrison) > 1 and not (self.controller or self.uncontrolled or on_games_map):
            referee.assume("{} is the controller", self.garrison[0].label)
        ground = self._ground(referee)
        fight = casualties.fight(
            referee, self.attacking, self.defending, ground, not self.in_1916_scenario
        )
        return _settle(referee, self, fight, province)

    def _check_declaration(self, referee: Referee) -> None:
        referee.require(Local.MINOR not in self.attacking.owners, "15.1", "a minor never attacks")
        referee.require(not self.unfunded, "11.2", "an army that foraged cannot attack")
        referee.require(not self.has_attacked, "13.1", "an army attacks only once a segment")
        referee.require(not self.was_attacked, "13.1", "an army is attacked only once a segment")
        for force in (self.attacking, self.defending):
            if len(force.owners) > 1 and Local.MINOR in force.owners:
                cure = "leave out the guerrillas" if force.guerrillas else "see --then"
                referee.forbid("13.1", "a minor has no ally, and fights alone; {}", cure)
            elif force in self.allied_forces and self.scenario is Scenario.WAR_YEARS:
                referee.forbid("18.4", "this scenario has no alliances, so no joint forces")
        if self.then and not self.then.regulars:
            referee.forbid(
                "13.1", "only regulars draw a second attack; guerrillas need other armies"
            )
        if not self.defending.regulars:
            host = self.controller if self.controller not in self.attacking.owners else None
            guest = self.guest or (host and self.scenario is Scenario.WAR_YEARS)  # no allies (18.4)
            referee.require(not guest, "13.1", "only a garrison may attack guerrillas")
            if host and not guest:
                referee.assume("{} is {}'s ally", self.attacking.label, host.label)
            bound = self.engaged or self.then.regulars
            referee.require(not bound, "13.1", "regulars must fight regulars, not guerrillas")

    def _check_soviets(self, referee: Referee, province: str) -> None:
        """Chinese armies that were there already may fight, and guerrillas may turn regular."""
        closed = f"the Soviets have closed {province}"
        if Faction.JAPAN in (*self.attacking.owners, *self.defending.owners, *self.then.owners):
            is_open = province not in self.closed(referee, Faction.JAPAN)
            referee.require(is_open, "9.4", "{} to Japan", closed)
        elif self.soviets_now and self.attacking.regulars and self.defending.regulars:
            if Local.MINOR in self.garrison and Faction.CCP not in self.attacking.regulars:
                referee.forbid("9.4", "{} for this turn", closed)  # a minor has no guests
            elif self.controller not in self.attacking.regulars:
                referee.warn("{} for this turn (9.4); only armies already there may attack", closed)

    def _ground(self, referee: Referee) -> int:
        rough = self.rough
        if not (self.rough or self.open):
            if self.province:
                rough = Atlas(referee).rough(self.province).value
            else:
                referee.assume("open ground")
        features = {"rough": rough, "mountain border": self.across_mountains}
        chart = referee.sheet(TERRAIN)
        return sum(
            referee.modify("13.4", chart.read(row, ATTACK), "to the attacker: {} terrain", row)
            for row, present in features.items()
            if present
        )

    def summarize(self, outcome: BattleOutcome) -> str:
        attacker, defender = self.attacking.label, self.defending.label
        losses = f"{attacker} loses {outcome.attacker_losses}, {defender} loses"
        victor = attacker if outcome.winner is Role.ATTACKER else defender
        result = f"{victor} wins" if outcome.winner else "nobody wins"
        return capitalized(f"{result}: {losses} {outcome.defender_losses}")

    def outlook(self, odds: Odds[BattleOutcome]) -> Iterator[Figure]:
        attacker, defender = capitalized(self.attacking.label), capitalized(self.defending.label)
        yield Figure.chance(f"{attacker} wins", odds.chance(lambda o: o.winner is Role.ATTACKER))
        yield Figure.chance(f"{defender} wins", odds.chance(lambda o: o.winner is Role.DEFENDER))
        yield Figure.average(
            f"{attacker} loses, on average", odds.mean(lambda o: o.attacker_losses)
        )
        yield Figure.average(
            f"{defender} loses, on average", odds.mean(lambda o: o.defender_losses)
        )
        for label, chance in (
            (f"{attacker} is wiped out", odds.chance(lambda o: not o.attackers_left)),
            (f"{defender} is wiped out", odds.chance(lambda o: not o.defenders_left)),
        ):
            if chance:
                yield Figure.chance(label, chance)


def _settle(referee: Referee, battle: Battle, fight: Fight, province: str | None) -> BattleOutcome:
    aftermath.tell_survivors(referee, fight)
    gone = _departures(referee, battle, fight)
    before = _holder(battle)
    after = _next_holder(battle, fight, before, gone)
    if after is not before:
        text = "{} now controls {}"
        referee.now("1.5", text, after.label if after else "nobody", province or "the province")
    elif before and before not in fight.losses:
        referee.note("1.5", "{} took no part, and keeps control", before.label)
    _tell_next_attack(referee, battle, fight, after)
    return BattleOutcome(
        winner=fight.winner,
        guerrilla_combat=battle.guerrilla_combat,
        attacker_strength=fight.attacker.strength,
        defender_strength=fight.defender.strength,
        attacker_drm=fight.attacker.drm,
        defender_drm=fight.defender.drm,
        attacker_losses=fight.attacker.lost,
        defender_losses=fight.defender.lost,
        losses=fight.losses,
        attackers_left=fight.attacker.left,
        defenders_left=fight.defender.left,
        retreats=gone.retreats,
        disbands=gone.disbands,
        province=province,
        controller=after,
        points=aftermath.score(referee, fight, before, after, not battle.guerrilla_combat),
    )


def _departures(referee: Referee, battle: Battle, fight: Fight) -> Departures:
    if fight.winner is None:
        return Departures()
    loser = fight.defender if fight.winner is Role.ATTACKER else fight.attacker
    if loser.left.guerrillas:
        referee.now("14.4", "the beaten guerrillas stay where they are")
    if battle.guerrilla_combat and loser.left.regulars:
        if referee.ruled(GuerrillasExpelGarrison.NO):
            return Departures()
        referee.warn(
            "as written, 13.6 drives out a garrison that loses to guerrillas; "
            "the ruling guerrillas-expel-garrison=no lets it stay"
        )
    if battle.retreated.regulars and loser is fight.defender:
        referee.now("13.6", "{}, which retreated there, retreats again", battle.retreated.label)
    return aftermath.drive_out(referee, loser)


def _holder(battle: Battle) -> Power | None:
    return None if battle.uncontrolled else battle.controller or battle.garrison[0]


def _next_holder(
    battle: Battle, fight: Fight, holder: Power | None, gone: Departures
) -> Power | None:
    staying = fight.attacker.left.regulars | fight.defender.left.regulars
    for owner in gone.retreats:
        del staying[owner]
    if gone.disbands:
        del staying[Local.MINOR]
    fought = battle.attacking.regulars | battle.defending.regulars
    if holder and (holder in staying or holder not in fought):
        return holder
    if battle.then.regulars and _goes_on(fight) and not battle.guerrilla_combat:
        return None  # there is still somebody to beat
    staying = staying or battle.then.regulars
    if battle.claimant in staying:
        return battle.claimant
    return max(staying, key=staying.__getitem__, default=None)


def _goes_on(fight: Fight) -> bool:
    return fight.winner is Role.ATTACKER and bool(fight.attacker.left)


def _tell_next_attack(referee: Referee, battle: Battle, fight: Fight, holder: Power | None) -> None:
    if battle.then and _goes_on(fight):
        if not (referee.in_game and battle.named):  # the game knows which of them are left
            tell_next_battle(referee, battle, fight.attacker.left, holder)
    elif battle.then:
        referee.now("13.1", "the attack on {} does not take place", battle.then.label)


def tell_next_battle(
    referee: Referee, battle: Battle, left: Force, holder: Power | None, forces: str = ""
) -> None:
    """It has the same ground and scenario, so that the line can be typed as it stands."""
    controller = holder if isinstance(holder, Faction) else None
    values = {"province": battle.province, "scenario": battle.scenario, "year": battle.year}
    typed = [f"--{name} {value}" for name, value in values.items() if value]
    flags = {
        "--rough": battle.rough,
        "--open": battle.open,
        "--across-mountains": battle.across_mountains,
        f"--controller {controller}": controller,
        f"--claimant {battle.claimant}": battle.claimant in left.regulars,
        "--uncontrolled": holder is None,
    }
    words = " ".join([*typed, *(flag for flag, given in flags.items() if given)])
    line = f"battle {forces or f'{left} {battle.then}'} {words}"
    referee.now("13.1", "next: {}", line, offer=line)
