import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion import limits
from companion.errors import CompanionError
from companion.yaml_files import read_text, read_yaml

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 12))
TOWER = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [[[*a{n - 1}]]]\n" for n in range(1, 30))


def read(folder, content):
    (path := folder / "file.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_yaml(path)


def test_words_stay_words_and_aliases_work(tmp_path):
    content = read(tmp_path, "a: &x [yes, off, 2024-13-45, true, 3]\nb: *x")
    assert content["a"] == content["b"] == ["yes", "off", "2024-13-45", True, 3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë",
        "Zoë\n",
        "Zoë\nPip\n",
        "Pip Æsa",
        "Søren: “hi” — é…",
        "Pip",
        "# coding: cp1252\nJosé",
        "“É”",
        "• é",
        "!é",
        "",
    ],
)
def test_even_a_few_letters_are_read_in_any_encoding_that_we_promise(text, encoding, tmp_path):
    (path := tmp_path / "heroes.txt").write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Pip", "Zoë\n", "Søren: “hi” — é…"])
def test_utf_16_is_read_in_either_byte_order_and_refused_without_its_mark(text, encoding, tmp_path):
    (path := tmp_path / "heroes.txt").write_bytes(f"\N{BYTE ORDER MARK}{text}".encode(encoding))
    assert read_text(path) == text
    path.write_bytes(text.encode(encoding))
    with pytest.raises(CompanionError, match="in UTF-8"):
        read_text(path)


def test_an_accent_is_the_same_however_it_was_composed(tmp_path):
    assert read(tmp_path, "Zoe\N{COMBINING DIAERESIS}") == "Zoë"


def test_nesting_is_allowed_up_to_the_limit(tmp_path):
    assert read(tmp_path, "[" * limits.YAML_DEPTH + "]" * limits.YAML_DEPTH)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[" * (limits.YAML_DEPTH + 1) + "]" * (limits.YAML_DEPTH + 1), ":1: this is nested"),
        ("[" * 400_000, ":1: this is nested"),
        ("- " * 400_000, ":1: this is nested"),
        (TOWER, ":8: this is nested"),
        (LAUGHS, "repeat too much"),
        ("a: &a b\nc: [" + "*a, " * (limits.YAML_ALIASES + 1) + "]", ":2: the aliases"),
        ("&a [*a]", "stands for nothing"),
        ("a" * (limits.YAML_BYTES + 1), "split it"),
        ("a: " + "9" * 5_000, "in quotes"),
        ("a: !!python/object/apply:os.getcwd []", ":1: could not"),
        (b"a: b\n\x89PNG\x1a\0", ":2: this is not plain text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_would_blow_up_is_refused(content, cause, tmp_path):
    with pytest.raises(CompanionError, match=cause):
        read(tmp_path, content)


PIECES = [
    *"[]{}:,-?|>#'\"\n\t% ",
    "a",
    "&a ",
    "*a ",
    "<<: ",
    "---\n",
    "0x",
    "1",
    *(f"!!{t} " for t in ("int", "bool", "timestamp", "set", "binary", "float")),
]


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(content=st.binary(max_size=20) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_anything_is_read_or_refused_in_one_line(content, tmp_path):
    try:
        read(tmp_path, content)
    except CompanionError as error:
        assert "file.yaml" in str(error) and ";" in str(error) and "\n" not in str(error)
