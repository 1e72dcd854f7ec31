import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import arpent
import arpent.spacy  # In a checkout there is no entry point to import it.

LEA = "🦊 Lea waved.  She left."


def pipeline(language="en", **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("arpent", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def clusters(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


def test_the_spans_are_the_mentions(nlp, story):
    entities = arpent.resolve(story, singletons=False).entities
    doc = nlp(story)
    assert list(doc.spans) == [f"coref_clusters_{number}" for number in range(1, len(entities) + 1)]
    assert len(entities) > 2
    for entity, group in zip(entities, doc.spans.values(), strict=True):
        assert [(span.start_char, span.end_char) for span in group] == [(m.start, m.end) for m in entity.mentions]
        assert (group.attrs["name"], group[0].label_) == (entity.name, entity.type)


def test_mentions_grow_to_whole_tokens(nlp):
    words = ["Lea waved", ".", "She", "left", "."]
    assert clusters(nlp(Doc(nlp.vocab, words, [False, True, True, False, False]))) == {
        "coref_clusters_1": ["Lea waved", "She"]
    }
    assert clusters(nlp(Doc(nlp.vocab, ["Lea waved. She left."], [False]))) == {}


def test_a_second_run_replaces_its_own_groups_only(nlp):
    doc = nlp.make_doc(LEA)
    doc.spans["coref_clusters_7"] = doc.spans["mine"] = [doc[2:3]]
    assert clusters(nlp(doc)) == {"mine": ["waved"], "coref_clusters_1": ["Lea", "She"]}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("processes", [1, 2])
def test_pipe_gives_what_single_calls_do(nlp, story, processes):
    texts = [LEA, "", story, "Yes"]
    expected = [(clusters(nlp(text)), number) for number, text in enumerate(texts)]
    piped = nlp.pipe(zip(texts, range(4), strict=True), as_tuples=True, n_process=processes, batch_size=2)
    assert [(clusters(doc), number) for doc, number in piped] == expected


def test_a_bad_document_goes_to_the_error_handler():
    nlp = pipeline(markup="srt")
    texts = ["No cue.", "1\n00:00:01,000 --> 00:00:04,000\nLea waved. She left.\n"]
    with pytest.raises(arpent.DocumentError, match="not subtitles"):
        list(nlp.pipe(texts))
    failed = []
    nlp.set_error_handler(lambda name, component, docs, error: failed.append((name, docs[0].text)))
    assert [clusters(doc) for doc in nlp.pipe(texts)] == [{"coref_clusters_1": ["Lea", "She"]}]
    assert failed == [("arpent", "No cue.")]


def test_pipelines_and_docs_survive_serialisation(tmp_path):
    nlp = pipeline(prefix="who", entities=[{"name": "Lea Voss", "aliases": ["Lea"]}, "Zedekiah"])
    nlp.to_disk(tmp_path)
    restored = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for each in (spacy.load(tmp_path), restored, pickle.loads(pickle.dumps(nlp))):
        (doc,) = DocBin().from_bytes(DocBin(docs=[each(LEA)]).to_bytes()).get_docs(nlp.vocab)
        assert clusters(doc) == {"who_1": ["Lea", "She"]}
        assert doc.spans["who_1"].attrs["name"] == "Lea Voss"


def test_the_language_is_the_pipelines_unless_arpent_lacks_it():
    french = "Zoé a vendu son bateau dans la nuit, et elle est partie avec les autres."
    assert clusters(pipeline("xx")(french))["coref_clusters_1"][0] == "Zoé"
    with pytest.warns(arpent.ArpentWarning, match="French"):
        pipeline("en")(french)
