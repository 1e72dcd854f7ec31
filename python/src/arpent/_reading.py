"""Makes results of the commands' JSON. A test holds their fields to the snapshots of that JSON."""

from collections.abc import Callable
from typing import Any, TypeVar

from ._results import (
    Agreement,
    Alternative,
    Appearance,
    Cast,
    Chapter,
    Character,
    Chunk,
    ChunkEntity,
    CollectedEntity,
    DocumentScores,
    Edit,
    Entity,
    FrozenMapping,
    Interval,
    Mention,
    MentionAgreement,
    PairScores,
    Part,
    Quotation,
    Resolution,
    Rewriting,
    RewrittenTurn,
    Score,
    Scores,
    Speech,
    Tie,
    Turn,
)

T = TypeVar("T")
Json = dict[str, Any]


def _reader(kind: type[T], **nested: Callable[[Any], object]) -> Callable[[Json], T]:
    """Reads an object, whose `nested` fields have readers of their own.

    The object's dict becomes the result's, and an absent field falls back on its class's default. A frozen class's
    constructor takes several times as long, which would show in a stream of short texts.
    """
    names = frozenset(kind.__annotations__)
    readers = tuple(nested.items())
    create, assign = object.__new__, object.__setattr__

    def read(fields: Json) -> T:
        if not names.issuperset(fields):
            # The other fields of a user's own JSON object pass through Java, and might hide a method.
            fields = {name: value for name, value in fields.items() if name in names}
        for name, reader in readers:
            if name in fields:
                fields[name] = reader(fields[name])
        result = create(kind)
        assign(result, "__dict__", fields)
        return result

    return read


def _each(read: Callable[[Json], T]) -> Callable[[list[Json]], tuple[T, ...]]:
    return lambda items: tuple(map(read, items))


def _metrics(scores: Json) -> FrozenMapping[Score]:
    return FrozenMapping({name: _score(score) for name, score in scores.items()})


def _rewritten_turn(turn: Json) -> RewrittenTurn:
    """A turn comes back with the fields that it was given, so its speaker may be absent or a number."""
    speaker = turn.get("speaker")
    return RewrittenTurn("" if speaker is None else str(speaker), turn["text"])


_mention = _reader(Mention, alternatives=_each(_reader(Alternative)), parts=_each(_reader(Part)))
_entity = _reader(Entity, mentions=_each(_mention), aliases=tuple, members=tuple)
_edits = _each(_reader(Edit))
_character = _reader(Character, aliases=tuple, first=_reader(Appearance), presence=tuple)
_score = _reader(Score, parts=_each(_reader(Score)))

read_resolution = _reader(
    Resolution, entities=_each(_entity), quotations=_each(_reader(Quotation)), turns=_each(_reader(Turn))
)
read_rewriting = _reader(Rewriting, edits=_edits, turns=_each(_rewritten_turn))
read_chunks = _each(_reader(Chunk, edits=_edits, entities=_each(_reader(ChunkEntity)), headings=tuple))
read_table = _each(_reader(CollectedEntity, aliases=tuple))
read_cast = _reader(
    Cast,
    characters=_each(_character),
    ties=_each(_reader(Tie)),
    chapters=_each(_reader(Chapter)),
    quotations=_each(_reader(Speech)),
)
read_scores = _reader(
    Scores,
    metrics=_metrics,
    settings=FrozenMapping,
    notes=tuple,
    documents=_each(_reader(DocumentScores, metrics=_metrics)),
)
read_agreement = _reader(
    Agreement,
    annotators=tuple,
    interval=_reader(Interval),
    mentions=_reader(MentionAgreement),
    settings=FrozenMapping,
    pairs=_each(_reader(PairScores, metrics=_metrics)),
    notes=tuple,
)
