package org.arpent.resolution.mention;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.WordList.WordClass;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;

/**
 * A mention's words, hashed in the ways that string matching needs. 0 stands for nothing.
 *
 * @param string all its words, less articles, punctuation and a possessive marker
 * @param core the same, as far as the end of its head
 * @param lemma its head's lemma; for a name of several words, that of the last
 * @param content the lemmas of its first content words
 * @param modifiers the lemmas of the content words that depend directly on its head
 * @param names the words of the proper name at its head, in order, titles left out
 * @param title the title before that name
 * @param initials the first letters of its capitalised words, when there are several
 * @param acronym its head, when written in capitals
 * @param stem the first letters of its head
 * @param numeral the number that modifies its head
 * @param coreEnd the position after its head, or after the name that its head begins
 */
public record Wording(
        int string,
        int core,
        int lemma,
        int[] content,
        int[] modifiers,
        int[] names,
        int title,
        int initials,
        int acronym,
        int stem,
        int numeral,
        int coreEnd) {
    private static final int LONGEST = 40;
    private static final int MOST_CONTENT = 10;
    private static final int STEM = 5;

    static Wording of(AnalysedText text, Span span, int head) {
        Parse parse = text.parse();
        int last = lastOfName(parse, span, head);
        Features content = new Features();
        Features modifiers = new Features();
        Features names = new Features();
        StringBuilder initials = new StringBuilder();
        int string = 0;
        int core = 0;
        int title = 0;
        int numeral = 0;
        int start = Math.max(span.start(), head - LONGEST);
        for (int word = start; word < Math.min(span.end(), head + LONGEST); word++) {
            if (!span.contains(word) || (word != head && isFiller(parse, word))) {
                continue;
            }
            string = Hash.of(string, parse.form(word));
            core = word <= last ? string : core;
            if (parse.isCapitalised(word) && parse.tag(word).isContent()) {
                initials.append(parse.key(word).charAt(0));
            }
            if (parse.tag(word).isContent() && content.size() < MOST_CONTENT) {
                content.add(parse.lemma(word));
            }
            if (word != head
                    && parse.tree().head(word) == head
                    && parse.tag(word).isContent()) {
                modifiers.add(parse.lemma(word));
                numeral = parse.tag(word) == Tag.NUM ? parse.lemma(word) : numeral;
            }
            if (word < last && names.size() == 0 && isTitle(text, word, head)) {
                title = parse.form(word);
            } else if (word <= last && isInName(parse, word, head)) {
                names.add(text.nameWord(word));
            }
        }
        String key = parse.key(last);
        return new Wording(
                string,
                core,
                parse.lemma(last),
                content.toArray(),
                modifiers.toArray(),
                names.toArray(),
                title,
                initials.length() > 1 ? Hash.of(initials) : 0,
                acronym(parse.text(head), parse.key(head)),
                Hash.of(key.substring(0, Math.min(STEM, key.length()))),
                numeral,
                last + 1);
    }

    /** UD heads a name by its first word; the last one is what recurs. */
    private static int lastOfName(Parse parse, Span span, int head) {
        int last = head;
        for (int child : parse.tree().children(head)) {
            boolean inName = parse.relation(child) == Relation.FLAT
                    || (child == last + 1 && parse.relation(child) != Relation.CONJ && parse.isCapitalised(child));
            if (child > head && inName && span.contains(child) && parse.tag(child) == Tag.PROPN) {
                last = child;
            }
        }
        return last;
    }

    private static boolean isFiller(Parse parse, int word) {
        Tag tag = parse.tag(word);
        return tag == Tag.PUNCT
                || parse.isEmptyNode(word)
                || (tag == Tag.DET && parse.feature(word, "Poss").isEmpty())
                || (tag == Tag.PART && parse.relation(word) == Relation.CASE);
    }

    private static boolean isTitle(AnalysedText text, int word, int head) {
        return text.lexicon()
                        .words()
                        .get(WordClass.TITLE, text.parse().form(word))
                        .isListed()
                && (word == head || text.parse().tree().head(word) == head)
                && text.parse().tag(word + 1) == Tag.PROPN;
    }

    private static boolean isInName(Parse parse, int word, int head) {
        if (word >= head) {
            return parse.tag(word) == Tag.PROPN;
        }
        Relation relation = parse.relation(word);
        return parse.tag(head) == Tag.PROPN
                && parse.isCapitalised(word)
                && (relation == Relation.COMPOUND || relation == Relation.FLAT || relation == Relation.AMOD);
    }

    private static int acronym(String form, String key) {
        boolean capitals = form.length() > 1 && form.length() < 12;
        for (int i = 0; capitals && i < form.length(); i++) {
            capitals = !Character.isLowerCase(form.charAt(i));
        }
        return capitals && Character.isLetter(form.charAt(0)) ? Hash.of(key.replace(".", "")) : 0;
    }

    public static boolean holds(int[] words, int word) {
        for (int held : words) {
            if (held == word) {
                return true;
            }
        }
        return false;
    }

    /** How many of the words are not among the others. */
    public static int missing(int[] words, int[] others) {
        int missing = 0;
        for (int word : words) {
            missing += holds(others, word) ? 0 : 1;
        }
        return missing;
    }
}
