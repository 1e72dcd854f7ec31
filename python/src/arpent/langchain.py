"""A LangChain text splitter over `arpent.chunk`."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

from . import Chunk, ChunkOptions, OptionError, chunk_many
from ._options import settings

if TYPE_CHECKING:
    from typing_extensions import Unpack


class CoreferenceSplitter(TextSplitter):
    """Resolves each whole text, and cuts it into pieces that name the entities they speak of.

    `chunk_size` and `chunk_overlap` count characters, and are the `size` and `overlap` of `arpent.chunk`, whose other
    options it takes too.
    """

    def __init__(
        self,
        chunk_size: int = 1000,
        chunk_overlap: int = 0,
        *,
        add_start_index: bool = False,
        length_function: Callable[[str], int] = len,
        keep_separator: bool | Literal["start", "end"] = False,
        strip_whitespace: bool = True,
        **options: Unpack[ChunkOptions],
    ) -> None:
        if length_function is not len:
            raise OptionError("this splitter counts characters, and cannot count tokens")
        # Texts are cut at white space alone, and that is stripped, so `keep_separator` changes nothing.
        if not strip_whitespace:
            raise OptionError("strip_whitespace=False: this splitter's pieces never begin or end in white space")
        if chunk_overlap > chunk_size // 2:
            raise OptionError(f"chunk_overlap is {chunk_overlap}, and may be at most half of chunk_size, {chunk_size}")
        self._options: ChunkOptions = {"size": chunk_size, "overlap": chunk_overlap, **options}
        # The entities are needed for every call, and a generator gives them only once.
        if isinstance(entities := options.get("entities"), Iterator):
            self._options["entities"] = list(entities)
        settings("chunk", self._options)
        super().__init__(chunk_size, chunk_overlap, keep_separator=keep_separator, add_start_index=add_start_index)

    def split_text(self, text: str) -> list[str]:
        return [piece.page_content for piece in self.create_documents([text])]

    def create_documents(self, texts: list[str], metadatas: list[dict[Any, Any]] | None = None) -> list[Document]:
        """Each piece gets a copy of its text's metadata, with keys of its own that begin with `arpent_`."""
        sources = zip(chunk_many(texts, **self._options), metadatas or [{}] * len(texts), strict=True)
        return [
            Document(page_content=piece.text, metadata=self._metadata(piece, metadata))
            for pieces, metadata in sources
            for piece in pieces
        ]

    def _metadata(self, piece: Chunk, inherited: dict[Any, Any]) -> dict[Any, Any]:
        """Lists are strings of JSON, since many vector stores take only strings and numbers."""
        metadata = copy.deepcopy(inherited) | {
            "arpent_start": piece.start,
            "arpent_end": piece.end,
            "arpent_original": piece.original,
            "arpent_entities": _json([entity.to_dict() for entity in piece.entities]),
        }
        metadata.pop("arpent_warnings", None)
        if piece.warnings:
            metadata["arpent_warnings"] = _json(piece.warnings)
        if self._add_start_index:
            metadata["start_index"] = piece.start
        return metadata


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
