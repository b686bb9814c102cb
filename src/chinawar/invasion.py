"""The Nationalist invasion of 1951, a variant of When Tigers Fight."""

from chinawar_invasion.api import *  # noqa: F403
from chinawar_invasion.api import __all__ as __all__
