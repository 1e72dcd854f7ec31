import json
import pickle
import re

import pytest
from llama_index.core import Document, SimpleDirectoryReader, VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.ingestion import IngestionPipeline
from llama_index.core.schema import MetadataMode
from llama_index.core.vector_stores import FilterOperator, MetadataFilter, MetadataFilters

import arpent
from arpent.llama_index import CoreferenceNodeParser

TEXTS = ["Nadia Roth sold her kayak. She bought a canoe.", "Omar Diallo sold his bicycle. He bought a scooter."]


class WordCounts(BaseEmbedding):
    def _get_text_embedding(self, text):
        words = re.findall(r"\w+", text.lower())
        return [words.count(word) for word in ("nadia", "omar", "sold", "bought")] + [0.1]

    def _get_query_embedding(self, query):
        return self._get_text_embedding(query)

    async def _aget_query_embedding(self, query):
        return self._get_text_embedding(query)


def test_the_nodes_are_the_chunks(story):
    sources = [Document(text="🦊 " + story, metadata={"tag": "sea"}), Document(text=""), Document(text="Yes. Yes.")]
    nodes = CoreferenceNodeParser(chunk_size=120, chunk_overlap=40).get_nodes_from_documents(sources)
    chunks = [(source, piece) for source in sources for piece in arpent.chunk(source.text, size=120, overlap=40)]
    assert any(piece.context for _, piece in chunks)
    for node, (source, piece) in zip(nodes, chunks, strict=True):
        assert (node.text, node.ref_doc_id) == (piece.text, source.id_)
        assert source.text[node.start_char_idx : node.end_char_idx] == piece.original
        assert json.loads(node.metadata["arpent_entities"]) == piece.to_dict()["entities"]
        assert node.metadata.get("tag") == source.metadata.get("tag")
        assert "arpent_" not in node.get_content(MetadataMode.EMBED) + node.get_content(MetadataMode.LLM)
    assert nodes[0].next_node.node_id == nodes[1].node_id
    assert sources[0].excluded_embed_metadata_keys == []


def test_an_index_finds_and_filters_the_node_that_had_only_a_pronoun():
    parser = CoreferenceNodeParser(chunk_size=30, entities=arpent.entities(TEXTS))
    nodes = IngestionPipeline(transformations=[parser]).run(documents=[Document(text=text) for text in TEXTS])
    index = VectorStoreIndex(nodes, embed_model=WordCounts(), transformations=[parser])
    (best,) = index.as_retriever(similarity_top_k=1).retrieve("What has Omar bought?")
    assert best.metadata["arpent_original"] == "He bought a scooter."
    about = MetadataFilter(key="arpent_entities", value='"key":"nadia-roth"', operator=FilterOperator.TEXT_MATCH)
    found = index.as_retriever(similarity_top_k=9, filters=MetadataFilters(filters=[about])).retrieve("bought")
    assert [each.metadata["arpent_original"] for each in found] == ["She bought a canoe.", "Nadia Roth sold her kayak."]


def test_a_markdown_file_is_read_as_markdown(tmp_path):
    (tmp_path / "a.md").write_text("# Diary\n\n## Boats\n\nNadia Roth sold her kayak.\n\nShe bought a canoe.")
    nodes = CoreferenceNodeParser(chunk_size=50)(SimpleDirectoryReader(tmp_path).load_data())
    assert nodes[-1].text == "Diary > Boats\nNadia Roth\n\nShe bought a canoe."


def test_it_is_saved_with_its_options_and_refuses_a_wrong_one_at_once():
    parser = CoreferenceNodeParser(chunk_size=30, context_size=0, include_prev_next_rel=False)
    for copy in (CoreferenceNodeParser.from_dict(parser.to_dict()), pickle.loads(pickle.dumps(parser))):
        nodes = copy([Document(text=TEXTS[0])])
        assert [(node.text, node.prev_node) for node in nodes][1:] == [("She bought a canoe.", None)]
    with pytest.raises(TypeError, match="no option 'separator'"):
        CoreferenceNodeParser(separator=" ")
