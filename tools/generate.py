"""Write the parts of the docs that come from the library: schemas, pictures and card tables."""

import json
import re
from pathlib import Path

import dragonrules as dr
from dragonrules._model.verbs import VERBS
from dragonrules._position.targets import target_of
from dragonrules._wire.codec import SHAPES

DOCS = Path(__file__).parent.parent / "docs"
NAMES = ["Red", "Blue"]


def pictures():
    table = dr.arrange(
        [["egg", "egg", "haystack", "steal_egg", "break_egg", "thorn_trap"], ["egg"] * 4],
        hosts=[
            [("haystack", "egg", 1), ("haystack", "snare_trap", 2), "dragon"],
            [("haystack", "thorn_trap", 2), ("dragon", "egg", 3)],
        ],
        discard=["break_egg", "egg", "egg"],
        phase="search",
    )
    sprung = dr.apply(table, dr.Play("steal_egg", host=4))
    views = {
        "table": dr.view(table, 0),
        "other-side": dr.view(table, 1),
        "sprung": dr.view(sprung, 0),
    }
    return {name: dr.render_svg(view, names=NAMES) for name, view in views.items()}


def markdown_table(heading, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (heading, ["---"] * len(heading), *rows))


def card_table(cards):
    rows = [
        [f"`{c.kind}`", dr.label(c), dr.label(c, lang="it"), c.type, dr.describe(c), str(c.count)]
        for c in cards
    ]
    return markdown_table(["kind", "English", "Italian", "type", "text", "copies (house)"], rows)


def effect_table():
    def text(card_type, do, rule):
        effect = dr.Effect(do, 2 if rule.has_amount else 1)
        return dr.describe(dr.Card("sample", card_type, 1, [effect]))

    rows = [
        [
            f"`{do}`" + (" 2" if rule.has_amount else ""),
            target_of(dr.Card("sample", "action", 1, [dr.Effect(do)])).words,
            text("action", do, rule),
            text("trap", do, rule),
        ]
        for do, rule in VERBS.items()
    ]
    return markdown_table(["effect", "an action needs", "as an action", "as a trap"], rows)


def rules_page():
    standard = dr.STANDARD.cards
    tables = {
        "effects": effect_table(),
        "rulebook cards": card_table(card for card in standard if card.origin == "rulebook"),
        "house cards": card_table(card for card in standard if card.origin == "house"),
        "expansion": card_table(card for card in dr.HOUSE_EXPANSION.cards if card not in standard),
    }
    return re.sub(
        r"(?s)(<!-- generated: (.*?) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]]}\n{found[3]}",
        (DOCS / "rules.md").read_text(encoding="utf-8"),
    )


def generated():
    """The text of each generated file, by its path."""
    files = {DOCS / "rules.md": rules_page()}
    for name in SHAPES:
        schema = json.dumps(dr.json_schema(name), indent=2)
        files[DOCS / "schemas" / f"{name}.schema.json"] = schema + "\n"
    return files | {
        DOCS / "pictures" / f"{name}.svg": svg + "\n" for name, svg in pictures().items()
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
