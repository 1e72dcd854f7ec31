"""The spaCy component `arpent`, which spaCy finds by its entry point."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.util import raise_error

from . import DocumentError, Resolution, ResolveOptions, resolve_many

_LANGUAGES = ("en", "fr")

ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]


class ArpentComponent:
    """Puts each entity's mentions in `doc.spans`, under `coref_clusters_1` and onward.

    It holds only its options, so the pipeline's config is all there is to save.
    """

    def __init__(self, name: str, prefix: str, options: ResolveOptions) -> None:
        self.name = name
        self.prefix = prefix
        self.options = options
        self._error_handler: ErrorHandler = raise_error

    def __call__(self, doc: Doc) -> Doc:
        # As one document of many, so that a known entity which it never names is no cause for a warning.
        return self._annotate(doc, next(resolve_many([doc.text], **self.options)))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Resolves several documents at once. Arpent decides how many, so `batch_size` has no effect."""
        waiting: deque[Doc] = deque()

        def texts() -> Iterator[str]:
            for doc in docs:
                waiting.append(doc)
                yield doc.text

        for result in resolve_many(texts(), **self.options).keep_going():
            doc = waiting.popleft()
            if isinstance(result, DocumentError):
                self._error_handler(self.name, self, [doc], result)
            else:
                yield self._annotate(doc, result)

    def get_error_handler(self) -> ErrorHandler:
        return self._error_handler

    def set_error_handler(self, handler: ErrorHandler) -> None:
        self._error_handler = handler

    def _annotate(self, doc: Doc, result: Resolution) -> Doc:
        for key in [key for key in doc.spans if re.fullmatch(rf"{re.escape(self.prefix)}_\d+", key)]:
            del doc.spans[key]
        fewest = 1 if self.options.get("singletons") else 2
        number = 0
        for entity in result.entities:
            # A mention grows to whole tokens, after which two may be the same span.
            spans = {
                (span.start, span.end): span
                for mention in entity.mentions
                if (span := doc.char_span(mention.start, mention.end, label=entity.type, alignment_mode="expand"))
            }
            if len(spans) >= fewest:
                number += 1
                key = f"{self.prefix}_{number}"
                attrs = {"name": entity.name, "type": entity.type, "aliases": list(entity.aliases), "key": entity.key}
                doc.spans[key] = SpanGroup(doc, name=key, attrs=attrs, spans=spans.values())
        return doc


@Language.factory(
    "arpent",
    assigns=["doc.spans"],
    default_config={
        "language": None,
        "model": None,
        "accurate": False,
        "threshold": None,
        "entities": None,
        "markup": None,
        "singletons": False,
        "prefix": "coref_clusters",
    },
)
def make_component(
    nlp: Language,
    name: str,
    language: str | None,
    model: str | None,
    accurate: bool,
    threshold: float | None,
    entities: str | list[str | dict[str, Any]] | None,
    markup: str | None,
    singletons: bool,
    prefix: str,
) -> ArpentComponent:
    """The options are those of `arpent.resolve`. The language is the pipeline's, if Arpent has a model for it."""
    if language is None and model is None and nlp.lang in _LANGUAGES:
        language = nlp.lang
    options = ResolveOptions(
        language=language,
        model=model,
        accurate=accurate,
        threshold=threshold,
        entities=entities,
        markup=markup,
        singletons=singletons,
    )
    return ArpentComponent(name, prefix, options)
