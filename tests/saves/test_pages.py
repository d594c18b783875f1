"""The manual's pages on limits and saves agree with the code."""

import re
from pathlib import Path

from companion import limits
from companion.saves.tables import APPLICATION_ID, VERSION
from tests.support.typist import open_game

ROOT = Path(__file__).parents[2]
LIMITS = {name: value for name, value in vars(limits).items() if name.isupper()}


def test_the_page_states_every_limit():
    rows = re.findall(r"^- `(\w+)`: ([\d,]+)", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)
    assert {name: int(most.replace(",", "")) for name, most in rows} == LIMITS


def test_the_code_uses_every_limit():
    code = "".join(path.read_text() for path in (ROOT / "companion").rglob("*.py"))
    assert set(re.findall(r"\blimits\.([A-Z_]+)", code)) == set(LIMITS)


def test_the_format_is_as_documented(companion, tmp_path):
    page = (ROOT / "docs/commands.md").read_text()
    assert f"save format, version {VERSION}" in page and f"0x{APPLICATION_ID:X}" in page
    (example := tmp_path / "example.json").write_text(re.search(r"```json(.*?)```", page, re.DOTALL)[1])
    assert companion("import", example, "--save", tmp_path / "story.db")[0] == 0
    with open_game(tmp_path / "story.db", seed=None) as say:
        assert say.campaign.household.seed == 1
