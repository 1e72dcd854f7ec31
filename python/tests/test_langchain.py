import json
import pickle

import pytest
from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

import arpent
from arpent.langchain import CoreferenceSplitter


def test_the_documents_are_the_chunks(story):
    sources = [Document("🦊 " + story, metadata={"tags": ["sea"]}), Document(""), Document("Lea waved. She left.")]
    splitter = CoreferenceSplitter(chunk_size=120, chunk_overlap=40, threshold=0.5, rewrite=True, add_start_index=True)
    assert isinstance(splitter, TextSplitter)
    chunks = [
        (source, piece)
        for source in sources
        for piece in arpent.chunk(source.page_content, size=120, overlap=40, threshold=0.5, rewrite=True)
    ]
    assert any(piece.edits for _, piece in chunks)
    documents = splitter.transform_documents(sources)
    for document, (source, piece) in zip(documents, chunks, strict=True):
        metadata = dict(document.metadata)
        assert document.page_content == piece.text
        assert json.loads(metadata.pop("arpent_entities")) == piece.to_dict()["entities"]
        assert metadata == source.metadata | {
            "arpent_start": piece.start,
            "arpent_end": piece.end,
            "arpent_original": source.page_content[piece.start : piece.end],
            "arpent_context": piece.context,
            "arpent_headings": "[]",
            "start_index": piece.start,
        }
    assert documents[0].metadata["tags"] is not sources[0].metadata["tags"]
    assert pickle.loads(pickle.dumps(splitter)).split_text("Lea waved. She left.") == [documents[-1].page_content]


def test_the_metadata_gives_the_title_and_tells_markdown():
    text = "# Boats\n\nNadia Roth sold her kayak.\n\nShe bought a canoe."
    source = Document(text, metadata={"source": "notes/a.MD", "title": "Diary"})
    last = CoreferenceSplitter(chunk_size=11, tokenizer="cl100k_base").split_documents([source])[-1]
    assert last.page_content == "Diary > Boats\nNadia Roth\n\nShe bought a canoe."
    assert last.metadata["arpent_headings"] == '["Boats"]'
    page = "<html><p>Lea <b>left</b>.</p></html>"
    assert CoreferenceSplitter().split_text(page) == ["Lea left."]
    assert CoreferenceSplitter(markup="text").split_text(page) == [page]


def test_warnings_are_kept_in_the_metadata():
    french = "Zoé a vendu son bateau dans la nuit, et elle est partie avec les autres."
    with pytest.warns(arpent.ArpentWarning):
        (document,) = CoreferenceSplitter(language="en").create_documents([french])
    assert "French" in json.loads(document.metadata["arpent_warnings"])[0]


def test_entities_from_a_generator_serve_every_call():
    splitter = CoreferenceSplitter(chunk_size=12, entities=iter([arpent.KnownEntity("Lea Voss", ["Lea"])]))
    for _ in range(2):
        assert "Lea Voss" in splitter.create_documents(["Lea waved. She left."])[0].metadata["arpent_entities"]


def test_takes_or_refuses_each_argument_of_a_text_splitter_at_once():
    assert CoreferenceSplitter(keep_separator=True, strip_whitespace=True).split_text(" Yes. ") == ["Yes."]
    with pytest.raises(arpent.OptionError, match="strip_whitespace"):
        CoreferenceSplitter(strip_whitespace=False)
    with pytest.raises(arpent.OptionError, match="chunk_overlap is 60"):
        CoreferenceSplitter(chunk_size=100, chunk_overlap=60)
    with pytest.raises(TypeError, match="no option 'separators'"):
        CoreferenceSplitter(separators=["."])


def test_refuses_to_count_tokens():
    with pytest.raises(arpent.OptionError, match="counts characters"):
        CoreferenceSplitter(length_function=lambda text: len(text.split()))
