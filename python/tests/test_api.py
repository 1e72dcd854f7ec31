import copy
import dataclasses
import json
import pickle
import re
import shutil
import typing
from pathlib import Path

import pytest

import arpent

LEA = "Lea waved. She left."
FRENCH = "Zoé a vendu son bateau dans la nuit, et elle est partie avec les autres."
TABLE = "name,aliases,type,gender\nMarta Quill,Marta,person,feminine\nCaptain Ferris,,person,masculine\n"


def mentions(result):
    return [[mention.text for mention in entity.mentions] for entity in result.entities]


@pytest.mark.parametrize(
    ("name", "options", "flags"),
    [
        ("resolve", {"threshold": 0.3, "singletons": False}, "--threshold 0.3 --singletons drop"),
        ("rewrite", {"nominals": True, "speakers": True, "threshold": 0.4}, "--nominals --speakers --threshold 0.4"),
        ("chunk", {"size": 120, "overlap": 40}, "--size 120 --overlap 40"),
        (
            "chunk",
            {"size": 30, "tokenizer": "o200k_base", "context_size": 9, "rewrite": True},
            "--size 30 --tokenizer o200k_base --context-size 9 --rewrite",
        ),
        ("cast", {"min_mentions": 2}, "--min-mentions 2"),
    ],
)
def test_results_equal_the_command_lines(name, options, flags, command, story, tmp_path):
    texts = [story, "🦊 Lea waved.\r\nShe left.", FRENCH, ""]
    turns = [("Ana", "I called you."), ("Jo Ann", "I missed you.")]
    markdown = "# Boats\n\n**Nadia** sold her kayak. Type `her` to undo.\n"
    objects = [{"text": text} for text in texts]
    objects += [{"turns": [{"speaker": who, "text": text} for who, text in turns]}]
    objects += [{"text": markdown, "markup": "markdown"}]
    lines = "".join(json.dumps({"id": str(position)} | each) + "\n" for position, each in enumerate(objects))
    (tmp_path / "in.jsonl").write_text(lines)
    (tmp_path / "chat.txt").write_text("Ana: I called you.\nBen: I missed you.\n")
    (tmp_path / "known.csv").write_text(TABLE)
    expected = command(
        name, tmp_path / "in.jsonl", tmp_path / "chat.txt", "--entities", tmp_path / "known.csv", *flags.split()
    )

    documents = [*texts, turns, objects[-1], tmp_path / "chat.txt"]
    results = list(getattr(arpent, f"{name}_many")(documents, entities=tmp_path / "known.csv", **options))
    values = [piece for pieces in results for piece in pieces] if name == "chunk" else results
    assert [value.to_dict() for value in values] == expected
    assert (
        getattr(arpent, name)({"id": "0", "text": story}, entities=str(tmp_path / "known.csv"), **options) == results[0]
    )
    assert pickle.loads(pickle.dumps(results)) == copy.deepcopy(results) == results
    assert len(set(results)) > 1


