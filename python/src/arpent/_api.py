"""The functions that users call. Each gives what its command writes with `--to json`."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import _frames
from ._errors import ArpentError, DocumentError, ModelError, OptionError, reword, warn
from ._options import (
    AgreeOptions,
    CastOptions,
    ChunkOptions,
    Corpus,
    Document,
    Options,
    ResolveOptions,
    RewriteOptions,
    ScoreOptions,
    corpora_request,
    request,
    settings,
)
from ._process import Call, Request
from ._reading import read_agreement, read_cast, read_chunks, read_resolution, read_rewriting, read_scores, read_table
from ._results import Agreement, Cast, Chunk, CollectedEntity, Resolution, Rewriting, Scores
from ._stream import Stream

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")

_ERRORS: dict[str, type[ArpentError]] = {"document": DocumentError, "option": OptionError, "model": ModelError}


def resolve(document: Document, **options: Unpack[ResolveOptions]) -> Resolution:
    """Finds the entities of a document, and the words that mention each.

    A document is a text, a `Path`, a file's bytes, a list of (speaker, text) turns or a dict. The options are
    `language`, `model`, `accurate`, `threshold`, `entities`, `markup`, `singletons` and the others of `ResolveOptions`.
    """
    return _one("resolve", document, options, read_resolution)


def rewrite(document: Document, **options: Unpack[RewriteOptions]) -> Rewriting:
    """Replaces pronouns by their entity's name. It takes `nominals`, `speakers` and the `Options` of every call."""
    return _one("rewrite", document, options, read_rewriting)


def chunk(document: Document, **options: Unpack[ChunkOptions]) -> tuple[Chunk, ...]:
    """Cuts a document into pieces for a search index. It takes `size` and the other `ChunkOptions`."""
    return _one("chunk", document, options, read_chunks)


def cast(document: Document, **options: Unpack[CastOptions]) -> Cast:
    """Lists the characters of a book, and the ties between them. It takes `min_mentions` and `Options`."""
    return _one("cast", document, options, read_cast)


def resolve_many(documents: Iterable[Document], **options: Unpack[ResolveOptions]) -> Stream[Resolution]:
    """As `resolve`, for any number of documents or the rows of a pandas DataFrame, on all processors."""
    return _many("resolve", documents, options, read_resolution)


def rewrite_many(documents: Iterable[Document], **options: Unpack[RewriteOptions]) -> Stream[Rewriting]:
    """As `rewrite`, for any number of documents, on all processors."""
    return _many("rewrite", documents, options, read_rewriting)


def chunk_many(documents: Iterable[Document], **options: Unpack[ChunkOptions]) -> Stream[tuple[Chunk, ...]]:
    """As `chunk`, for any number of documents, on all processors. Each result holds one document's pieces."""
    return _many("chunk", documents, options, read_chunks)


def cast_many(documents: Iterable[Document], **options: Unpack[CastOptions]) -> Stream[Cast]:
    """As `cast`, for any number of documents, on all processors."""
    return _many("cast", documents, options, read_cast)


def entities(
    documents: Iterable[Document], *, keep_going: bool = False, **options: Unpack[Options]
) -> tuple[CollectedEntity, ...]:
    """Lists the named people and things of any number of documents, each once, with a key.

    Give the result to other calls as `entities`, and an entity has that key in every document. Give it to this call too
    when documents are added, and its rows stay. With `keep_going`, a bad document is passed over with a warning.
    """
    if isinstance(documents, str | bytes | Mapping | os.PathLike):
        raise TypeError("entities() takes several documents, as in a list or Path(folder).iterdir()")
    # The entities are needed twice, and a generator gives them only once.
    if isinstance(earlier := options.get("entities"), Iterator):
        options["entities"] = list(earlier)
    collecting = settings("entities", options)
    stream = _many("summary", documents, options, json.dumps)
    summaries = []
    for summary in stream.keep_going() if keep_going else stream:
        if isinstance(summary, DocumentError):
            warn([f"passed over {summary}"])
        else:
            summaries.append(summary)
    return _answer(Call(Request(collecting.json, b"J", "\n".join(summaries).encode())).result(), read_table)


def score(key: Corpus, response: Corpus, **options: Unpack[ScoreOptions]) -> Scores:
    """Scores a response against a key, as the official scorers do.

    Each is the path of a file or folder; a file's content, as a string with line ends; or results of `resolve` and
    dicts, which are paired by their ids. The options are those of `ScoreOptions`.
    """
    sides = {"key": key, "response": response}
    return _answer(Call(corpora_request(settings("score", options), sides)).result(), read_scores)


def agree(a: Corpus, b: Corpus, *more: Corpus, **options: Unpack[AgreeOptions]) -> Agreement:
    """Measures how far annotators agree. Each is given as a side of `score` is; the options are `AgreeOptions`."""
    annotators = {str(number): corpus for number, corpus in enumerate((a, b, *more), 1)}
    return _answer(Call(corpora_request(settings("agree", options), annotators)).result(), read_agreement)


def _one(command: str, document: Document, options: Mapping[str, Any], read: Callable[[Any], T]) -> T:
    return _answer(Call(request(settings(command, options), document)).result(), read)


def _many(
    command: str, documents: Iterable[Document], options: Mapping[str, Any], read: Callable[[Any], T]
) -> Stream[T]:
    if isinstance(documents, str | bytes | Mapping | os.PathLike):
        raise TypeError(f"{command}_many() takes several documents, as in a list; for one, use {command}()")
    if _frames.is_frame(documents):
        documents = _frames.documents(documents, options.get("text_field") or "text", options.get("markup"))
        options = {**options, "markup": None}
    return Stream(documents, settings(command, options), lambda line: _answer(line, read))


def _answer(line: bytes, read: Callable[[Any], T]) -> T:
    answer = json.loads(line.decode())
    if "error" in answer:
        raise _ERRORS[answer["fault"]](reword(answer["error"]))
    result = answer["result"]
    if answer.get("warnings"):
        warnings = tuple(map(reword, answer["warnings"]))
        warn(warnings)
        for each in result if isinstance(result, list) else [result]:
            each["warnings"] = warnings
    if answer.get("absent"):
        warn([answer["absent"]])
    return read(result)
