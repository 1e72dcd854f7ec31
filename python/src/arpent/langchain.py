"""A LangChain text splitter over `arpent.chunk`."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

from . import Chunk, ChunkOptions, OptionError, _splitting

if TYPE_CHECKING:
    from typing_extensions import Unpack


class CoreferenceSplitter(TextSplitter):
    """Resolves each whole text, and cuts it into pieces that begin with the names of what they refer to.

    `chunk_size` and `chunk_overlap` are the `size` and `overlap` of `arpent.chunk`, whose other options it takes too.
    They count characters, or the tokens of `tokenizer`.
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
            raise OptionError('this splitter counts characters, or tokens with tokenizer="cl100k_base" or "o200k_base"')
        # Texts are cut at white space alone, and that is stripped, so `keep_separator` changes nothing.
        if not strip_whitespace:
            raise OptionError("strip_whitespace=False: this splitter's pieces never begin or end in white space")
        self._options = _splitting.checked(chunk_size, chunk_overlap, options)
        super().__init__(chunk_size, chunk_overlap, keep_separator=keep_separator, add_start_index=add_start_index)

    def split_text(self, text: str) -> list[str]:
        return [piece.page_content for piece in self.create_documents([text])]

    def create_documents(self, texts: list[str], metadatas: list[dict[Any, Any]] | None = None) -> list[Document]:
        """Each piece gets a copy of its text's metadata, with keys of its own that begin with `arpent_`."""
        sources = list(zip(texts, metadatas or [{}] * len(texts), strict=True))
        return [
            Document(page_content=piece.text, metadata=self._metadata(piece, metadata))
            for pieces, (_, metadata) in zip(_splitting.split(sources, self._options), sources, strict=True)
            for piece in pieces
        ]

    def _metadata(self, piece: Chunk, inherited: dict[Any, Any]) -> dict[Any, Any]:
        metadata = _splitting.described(piece, copy.deepcopy(inherited))
        return metadata | {"start_index": piece.start} if self._add_start_index else metadata
