package org.arpent.format.conll;

import java.util.Map;
import java.util.Optional;
import org.arpent.document.Document;

/** How CoNLL-2012 names a document: a text's name and the number of one of its parts. */
public record DocumentPart(String name, int number) {
    private static final String NAME = "conll.name";
    private static final String NUMBER = "conll.part";

    /** The part that a document was read as, if any. */
    public static Optional<DocumentPart> of(Document document) {
        String name = document.attributes().get(NAME);
        int number = Row.number(document.attributes().getOrDefault(NUMBER, ""));
        return name == null || number < 0 ? Optional.empty() : Optional.of(new DocumentPart(name, number));
    }

    /** The part that a {@code doc_key} such as {@code bc/cnn/00/cnn_0001_3} stands for, if it has that form. */
    public static Optional<DocumentPart> ofKey(String key) {
        int bar = key.lastIndexOf('_');
        DocumentPart part = new DocumentPart(key.substring(0, Math.max(bar, 0)), Row.number(key.substring(bar + 1)));
        return bar > 0 && part.number >= 0 && part.key().equals(key) ? Optional.of(part) : Optional.empty();
    }

    public String key() {
        return name + "_" + number;
    }

    /** The document's id: the name alone for part 0, so that it is the same in formats that have no parts. */
    public String id() {
        return number == 0 ? name : key();
    }

    /** OntoNotes files its texts by genre: {@code nw/xinhua/00/chtb_0009}. */
    public String genre() {
        return name.substring(0, Math.max(name.indexOf('/'), 0));
    }

    public void storeIn(Map<String, String> attributes) {
        attributes.put(NAME, name);
        attributes.put(NUMBER, Integer.toString(number));
    }
}
