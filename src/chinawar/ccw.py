"""Chinese Civil War, 1946-1949."""

from chinawar_ccw.api import *  # noqa: F403
from chinawar_ccw.api import __all__ as __all__
