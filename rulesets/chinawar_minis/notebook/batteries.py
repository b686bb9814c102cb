"""A battery on the roster: a line for each gun, and one name that fires them all."""

from chinawar.adjudication import Draft
from chinawar.errors import BadInput
from chinawar_minis.fire.fire import Fire
from chinawar_minis.fire.weapons import ARTILLERY, CANNOT_MOVE, weapons_of
from chinawar_minis.notebook.expanding import check_not_a_target, expand_target
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.terms import Weapon
from chinawar_minis.units.stands import Stands


def _ready(book: Notebook, battery: str) -> list[str]:
    """The likeliest to fire now. If none should, those that are left, of which the game warns."""
    guns, movers = book.battery(battery), book.phase is Phase.MOVING_FIRE
    left = [gun for gun in guns if not book.at_volley(gun).lost]
    fresh = [gun for gun in left if not book.units[gun].fired]
    return [gun for gun in fresh if book.units[gun].moved == movers] or fresh or left or guns


def firing(book: Notebook, fire: Fire) -> list[str]:
    """As many as the line gives crews for."""
    guns = _ready(book, fire.by) if fire.by else []
    return guns[: len(fire.stands.sizes) if fire.stands else 1]


def expand(book: Notebook, draft: Draft[Fire]) -> bool:
    """Fill in a battery's shot, if that is what it is."""
    word, by = str(draft.raw("weapon") or ""), str(draft.raw("by") or "")
    if not (guns := _ready(book, by or word)):
        return False
    records = [book.at_volley(gun) for gun in guns]
    if not by:
        if len(weapons := weapons_of(records[0].unit)) > 1:
            raise BadInput(f"say what kind of guns they are: fire field --by {word}, or mountain")
        draft.expand(weapon=weapons[0], by=word.lower())
    check_not_a_target(book, draft)
    target, weapon = expand_target(book, draft, "at"), draft.value("weapon")
    draft.supply(stands=Stands(tuple(record.unit.figures for record in records)))
    guns = guns[: len(draft.value("stands").sizes)]
    draft.supply(moving=weapon not in CANNOT_MOVE and all(book.units[gun].moved for gun in guns))
    if target and weapon is Weapon.MORTAR:
        draft.supply(target_moving=target.moved)
    is_open = draft.raw("turns_on_target") is None and len(guns) == len(draft.value("stands").sizes)
    if target and weapon in ARTILLERY and is_open:
        aims = [book.before_move.get(gun, book.units[gun]) for gun in guns]
        at = draft.value("at").name
        turns = [aim.turns_at(at, weapon) for aim in aims]
        draft.supply(turns_by_gun=turns if max(turns) > 1 else None)
    return True
