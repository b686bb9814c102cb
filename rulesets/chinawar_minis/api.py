"""The names that `chinawar.minis` offers."""

__all__: list[str] = []
