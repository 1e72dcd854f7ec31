"""The results, with the fields of the commands' JSON. Offsets are half-open, and index Python strings."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from . import _html

V = TypeVar("V")


class FrozenMapping(Mapping[str, V]):
    """A mapping that cannot change and, unlike a mapping proxy, can be hashed and pickled."""

    def __init__(self, items: Mapping[str, V]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: str) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


@dataclass(frozen=True)
class Value:
    def to_dict(self) -> dict[str, Any]:
        """As plain dicts and lists, in the form of the command's JSON: a field at its default is left out."""
        fields = ((field, getattr(self, field.name)) for field in dataclasses.fields(self))
        return {field.name: _plain(value) for field, value in fields if value != field.default}


def _plain(value: object) -> object:
    if isinstance(value, Value):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value


@dataclass(frozen=True)
class KnownEntity(Value):
    """A person or thing that you know a text to speak of. All its names are one entity, and two are never one."""

    name: str
    aliases: Sequence[str] = ()
    type: str = ""
    gender: Literal["feminine", "masculine", "neuter", ""] = ""
    key: str = ""
    """What identifies it across documents; by default, its name."""


@dataclass(frozen=True)
class Part(Value):
    """One stretch of a mention that has gaps."""

    start: int
    end: int


@dataclass(frozen=True)
class Alternative(Value):
    """Another antecedent that the model considered."""

    start: int
    end: int
    text: str
    confidence: float


@dataclass(frozen=True)
class Mention(Value):
    start: int
    end: int
    text: str
    """The words from `start` to `end`, without any markup."""
    sentence: int
    kind: Literal["name", "nominal", "pronoun", "zero"]
    antecedent: int | None = None
    """The index, among its entity's mentions, of the one that it was linked to."""
    confidence: float | None = None
    """How likely that link is to be right."""
    alternatives: tuple[Alternative, ...] = ()
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Entity(Value):
    id: int
    name: str
    type: str
    mentions: tuple[Mention, ...]
    aliases: tuple[str, ...] = ()
    members: tuple[int, ...] = ()
    """For a plural such as "they", the ids of the entities that it stands for."""
    key: str | None = None
    """That of the known entity that it is, which is the same in every document."""


@dataclass(frozen=True)
class Quotation(Value):
    start: int
    end: int
    speaker: int | None = None
    """The id of the entity who says it."""
    confidence: float | None = None


@dataclass(frozen=True)
class Turn(Value):
    speaker: str
    start: int
    end: int


@dataclass(frozen=True)
class Resolution(Value):
    """Who is who in a document. Offsets index `text`, which for a list of turns has a line for each."""

    id: str
    language: str
    text: str
    entities: tuple[Entity, ...]
    quotations: tuple[Quotation, ...] = ()
    turns: tuple[Turn, ...] = ()
    markup: str | None = None
    warnings: tuple[str, ...] = ()

    def entity(self, id: int) -> Entity:
        """The entity that a `speaker` or one of the `members` names."""
        if 1 <= id <= len(self.entities):
            return self.entities[id - 1]
        raise KeyError(id)

    def _repr_html_(self) -> str:
        return _html.resolution(self)


@dataclass(frozen=True)
class Edit(Value):
    """One replacement. Its offsets index the whole document as it was."""

    start: int
    end: int
    original: str
    replacement: str
    entity: int
    confidence: float


@dataclass(frozen=True)
class RewrittenTurn(Value):
    speaker: str
    text: str


@dataclass(frozen=True)
class Rewriting(Value):
    id: str
    language: str
    text: str
    original: str
    edits: tuple[Edit, ...]
    turns: tuple[RewrittenTurn, ...] = ()
    markup: str | None = None
    warnings: tuple[str, ...] = ()

    def _repr_html_(self) -> str:
        return _html.edited(self.original, self.edits, 0)


@dataclass(frozen=True)
class ChunkEntity(Value):
    id: int
    name: str
    type: str
    confidence: float
    """How likely it is that the piece refers to it."""
    key: str | None = None


@dataclass(frozen=True)
class Chunk(Value):
    """A piece for a search index. Index its `text`, and quote its `original`: the document from `start` to `end`."""

    document: str
    start: int
    end: int
    text: str
    original: str
    edits: tuple[Edit, ...]
    entities: tuple[ChunkEntity, ...]
    context: str
    """The lines before the body in `text`: the title and headings, and the names of what it probably refers to."""
    title: str
    headings: tuple[str, ...]
    page: int | None = None
    warnings: tuple[str, ...] = ()

    @property
    def body(self) -> str:
        """Its prose, without the context."""
        return self.text[len(self.context) + 2 :] if self.context else self.text

    def _repr_html_(self) -> str:
        body = _html.edited(self.original, self.edits, self.start) if self.edits else _html.edited(self.body, (), 0)
        return _html.aside(self.context) + body


