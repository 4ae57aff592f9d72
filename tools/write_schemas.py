"""Write the JSON Schemas where the docs offer them."""

import json
from pathlib import Path

import dragonrules as dr

FOLDER = Path(__file__).parent.parent / "docs" / "schemas"

for name in ("action", "event", "view", "save", "rules"):
    text = json.dumps(dr.json_schema(name), indent=2)
    (FOLDER / f"{name}.schema.json").write_text(text + "\n", encoding="utf-8")