def test_the_table_of_a_collection_equals_the_command_lines_and_gives_keys(command, story, tmp_path):
    texts = [story, "Marta Quill sang.", FRENCH]
    (tmp_path / "in.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    table = arpent.entities(texts)
    assert [row.to_dict() for row in table] == command("entities", tmp_path / "in.jsonl")
    assert (table[0].key, table[0].documents) == ("marta-quill", 2)
    assert next(arpent.resolve_many(texts[1:], entities=table)).entities[0].key == "marta-quill"
    later = arpent.entities(["Omar Diallo left."], entities=iter(table))
    assert {row.key for row in later} == {"omar-diallo", *(row.key for row in table)}
    with pytest.raises(arpent.DocumentError, match="document 1"):
        arpent.entities([LEA, None])
    with pytest.warns(arpent.ArpentWarning, match="passed over document 1"):
        assert [row.name for row in arpent.entities([LEA, None], keep_going=True)] == ["Lea"]
    assert arpent.entities([]) == ()


def test_scores_equal_the_command_lines(command, story, tmp_path):
    key, response = arpent.resolve(story), arpent.resolve(story, threshold=0.9)
    files = [tmp_path / "key.jsonl", tmp_path / "réponse.jsonl"]
    for file, result in zip(files, (key, response), strict=True):
        file.write_text(json.dumps(result.to_dict()) + "\n")
    options = {"singletons": False, "per_document": True}
    scores = arpent.score(files[0], str(files[1]), **options)
    assert [scores.to_dict()] == command("score", *files, "--singletons", "drop", "--per-document")
    assert 0 < scores.conll < 1
    assert arpent.score(key, [response], **options) == scores
    assert arpent.score(files[0].read_text(), response.to_dict(), **options) == scores
    assert hash(pickle.loads(pickle.dumps(scores))) == hash(scores)
    with pytest.raises(TypeError):
        scores.metrics["muc"] = None


def test_the_ends_and_the_text_field_can_be_named():
    words = [["Ines", "Roy", "said", "she", "left"]]
    key = {"doc_key": "a", "sentences": words, "clusters": [[[0, 1], [3, 3]]]}
    response = key | {"clusters": [[[0, 2], [3, 4]]]}
    with pytest.warns(arpent.ArpentWarning, match="with ends=$"):
        assert arpent.score(key, response).conll == 0
    assert arpent.score(key, response, ends="exclusive").conll == 1
    given = arpent.resolve(response, mentions="given", ends="exclusive", singletons=True)
    assert {mention.text for entity in given.entities for mention in entity.mentions} == {"Ines Roy", "she"}
    text = {"id": "a", "body": "Ines Roy said she left", "clusters": [[[0, 8], [14, 17]]]}
    assert arpent.score(key, text, text_field="body").conll == 1


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("resolve", arpent.Resolution),
        ("rewrite", arpent.Rewriting),
        ("chunk", arpent.Chunk),
        ("cast", arpent.Cast),
        ("entities", arpent.CollectedEntity),
    ],
)
def test_results_have_every_field_of_the_commands_json(name, result, root):
    paths = re.findall(r"(?m)^/(\S+)", (root / f"cli/src/test/snapshots/json-{name}.txt").read_text())
    assert paths
    for path in paths:
        kind = result
        for step in path.split("/"):
            kind = typing.get_args(kind)[0] if step == "[]" else typing.get_type_hints(kind)[step]


def test_the_first_examples():
    assert arpent.resolve(LEA).entities[0].mentions[1].text == "She"
    assert arpent.rewrite("Nadia sold her kayak.").text == "Nadia sold Nadia's kayak."


def test_results_cannot_change():
    result = arpent.resolve({"text": LEA, "entity": "a field of my own"})
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.entities[0].mentions[0].start = 1
    assert result.entity(1) is result.entities[0]
    with pytest.raises(KeyError):
        result.entity(0)


@pytest.mark.parametrize(
    "prefix",
    [
        "\ufeff",
        "🦊🦊 ",
        "\0\0\0 ",
        "\ud83d\ude00 \udc80 ",
        "Ok.\r\n\r\n",
        "\x1e\u2028 ",
        "%PDF-1.4\n\n",
        "e\u0301.\n\n",
    ],
)
def test_offsets_index_the_python_string(prefix):
    text = f"{prefix}\n\n{LEA}"
    result = arpent.resolve(text, language="en")
    assert len(result.text) == len(text)
    assert ["Lea", "She"] in [[text[m.start : m.end] for m in entity.mentions] for entity in result.entities]
    edit = arpent.rewrite(text, language="en").edits[-1]
    assert text[edit.start : edit.end] == "She"
    assert arpent.chunk(text, language="en")[-1].end == len(text)


def test_a_string_is_a_text_whose_markup_is_seen_or_named():
    chat = "Ana: I called you.\nBen: I missed you.\n"
    assert arpent.resolve(chat).markup == "transcript"
    assert arpent.resolve(chat, markup="text").markup is None
    assert ["Lea", "She"] in mentions(arpent.resolve("<p><b>Lea</b> waved. She left.</p>", markup="html"))
    assert arpent.resolve('{"text": "Hello."}', language="en").text == '{"text": "Hello."}'


def test_a_file_is_found_from_the_present_folder(tmp_path, monkeypatch):
    arpent.resolve("")
    monkeypatch.chdir(tmp_path)
    Path("été 1.txt").write_bytes("Zoé waved. She left.".encode("mac-roman"))
    result = arpent.resolve(Path("été 1.txt"), encoding="MacRoman", language="en")
    assert (result.id, result.text) == ("été 1", "Zoé waved. She left.")