@dataclass(frozen=True)
class CollectedEntity(Value):
    """A row of a collection's table, with how many documents name it and how often they mention it."""

    key: str
    name: str
    aliases: tuple[str, ...]
    type: str
    gender: str
    documents: int
    mentions: int


@dataclass(frozen=True)
class Appearance(Value):
    """Where a character is first named, with the line's number and the sentence's words."""

    start: int
    end: int
    line: int
    words: str


@dataclass(frozen=True)
class Character(Value):
    id: int
    name: str
    aliases: tuple[str, ...]
    type: str
    gender: str
    mentions: int
    quotations: int
    first: Appearance
    presence: tuple[int, ...] = dataclasses.field(repr=False)
    """How many of its mentions lie in each hundredth of the text."""


@dataclass(frozen=True)
class Tie(Value):
    """Two characters, by id, with the paragraphs that they share and the times that one answers the other."""

    source: int
    target: int
    paragraphs: int
    exchanges: int


@dataclass(frozen=True)
class Chapter(Value):
    """A chapter or an act, with the heading of the volume or part that holds it, if any."""

    part: str
    title: str
    start: int
    end: int


@dataclass(frozen=True)
class Speech(Value):
    """A row of a cast's table of quotations. `chapter` and `speaker` are names, which are empty if there is none."""

    start: int
    end: int
    line: int
    chapter: str
    speaker: str
    text: str
    character: int | None = None
    """The speaker's id, if the speaker is in the cast."""
    confidence: float | None = None


@dataclass(frozen=True)
class Cast(Value):
    id: str
    language: str
    characters: tuple[Character, ...]
    """The most mentioned first."""
    ties: tuple[Tie, ...]
    narrator: int | None = None
    warnings: tuple[str, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    quotations: tuple[Speech, ...] = dataclasses.field(default=(), repr=False)

    def _repr_html_(self) -> str:
        rows = [(who.name, ", ".join(who.aliases), who.gender, who.mentions, who.quotations) for who in self.characters]
        return _html.table(("Name", "Aliases", "Gender", "Mentions", "Quotations"), rows)


@dataclass(frozen=True)
class Score(Value):
    """One metric, from 0 to 1. BLANC has `parts`, and the others have the counts behind their ratios."""

    recall: float
    precision: float
    f1: float
    recall_numerator: float | None = None
    recall_denominator: float | None = None
    precision_numerator: float | None = None
    precision_denominator: float | None = None
    parts: tuple["Score", ...] = ()


@dataclass(frozen=True)
class DocumentScores(Value):
    id: str
    conll: float
    metrics: Mapping[str, Score]


@dataclass(frozen=True)
class Scores(Value):
    conll: float
    """The mean F1 of MUC, B-cubed and CEAF-e."""
    metrics: Mapping[str, Score]
    """By name: "muc", "bcub", "ceafe", "lea" and so on."""
    settings: Mapping[str, str]
    notes: tuple[str, ...]
    documents: tuple[DocumentScores, ...] = ()
    """Only with `per_document=True`."""
    warnings: tuple[str, ...] = ()

    def _repr_html_(self) -> str:
        rows = [
            (name, *(f"{100 * ratio:.2f}" for ratio in (score.recall, score.precision, score.f1)))
            for name, score in self.metrics.items()
        ]
        return _html.table(
            ("Metric", "Recall", "Precision", "F1"), [*rows, ("conll", "", "", f"{100 * self.conll:.2f}")]
        )


@dataclass(frozen=True)
class Interval(Value):
    """A percentile interval from a bootstrap, which has `resampled` "documents" or "entities"."""

    low: float | None
    high: float | None
    confidence: float
    resampled: str
    rounds: int
    seed: int


@dataclass(frozen=True)
class MentionAgreement(Value):
    """Of the spans that anyone `marked`, `items` were marked by two or more, and `unanimous` by all."""

    f1: float
    marked: int
    items: int
    unanimous: int


@dataclass(frozen=True)
class PairScores(Value):
    """The annotator `b` scored against `a`, on the documents that both have."""

    a: str
    b: str
    documents: int
    conll: float
    metrics: Mapping[str, Score]


@dataclass(frozen=True)
class Agreement(Value):
    annotators: tuple[str, ...]
    """Their paths, or else their numbers from "1"."""
    documents: int
    alpha: float | None
    """Krippendorff's, with the MASI distance. None if no two annotators marked the same span."""
    interval: Interval
    mentions: MentionAgreement
    settings: Mapping[str, str]
    pairs: tuple[PairScores, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...] = ()
