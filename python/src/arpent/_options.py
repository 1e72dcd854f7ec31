"""The documents and options that calls take, and how they are put to Java."""

import dataclasses
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from ._errors import DocumentError, NotADocumentError, OptionError
from ._frames import is_frame, records
from ._process import Request
from ._results import Cast, Character, CollectedEntity, KnownEntity, Resolution

Document: TypeAlias = str | bytes | os.PathLike[str] | Sequence[tuple[str, str]] | Mapping[str, Any]
"""A text; the path of a file with one document; the (speaker, text) turns of a dialogue; or a JSON input object."""

Corpus: TypeAlias = str | os.PathLike[str] | Resolution | Mapping[str, Any] | Iterable[Resolution | Mapping[str, Any]]
Entities: TypeAlias = (
    str | os.PathLike[str] | Cast | Iterable[str | KnownEntity | CollectedEntity | Character | Mapping[str, Any]]
)


class Limits(TypedDict, total=False):
    """The limits past which a document is refused."""

    max_characters: int | None
    max_words: int | None
    max_line: int | None
    max_nesting: int | None
    max_expansion: int | None


class Options(Limits, total=False):
    """What every call that resolves a document takes. None stands for the default."""

    language: str | None
    """"en" or "fr". By default it is guessed for each document."""
    model: str | os.PathLike[str] | None
    """A bundled model's name, or a file from `arpent train`."""
    accurate: bool | None
    """Fewer mistakes, but slower. It needs the extra `accurate`, and first use downloads an encoder."""
    threshold: float | None
    """The least confidence of a link, of an edit, or of a name in a piece's context, from 0 to 1."""
    entities: Entities | None
    """The entities that you know of: a table's path, a result of `entities` or `cast`, or names and dicts."""
    markup: str | None
    """"text", "markdown", "html", "tei", "transcript", "play", "srt" or "vtt"; for a file, any of `--from`."""
    detect_markup: bool | None
    """Tell HTML, subtitles and transcripts by their content in a dict or a DataFrame too, as in a string."""
    text_field: str | None
    """The field of a dict, or the column of a file, that holds the text."""
    encoding: str | None
    """A file's character set."""


class ResolveOptions(Options, total=False):
    singletons: bool | None
    """Whether to keep entities of one mention. By default, as in the model's corpus."""
    decoder: Literal["closest-first", "best-first", "aggressive-merge", "min-cut", "ilp"] | None
    mentions: Literal["predicted", "given"] | None
    syntax: Literal["given", "predicted"] | None
    ends: Literal["inclusive", "exclusive"] | None
    """Whether a given mention's end is part of it, in clusters that do not show it."""


class RewriteOptions(Options, total=False):
    nominals: bool | None
    """Also replace descriptions, such as "the company"."""
    speakers: bool | None
    """In a dialogue, also replace "I" and "you"."""


class ChunkOptions(Options, total=False):
    size: int | None
    """The most characters, or tokens, in the body of a piece. The default is 1,000."""
    overlap: int | None
    """Repeat the last whole sentences of a piece in the next, up to this length."""
    context_size: int | None
    """The most in the context before a body; 0 for none. The default is 300 characters, or 75 tokens."""
    tokenizer: Literal["cl100k_base", "o200k_base"] | None
    """Count the sizes in these tokens."""
    title: str | None
    """By default, a dict's or a row's `title`, or else the document's own."""
    rewrite: bool | None
    """Also edit the bodies."""
    speakers: bool | None


class CastOptions(Options, total=False):
    min_mentions: int | None
    """Leave out the characters with fewer mentions."""


class _Matching(Limits, total=False):
    relations: Sequence[str] | None
    """The relations that are coreference, in brat and WebAnno files. By default, those with the usual names."""
    match: Literal["exact", "head", "partial"] | None
    singletons: bool | None
    zeros: Literal["dependent", "linear"] | None
    convention: Literal["conll", "corefud"] | None
    ignore_words: bool | None
    ends: Literal["inclusive", "exclusive"] | None
    text_field: str | None
    encoding: str | None


class ScoreOptions(_Matching, total=False):
    """The defaults follow the official scorer of the key's format."""

    per_document: bool | None


class AgreeOptions(_Matching, total=False):
    """How the pairs are scored, and how alpha's interval is drawn."""

    rounds: int | None
    confidence: float | None
    seed: int | None


