"""An MkDocs hook that copies Pyodide and the wheels into the site, for the playground."""

import json
from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File

ROOT = Path(__file__).parent.parent
PYODIDE = ROOT / "tools" / "node_modules" / "pyodide"
RUNTIME = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]


def on_files(files, config):
    wheels = sorted((ROOT / ".cache" / "playground").glob("*.whl"))
    if not wheels or not PYODIDE.exists():
        raise PluginError("the playground needs Pyodide and the wheels: use make site or make docs")
    for path in [*wheels, *(PYODIDE / name for name in RUNTIME)]:
        files.append(File.generated(config, f"assets/runtime/{path.name}", abs_src_path=str(path)))
    listing = json.dumps([wheel.name for wheel in wheels])
    files.append(File.generated(config, "assets/runtime/wheels.json", content=listing))
    return files
