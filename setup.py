"""With DRAGONRULES_COMPILE=1, mypyc compiles the engine. All else is in pyproject.toml."""

import os

from setuptools import setup

# The path of a step. The attrs classes stay as they are, since mypyc does not speed them up,
# and so does every public function, which keeps signatures and errors alike in both wheels.
COMPILED = [
    "_position/book",
    "_position/table",
    "_position/yard",
    "_engine/choices",
    "_engine/dealing",
    "_position/draft",
    "_engine/effects",
    "_engine/ending",
    "_engine/forest",
    "_engine/hatching",
    "_engine/legal",
    "_engine/playing",
    "_engine/refusals",
    "_engine/resigning",
    "_position/rng",
    "_engine/step",
    "_engine/targets",
    "_engine/turn",
    "_sight/redaction",
    "_sight/views",
]

extensions = []
if os.environ.get("DRAGONRULES_COMPILE") == "1":
    from mypyc.build import mypycify

    sources = [f"src/dragonrules/{module}.py" for module in COMPILED]
    extensions = mypycify(
        ["--config-file=", *sources], group_name="dragonrules._compiled", debug_level="0"
    )

setup(ext_modules=extensions)
