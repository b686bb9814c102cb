"""The names that `chinawar.invasion` offers."""

__all__: list[str] = []
