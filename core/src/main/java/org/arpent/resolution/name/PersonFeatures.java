package org.arpent.resolution.name;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList.WordClass;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * The evidence that a name is a person's, from all its uses in one text: whether it speaks, is addressed or is followed
 * by "he" or "she", and what its words are elsewhere. The language's {@code people.weights} weigh it.
 */
final class PersonFeatures {
    /** So many uses, spread over the text, tell as much as all of them. */
    private static final int MOST_USES = 64;

    private final CandidateMentions mentions;
    private final AnalysedText text;
    private final Parse parse;
    private final NameSpans spans;
    private final NameWords words;
    /** The words of the names that are all but surely people's: "Vane" where the text has "Mrs. Vane". */
    private final Set<String> titled = new HashSet<>();
    /** The words of the names that are a common given name and more. */
    private final Set<String> inFullNames = new HashSet<>();

    private final Features scratch = new Features();

    PersonFeatures(CandidateMentions mentions, NameSpans spans, Iterable<NameForm> forms) {
        this.mentions = mentions;
        this.text = mentions.text();
        this.parse = mentions.parse();
        this.spans = spans;
        this.words = NameWords.of(text.language());
        for (NameForm form : forms) {
            if (form.name.title().gender() != Gender.UNKNOWN) {
                titled.addAll(form.name.parts());
            }
            if (form.name.isFull() && GivenNames.isCommon(text.lexicon(), form.name.first())) {
                inFullNames.addAll(form.name.parts());
            }
        }
    }

    /** The log-odds that the name is a person's. */
    float score(NameForm form, Weights weights) {
        float score = 0;
        for (Map.Entry<Integer, Float> feature : of(form).entrySet()) {
            int row = weights.find(feature.getKey());
            score += row < 0 ? 0 : weights.get(row, 0) * feature.getValue();
        }
        return score;
    }

    /** A trait of the name has the value 1. One of its uses has their share, times a factor that grows with their number. */
    Map<Integer, Float> of(NameForm form) {
        Map<Integer, Float> values = new LinkedHashMap<>();
        describeName(form, scratch.clear());
        add(values, 1);
        List<NameUse> uses = form.allUses();
        int step = 1 + (uses.size() - 1) / MOST_USES;
        int seen = (uses.size() + step - 1) / step;
        for (int i = 0; i < uses.size(); i += step) {
            describeUse(uses.get(i), scratch.clear());
            add(values, (float) (1 + StrictMath.log(seen) / 2) / seen);
        }
        return values;
    }

    private void add(Map<Integer, Float> values, float value) {
        for (int i = 0; i < scratch.size(); i++) {
            values.merge(scratch.get(i), value, Float::sum);
        }
    }

    private void describeName(NameForm form, Features features) {
        PersonName name = form.name;
        Lexicon lexicon = text.lexicon();
        int first = Hash.of(name.first());
        int last = Hash.of(name.last());
        int[] given = lexicon.givenNames().get(first);
        int[] senses = lexicon.senses(last);
        int shape = Math.min(3, name.parts().size());
        int title = name.title().exists() ? (name.title().gender() == Gender.UNKNOWN ? 1 : 2) : 0;
        features.add(
                1, Math.min(4, 31 - Integer.numberOfLeadingZeros(form.allUses().size())));
        features.add(2, title, shape);
        features.add(3, given.length > 1 ? given[1] : 0, shape);
        features.add(4, lexicon.familyNames().first(last), shape);
        features.add(5, senses.length == 0 ? -1 : lexicon.taxonomy().supersense(senses[0]), shape);
        features.add(6, Integer.signum(spans.capitals(name.first())), shape);
        features.add(7, Integer.signum(spans.capitals(name.last())), shape);
        features.add(8, titled.containsAll(name.parts()) ? 2 : titled.contains(name.last()) ? 1 : 0, title);
        features.add(9, inFullNames.containsAll(name.parts()) ? 1 : 0, shape);
        features.add(10, Hash.of(name.last().substring(Math.max(0, name.last().length() - 2))));
        features.add(11, words.formalNames(name.first()).isEmpty() ? 0 : 1);
        features.add(12, Math.min(3, name.last().length()));
    }

    private void describeUse(NameUse use, Features features) {
        int start = use.start();
        int end = use.words().end();
        CandidateMention phrase = use.mention() < 0 ? null : mentions.get(use.mention());
        int head = parse.headOf(use.words());
        int governor = parse.tree().head(head);
        boolean subject = parse.relation(head) == Relation.NSUBJ;
        int quoted = text.voice(start).quoted() ? 1 : 0;
        features.add(20, phrase == null ? -1 : phrase.type().ordinal());
        features.add(
                21,
                phrase == null ? -1 : phrase.type().ordinal(),
                phrase == null ? 0 : (int) (phrase.detection().certainty() * 3));
        features.add(22, parse.tag(head).ordinal());
        features.add(23, parse.deprel(head));
        features.add(24, neighbour(start - 1));
        features.add(25, neighbour(end));
        features.add(
                26, quoted, spans.opensClause(start) ? 1 : 0, parse.key(end).matches("[,.!?]") ? 1 : 0);
        features.add(27, speaks(start - 1) || speaks(end) || (subject && speaks(governor)) ? 1 : 0);
        features.add(28, subject ? text.supersense(governor) : -2);
        features.add(29, parse.feature(end - 1, "Number").equals("Plur") ? 1 : 0);
        features.add(30, spans.isShouted(end - 1) ? 1 : 0);
        features.add(
                31, phrase != null && NameForm.nextPronoun(use, mentions) != Gender.UNKNOWN ? 1 : 0, subject ? 1 : 0);
    }

    /** A function word itself, and of any other word only its tag. */
    private int neighbour(int word) {
        return parse.tag(word).isContent() ? parse.tag(word).ordinal() : parse.form(word);
    }

    private boolean speaks(int word) {
        return text.lexicon().words().get(WordClass.SPEECH, parse.lemma(word)).isListed();
    }
}
