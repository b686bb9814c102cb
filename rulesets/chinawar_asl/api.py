"""The names that `chinawar.asl` offers."""

__all__: list[str] = []
