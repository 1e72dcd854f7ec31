"""Runs the Python examples of the README and the manual whose output follows them in comments."""

import re
from pathlib import Path

import pytest

import arpent.spacy  # noqa: F401  In a checkout there is no entry point to import it.

ROOT = Path(__file__).resolve().parents[2]
TUTORIAL = ROOT / "docs/search.md"


def blocks(page):
    """The tutorial's steps are one program."""
    found = re.findall(r"(?s)```python\n(.*?)```", page.read_text(encoding="utf-8"))
    return ["".join(found)] if page == TUTORIAL else found


EXAMPLES = [
    pytest.param(block, id=page.name)
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for block in blocks(page)
    if "print(" in block and "\n# " in block
]


def test_each_page_has_an_example():
    assert {"python.md", "search.md", "integrations.md"} <= {example.id for example in EXAMPLES}


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_prints_what_its_comments_show(example, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"(?m)^# (.*)", example)
