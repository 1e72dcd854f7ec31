"""What the splitters for LangChain and LlamaIndex share."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._api import chunk_many
from ._errors import OptionError
from ._options import settings
from ._results import Chunk

KEYS = ("start", "end", "original", "context", "headings", "entities", "warnings")
"""Those of a piece's metadata, each after `arpent_`."""

# A loader may have removed the tags of a page, so no other format can be told by its file's name.
_MARKDOWN = (".md", ".markdown", ".mdx", ".qmd")
_MARKUPS = ("text", "markdown", "html", "transcript", "srt", "vtt", "tei", "play")
_FILE_NAMES = ("source", "file_name", "file_path")


def checked(size: int, overlap: int, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `chunk`, with any mistake found now and not at the first text."""
    if size < 1:
        raise OptionError(f"chunk_size is {size}, and must be at least 1")
    if not 0 <= overlap <= size // 2:
        raise OptionError(f"chunk_overlap is {overlap}, and may be from 0 to half of chunk_size, {size}")
    every = {"size": size, "overlap": overlap, **options}
    # The entities are needed for every call, and a generator gives them only once.
    if isinstance(entities := options.get("entities"), Iterator):
        every["entities"] = list(entities)
    if options.get("markup") not in (None, *_MARKUPS):
        raise OptionError(f"markup: {options['markup']!r} is not one of {', '.join(_MARKUPS)}")
    settings("chunk", every)
    return every


def split(texts: Iterable[tuple[str, Mapping[Any, Any]]], options: Mapping[str, Any]) -> Iterator[tuple[Chunk, ...]]:
    """The pieces of each text. Its metadata may give its title, and the name of its file."""
    markup = options.get("markup")
    shared = {"detect_markup": not markup, **options, "markup": None, "text_field": None}
    return chunk_many((_document(text, metadata, markup) for text, metadata in texts), **shared)


def _document(text: str, metadata: Mapping[Any, Any], markup: str | None) -> dict[str, str]:
    if not markup and any(str(metadata.get(key, "")).lower().endswith(_MARKDOWN) for key in _FILE_NAMES):
        markup = "markdown"
    fields = {"title": metadata.get("title"), "markup": None if markup == "text" else markup}
    return {"text": text} | {name: value for name, value in fields.items() if isinstance(value, str)}


def described(piece: Chunk, inherited: Mapping[Any, Any]) -> dict[Any, Any]:
    """Some metadata with the piece's own. Lists are strings of JSON, since many vector stores take no list."""
    own = {
        "arpent_start": piece.start,
        "arpent_end": piece.end,
        "arpent_original": piece.original,
        "arpent_context": piece.context,
        "arpent_headings": _json(piece.headings),
        "arpent_entities": _json([entity.to_dict() for entity in piece.entities]),
    }
    if piece.warnings:
        own["arpent_warnings"] = _json(piece.warnings)
    return {key: value for key, value in inherited.items() if key != "arpent_warnings"} | own


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
