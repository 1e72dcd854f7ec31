"""Finds which words of a text refer to the same thing, in English or French.

>>> import arpent
>>> [mention.text for mention in arpent.resolve("Lea waved. She left.").entities[0].mentions]
['Lea', 'She']

The work is done by one Java process, which starts on first use and ends with this one. Start reading at `_api`;
`_process` talks to Java.
"""

from ._api import cast, cast_many, chunk, chunk_many, entities, resolve, resolve_many, rewrite, rewrite_many, score
from ._errors import ArpentError, ArpentWarning, DocumentError, JavaError, ModelError, OptionError
from ._options import CastOptions, ChunkOptions, Document, Options, ResolveOptions, RewriteOptions, ScoreOptions
from ._process import close
from ._results import (
    Alternative,
    Appearance,
    Cast,
    Character,
    Chunk,
    ChunkEntity,
    CollectedEntity,
    DocumentScores,
    Edit,
    Entity,
    KnownEntity,
    Mention,
    Part,
    Quotation,
    Resolution,
    Rewriting,
    RewrittenTurn,
    Score,
    Scores,
    Tie,
    Turn,
)
from ._stream import Stream

__all__ = [
    "Alternative",
    "Appearance",
    "ArpentError",
    "ArpentWarning",
    "Cast",
    "CastOptions",
    "Character",
    "Chunk",
    "ChunkEntity",
    "ChunkOptions",
    "CollectedEntity",
    "Document",
    "DocumentError",
    "DocumentScores",
    "Edit",
    "Entity",
    "JavaError",
    "KnownEntity",
    "Mention",
    "ModelError",
    "OptionError",
    "Options",
    "Part",
    "Quotation",
    "Resolution",
    "ResolveOptions",
    "RewriteOptions",
    "Rewriting",
    "RewrittenTurn",
    "Score",
    "ScoreOptions",
    "Scores",
    "Stream",
    "Tie",
    "Turn",
    "cast",
    "cast_many",
    "chunk",
    "chunk_many",
    "close",
    "entities",
    "resolve",
    "resolve_many",
    "rewrite",
    "rewrite_many",
    "score",
]
