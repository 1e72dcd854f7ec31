"""Runs the Python examples of the README and the manual whose output follows them in comments."""

import re
from pathlib import Path

import pytest

import arpent.spacy  # noqa: F401  In a checkout there is no entry point to import it.

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = [
    pytest.param(block, id=page.name)
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for block in re.findall(r"(?s)```python\n(.*?)```", page.read_text(encoding="utf-8"))
    if "print(" in block and "\n# " in block
]


def test_each_page_has_an_example():
    assert {"python.md", "spacy.md", "langchain.md"} <= {example.id for example in EXAMPLES}


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_prints_what_its_comments_show(example, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"(?m)^# (.*)", example)
