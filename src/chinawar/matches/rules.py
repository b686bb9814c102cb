"""What a ruleset writes to have matches."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from chinawar.adjudication import Action, Draft, Ledger, Ruling, Step
from chinawar.adjudication.ledger import ledger_tables
from chinawar.errors import Reason
from chinawar.matches.boards import Board, HexBoard
from chinawar.matches.orders import Order
from chinawar.matches.umpire import Umpire
from chinawar.pictures import Picture
from chinawar.tables import Table
from chinawar.values import Document
from chinawar.values.plain import to_plain

State = TypeVar("State", bound=Ledger)


class MatchRules(ABC, Generic[State]):
    """Name an instance in the `Ruleset`, as `match="match:RULES"`.

    The state is a `Ledger`, so it is saved and corrected as one. Its `seats` are the players, and
    its `seen_by` is all that one of them may know. No method changes it.
    """

    state: type[State]
    opened_by: ClassVar[Ruling | None] = None
    """The ruling under which there are no secrets."""
    charts: ClassVar[Sequence[Table[Any]]] = ()
    """Those that it is played on, if not all the ruleset's. A simulation names the stand-ins."""
    scenarios: ClassVar[Sequence[str]] = ()
    """Those that are offered for solo play, as the setup's `scenario`."""
    routine: ClassVar[Collection[str]] = ()
    """The rules whose news is left out of a short account."""
    questions: ClassVar[Collection[str]] = ()
    """The single actions that the prompt takes bare. `show PIECE` asks the first."""

    @abstractmethod
    def begin(self, setup: Any, umpire: Umpire) -> State:
        """From the first ledger of a new game, as far as the first decision."""

    @abstractmethod
    def waiting(self, state: State, umpire: Umpire) -> Sequence[str]:
        """The seats that must decide: none, once it is over."""

    @abstractmethod
    def choices(self, state: State, seat: str, umpire: Umpire) -> Sequence[Order]:
        """For a seat that is waited for. Any run of them must come to an end.

        Where they are many, give a sequence that works them out only when it is read, and write
        `order_for` and `choices_of`.
        """

    @abstractmethod
    def play(self, state: State, seat: str, order: Order, umpire: Umpire) -> State:
        """Carry out a legal order, and go on as far as the next decision."""

    @abstractmethod
    def winners(self, state: State) -> Sequence[str]: ...

    def check(self, state: State) -> None:
        """Raise `BadInput` for a state that the rules could not play on, as after a correction."""

    def order_for(self, state: State, seat: str, line: str, umpire: Umpire) -> Order | None:
        """The legal order with this line, with no list. It may be one that they leave out."""
        return None

    @property
    def finds_orders(self) -> bool:
        return type(self).order_for is not MatchRules.order_for

    def choices_of(
        self, state: State, seat: str, pieces: Sequence[str], umpire: Umpire
    ) -> Sequence[Order]:
        """What these pieces may do together; with none, the choices that a map does not show."""
        wanted = " ".join(pieces)
        return [order for order in self.choices(state, seat, umpire) if order.piece == wanted]

    def any_time(self, state: State, seat: str, umpire: Umpire) -> Sequence[Order]:
        """Orders that nobody waits for, such as standing choices."""
        return ()

    def may_hurry(self, state: State) -> bool:
        """Whether a lone choice is made unasked. It must not be where that would show a secret.

        Any dice that it throws are those of the order before it, which may be another seat's.
        """
        return not state.has_secrets

    def reveals(self, before: State, after: State, seat: str) -> bool:
        """Whether an order showed its giver a secret, so that he may not take it back.

        One that ends a step of a game with secrets is taken to, as when sealed bids are opened.
        """
        return before.has_secrets and before.place() != after.place()

    def read(self, view: State, seat: str, words: Sequence[str], umpire: Umpire) -> Sequence[str]:
        """The lines of the orders that typed words stand for, spelt as the choices are."""
        return [" ".join(words).lower()]

    def objections(self, view: State, seat: str, line: str, umpire: Umpire) -> Iterable[Reason]:
        """Why this is not among the choices."""
        return ()

    def verbs(self, view: State, seat: str, umpire: Umpire) -> Iterable[str]:
        """The first words of its orders, for a refusal to name. With none, the choices are read."""
        return ()

    def advice(self, view: State, seat: str, umpire: Umpire) -> Iterable[Step]:
        """What the seat may do now, and why."""
        return ()

    def standing(self, view: State, seat: str, umpire: Umpire) -> Iterable[Step]:
        """What a seat that is not waited for must know: that it is out, say, or the final score.

        The seat may be the table's or the referee's.
        """
        return ()

    def prospects(
        self, view: State, seat: str, order: Order, umpire: Umpire
    ) -> Iterable[tuple[Action[Any], str]]:
        """The actions whose odds tell what an order may come to, each with what it supposes."""
        return ()

    def to_json(self, view: State) -> dict[str, Any]:
        plain: dict[str, Any] = to_plain(view)
        return plain

    def tables(self, view: State, umpire: Umpire) -> Iterable[Picture]:
        return ledger_tables(view)

    def board(self, view: State, umpire: Umpire) -> Board | HexBoard | None:
        return None

    def fill(self, view: State, draft: Draft[Any], umpire: Umpire) -> None:
        """Supply what the board shows to a single action that is asked beside the match."""

    def document(self, view: State) -> Document | None:
        """The board as a file that its players could have typed."""
        return None

    def addressed(self, state: State) -> Iterable[str]:
        """The seats that have had an offer, which they may answer though not waited for."""
        return ()

    def throwers(self, state: State) -> Collection[str]:
        """The seats whose own dice are thrown next, though another's answer may set them off."""
        return ()

    def period(self, state: State) -> int:
        """The year or turn, by which a simulation measures time."""
        return int(state.place().turn)

    def measures(self, state: State) -> Mapping[str, Mapping[str, int]]:
        """What a simulation plots for each period: by its name, and then by seat."""
        return {}

    def stand_ins(self, state: State) -> Iterable[str]:
        """What is invented in it besides its `charts`, such as a map."""
        return ()

    def ending(self, state: State) -> str:
        """How a finished match was decided."""
        return "playing it out"