_NAMES = {
    "resolve": ResolveOptions.__optional_keys__,
    "rewrite": RewriteOptions.__optional_keys__,
    "chunk": ChunkOptions.__optional_keys__,
    "entities": Options.__optional_keys__,
    "summary": Options.__optional_keys__,
    "cast": CastOptions.__optional_keys__,
    "score": ScoreOptions.__optional_keys__,
    "agree": AgreeOptions.__optional_keys__,
}
_BUNDLED = re.compile(r"[a-z]{2,3}(-accurate)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LONGEST = 2**31 - 9
_MAX_CHARACTERS = 10_000_000
_ID_FIELDS = ("id", "doc_key", "document_id", "docId")


class Settings(NamedTuple):
    """What the documents of one call share."""

    json: bytes
    """The options under the command line's names, and as its strings. Java checks their values."""
    text_field: str
    max_characters: int


def settings(command: str, options: Mapping[str, Any]) -> Settings:
    if unknown := options.keys() - _NAMES[command]:
        raise TypeError(f"{command}() has no option {min(unknown)!r}; it has {', '.join(sorted(_NAMES[command]))}")
    given = {name: value for name, value in options.items() if value is not None}
    if "language" in given and "model" in given:
        raise OptionError("give language or model, but not both")
    fields = {"command": command}
    for name, value in given.items():
        if name == "entities":
            fields |= _file("entities-file", value) if _is_path(value) else {"entities": _table(value)}
        elif name == "model" and not (isinstance(value, str) and _BUNDLED.fullmatch(value)):
            fields |= _file("model", value)
        elif name == "relations":
            fields[name] = value if isinstance(value, str) else ",".join(value)
        elif name == "singletons" and value in (True, False):
            fields[name] = "keep" if value else "drop"
        else:
            fields[{"language": "model", "markup": "from"}.get(name, name.replace("_", "-"))] = str(value)
    limit = fields.get("max-characters", "")
    most = int(limit) if limit.isdecimal() and int(limit) > 0 else _MAX_CHARACTERS
    return Settings(_json(fields), fields.get("text-field", "text"), most)


def _is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def _file(name: str, path: str | os.PathLike[str]) -> dict[str, str]:
    """Java keeps its first working folder, so a path is made absolute. A new stamp makes it read the file again."""
    file = Path(path).absolute()
    try:
        status = file.stat()
    except OSError:
        return {name: str(file)}
    return {name: str(file), f"{name}-stamp": f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"}


def _table(entities: Cast | Iterable[object]) -> str:
    """As JSON, with a line for each entity, so that the line in a message is its place in the list."""
    if isinstance(entities, Mapping):
        raise TypeError("entities is a list, as in [{'name': 'IBM', 'aliases': ['Big Blue']}], and not a dict")
    rows = []
    if is_frame(entities):
        entities = records(entities)
    for entity in entities.characters if isinstance(entities, Cast) else entities:
        if isinstance(entity, KnownEntity | CollectedEntity | Character):
            rows.append({field.name: getattr(entity, field.name, "") for field in dataclasses.fields(KnownEntity)})
        elif isinstance(entity, str | Mapping):
            rows.append({"name": entity} if isinstance(entity, str) else dict(entity))
        else:
            raise TypeError(f"an entity is a name, a dict or a KnownEntity, and not {type(entity).__name__}")
    return "[" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "]"


def request(settings: Settings, document: object, position: int = -1) -> Request:
    """In a stream, a document that has no id of its own is called by its `position`."""
    if isinstance(document, str):
        _check_length(document, settings)
        return Request(settings.json, b"T", _utf8(document), position)
    if isinstance(document, bytes | bytearray):
        return Request(settings.json, b"B", bytes(document), position)
    if isinstance(document, os.PathLike):
        return Request(settings.json, b"F", _utf8(str(Path(document).absolute())), position)
    if isinstance(document, list | tuple) and all(_is_turn(turn) for turn in document):
        turns = [{"speaker": speaker, "text": text} for speaker, text in document]
        document = {"turns": turns} if turns else {settings.text_field: ""}
    if isinstance(document, Mapping):
        fields = dict(document)
        _check_length(fields.get(settings.text_field), settings)
        if position >= 0 and all(fields.get(name) is None for name in _ID_FIELDS):
            fields["id"] = str(position)
        return Request(settings.json, b"J", _json(fields), position)
    advice = "; for several texts, use resolve_many() or the like" if isinstance(document, Iterable) else ""
    raise NotADocumentError(
        "a document is a str, a Path, a file's bytes, a dict or a list of (speaker, text) pairs,"
        f" not this {type(document).__name__}{advice}"
    )


def _check_length(text: object, settings: Settings) -> None:
    """Java would refuse it too, but only once it held all of it."""
    if isinstance(text, str) and len(text) > settings.max_characters:
        raise DocumentError(
            f"the document has more than {settings.max_characters} characters, which is the limit;"
            " raise it with max_characters="
        )


def _is_turn(turn: object) -> bool:
    return isinstance(turn, list | tuple) and len(turn) == 2


def corpora_request(settings: Settings, corpora: Mapping[str, Corpus]) -> Request:
    fields = {}
    for name, corpus in corpora.items():
        if isinstance(corpus, str) and "\n" in corpus:
            fields[name] = corpus
        elif isinstance(corpus, str | os.PathLike):
            fields[f"{name}-file"] = str(Path(corpus).absolute())
        else:
            documents = [corpus] if isinstance(corpus, Resolution | Mapping) else corpus
            objects = (each.to_dict() if isinstance(each, Resolution) else dict(each) for each in documents)
            fields[name] = "".join(_json(each).decode() + "\n" for each in objects)
    return Request(settings.json, b"J", _json(fields))


def _json(value: object) -> bytes:
    try:
        return _utf8(json.dumps(value, ensure_ascii=False, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise NotADocumentError(f"this cannot be written as JSON: {error}") from None


def _utf8(text: str) -> bytes:
    """Each surrogate becomes U+FFFD. So no offset moves, as it would if Java took two of them for one character."""
    try:
        encoded = text.encode()
    except UnicodeEncodeError:
        encoded = _SURROGATE.sub("\ufffd", text).encode()
    if len(encoded) > _LONGEST:
        raise DocumentError("the document has more than 2 GB, which is more than Java can hold")
    return encoded
