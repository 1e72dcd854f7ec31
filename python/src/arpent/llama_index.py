"""A LlamaIndex node parser over `arpent.chunk`."""

from collections.abc import Sequence
from typing import Any

from llama_index.core.bridge.pydantic import Field
from llama_index.core.node_parser import NodeParser
from llama_index.core.node_parser.node_utils import build_nodes_from_splits
from llama_index.core.schema import BaseNode, Document, MetadataMode, TextNode
from llama_index.core.utils import get_tqdm_iterable

from . import _splitting

_OWN_KEYS = [f"arpent_{key}" for key in _splitting.KEYS]
# How LlamaIndex saves that function. It does not read it back.
_DEFAULT_ID_FUNC = {"id_func_name": "default_id_func", "title": "id_func"}


class CoreferenceNodeParser(NodeParser):
    """Resolves each whole document, and cuts it into nodes that begin with the names of what they refer to.

    `chunk_size` and `chunk_overlap` are the `size` and `overlap` of `arpent.chunk`, whose other options it takes too.
    They count characters, or the tokens of `tokenizer`.
    """

    options: dict[str, Any] = Field(default_factory=dict, description="The options of arpent.chunk.")

    def __init__(self, chunk_size: int = 1000, chunk_overlap: int = 0, **arguments: Any) -> None:
        fields = {name: arguments.pop(name) for name in type(self).model_fields if name in arguments}
        # A parser that was saved comes back with all its options in that field.
        fields["options"] = _splitting.checked(chunk_size, chunk_overlap, fields.get("options", {}) | arguments)
        if fields.get("id_func") == _DEFAULT_ID_FUNC:
            del fields["id_func"]
        super().__init__(**fields)

    @classmethod
    def class_name(cls) -> str:
        return "CoreferenceNodeParser"

    def _parse_nodes(self, nodes: Sequence[BaseNode], show_progress: bool = False, **kwargs: Any) -> list[BaseNode]:
        texts = ((node.get_content(metadata_mode=MetadataMode.NONE), node.metadata) for node in nodes)
        sources = get_tqdm_iterable(nodes, show_progress, "Parsing nodes")
        parsed: list[BaseNode] = []
        for source, pieces in zip(sources, _splitting.split(texts, self.options), strict=True):
            made = build_nodes_from_splits([piece.text for piece in pieces], source, id_func=self.id_func)
            for node, piece in zip(made, pieces, strict=True):
                node.metadata = _splitting.described(piece, {})
                # LlamaIndex would otherwise put these in front of the text, for the embedding and for the prompt.
                node.excluded_embed_metadata_keys = [*source.excluded_embed_metadata_keys, *_OWN_KEYS]
                node.excluded_llm_metadata_keys = [*source.excluded_llm_metadata_keys, *_OWN_KEYS]
                parsed.append(node)
        return parsed

    def _postprocess_parsed_nodes(self, nodes: list[BaseNode], parent_doc_map: dict[str, Document]) -> list[BaseNode]:
        """LlamaIndex looks for a node's text in its document, where one that has a context is not to be found."""
        nodes = super()._postprocess_parsed_nodes(nodes, parent_doc_map)
        for node in nodes:
            if isinstance(node, TextNode):
                node.start_char_idx, node.end_char_idx = node.metadata["arpent_start"], node.metadata["arpent_end"]
        return nodes
