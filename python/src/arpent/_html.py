"""How a notebook shows results. Styles are inline, suit light and dark pages, and need no script."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._results import Edit, Resolution

# A notebook stores what it shows, and a whole book would bloat it.
_MOST_CHARACTERS = 20_000
# Jupyter would otherwise typeset what stands between two dollar signs.
_NO_MATHS = 'class="tex2jax_ignore mathjax_ignore"'


def resolution(result: Resolution) -> str:
    """Marks the mentions of each entity that has several. One that crosses the end of another is cut there."""
    text = result.text[:_MOST_CHARACTERS]
    marks = [(mention, entity) for entity in result.entities if len(entity.mentions) > 1 for mention in entity.mentions]
    marks.sort(key=lambda mark: (mark[0].start, -mark[0].end))
    pieces: list[str] = []
    open_marks: list[tuple[int, int]] = []
    written = 0

    def write_up_to(offset: int) -> None:
        nonlocal written
        while open_marks and open_marks[-1][0] <= offset:
            end, number = open_marks.pop()
            pieces.append(f'{escape(text[written:end])}<sub style="opacity:.75">{number}</sub></mark>')
            written = end
        pieces.append(escape(text[written:offset]))
        written = offset

    for mention, entity in marks:
        if mention.start >= len(text):
            break
        write_up_to(mention.start)
        # The golden angle keeps the hues of neighbouring numbers far apart.
        pieces.append(f'<mark title="{escape(entity.name)}" style="{_tint(round(entity.id * 137.5) % 360)}">')
        open_marks.append((min(mention.end, open_marks[-1][0] if open_marks else len(text)), entity.id))
    write_up_to(len(text))
    return _text(pieces, len(result.text))


def edited(original: str, edits: Iterable[Edit], offset: int) -> str:
    """Shows each edit in its place. `original` begins at `offset` in the document that the edits index."""
    pieces = []
    written = 0
    for edit in edits:
        if edit.end - offset > _MOST_CHARACTERS:
            break
        pieces.append(escape(original[written : edit.start - offset]))
        pieces.append(f'<del style="opacity:.6">{escape(edit.original)}</del>')
        pieces.append(f'<ins style="text-decoration:none;{_tint(140)}">{escape(edit.replacement)}</ins>')
        written = edit.end - offset
    pieces.append(escape(original[written:_MOST_CHARACTERS]))
    return _text(pieces, len(original))


def aside(text: str) -> str:
    return f'<div {_NO_MATHS} style="white-space:pre-wrap;opacity:.6">{escape(text)}</div>' if text else ""


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table {_NO_MATHS}><thead>{row('th', headings)}</thead><tbody>{body}</tbody></table>"


def _tint(hue: int) -> str:
    return f"background:hsla({hue},80%,55%,.3);color:inherit;border-radius:.25em;padding:.1em .15em"


def _text(pieces: list[str], length: int) -> str:
    rest = f"<i>… and {length - _MOST_CHARACTERS:,} more characters</i>" if length > _MOST_CHARACTERS else ""
    return f'<div {_NO_MATHS} style="white-space:pre-wrap;line-height:1.8">{"".join(pieces)}{rest}</div>'
