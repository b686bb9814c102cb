"""Miniatures rules for the warlord armies of the 1920s."""

from chinawar_minis.api import *  # noqa: F403
from chinawar_minis.api import __all__ as __all__
