"""What a saved game does about battles, revolts and retreats."""

import re
from collections.abc import Container, Iterable

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_warlords.combat.battle import Battle, BattleOutcome, tell_next_battle
from chinawar_warlords.combat.retreat import Retreat, RetreatOutcome
from chinawar_warlords.combat.revolt import Revolt, RevoltOutcome
from chinawar_warlords.economy.tax import Tax
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    check_funded,
    check_names,
    check_strengths,
    expand_forces,
    fill_scenario,
    fill_soviets,
    filled,
    luck_of,
    province_in,
    province_named,
    with_owner,
)
from chinawar_warlords.notebook.entering import accounts, attacks, bands, territory, troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.movement import fill_all_frontiers
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.pieces.forces import Force
from chinawar_warlords.powers.minor import Minor
from chinawar_warlords.provinces.atlas import SOVIET_ZONE
from chinawar_warlords.terms import Faction, Local, Power, Role, armies_for


class BattleKeeper(Keeper[Battle, BattleOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: Battle) -> Iterable[Power | None]:
        return *action.attacking.owners, *action.defending.owners, action.controller

    def begins_op_phase(self, action: Battle, outcome: BattleOutcome) -> bool:
        return True

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return with_owner(book, words, "{}:{}")

    def fill(self, book: Notebook, draft: Draft[Battle]) -> None:
        _check_not_a_province(book, str(draft.raw("defending") or ""))
        fill_scenario(book, draft, draft.value("year"))
        name = province_in(book, draft)
        _fill_owners(book, draft, name)
        expand_forces(book, draft, name, "attacking", "defending", "then", "retreated")
        if name in book.minors:  # only a province's holder may attack guerrillas (13.1)
            draft.supply(defending=f"minor:{book.minors[name]}")
        if name in SOVIET_ZONE:
            fill_soviets(book, draft)
        attacking, defending = draft.value("attacking"), draft.value("defending")
        if not (attacking and defending) or draft.value("uncontrolled"):
            return
        host = draft.value("controller") or book.holder(name)
        if host and not defending.regulars and host not in attacking.owners:
            is_guest = book.ally_of(host) not in attacking.owners
            draft.supply(guest=is_guest, controller=book.control.get(name))
        if not name or draft.value("controller"):
            return
        garrison = list(defending.regulars or attacking.regulars)
        holder, then = book.holder(name), draft.value("then")
        if isinstance(holder, Faction) and garrison[:1] != [holder]:
            draft.supply(controller=holder)
        elif holder is None and Local.MINOR not in (*garrison, *(then.owners if then else ())):
            draft.supply(uncontrolled=True)  # a guest has no province to lose (5.1)

    def check(self, book: Notebook, action: Battle, referee: Referee) -> None:
        check_names(book, action.named, referee)
        _check_allies(book, action, referee)
        _check_segment(book, action, referee)
        forces = action.attacking, action.defending, action.then, action.retreated
        check_strengths(book, referee, action.province, *forces)

    def enter(
        self, book: Notebook, action: Battle, outcome: BattleOutcome, referee: Referee
    ) -> Notebook:
        province = outcome.province
        book = attacks.record(book, action, province or "")
        sides = (
            (action.attacking, outcome.attackers_left),
            (action.defending, outcome.defenders_left),
        )
        for force, left in sides:
            for owner, factors in force.regulars.items():
                loss = factors - left.regulars.get(owner, 0)
                book = _lose(book, referee, owner, loss, force, action.named)
            if loss := force.guerrillas - left.guerrillas:
                (fought,) = (part.armies for part in force if part.guerrilla)
                book = bands.lose(book, referee, province, fought, loss)
        left = outcome.attackers_left
        if action.named and action.then and left and outcome.winner is Role.ATTACKER:
            forces = troops.by_name(book, (left, action.then), action.named)
            tell_next_battle(referee, action, left, outcome.controller, forces)
        book = accounts.score(book, referee, outcome.points)
        if province is None:
            text = "with no --province, control is not entered; see `control --no-points`"
            referee.warn(text)
            return book
        present = [*action.attacking.owners, *action.defending.owners, *action.then.owners]
        _doubt_holder(book, referee, province, [*present, action.controller])
        if action.controller and action.controller not in present:
            text = "if {} has left {}, say who holds it: `control`"
            referee.now("1.5", text, action.controller.label, province)
        book = territory.hand_over(book, referee, {province: holder_after_battle(action, outcome)})
        for loser, factors in outcome.retreats.items():
            if isinstance(loser, Faction):
                book = _mind_retreat(book, referee, action, loser, factors, province)
        return book

    def luck(self, book: Notebook, action: Battle, outcome: BattleOutcome) -> dict[str, int]:
        edge = outcome.defender_losses - outcome.attacker_losses
        attackers, defenders = action.attacking.owners, action.defending.owners
        return luck_of(dict.fromkeys(attackers, edge) | dict.fromkeys(defenders, -edge))


def _fill_owners(book: Notebook, draft: Draft[Battle], province: str) -> None:
    """Bare factors are the operating faction's, or the holder's."""
    holder = book.holder(province)
    owners = {
        "attacking": book.operating[0] if len(book.operating) == 1 else None,
        "defending": None if holder in book.operating else holder,
    }
    for side, owner in owners.items():
        typed = draft.raw(side)
        if owner and isinstance(typed, str) and re.fullmatch(r"\d+(\+\d+)*", typed):
            if side == "defending" and province in book.guerrillas:
                cure = f"write {owner}:{typed} or guerrilla:{typed}"
                raise BadInput(f"{province} has guerrillas too; {cure}").about(side)
            draft.expand(**{side: f"{owner}:{typed}"})


def _check_segment(book: Notebook, battle: Battle, referee: Referee) -> None:
    """A later faction's battle begins its own segment."""
    ours = not book.operating or battle.attacking.owners[0] in book.operating
    if ours:
        attacks.check(book, battle, province_named(book, battle.province), referee)
    earlier = book.attacked_in if ours else ()
    for owner in battle.attacking.owners:
        armies = {name for name in (*earlier, *attacks.attackers(battle)) if name.faction is owner}
        typed = sum(len(part.armies) for part in battle.attacking if part.owner is owner)
        check_funded(book, referee, owner, max(len(armies), typed), "attack")


def _mind_retreat(
    book: Notebook, referee: Referee, battle: Battle, loser: Faction, factors: int, province: str
) -> Notebook:
    """A neighbour may still give leave, so the armies stay on the cards until the table says."""
    retreat = filled(book, Retreat, faction=loser, province=province)
    if not (way := referee.peek(retreat)) or not way.disbands:
        return book
    referee.consult(retreat)
    armies = [str(name) for name in battle.named if name.faction is loser and name in book.roster]
    line = f"disband {' '.join(armies or _in_armies(loser, factors))}"
    referee.tell(
        "13.6", "{} has nowhere to go, so must disband unless it is given leave", loser.label
    )
    referee.now("13.6", "`{}`, or if a neighbour gives leave, `retreat --leave`", line, offer=line)
    return evolve(book, trapped=tuple(dict.fromkeys((*book.trapped, loser))))


def _in_armies(faction: Faction, factors: int) -> list[str]:
    return [
        f"{faction}:{each}"
        for each in troops.spread(factors, armies_for(faction, factors), faction)
    ]


def _check_allies(book: Notebook, battle: Battle, referee: Referee) -> None:
    for force in battle.allied_forces:
        first, second = force.owners
        if book.ally_of(first) is not second:
            referee.warn("the game does not have {} as allies (13.1)", force.label)
    for owner in battle.attacking.owners:
        if (ally := book.ally_of(owner)) in battle.defending.owners:
            text = "they are allies (5.3); enter the betrayal with `break-alliance {} {}`"
            referee.breach(text, owner, ally)


class RevoltKeeper(Keeper[Revolt, RevoltOutcome]):
    belongs = (Phase.REVOLT,)

    def parties(self, action: Revolt) -> Iterable[Power | None]:
        return action.garrison.owners if action.garrison else ()

    def fill(self, book: Notebook, draft: Draft[Revolt]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        draft.supply(province=book.revolt)
        expand_forces(book, draft, province_in(book, draft), "garrison")
        if not (name := province_in(book, draft)):
            return
        if not (holder := book.control[name]):
            draft.supply(garrison=f"minor:{book.minors[name]}" if name in book.minors else "none")
        elif (garrison := draft.value("garrison")) and holder in garrison.owners[1:]:
            # The rule takes the first named to be the controller.
            parts = sorted(garrison, key=lambda part: part.owner is not holder)
            draft.expand(garrison=Force(tuple(parts)))

    def check(self, book: Notebook, action: Revolt, referee: Referee) -> None:
        check_names(book, action.named, referee)
        if Chore.REVOLT in book.done and not book.revolt:
            referee.breach("the game has had its revolt already; this is on top of that")
        check_strengths(book, referee, action.province, action.garrison)

    def enter(
        self, book: Notebook, action: Revolt, outcome: RevoltOutcome, referee: Referee
    ) -> Notebook:
        old = book = book.having_done(Chore.REVOLT)
        if action.garrison is None:
            fight_revolt(book, referee, outcome.province)
            return evolve(book, revolt=outcome.province)
        _doubt_holder(book, referee, outcome.province, action.garrison.regulars)
        for owner, loss in outcome.losses.items():
            book = _lose(book, referee, owner, loss, action.garrison, action.named)
        holder = holder_after_revolt(action.garrison, outcome)
        book = accounts.score(evolve(book, revolt=None), referee, outcome.points)
        book = territory.hand_over(book, referee, {outcome.province: holder})
        return _amend_production(old, book, referee, outcome.province)

    def luck(self, book: Notebook, action: Revolt, outcome: RevoltOutcome) -> dict[str, int]:
        if not outcome.losses:
            return {}
        edge = 2 * outcome.losses[Local.REBELS] - sum(outcome.losses.values())
        return luck_of(dict.fromkeys(outcome.losses, edge))


def fight_revolt(book: Notebook, referee: Referee, province: str) -> None:
    garrison = f" {holder}:FACTORS" if (holder := book.control[province]) else ""
    referee.now("7.2", "fight the revolt: `revolt {}{}`", province.lower(), garrison)


def _amend_production(old: Notebook, book: Notebook, referee: Referee, province: str) -> Notebook:
    """A revolt comes before Production (4.1), so one that is fought late changes what that gave.

    `old` is the game before the revolt, and `book` the game after it.
    """
    if not (old.tax and (faction := old.control[province])):
        return book
    if due := book.maintenance_due.get(faction):
        lost = old.armies.get(faction, 0) - book.armies.get(faction, 0)
        book = evolve(book, maintenance_due=book.maintenance_due | {faction: max(due - lost, 0)})
    if faction in book.tax and book.control[province] is not faction:
        excess = min(_tax(old, referee, faction) - _tax(book, referee, faction), book.tax[faction])
        text = "the revolt comes before tax, so {} gives back {}"
        referee.note("4.1", text, faction.label, counted(excess, "RP"))
        book = evolve(book, tax=book.tax | {faction: book.tax[faction] - excess})
        book = accounts.pay(book, referee, faction, excess)
    if province in book.minors and book.phase not in (Phase.DIPLOMACY, Phase.FAMINE, Phase.REVOLT):
        factors = referee.consult(filled(book, Minor, province=province)).factors
        referee.note("15.3", "with this year's production, the new minor has {}", factors)
        book = evolve(book, minors=book.minors | {province: factors})
    return book


def _tax(book: Notebook, referee: Referee, faction: Faction) -> int:
    return referee.consult(filled(book, Tax, faction=faction)).rps


def _doubt_holder(
    book: Notebook, referee: Referee, province: str, present: Container[object]
) -> None:
    if (holder := book.holder(province)) and holder not in present:
        text = "the game had {} holding {}, and now follows this battle"
        referee.warn(text, holder.label, province)


def holder_after_battle(battle: Battle, outcome: BattleOutcome) -> territory.Holder:
    if not isinstance(outcome.controller, Local):
        return outcome.controller
    return (outcome.defenders_left.regulars | battle.then.regulars).get(Local.MINOR)


def holder_after_revolt(garrison: Force, outcome: RevoltOutcome) -> territory.Holder:
    if not isinstance(outcome.controller, Local):
        return outcome.controller
    survivors = garrison.regulars.get(Local.MINOR, 0) - outcome.losses.get(Local.MINOR, 0)
    return outcome.minor or survivors


def _lose(
    book: Notebook,
    referee: Referee,
    owner: Faction | Local,
    loss: int,
    force: Force,
    named: tuple[ArmyName, ...],
) -> Notebook:
    if not (loss and isinstance(owner, Faction)):
        return book
    (part,) = (part for part in force if part.owner is owner and not part.guerrilla)
    armies = -len(part.armies) if loss == part.factors else 0
    return troops.change_factors(book, referee, owner, -loss, among=named, armies=armies)


class RetreatKeeper(Bookkeeper[Notebook, Retreat, RetreatOutcome]):
    def fill(self, book: Notebook, draft: Draft[Retreat]) -> None:
        fill_all_frontiers(book, draft)
        if draft.value("faction") is Faction.JAPAN:
            draft.supply(lifted=book.evacuated)

    def record(
        self, book: Notebook, action: Retreat, outcome: RetreatOutcome, referee: Referee
    ) -> Notebook:
        return book if outcome.disbands else book.untrapped(action.faction)


def _check_not_a_province(book: Notebook, defending: str) -> None:
    """A province will do for its minor, whose strength the game knows, and for nobody else."""
    if not (name := book.provinces.get(defending)) or name in book.minors:
        return
    if holder := book.control[name]:
        cure = f"give its factors before the province, as in {holder}:10 {defending}"
        raise BadInput(f"{holder.label} holds {name}; {cure}").about("defending")
    raise BadInput(f"nobody holds {name}; `march` takes it, or name who defends").about("defending")
