package org.arpent.cast;

import java.util.List;
import org.arpent.Mention;
import org.arpent.cast.CastMember.Entrance;
import org.arpent.document.Document;
import org.arpent.document.Word;

/** Shows a reader where a mention stands: its line, and its sentence. */
final class Entrances {
    /** How many words of a long sentence are kept on either side of the mention's head. */
    private static final int REACH = 14;

    private final Document document;
    private final String text;
    private final Lines lines;

    Entrances(Document document, Lines lines) {
        this.document = document;
        this.text = document.text();
        this.lines = lines;
    }

    Entrance at(Mention mention) {
        return new Entrance(mention, lines.at(mention.start()), words(mention));
    }

    private String words(Mention mention) {
        List<Word> sentence = document.sentences().get(mention.sentence()).words();
        int head = Math.max(0, sentence.indexOf(document.words().get(mention.head())));
        int from = Math.max(0, Math.min(head - REACH, sentence.size() - 2 * REACH));
        int to = Math.min(sentence.size(), from + 2 * REACH);
        StringBuilder line = new StringBuilder(from > 0 ? "… " : "");
        int end = sentence.get(from).start();
        for (int at = from; at < to; at++) {
            Word word = sentence.get(at);
            if (word.empty() || word.start() < end) {
                continue;
            }
            // The words of "du", which is "de le", both lie on the whole token.
            boolean fused = at + 1 < sentence.size() && sentence.get(at + 1).start() < word.end();
            line.append(text.substring(end, word.start()).chars().anyMatch(Entrances::isSpace) ? " " : "")
                    .append(fused ? text.substring(word.start(), word.end()) : word.form());
            end = word.end();
        }
        return line.append(to < sentence.size() ? " …" : "").toString();
    }

    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
