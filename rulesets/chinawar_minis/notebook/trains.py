"""What a saved game does about damage to a train."""

from collections.abc import Iterator

from chinawar.adjudication import Draft
from chinawar_minis.notebook.bookkeeping import DECISIVE, Keeper, Roles, Who, train_now
from chinawar_minis.notebook.expanding import fill_train, subject
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.terms import Kind
from chinawar_minis.trains.train_damage import TrainDamage, TrainDamageOutcome
from chinawar_minis.units.unit import Unit


class TrainDamageKeeper(Keeper[TrainDamage, TrainDamageOutcome]):
    def parties(self, damage: TrainDamage) -> tuple[Who, Who]:
        return None, damage.at

    def expand(self, book: Notebook, draft: Draft[TrainDamage]) -> None:
        if name := subject(book, draft, None, "at"):
            fill_train(draft, book.units[name], Unit(Kind.TRAIN), under_fire=True)

    def doubts(self, book: Notebook, damage: TrainDamage, roles: Roles) -> Iterator[str]:
        if roles.target and not book.units[roles.target].train:
            yield f"{roles.target} is no train, so nothing is noted of it"
        trains = [name for name, record in book.units.items() if record.train and not record.lost]
        if trains and not damage.at:
            yield f"this is no train of the roster, so nothing is noted; name one: at {trains[0]}"

    def enter(
        self, book: Notebook, damage: TrainDamage, outcome: TrainDamageOutcome, roles: Roles
    ) -> Notebook:
        if not (roles.target and book.units[roles.target].train and outcome.train_state):
            return book
        return train_now(book, roles.target, damage.train(), outcome.train_state)

    def gain(self, outcome: TrainDamageOutcome) -> int:
        return DECISIVE * outcome.finished - outcome.steam - outcome.crew - outcome.guns
