import re
from html.parser import HTMLParser

import arpent
from arpent import Edit, Entity, Mention, Resolution

ODD = '<img src=x onerror="f()"> & $1'


class Page(HTMLParser):
    """The tags of some HTML, which must nest, and its text with a bracket at each end of a mark."""

    def __init__(self, value):
        super().__init__()
        self.open, self.tags, self.titles, self.text = [], set(), [], ""
        self.feed(value._repr_html_())
        self.close()
        assert self.open == []

    def handle_starttag(self, tag, attrs):
        self.open.append(tag)
        self.tags.add(tag)
        self.titles += [value for name, value in attrs if name == "title"]
        self.text += {"mark": "[", "sub": "]", "del": "-", "ins": "+"}.get(tag, "")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


def resolution(text, *chains):
    def mention(start, end):
        return Mention(start, end, text[start:end], 0, "nominal")

    entities = [Entity(n, ODD, "", tuple(mention(*span) for span in chain)) for n, chain in enumerate(chains, 1)]
    return Resolution("", "en", text, tuple(entities))


def test_marks_nest_and_leave_out_singletons():
    page = Page(resolution("Al's cat saw Al, it ran", [(0, 8), (17, 19)], [(0, 2), (13, 15)], [(20, 23)]))
    assert page.text == "[[Al]2's cat]1 saw [Al]2, [it]1 ran"


def test_a_crossing_mention_is_cut():
    assert Page(resolution("a b c d e", [(0, 3), (6, 7)], [(2, 5), (8, 9)])).text == "[a [b]2]1 c [d]1 [e]2"


def test_a_book_is_cut_short():
    text = "Al " * 10_000
    page = Page(resolution(text, [(0, 2), (19_998, 20_003), (29_997, 29_999)]))
    assert re.fullmatch(r"\[Al]1 (Al )+\[Al]1… and 10,000 more characters", page.text)


def test_users_text_stays_text():
    marked = Page(resolution(ODD * 3, [(0, len(ODD)), (2 * len(ODD), 3 * len(ODD))]))
    assert (marked.text, marked.tags) == (f"[{ODD}]1{ODD}[{ODD}]1", {"div", "mark", "sub"})
    assert marked.titles == [ODD, ODD]

    edit = Edit(100 + len(ODD), 100 + 2 * len(ODD), ODD, ODD, 1, 1.0)
    edited = Page(arpent.Chunk("", 100, 100 + 3 * len(ODD), "", ODD * 3, (edit,), (), "", "", ()))
    assert (edited.text, edited.tags) == (f"{ODD}-{ODD}+{ODD}{ODD}", {"div", "del", "ins"})

    who = arpent.Character(1, ODD, (ODD,), "person", "", 2, 0, arpent.Appearance(0, 1, 1, ""), ())
    table = Page(arpent.Cast("", "en", (who,), ()))
    assert table.text.endswith(f"{ODD}{ODD}20")
    assert "img" not in table.tags


def test_shows_a_rewriting_and_scores():
    assert Page(arpent.rewrite("Nadia sold her kayak.")).text == "Nadia sold -her+Nadia's kayak."
    result = arpent.resolve("Lea waved. She left.")
    assert Page(arpent.score(result, result)).text.endswith("conll100.00")
