"""Thousands of orders as one sequence, each made only when it is read."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain
from typing import Any, Generic, TypeVar, overload

from chinawar.matches import Order

T = TypeVar("T", bound=tuple[Any, ...])


class _Lazy(Sequence[Order]):
    def _at(self, index: int) -> Order:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> Order: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Order]: ...
    def __getitem__(self, index: int | slice) -> Order | Sequence[Order]:
        places = range(len(self))[index]
        return self._at(places) if isinstance(places, int) else tuple(map(self._at, places))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class Listed(_Lazy, Generic[T]):
    """One order for each item. A set is put in order first."""

    def __init__(self, items: Collection[T], order: Callable[[T], Order]) -> None:
        self._items, self._order = items, order

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Order]:
        return map(self._order, self._in_order)

    def _at(self, index: int) -> Order:
        return self._order(self._in_order[index])

    @cached_property
    def _in_order(self) -> list[T]:
        return self._items if isinstance(self._items, list) else sorted(self._items)


class Joined(_Lazy):
    def __init__(self, parts: Iterable[Sequence[Order]]) -> None:
        self._unread = parts

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Order]:
        return chain.from_iterable(self._parts)

    def _at(self, index: int) -> Order:
        part = bisect_right(self._starts, index) - 1
        return self._parts[part][index - self._starts[part]]

    @cached_property
    def _parts(self) -> list[Sequence[Order]]:
        return list(self._unread)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(map(len, self._parts))]
