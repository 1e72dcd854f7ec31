package org.arpent.resolution.mention.detect;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList.WordClass;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;

/** What tells whether a word heads a mention, and of which type. A feature's first number names its template. */
public final class HeadFeatures {
    private static final int MOST_CHILDREN = 12;

    private HeadFeatures() {}

    /** Whether the word is worth asking about: punctuation and function words in their usual roles are not. */
    public static boolean mayHead(Parse parse, int word, boolean coordination) {
        if (coordination) {
            return parse.child(word, Relation.CONJ) >= 0;
        }
        return switch (parse.tag(word)) {
            case PUNCT, CCONJ, SCONJ, PART, ADP -> false;
            case AUX -> parse.relation(word) != Relation.AUX && parse.relation(word) != Relation.COP;
            case DET ->
                parse.relation(word) != Relation.DET
                        || !parse.feature(word, "PronType").equals("Art");
            default -> true;
        };
    }

    /** For the word's own phrase, or for the coordination that it opens. */
    public static Features ofMention(AnalysedText text, int word, boolean coordination, Features out) {
        Parse parse = text.parse();
        int governor = parse.tree().head(word);
        int tag = Hash.of(parse.tag(word).ordinal(), coordination ? 1 : 0);
        int role = Hash.of(tag, parse.deprel(word));
        int form = Hash.of(tag, parse.form(word));
        int lemma = Hash.of(tag, parse.lemma(word));
        int uses = Hash.of(text.usesBefore(word), text.usesAfter(word));
        out.clear();
        out.add(1, tag);
        out.add(2, role);
        out.add(3, form);
        out.add(4, lemma, parse.deprel(word));
        out.add(5, role, parse.tag(governor).ordinal(), parse.deprel(governor));
        out.add(6, role, parse.lemma(governor));
        out.add(7, lemma, parse.lemma(governor));
        out.add(8, tag, parse.form(word - 1));
        out.add(9, tag, parse.form(word + 1));
        out.add(10, role, parse.tag(word - 1).ordinal(), parse.tag(word + 1).ordinal());
        out.add(11, form, parse.form(word - 1));
        out.add(12, form, parse.form(word + 1));
        out.add(13, form, parse.form(word + 1), parse.tag(word + 2).ordinal());
        out.add(14, tag, parse.morphology(word));
        out.add(15, role, parse.shape(word), parse.shape(governor));
        out.add(16, role, text.supersense(word));
        out.add(17, tag, uses);
        out.add(18, role, Math.min(1, text.usesBefore(word) + text.usesAfter(word)));
        out.add(19, role, parse.lemma(parse.child(word, Relation.DET)));
        out.add(20, tag, parse.ending(word));
        out.add(21, role, parse.nameLabel(word).hashCode());
        out.add(22, role, givenName(text, word), givenName(text, governor));
        addDependents(parse, word, tag, lemma, out);
        if (parse.tag(word) == Tag.PRON) {
            // "It seems that", "il faut": an empty subject shows in the rest of its clause.
            int[] sisters = parse.tree().children(governor);
            for (int i = 0; i < Math.min(sisters.length, MOST_CHILDREN); i++) {
                int marker = parse.lemma(parse.child(sisters[i], Relation.MARK));
                out.add(
                        23,
                        form,
                        Hash.of(parse.deprel(sisters[i]), marker),
                        parse.tag(governor).ordinal());
            }
            out.add(24, form, parse.deprel(word), text.supersense(governor));
        } else if (parse.tag(word) == Tag.VERB) {
            // A clause is marked when a later "this" or "it" takes it up.
            int next = parse.sentenceEnd(word);
            out.add(25, role, parse.form(next));
            out.add(26, role, parse.form(next + 1));
        }
        return out;
    }

    private static void addDependents(Parse parse, int word, int tag, int lemma, Features out) {
        int[] children = parse.tree().children(word);
        for (int i = 0; i < Math.min(children.length, MOST_CHILDREN); i++) {
            int child = children[i];
            out.add(30, tag, parse.deprel(child), parse.tag(child).ordinal());
            Relation relation = parse.relation(child);
            if (relation == Relation.CASE || relation == Relation.DET || relation == Relation.MARK) {
                out.add(31, tag, parse.lemma(child));
                out.add(32, lemma, parse.lemma(child));
            } else if (relation == Relation.CONJ) {
                int determiners = Hash.of(
                        parse.lemma(parse.child(word, Relation.DET)), parse.lemma(parse.child(child, Relation.DET)));
                out.add(33, tag, determiners);
                out.add(34, tag, parse.lemma(parse.child(child, Relation.CC)), children.length);
            }
        }
    }

    /** For the type of the mention that the word heads. */
    public static Features ofType(AnalysedText text, int word, Features out) {
        Parse parse = text.parse();
        int governor = parse.tree().head(word);
        int tag = parse.tag(word).ordinal();
        out.clear();
        out.add(40, tag, parse.morphology(word));
        out.add(41, parse.lemma(word));
        out.add(42, tag, parse.deprel(word));
        out.add(43, parse.deprel(word), parse.lemma(governor));
        out.add(44, parse.deprel(word), text.supersense(governor));
        out.add(45, tag, text.supersense(word));
        out.add(46, text.wordClass(word, 60));
        out.add(47, text.wordClass(word, 600));
        out.add(48, tag, parse.ending(word));
        out.add(49, tag, parse.shape(word));
        out.add(50, tag, parse.form(word - 1));
        out.add(51, tag, parse.form(word + 1));
        out.add(52, parse.nameLabel(word).hashCode());
        out.add(53, tag, givenName(text, word), parse.child(word, Relation.DET) < 0 ? 0 : 1);
        out.add(54, tag, text.lexicon().familyNames().first(parse.form(word)), text.supersense(word) < 0 ? 0 : 1);
        int[] senses = text.senses(word);
        for (int i = 1; i < senses.length; i++) {
            out.add(55, tag, text.lexicon().taxonomy().supersense(senses[i]));
        }
        int[] children = parse.tree().children(word);
        for (int i = 0; i < Math.min(children.length, MOST_CHILDREN); i++) {
            int child = children[i];
            out.add(56, tag, parse.deprel(child), parse.lemma(child));
            out.add(57, tag, parse.deprel(child), Hash.of(text.supersense(child), givenName(text, child)));
        }
        return out;
    }

    /** -2 for a title, else how common the word is as a given name, or -1. */
    private static int givenName(AnalysedText text, int word) {
        if (!text.parse().isCapitalised(word)) {
            return -1;
        }
        int form = text.parse().form(word);
        int[] entry = text.lexicon().givenNames().get(form);
        return text.lexicon().words().get(WordClass.TITLE, form).isListed() ? -2 : entry.length > 1 ? entry[1] : -1;
    }
}
