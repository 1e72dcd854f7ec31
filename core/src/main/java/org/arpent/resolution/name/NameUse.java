package org.arpent.resolution.name;

import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/**
 * One place where a text has a name.
 *
 * @param mention the candidate mention that it is, or -1 if the detector found none
 */
record NameUse(Span words, int mention) {
    /** Finds the smallest mention that the name heads and that holds it whole; or else a part of it, or what it ends. */
    static NameUse of(Span words, CandidateMentions mentions) {
        int best = -1;
        for (int word = words.start(); word < words.end(); word++) {
            int mention = mentions.headedBy(word);
            if (mention >= 0
                    && !isList(mentions.get(mention), words)
                    && (best < 0 || overlap(mentions.get(mention), words) > overlap(mentions.get(best), words))) {
                best = mention;
            }
        }
        // In "the anthropologist Ada Brandt", a parser may take the noun for the head.
        int noun = mentions.headedBy(words.start() - 1);
        boolean ends = noun >= 0
                && !isList(mentions.get(noun), words)
                && overlap(mentions.get(noun), words) == words.size()
                && mentions.get(noun).type() == EntityType.PERSON;
        return new NameUse(words, best < 0 && ends ? noun : best);
    }

    private static boolean isList(CandidateMention phrase, Span words) {
        return phrase.subtype() == CandidateMention.Subtype.COORDINATION
                && phrase.span().end() > words.end();
    }

    private static int overlap(CandidateMention phrase, Span words) {
        return Math.min(phrase.span().end(), words.end())
                - Math.max(phrase.span().start(), words.start());
    }

    /** Whether the word stands in for a piece of code. It looks like a name to the models, but is none. */
    static boolean isCode(Parse parse, int word) {
        return parse.text(word).contains(Prose.CODE);
    }

    int start() {
        return words.start();
    }

    /** The name as written, on one line. */
    String spelling(Parse parse) {
        StringBuilder text = new StringBuilder();
        for (int word = words.start(); word < words.end(); word++) {
            if (word == words.start() && parse.continuesToken(word)) {
                text.append(parse.text(word));
            } else if (!parse.continuesToken(word)) {
                text.append(word > words.start() && parse.followsSpace(word) ? " " : "")
                        .append(parse.token(word));
            }
        }
        return text.toString();
    }
}
