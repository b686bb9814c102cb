"""The names that `chinawar.warlords` offers."""

__all__: list[str] = []
