"""The web table's server. A match has the rules and the timers, and this adds who is who."""

import logging
from typing import Final

LOG: Final = logging.getLogger("dragonrules.web")
