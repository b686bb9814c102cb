"""A changed copy of a state, quickly: a match makes several for each order."""

from typing import TYPE_CHECKING

import attrs

__all__ = ["evolve"]

if TYPE_CHECKING:
    from attrs import evolve
else:

    def evolve(value, **changes):
        """As attrs's own. For a class with `slots=False` it is quicker, and runs no check."""
        if "__slots__" in type(value).__dict__:
            return attrs.evolve(value, **changes)
        changed = object.__new__(type(value))
        object.__setattr__(changed, "__dict__", value.__dict__ | changes)
        return changed
