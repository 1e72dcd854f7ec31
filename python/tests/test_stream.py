import itertools
import pickle

import pytest

import arpent
from arpent import _process, _stream


def numbered(count=None):
    return (f"Lea counted {number}. She left." for number in itertools.islice(itertools.count(), count))


def test_keeps_the_order_whatever_each_text_takes(story):
    texts = [story * 20, *numbered(3 * _stream._MOST_AHEAD)]
    assert [result.text for result in arpent.resolve_many(texts)] == texts


def test_a_bad_document_loses_no_other():
    documents = ["One.", {"no": "text"}, None, "Four."]
    stream = arpent.resolve_many(documents)
    assert next(stream).text == "One."
    with pytest.raises(arpent.DocumentError, match=r"^document 1: .*needs") as caught:
        next(stream)
    assert pickle.loads(pickle.dumps(caught.value)).index == 1
    with pytest.raises(arpent.DocumentError, match=r"^document 2: .*NoneType"):
        next(stream)
    assert [result.text for result in stream] == ["Four."]

    outcomes = arpent.resolve_many(documents).keep_going()
    assert [each.index if isinstance(each, Exception) else each.text for each in outcomes] == ["One.", 1, 2, "Four."]


def test_a_document_without_an_id_is_called_by_its_position():
    documents = ["One.", None, {"text": "Three."}, {"id": "own", "text": "Four."}, [("Ana", "Five.")], *numbered(300)]
    ids = [each.id for each in arpent.resolve_many(documents).keep_going() if not isinstance(each, Exception)]
    assert ids == ["0", "2", "own", *map(str, range(4, 305))]


def test_a_text_past_the_limit_is_never_sent(monkeypatch):
    monkeypatch.setattr(_process.Process, "send", lambda process, call: pytest.fail("it was sent"))
    long = "x" * 10_000_001
    for error in arpent.resolve_many([long, {"text": long}]).keep_going():
        assert "more than 10000000 characters" in str(error)
    with pytest.raises(arpent.DocumentError, match="more than 5 characters"):
        next(arpent.resolve_many(["Lea left."], max_characters=5))


def test_a_bad_option_ends_even_a_stream_that_keeps_going():
    with pytest.raises(arpent.OptionError):
        list(arpent.chunk_many(numbered(3), size=-1).keep_going())


def test_a_failing_source_fails_in_its_turn():
    def texts():
        yield from numbered(2)
        yield arpent.rewrite({"no": "text"}).text

    # The rest of the source is lost with it, so this is no error to go on after.
    stream = arpent.resolve_many(texts()).keep_going()
    assert [next(stream).text, next(stream).text] == list(numbered(2))
    with pytest.raises(arpent.DocumentError, match=r"^document:1: a JSON"):
        next(stream)


def test_reads_a_bounded_way_ahead_and_cancels_when_dropped(story):
    counter = itertools.count()
    stream = arpent.resolve_many(story * 10 for _ in counter)
    next(stream)
    assert 1 < next(counter) <= _stream._MOST_AHEAD
    process = _process._shared.current
    del stream
    assert not process._waiting
    assert arpent.resolve("Yes").text == "Yes"
    assert _process._shared.current is process


def test_calls_may_nest_in_the_source_and_in_the_loop():
    rewritten = (arpent.rewrite(text).text for text in numbered(5))
    for number, result in enumerate(arpent.resolve_many(rewritten)):
        assert result.text.startswith(f"Lea counted {number}.")
        assert [pieces[0].original for pieces in arpent.chunk_many([result.text] * 2)] == [result.text] * 2


def test_texts_and_answers_far_larger_than_a_pipe_do_not_block_it():
    texts = [f"Lea counted {number}.{' ' * 1_000_000}She left." for number in range(8)]
    assert [result.text for result in arpent.resolve_many(texts, language="en")] == texts
