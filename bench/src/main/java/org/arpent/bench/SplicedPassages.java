package org.arpent.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.language.Gender;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList;
import org.arpent.learn.Hash;

/**
 * Short texts that change their topic, spliced from passages of different novels. In the corpora a text mostly stays
 * with one person, so a model learns to give every "he" to the first. The links are still the corpus's own.
 */
final class SplicedPassages {
    private static final int SENTENCES = 2;
    private static final int LONGEST_PASSAGE = 70;
    private static final int ROUNDS = 4;
    private static final WordList ENGLISH = Language.of("en").featureWords();

    private SplicedPassages() {}

    /** Pairs of passages whose pronouns have the same gender. */
    static List<Annotated> of(List<Annotated> novels, long seed) {
        Map<Gender, List<SentenceRun>> passages = new TreeMap<>();
        for (Annotated novel : novels) {
            List<Sentence> sentences = novel.document().sentences();
            List<Word> words = novel.document().words();
            int start = 0;
            for (int s = 0; s + SENTENCES <= sentences.size(); s++) {
                int length = sentences.subList(s, s + SENTENCES).stream()
                        .mapToInt(each -> each.words().size())
                        .sum();
                Gender gender = length > LONGEST_PASSAGE ? Gender.UNKNOWN : gender(novel, words, start, start + length);
                if (gender != Gender.UNKNOWN) {
                    passages.computeIfAbsent(gender, key -> new ArrayList<>())
                            .add(new SentenceRun(novel, s, s + SENTENCES));
                }
                start += sentences.get(s).words().size();
            }
        }
        Random random = new Random(seed);
        List<Annotated> splices = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (List<SentenceRun> alike : passages.values()) {
                Collections.shuffle(alike, random);
                for (int i = 0; i + 1 < alike.size(); i += 2) {
                    if (!alike.get(i)
                            .excerpt()
                            .document()
                            .id()
                            .equals(alike.get(i + 1).excerpt().document().id())) {
                        splices.add(SentenceRun.join(alike.subList(i, i + 2)));
                    }
                }
            }
        }
        return splices;
    }

    /** The gender of a "he" or "she" in a passage that stands alone: one in which no entity opens with a pronoun. */
    private static Gender gender(Annotated novel, List<Word> words, int start, int end) {
        Gender found = Gender.UNKNOWN;
        for (Chain chain : novel.chains()) {
            boolean introduced = false;
            for (Markable mention : chain.mentions()) {
                if (mention.span().start() < start || mention.span().end() > end) {
                    continue;
                }
                String form = Lexicon.key(words.get(mention.span().start()).form());
                WordList.Entry entry = ENGLISH.get(WordList.WordClass.PRONOUN, Hash.of(form));
                boolean pronoun = mention.span().size() == 1 && entry.isListed();
                if (pronoun && !introduced) {
                    return Gender.UNKNOWN;
                }
                introduced = true;
                found = pronoun && entry.traits().contains("Anim") && entry.gender() != Gender.UNKNOWN
                        ? entry.gender()
                        : found;
            }
        }
        return found;
    }
}
