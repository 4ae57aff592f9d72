"""Write the parts of the docs that come from the library: schemas, pictures and card tables."""

import json
import re
from pathlib import Path

import dragonrules as dr
from dragonrules._model.verbs import VERBS, HostSort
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


def verb_table():
    def row(verb):
        card = dr.Card("sample", "action", 1, [dr.Effect(verb.name, 2 if verb.has_amount else 1)])
        whos = sorted(verb.whos, key=lambda who: who != verb.subject)
        picks = "see below" if isinstance(verb.reaches, HostSort) else options(verb.picks)
        return [f"`{verb.name}`", dr.describe(card), options(whos), picks]

    def options(words):
        return ", ".join([f"**{words[0]}**", *words[1:]]) if words else ""

    return markdown_table(["`do`", "text", "`who`", "`pick`"], map(row, VERBS.values()))


def filled_in(page):
    standard = dr.STANDARD.cards
    tables = {
        "verbs": verb_table(),
        "rulebook cards": card_table(card for card in standard if card.origin == "rulebook"),
        "house cards": card_table(card for card in standard if card.origin == "house"),
        "expansion": card_table(card for card in dr.HOUSE_EXPANSION.cards if card not in standard),
    }
    return re.sub(
        r"(?s)(<!-- generated: (.*?) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]]}\n{found[3]}",
        page.read_text(encoding="utf-8"),
    )


def generated():
    """The text of each generated file, by its path."""
    files = {page: filled_in(page) for page in (DOCS / "rules.md", DOCS / "effects.md")}
    for name in SHAPES:
        schema = json.dumps(dr.json_schema(name), indent=2)
        files[DOCS / "schemas" / f"{name}.schema.json"] = schema + "\n"
    return files | {
        DOCS / "pictures" / f"{name}.svg": svg + "\n" for name, svg in pictures().items()
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
