package org.arpent.format.conllu;

import java.util.BitSet;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.source.DocumentBuilder;

/** Says in MISC what stands between a document's tokens, so that its text can be rebuilt. */
final class Spacing {
    private final String text;
    private final List<Word> words;
    private final BitSet paragraphs = new BitSet();
    private final boolean marked;
    private final int firstWord;

    Spacing(Document document) {
        text = document.text();
        words = document.words();
        marked = document.attributes().containsKey(Comments.ENTITY_FIELDS);
        firstWord = nextWord(0);
        int position = 0;
        for (Sentence sentence : document.sentences()) {
            paragraphs.set(nextWord(position), sentence.startsParagraph());
            position += sentence.words().size();
        }
    }

    /** The MISC column of the token that holds the words from {@code from} up to {@code to}. */
    String mark(String misc, int from, int to) {
        int next = nextWord(to);
        boolean last = next == words.size();
        if (marked || misc.contains("Space")) {
            // UD allows no paragraph or document to follow without a space.
            return last || paragraphs.get(next) ? MiscColumn.without(misc, "SpaceAfter") : misc;
        }
        String before = from == firstWord ? text.substring(0, words.get(from).start()) : "";
        String result = MiscColumn.with(misc, "SpacesBefore", MiscColumn.escape(before));
        int end = words.get(to - 1).end();
        String after = text.substring(
                end, last ? text.length() : Math.max(end, words.get(next).start()));
        if ((after.isEmpty() && paragraphs.get(next))
                || after.equals(last ? "" : paragraphs.get(next) ? DocumentBuilder.PARAGRAPH_BREAK : " ")) {
            return result;
        }
        return after.isEmpty()
                ? MiscColumn.with(result, "SpaceAfter", "No")
                : MiscColumn.with(result, "SpacesAfter", MiscColumn.escape(after));
    }

    private int nextWord(int from) {
        int at = from;
        while (at < words.size() && words.get(at).empty()) {
            at++;
        }
        return at;
    }
}
