"""Advanced Squad Leader, chapter G18: the Chinese."""

from chinawar_asl.api import *  # noqa: F403
from chinawar_asl.api import __all__ as __all__
