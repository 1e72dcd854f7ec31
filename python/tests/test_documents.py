"""Files whose prose is extracted."""

import arpent


def test_a_path_and_bytes_give_the_extracted_prose(root):
    pdf = root / "examples/report.pdf"
    for document in (pdf, pdf.read_bytes(), root / "examples/report.docx"):
        result = arpent.resolve(document)
        assert "the yearly maintenance now takes a week.\n\nSummer" in result.text
        greta = next(entity for entity in result.entities if entity.name == "Greta Holm")
        assert [result.text[mention.start : mention.end] for mention in greta.mentions][:2] == ["Greta Holm", "She"]


def test_a_string_is_an_email_only_if_it_is_said_to_be():
    mail = "From: Lea <lea@example.org>\nMessage-ID: <1@example.org>\n\nI left."
    assert arpent.resolve(mail).text == mail
    assert arpent.resolve(mail, markup="email").text == "I left."
