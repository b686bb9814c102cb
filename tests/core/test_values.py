from fractions import Fraction
from pathlib import Path

import pytest
from attrs import frozen

from chinawar import BadInput
from chinawar.files import join_rows
from chinawar.values import Document, FrozenMap, Notation, entry, parse_number, reader, repeated
from chinawar.values.plain import to_plain


@pytest.mark.parametrize("text", ["7.5", "7,5", "15/2", "7½", "7 1/2", "+7.50"])
def test_numbers_are_exact(text):
    assert parse_number(text) == Fraction(15, 2)


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e9", "1/0", "1,000", "7 5", "9" * 5000, "²"])
def test_what_is_not_a_number(text):
    with pytest.raises(BadInput):
        parse_number(text)


@frozen
class Squad:
    name: str
    figures: int = entry(default=1, low=1)


@frozen
class Roster(Document):
    squads: tuple[Squad, ...] = ()
    losses: FrozenMap[str, int] = entry(default=FrozenMap())


GOOD = 'format = 1\nlosses = { a = 2 }\n[[squads]]\nname = "First, Foot"\nfigures = 4\n'
ROSTER = Roster((Squad("First, Foot", 4),), FrozenMap({"a": 2}))


def load(content):
    Path("roster.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return reader(Roster)("roster.toml")


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace('"', "“", 1).replace('"', "”").replace(" = ", "\u00a0= "),
        GOOD.replace("figures = 4", 'Figures = "4"'),
    ],
)
def test_a_document_as_editors_save_it(content):
    assert load(content) == ROSTER


@pytest.mark.parametrize("text", ["=1+1", "@a", "3-1", "1/2", "May 4", "4 may", "4-May-19", "5 pm"])
def test_exported_text_is_guarded_from_a_spreadsheet(text):
    assert join_rows([[text, "-2", "1 to 3", "Manchuria"]]) == f"'{text},-2,1 to 3,Manchuria\n"


def test_repeats_are_found_as_names_are():
    assert repeated(["Hu-peh", 0, "Honan", "HUPEH", 0]) == ["HUPEH", 0]
    assert repeated(["Shansi", "Shensi"]) == []


def test_a_document_survives_json():
    assert reader(Roster)(to_plain(ROSTER)) == ROSTER


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (GOOD.replace("figures", "figure"), "squads: entry 1: unknown key 'figure'. Did you mean"),
        (GOOD.replace("= 4", "= 0"), "entry 1: figures: 0 is too low"),
        (GOOD.replace("name", "# name"), "the key name is missing"),
        (GOOD.replace("format = 1", ""), "no format number"),
        (GOOD.replace("format = 1", "format = 2"), "in format 2, and this chinawar reads up to"),
        (GOOD.replace("= 4", "= 04"), "not valid TOML.*line 5"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_document_names_the_file_and_the_entry(content, words):
    with pytest.raises(BadInput, match=f"roster.toml: .*{words}"):
        load(content)


@pytest.mark.parametrize(
    ("low", "high", "limit"),
    [
        (1911, 1950, "least is 1911"),
        (9999, 20_000, "least is 9999"),
        (10_000, 20_000, "least is 10,000"),
        (-20_000, -9999, "most is -9999"),
        (-20_000, -10_000, "most is -10,000"),
    ],
)
def test_a_limit_has_a_thousands_mark_only_from_five_digits(low, high, limit):
    with pytest.raises(BadInput, match=limit):
        reader(int, low, high)(38)


def test_a_float_in_a_ledger_is_named_with_its_cure():
    with pytest.raises(ValueError, match=r"0\.5 cannot be stored as it is; use a Fraction"):
        to_plain({"share": 0.5})


@pytest.mark.parametrize(("kind", "cure"), [(float, "use a Fraction"), (list, "use a tuple")])
def test_a_type_that_cannot_be_read_is_named_with_one_that_can(kind, cure):
    with pytest.raises(TypeError, match=cure):
        reader(kind)


def test_a_notation_needs_no_examples_to_refuse_text():
    assert str(Notation.malformed("x", "a train")) == "cannot read 'x' as a train"
