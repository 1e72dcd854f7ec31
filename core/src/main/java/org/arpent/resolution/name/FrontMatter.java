package org.arpent.resolution.name;

import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.Language;

/** The words around a book that are no part of it: its title page and author, and a publisher's notices. */
record FrontMatter(int bodyStart, int bodyEnd) {
    private static final int BOOK = 5000;
    private static final int PROSE = 25;
    private static final int BYLINE = 8;

    static FrontMatter of(Parse parse) {
        int start = 0;
        int end = parse.size();
        for (int word = 1; word < parse.size(); word++) {
            // Project Gutenberg's marks: "*** START OF THE PROJECT GUTENBERG EBOOK".
            if (parse.key(word).equals("gutenberg") && parse.key(word - 3).equals("of")) {
                start = parse.text(word - 4).endsWith("START") && start == 0 ? word : start;
                end = parse.text(word - 4).endsWith("END") && end == parse.size() ? word : end;
            }
        }
        int body = start;
        for (int at = start; at < end && at < start + BOOK; ) {
            int next = endOfParagraph(parse, at);
            if (isProse(parse, at, next)) {
                // A short text's heading is often the name of its subject, so only a byline is set aside.
                body = parse.size() > BOOK ? at : body;
                break;
            }
            body = next - at <= BYLINE && isByline(parse, at, next) ? next : body;
            at = next;
        }
        return new FrontMatter(body, Math.max(body, end));
    }

    private static int endOfParagraph(Parse parse, int start) {
        int end = start;
        while (end < parse.size() && parse.paragraph(end) == parse.paragraph(start)) {
            end = parse.sentenceEnd(end);
        }
        return end;
    }

    /** Whether the words tell or say something, rather than label. */
    private static boolean isProse(Parse parse, int start, int end) {
        boolean finite = IntStream.range(start, end)
                .anyMatch(word -> !parse.isCapitalised(word)
                        && parse.feature(word, "VerbForm").equals("Fin"));
        return finite && (end - start >= PROSE || parse.tag(end - 1) == Tag.PUNCT);
    }

    /** Such as "Emma, by Jane Austen" or "Author: Jane Austen": a name after a preposition or a colon. */
    private static boolean isByline(Parse parse, int start, int end) {
        int word = end - 1;
        while (word > start && parse.tag(word) == Tag.PROPN) {
            word--;
        }
        return end - word > 2 && (parse.key(word).equals(":") || Language.anyHas("names", "byline", parse.key(word)));
    }

    boolean holds(int word) {
        return word < bodyStart || word >= bodyEnd;
    }
}
