package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** Finds the name inside each mention of a thing: "Bank of Norland" in "the ailing Bank of Norland, which fell". */
final class ThingSpans {
    private static final int LONGEST = 10;

    private final CandidateMentions mentions;
    private final Parse parse;
    private final NameWords words;

    ThingSpans(CandidateMentions mentions, NameWords words) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.words = words;
    }

    /** Gives each name with its type, in order, unless it lies within another or has a word that is taken. */
    void forEach(BitSet taken, BiConsumer<NameUse, EntityType> action) {
        List<NameUse> uses = new ArrayList<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            if (isNamed(mentions.get(mention))
                    && !taken.get(mentions.get(mention).head())) {
                uses.add(new NameUse(nameIn(mentions.get(mention), taken), mention));
            }
        }
        uses.sort(Comparator.comparingInt(NameUse::start)
                .thenComparingInt(use -> -use.words().end()));
        int end = 0;
        for (NameUse use : uses) {
            EntityType type = mentions.get(use.mention()).type();
            if (use.start() >= end && use.words().size() <= LONGEST) {
                end = use.words().end();
                // A true person's name is taken already, so that type is a slip.
                if (!isCommonNoun(use, mentions.get(use.mention()))) {
                    action.accept(use, type == EntityType.PERSON ? EntityType.UNKNOWN : type);
                }
            }
        }
    }

    private boolean isNamed(CandidateMention phrase) {
        // French treebanks have a common noun in "la Banque de France".
        boolean noun = parse.tag(phrase.head()) == Tag.NOUN
                && parse.feature(phrase.head() - 1, "Definite").equals("Def");
        return (parse.tag(phrase.head()) == Tag.PROPN || noun)
                && hasCapital(phrase.head())
                && phrase.type() != EntityType.TIME
                && !words.isTitle(parse.key(phrase.head()))
                && !words.endsCompany(parse.key(phrase.span().start()));
    }

    /** Such words have a capital and name nothing by themselves: "the Ministry", "Americans", "Health", "A". */
    private boolean isCommonNoun(NameUse use, CandidateMention phrase) {
        int head = phrase.head();
        boolean listed = mentions.text().lexicon().senses(parse.lemma(head)).length > 0;
        if (phrase.type() == EntityType.PERSON) {
            return listed || parse.feature(head, "Number").equals("Plur");
        }
        if (parse.tag(head) == Tag.NOUN && use.words().size() == 1) {
            return !ThingName.isAbbreviation(parse.text(head));
        }
        String word = NameWords.withoutStop(parse.text(head));
        boolean plain = listed && word.codePoints().skip(1).allMatch(Character::isLowerCase);
        return use.words().size() == 1
                && (word.length() == 1
                        || switch (phrase.type()) {
                            case ORGANIZATION -> plain && parse.tag(head - 1) == Tag.DET;
                            case ABSTRACT, UNKNOWN -> plain;
                            default -> false;
                        });
    }

    /** The words with a capital on both sides of the head, with the hyphens, numbers and words like "of" among them. */
    Span nameIn(CandidateMention phrase, BitSet taken) {
        // "And" mostly parts two names, but not in "the Food and Drug Agency", or after "of".
        boolean takesAnd = parse.tag(phrase.span().start()) == Tag.DET;
        int start = phrase.head();
        for (int word = start - 1; word >= phrase.span().start() && !taken.get(word); word--) {
            if (isPart(word)) {
                start = word;
            } else if (!joins(word, takesAnd)) {
                break;
            }
        }
        takesAnd = false;
        int end = phrase.head() + 1;
        for (int word = end; word < phrase.span().end() && !taken.get(word); word++) {
            if ((isPart(word) && !words.isTitle(parse.key(word)))
                    || (word == end
                            && parse.tag(word) == Tag.NUM
                            && parse.tree().head(word) < word)) {
                end = word + 1;
            } else if (!joins(word, takesAnd)) {
                break;
            }
            takesAnd = (takesAnd || parse.tag(word) == Tag.ADP) && !words.endsCompany(parse.key(word));
        }
        return Span.of(start, end);
    }

    boolean isPart(int word) {
        boolean content =
                switch (parse.tag(word)) {
                    case PROPN, NOUN, X -> true;
                    case DET, PRON, ADP, PUNCT -> false;
                    default ->
                        parse.sentenceStart(word) < word
                                || (parse.tag(word) == Tag.ADJ
                                        && parse.feature(word, "NumType").isEmpty());
                };
        return content && hasCapital(word);
    }

    private boolean joins(int word, boolean takesAnd) {
        boolean parts =
                !takesAnd && parse.tag(word) == Tag.CCONJ && !parse.key(word).equals("&");
        return (words.linksName(parse.key(word)) && !parts)
                || (parse.key(word).equals("-") && !parse.followsSpace(word) && !parse.followsSpace(word + 1));
    }

    /** Anywhere, as in "iPhone". */
    private boolean hasCapital(int word) {
        return !NameUse.isCode(parse, word) && parse.text(word).codePoints().anyMatch(Character::isUpperCase);
    }
}
