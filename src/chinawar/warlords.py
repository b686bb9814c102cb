"""Warlords: China in Disarray, 1916-1950."""

from chinawar_warlords.api import *  # noqa: F403
from chinawar_warlords.api import __all__ as __all__
