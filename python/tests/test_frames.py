import numpy
import pandas
import pytest

import arpent


def test_a_frame_is_read_by_its_rows():
    frame = pandas.DataFrame(
        {"Text": ["Nadia sold her kayak.", None, "Yes."], "when": pandas.Timestamp("2020-01-01"), "score": numpy.nan},
        index=["a", "b", "c"],
    )
    first, missing, last = arpent.rewrite_many(frame).keep_going()
    assert (first.id, first.text, last.id) == ("a", "Nadia sold Nadia's kayak.", "c")
    assert isinstance(missing, arpent.DocumentError)
    assert missing.index == 1


def test_its_columns_name_the_text_the_id_and_the_markup():
    frame = pandas.DataFrame(
        {"id": [17, None], "body": ["**Lea** left.", "<b>Lea</b> left."], "markup": [None, "html"]}
    )
    results = arpent.resolve_many(frame, text_field="body", markup="markdown")
    assert [(result.id, result.markup) for result in results] == [("17", "markdown"), ("1", "html")]
    with pytest.raises(arpent.OptionError, match=r"among 'id', 'body', 'markup'.*text_field="):
        arpent.resolve_many(frame)


def test_a_frame_is_a_table_of_entities():
    table = pandas.DataFrame({"id": [7], "name": ["Lea Voss"], "aliases": [numpy.array(["Lea"])], "type": [None]})
    (lea,) = arpent.resolve("Lea Voss waved. Lea left.", entities=table).entities
    assert (lea.key, lea.name) == ("7", "Lea Voss")
