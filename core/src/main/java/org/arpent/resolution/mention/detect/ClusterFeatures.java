package org.arpent.resolution.mention.detect;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.Likeness;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;

/** The {@link HeadFeatures}, and for a model with word clusters some more. The numbers of those begin at 80. */
public final class ClusterFeatures {
    private static final int MOST_CHILDREN = 12;
    private static final int BITS_PER_FEATURE = 4;
    private static final int LOOK_AHEAD = 40;

    private ClusterFeatures() {}

    /** As {@link HeadFeatures#mayHead}, but a tagger often takes a pronoun for an article or a conjunction. */
    public static boolean mayHead(AnalysedText text, int word, boolean coordination) {
        return HeadFeatures.mayHead(text.parse(), word, coordination) || (!coordination && text.mayBePronoun(word));
    }

    /** As {@link HeadFeatures#ofMention}. */
    public static Features ofMention(AnalysedText text, int word, boolean coordination, Features out) {
        HeadFeatures.ofMention(text, word, coordination, out);
        Likeness likeness = text.likeness();
        if (likeness.isAvailable()) {
            Parse parse = text.parse();
            int tag = Hash.of(parse.tag(word).ordinal(), coordination ? 1 : 0);
            int role = Hash.of(tag, parse.deprel(word));
            out.add(80, role, likeness.broad(word));
            out.add(81, tag, likeness.fine(word));
            out.add(82, role, likeness.broad(parse.tree().head(word)));
            out.add(83, tag, likeness.broad(word), parse.tag(word + 1).ordinal());
            out.add(84, tag, likeness.broad(word), parse.tag(word - 1).ordinal());
            if (parse.tag(word) == Tag.PRON || text.mayBePronoun(word)) {
                addNeighbours(text, word, out);
            }
        }
        return out;
    }

    /** Whether a small word refers shows in the words around it, which are surer than the tree. */
    private static void addNeighbours(AnalysedText text, int word, Features out) {
        Parse parse = text.parse();
        int form = parse.form(word);
        String next = parse.key(word + 1);
        out.add(85, form, Hash.of(next.substring(Math.max(0, next.length() - 3))));
        out.add(86, form, parse.tag(word - 1).ordinal(), parse.tag(word + 1).ordinal());
        out.add(87, form, parse.lemma(word + 1), parse.lemma(word + 2));
        out.add(88, form, text.likeness().fine(parse.tree().head(word)));
        out.add(89, form, text.likeness().broad(word - 1), text.likeness().broad(word + 1));
    }

    /** As {@link HeadFeatures#ofType}. */
    public static Features ofType(AnalysedText text, int word, Features out) {
        HeadFeatures.ofType(text, word, out);
        Likeness likeness = text.likeness();
        if (!likeness.isAvailable()) {
            return out;
        }
        Parse parse = text.parse();
        int governor = parse.tree().head(word);
        out.add(90, parse.deprel(word), likeness.broad(governor));
        out.add(91, parse.deprel(word), likeness.fine(governor));
        if (parse.tag(word) == Tag.PRON) {
            return out;
        }
        out.add(92, parse.tag(word).ordinal(), likeness.broad(word));
        out.add(93, likeness.fine(word));
        long signature = likeness.signature(word);
        for (int bit = 0; signature != 0 && bit < Long.SIZE; bit += BITS_PER_FEATURE) {
            out.add(94, bit, (int) (signature >>> bit) & ((1 << BITS_PER_FEATURE) - 1));
        }
        int[] children = parse.tree().children(word);
        for (int i = 0; i < Math.min(children.length, MOST_CHILDREN); i++) {
            if (likeness.broad(children[i]) != Likeness.UNKNOWN) {
                out.add(95, parse.deprel(children[i]), likeness.broad(children[i]));
            }
        }
        if (parse.tag(word) == Tag.PROPN) {
            addName(text, word, out);
        }
        return out;
    }

    /** An unknown name shows its type by its other uses, and by what the text goes on to call it. */
    private static void addName(AnalysedText text, int word, Features out) {
        Parse parse = text.parse();
        Likeness likeness = text.likeness();
        int standing = Hash.of(
                parse.relation(word) == Relation.NSUBJ ? 1 : 0, likeness.fine(word) == Likeness.UNKNOWN ? 1 : 0);
        int earlier = text.previousUse(word);
        int whole = parse.relation(earlier) == Relation.FLAT ? parse.tree().head(earlier) : earlier;
        out.add(100, parse.deprel(earlier), whole == earlier ? 0 : likeness.broad(whole));
        out.add(101, earlier < 0 ? 0 : parse.form(earlier - 1));
        out.add(102, earlier < 0 ? 0 : parse.form(earlier + 1));
        out.add(103, standing, parse.lemma(parse.child(word, Relation.DET)), text.usesAfter(word));
        int pronoun = -1;
        int subject = -1;
        for (int at = word + 1; at < Math.min(parse.size(), word + LOOK_AHEAD) && subject < 0; at++) {
            if (pronoun < 0
                    && (parse.tag(at) == Tag.PRON || parse.tag(at) == Tag.DET)
                    && parse.feature(at, "Person").equals("3")) {
                pronoun = at;
            }
            if (parse.relation(at) == Relation.NSUBJ && at >= parse.sentenceEnd(word)) {
                subject = at;
            }
        }
        out.add(104, standing, parse.form(pronoun));
        out.add(105, standing, parse.tag(subject) == Tag.NOUN ? likeness.fine(subject) : 0);
        out.add(
                107,
                standing,
                parse.tag(subject) == Tag.NOUN ? text.supersense(subject) : 0,
                parse.lemma(parse.child(subject, Relation.DET)));
        String key = parse.key(word);
        out.add(108, Hash.of(key.substring(Math.max(0, key.length() - 2))), standing);
        out.add(109, Hash.of(key.substring(Math.max(0, key.length() - 5))));
        out.add(106, parse.tag(subject) == Tag.PROPN ? 0 : parse.lemma(subject));
    }
}
