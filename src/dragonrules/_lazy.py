"""Public names that are imported when they are first used (PEP 562)."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(
    namespace: dict[str, Any], names_by_module: dict[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of the package. Spaces separate a module's names."""
    homes = {name: module for module, names in names_by_module.items() for name in names.split()}

    def find(name: str) -> Any:
        if name == "bots":
            return import_module("dragonrules.bots")
        if name not in homes:
            raise AttributeError(f"module 'dragonrules' has no attribute {name!r}")
        value = namespace[name] = getattr(import_module(f"dragonrules.{homes[name]}"), name)
        return value

    return find, lambda: sorted({*namespace, *homes, "bots"} - {"TYPE_CHECKING"})
