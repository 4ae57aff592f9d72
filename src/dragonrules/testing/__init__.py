"""Games to test a frontend or a bot on. It needs the extra `dragonrules[testing]`."""

try:
    import hypothesis as _hypothesis  # noqa: F401
except ImportError as error:
    raise ImportError(
        "dragonrules.testing needs hypothesis; install the extra dragonrules[testing]"
    ) from error

from dragonrules.testing._invariants import check_invariants
from dragonrules.testing._rule_sets import rule_sets
from dragonrules.testing._states import states

__all__ = ["check_invariants", "rule_sets", "states"]
