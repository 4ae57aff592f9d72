import json
import tomllib
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dragonrules as dr
from dragonrules._codec.errors import DecodeError
from dragonrules._codec.reading import as_text, json_text, most_bytes, parse_json, parse_toml

EGG = '[cards.egg]\ncount = 9\nname = "{}"'
MEGABYTE = 10**6


def name_in(data):
    [(_, name)] = dr.parse_rules(data).cards[0].name
    return name


@pytest.mark.parametrize("name", ["più", "PERCHÉ…", "Wąż", "Дракон", "龍", "Á🐉"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_utf_8_with_a_comment_in_windows_1252(name, mark):
    clean, comment = (mark + EGG.format(name) + " # più\n").encode(), "# caffè".encode("cp1252")
    assert name_in(clean + comment) == name_in(clean[:-1] + comment) == name


def test_both_encodings_in_one_name():
    assert name_in(EGG.format("più caff@").encode().replace(b"@", b"\xe8")) == "più caffè"


@pytest.mark.parametrize("name", ["PERCHÉ…", "«PIÙ»", "„Spaß“", "«\xa0brûlé\xa0»", "È\xa0qui"])
def test_windows_1252_that_looks_like_utf_8_in_places(name):
    assert name_in((EGG.format(name) + "\n# caffè").encode("cp1252")) == name


def test_a_byte_of_neither_encoding_is_refused():
    with pytest.raises(dr.RulesError, match="save it as UTF-8"):
        dr.parse_rules(EGG.format("più").encode() + b" # \x81")


@pytest.mark.parametrize(
    ("letter", "encoding"),
    [("è", "cp1252")]
    + [
        (letter, encoding)
        for letter in "aè🐉"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")
    ],
)
def test_the_limit_counts_characters(letter, encoding):
    text = "#" + letter * 49
    assert as_text(text.encode(encoding), 50) == as_text("\ufeff" + text, 50) == text
    assert len(text.encode(encoding)) <= most_bytes(50)
    for longer in (text + letter, (text + letter).encode(encoding), (text * 9).encode(encoding)):
        with pytest.raises(DecodeError, match="longer than the limit of 50 characters"):
            as_text(longer, 50)


@pytest.mark.parametrize(
    "effect",
    [
        '{ do = "draw", amount = 2, }',
        '{\n  do = "draw",  # two cards\n  amount = 2\n}',
        '{ do = "dr\\x61w", amount = 2 }',
    ],
)
def test_toml_1_1_opens_on_every_python(effect):
    rules = dr.parse_rules(f'[cards.gift]\ntype = "action"\ncount = 1\neffects = [{effect}]')
    assert rules.cards[0].effects == (dr.Effect("draw", 2),)


@given(st.text("\\\"'#[{.\xa0a", max_size=12), st.integers(0, 2))
def test_what_is_in_a_string_or_a_comment_is_no_structure(sign, form):
    text = sign * 40
    basic = json.dumps(text, ensure_ascii=False)
    literal = "'" + text.replace("'", "") + "'"
    string = [basic, f'""{basic}""', literal][form]
    plain = f"a = [{string}, 1] #{text}\nb = {string}"
    assert parse_toml(plain.replace(" = ", "\xa0=\xa0")) == tomllib.loads(plain)
    with pytest.raises(DecodeError, match="nested deeper"):
        parse_toml(f"a = [{string}, " + "[" * 32)


@given(st.lists(st.text('\\"[{,è', max_size=3), max_size=9), st.integers(21, 30))
def test_json_is_scanned_alike_wherever_its_chunks_end(strings, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_text, "MAX_WORD", chunk)
        start = "[" * 31 + json.dumps([*strings, 0])[:-1]
        assert parse_json(start + "]" * 32) == json.loads(start + "]" * 32)
        with pytest.raises(DecodeError, match="nested deeper"):
            parse_json(start + ",[")


def test_a_list_may_be_as_long_as_the_limit(monkeypatch):
    monkeypatch.setattr(json_text, "MAX_ITEMS", 3)
    assert parse_json("[[1, 2, 3], [4, 5, 6], 7]") == [[1, 2, 3], [4, 5, 6], 7]
    with pytest.raises(DecodeError, match="past the limit of 3 items"):
        parse_json("[[1], [2], 3, 4]")


def test_the_densest_save_is_not_too_dense(monkeypatch):
    monkeypatch.setattr(json_text, "_SPARE_ROOM", 0)
    monkeypatch.setattr(json_text, "MAX_WORD", 100)
    state = dr.new_game(2, rules=dr.Rules([dr.Card("a", "action", 10_000, [dr.Effect("draw")])]))
    assert dr.loads(dr.dumps(state)) == state


@pytest.mark.parametrize(
    ("read", "start", "piece", "message"),
    [
        (dr.parse_rules, 'extends = "', "a", "a string at line 1 that is longer than the limit"),
        (dr.parse_rules, '\nextends = """', "a", "a string at line 2 that is longer"),
        (dr.parse_rules, "extends = '''", "a\n", "a string at line 1 that is longer"),
        (dr.parse_rules, 'extends = "', '\\"', "a string at line 1 that is longer"),
        (dr.parse_rules, "hand_size = ", "9", "a number or a key that is longer"),
        (dr.parse_rules, "hand_size = 0x", "f_f", "a number or a key that is longer"),
        (dr.parse_rules, "hand_size = 1.0e", "1", "a number or a key that is longer"),
        (dr.parse_rules, "", "a." * 30 + "a = 1\n", "over 100,000 keys and tables"),
        (dr.parse_rules, "", "]", "not valid TOML"),
        (dr.loads, '["', "a", "a string that is longer than the limit"),
        (dr.loads, '["', '\\"', "a string that is longer than the limit"),
        (dr.loads, "[", "0,", "past the limit of 1,000,000 items"),
        (dr.loads, "", '"[",', "past the limit of 1,000,000 items"),
        (dr.loads, "[", "{}", "past the limit of lists and values"),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)[:16]),
)
def test_a_refusal_takes_little_more_memory_than_the_text(read, start, piece, message):
    text = start + piece * (MEGABYTE + 1 if len(piece) < 5 else 30_000)
    tracemalloc.start()
    try:
        with pytest.raises((dr.RulesError, dr.FormatError), match=message):
            read(text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * len(text)


def test_a_fence_that_was_copied_with_the_text_is_named():
    with pytest.raises(dr.FormatError, match="remove the lines with ```"):
        dr.parse_record(f"```toml\n{dr.format_record(dr.new_game(2))}```")


def test_a_long_key_is_not_quoted_in_full():
    with pytest.raises(dr.RulesError, match=r"Cannot declare .{,250}line 2"):
        dr.parse_rules(f"[{'a' * 9000}]\n" * 2)


@pytest.mark.parametrize("comment", ["# a note\n", "  # 'a' = [{\r\n\r\n"])
def test_comment_lines_do_not_count_against_the_limit(comment):
    notes = comment * 101_000
    assert dr.parse_rules(f'{notes}extends = "standard"\n{comment}') == dr.STANDARD
    with pytest.raises(dr.RulesError, match="nested deeper"):
        dr.parse_rules(f"{comment}\xa0a = {'[' * 33}")
