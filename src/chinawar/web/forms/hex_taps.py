"""What the taps on a hex map have picked: some pieces, a hex, and so perhaps an order."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from chinawar.matches import HexBoard, Match, Order, Token
from chinawar.web.forms.boards import DONE

MOST_PICKED = 24


class HexTaps:
    """A tap on a stack picks one more of it. A tap on a hex that they can reach picks the order."""

    def __init__(self, match: Match, seat: str, board: HexBoard, fields: Mapping[str, str]) -> None:
        self._match, self._seat = match, seat
        self.is_asked = seat in match.waiting
        label = board.grid.label
        self.stacks = {label(at) if at else "": tokens for at, tokens in board.tokens.items()}
        self.whereabouts = {t.name: at for at, tokens in self.stacks.items() for t in tokens}
        self.ready = [t for ts in self.stacks.values() for t in ts if t.ready and self.is_asked]
        known = {token.name for token in self.ready}
        named = dict.fromkeys(fields.get("piece", "").split()[:MOST_PICKED])
        self.pieces = tuple(name for name in named if name in known)
        self.place, self.line = fields.get("place", ""), fields.get("line", "").strip()
        self.is_amiss = False
        """Whether the last tap was on a hex that is not open to the pieces."""
        if tap := fields.get("tap"):
            self._tap(tap)
        elif self.must_choose and "piece" not in fields:
            self.pieces = self._offered()

    def _offered(self) -> tuple[str, ...]:
        """For a retreat: the first stack, if it can go together, or else one piece that can go."""
        names = [token.name for token in self.ready]
        stack = tuple(n for n in names if self.whereabouts[n] == self.whereabouts[names[0]])
        groups = (stack, *((name,) for name in names)) if names else ()
        return next((group for group in groups if any(o.place for o in self._of(group))), ())

    def _of(self, pieces: Sequence[str]) -> Sequence[Order]:
        return self._match.choices_of(self._seat, *pieces) if self.is_asked else ()

    def _tap(self, place: str) -> None:
        self.place = place
        if self.pieces and any(order.place == place for order in self._of(self.pieces)):
            return
        there = [t.name for t in self.stacks.get(place, ()) if t in self.ready]
        if fresh := [name for name in there if name not in self.pieces]:
            more = (*self.pieces, fresh[0])
            self.pieces, self.place = more if self._of(more) else (fresh[0],), ""
        elif there:
            self.pieces = tuple(name for name in self.pieces if name not in there)
            self.place = "" if self.pieces else place
        elif self.pieces and (like := next((o for o in self._of(self.pieces) if o.place), None)):
            alone = (
                like.line.replace(like.piece, self.pieces[0])
                if like.line.endswith(like.place)
                else like.line
            )
            self.line, self.is_amiss = alone.replace(like.place, place), True  # to be told why not
        else:
            aimed = (order.piece for order in self.loose if order.place == place)
            self.pieces = tuple(next(aimed, "").split())

    @cached_property
    def loose(self) -> Sequence[Order]:
        """The orders that need no piece to be picked."""
        return self._of(())

    @property
    def ending(self) -> Order | None:
        return next((order for order in self.loose if order.line == DONE), None)

    @property
    def must_choose(self) -> bool:
        """Whether play waits on one small decision, such as a retreat."""
        return self.is_asked and not self.ending

    @cached_property
    def orders(self) -> Sequence[Order]:
        return self._of(self.pieces) if self.pieces else self.loose

    @cached_property
    def ways(self) -> dict[str, Order]:
        """The first order for each hex."""
        return {order.place: order for order in reversed(self.orders) if order.place}

    @property
    def here(self) -> list[Order]:
        return [order for order in self.orders if self.place and order.place == self.place]

    @property
    def placeless(self) -> list[Order]:
        """Those that no hex leads to."""
        every = self._match.choices(self._seat) if self.must_choose else self.orders
        return [order for order in every if not order.place and order.line != DONE]

    @cached_property
    def order(self) -> Order | None:
        """The one that only needs confirming. A line that was typed is judged when it is sent."""
        if self.line and self.is_asked:
            known = (*self.here, *self.placeless)
            return next((order for order in known if order.line == self.line), Order(self.line))
        return next(iter(self.here), None)

    def withdraw(self) -> None:
        """The order is not to be offered. A line that was typed is kept, to be mended."""
        self.order = None
        self.line = "" if self.is_amiss else self.line

    @property
    def company(self) -> list[Token]:
        """The pieces with those that are picked; or else those in the hex, or off the map."""
        hexes = dict.fromkeys(self.whereabouts[name] for name in self.pieces) or [self.place]
        return [token for at in hexes for token in self.stacks.get(at, ())]

    def toggled(self, name: str) -> str:
        rest = [other for other in self.pieces if other != name and self.whereabouts[other]]
        if name in self.pieces:
            return " ".join(rest)
        return name if self.must_choose and not self._of([*rest, name]) else " ".join([*rest, name])