def test_a_model_file_is_read_again_once_it_has_changed(root, tmp_path):
    model = tmp_path / "mine.arpent"
    for language in ("fr", "en"):
        shutil.copy(next((root / "models/src/main/resources").rglob(f"{language}.arpent")), model)
        assert arpent.resolve("Zoé", model=model).language == language


def test_known_entities_as_values_or_a_file(tmp_path):
    text = "IBM sold a computer to a bank. Big Blue made a profit."
    table = tmp_path / "known.csv"
    table.write_text("name,aliases\nIBM,Big Blue\n")
    bound = arpent.resolve(text, entities=table)
    assert any({"IBM", "Big Blue"} <= set(chain) for chain in mentions(bound))
    assert arpent.resolve(text, entities=[arpent.KnownEntity("IBM", ["Big Blue"])]) == bound
    assert arpent.resolve(text, entities=[{"name": "IBM", "aliases": ["Big Blue"]}]) == bound
    table.write_text("name\nIBM\nBig Blue\n")
    apart = arpent.resolve(text, entities=table)
    assert not any({"IBM", "Big Blue"} <= set(chain) for chain in mentions(apart))
    assert arpent.resolve(text, entities=["IBM", "Big Blue"]) == apart


def test_a_cast_serves_as_known_entities(story):
    cast = arpent.cast(story)
    names = {who.name for who in cast.characters}
    assert "Marta Quill" in names
    assert {who.name for who in arpent.cast(story, entities=cast).characters} == names


def test_an_absent_name_warns_in_a_single_call_only():
    with pytest.warns(arpent.ArpentWarning, match="Zedekiah"):
        arpent.resolve(LEA, entities=["Lea", "Zedekiah"])
    assert next(arpent.resolve_many([LEA], entities=["Lea", "Zedekiah"])).warnings == ()


def test_a_warning_is_a_field_and_points_at_the_caller():
    with pytest.warns(arpent.ArpentWarning, match='French.*use model="fr"') as caught:
        result = arpent.resolve(FRENCH, language="en")
    assert result.warnings == (str(caught[0].message),)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("document", "options", "error", "message"),
    [
        (LEA, {"size": 0}, arpent.OptionError, "size: a size is at least 1"),
        (LEA, {"size": 10, "overlap": 6}, arpent.OptionError, "half the size, 5"),
        (LEA, {"threshold": float("nan")}, arpent.OptionError, "threshold: 'nan' is not a number"),
        (LEA, {"accurate": "no"}, arpent.OptionError, "accurate: 'no' is not one of true, false"),
        (LEA, {"markup": "rtf"}, arpent.OptionError, "markup: 'rtf' is not one of text"),
        (LEA, {"language": "de"}, arpent.OptionError, "the bundled models are en, fr"),
        (LEA, {"language": "en", "model": "en"}, arpent.OptionError, "not both"),
        (LEA, {"entities": "no.csv"}, arpent.OptionError, "no.csv: no such file"),
        (LEA, {"entities": ["Lea", {"name": "Bo", "gender": "x"}]}, arpent.OptionError, "entities:2: the gender"),
        (LEA, {"entities": {"IBM": ["Big Blue"]}}, TypeError, "not a dict"),
        (LEA, {"sise": 10}, TypeError, "no option 'sise'"),
        (LEA, {"max_characters": 5}, arpent.DocumentError, "more than 5 characters.*max_characters="),
        (LEA, {"markup": "srt"}, arpent.DocumentError, "not subtitles"),
        ({"body": LEA}, {}, arpent.DocumentError, "has 'body'.*text_field="),
        ({"text": LEA}, {"markup": "html"}, arpent.DocumentError, "its own field"),
        (Path("no.txt"), {}, arpent.DocumentError, "no.txt: no such file"),
        (["ab", "cd"], {}, TypeError, "resolve_many"),
        (b"%PDF-1.7", {}, arpent.DocumentError, "a PDF that is damaged"),
    ],
)
def test_a_mistake_gets_a_clear_error(document, options, error, message):
    with pytest.raises(error, match=message):
        arpent.chunk(document, **options)


def test_a_file_of_several_documents_is_refused(tmp_path):
    (tmp_path / "rows.csv").write_text("text\nOne.\nTwo.\n")
    with pytest.raises(arpent.DocumentError, match=r"rows.csv:3: a second document"):
        arpent.resolve(tmp_path / "rows.csv")


def test_one_text_is_not_taken_for_many():
    with pytest.raises(TypeError, match="several documents"):
        arpent.resolve_many(LEA)
