"""A mistake in an edition file gets its line, its cause and, where it can, the cure."""

import pytest

from airsim import BadInput, Edition
from airsim.formats.yaml_text import DEEPEST, MOST_BYTES

RULER = "rules:\n  wings.basics.ruler:\n    "
DENSITY = "rules:\n  wings.cloudy-patrol.density:\n    table:\n      "
POSITION = "rules:\n  wings.dawn-patrol.relative-position:\n    table:\n      "
DECK = "rules:\n  wings.basics.damage-decks:\n    A:\n      "


@pytest.fixture
def refusal(tmp_path):
    """The lines of the error for a file, each less the file's name that starts it."""

    def read(content):
        path = tmp_path / "club.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with pytest.raises(BadInput) as error:
            Edition.from_file(path)
        lines = str(error.value).splitlines()
        assert all(line.startswith(f"{path}: ") for line in lines)
        return [line.removeprefix(f"{path}: ") for line in lines]

    return read


MISTAKES = {
    "heading": ("name: Us\nrulse:", 2, "no heading called “rulse”. Did you mean rules?"),
    "newer format": ("format: 2\nrules:", 1, "install a newer Rulebook"),
    "no space in a heading": ("format:2\nrules:", 2, "here and just above"),
    "id": ("rules:\n  wings.basics.rular:", 2, "Did you mean wings.basics.ruler?"),
    "figure": (RULER + "lenght: 20", 3, "no figure called “lenght”. Did you mean length?"),
    "too big": (RULER + "length: 200", 3, "“200” will not do: use a number from 5 to 45 cm."),
    "wrong unit": (RULER + "length: 8 inches", 3, "wings.basics.ruler, length: “8 inches”"),
    "no value": (RULER + "length:", 3, "use a number from 5 to 45 cm."),
    "list": (RULER + "length: [1, 2]", 3, "Expected one value"),
    "no space": (RULER + "length:20", 3, "a colon and a space"),
    "twice": (RULER + "length: 20\n    Length: 21", 4, "“Length” is already on line 3"),
    "indent": (RULER + "length: 20\n   note: Ours", 4, "Check the indents"),
    "colon": (RULER + "note: Look: red", 3, "put quotes round any text that holds a colon"),
    "fraction": ("rules:\n  wings.basics.turn:\n    phases: 2.5", 3, "a whole number from 1 to 5"),
    "switch": ("rules:\n  wings.common.game-end:\n    as_printed: maybe", 3, "use yes or no"),
    "gap": (DENSITY + "1-5: 2", 3, "A roll of 6 has no row"),
    "overlap": (DENSITY + "1-3: 2\n      3-6: 4", 3, "A roll of 3 is in rows 1-3 and 3-6"),
    "face": (DENSITY + "1-7: 2", 4, "“1-7” is not a row for a D6"),
    "cell": (DENSITY + "1-6: thick", 4, "from 0 to 6 or by season"),
    "short row": (POSITION + "1-6: [1, 2]", 4, "needs spotter, spotted and facing"),
    "missing cell": (POSITION + "1-6: {spotter: 1}", 4, "also needs spotted and facing"),
    "column": (POSITION + "1: {facnig: away}", 4, "Did you mean facing?"),
    "option": (POSITION + "1: {facing: up}", 4, "use the centre or away"),
    "card": (DECK + "explosoin: 2", 4, "Did you mean explosion?"),
    "alias": (RULER + "length: 20\n    note: *n", 4, "Nothing above is marked &n"),
    "nesting": ("rules: " + "[" * 50_000, 1, f"nested more than {DEEPEST} deep"),
    "no name": ("rules:\n  [a, b]: 1", 2, "A name must come before each colon"),
    "tag": (RULER + "length: !!python/name:math.tau", 3, "will not do"),
    "below a title": ("Our rules\n\n" + RULER + "length: 0", 5, "will not do"),
}


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_gives_its_line_and_cause(refusal, text, line, cause):
    [message] = refusal(text)
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "needs a line “rules:”"),
        ("Dear Sir\n", "needs a line “rules:”"),
        ("name: A\n---\nname: B\n", "two documents"),
        (b"PK\x03\x04: \x00\x00", "Save it as plain text"),
    ],
)
def test_a_file_that_is_no_edition_says_why(refusal, content, cause):
    assert cause in refusal(content)[0]


def test_every_mistake_is_listed_at_once(refusal):
    lines = refusal(RULER + "length: 0\n    width: 1\n  wings.nope:\n")
    assert [line.partition(":")[0] for line in lines] == ["line 3", "line 4", "line 5"]


def test_the_list_stops_at_twenty(refusal):
    assert len(refusal("rules:\n" + "".join(f"  rule{n}:\n" for n in range(300)))) == 20


def test_the_size_limit(refusal, tmp_path):
    largest = "name: Us\n#".ljust(MOST_BYTES, "-")
    (tmp_path / "big.yaml").write_bytes(largest.encode())
    assert Edition.from_file(tmp_path / "big.yaml").name == "Us"
    assert refusal(largest + "-") == ["This file is too big: the limit is 200 kB."]


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name):
    with pytest.raises(BadInput, match="It cannot be opened") as error:
        Edition.from_file(tmp_path / name)
    assert str(tmp_path / name) in str(error.value)
