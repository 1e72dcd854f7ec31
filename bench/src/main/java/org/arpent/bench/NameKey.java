package org.arpent.bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.name.Name;

/** Tells by a corpus's entities whether a predicted mention bears a name. Mentions are matched by their heads. */
final class NameKey {
    /** What it means that a corpus does not mark a mention. */
    enum Coverage {
        /** It refers to nothing. */
        ALL,
        /** It is not of a type that the corpus marks, and so bears no marked name. */
        SOME_TYPES,
        /** Nothing. */
        SOME_MENTIONS
    }

    private record Head(int word, boolean coordination) {}

    private final Analysis analysis;
    private final Coverage coverage;
    private final Map<Head, Integer> chainOf = new HashMap<>();

    /** @param analysis that of the key's text, which may be cut into other words */
    NameKey(Annotated key, Analysis analysis, Coverage coverage) {
        this.analysis = analysis;
        this.coverage = coverage;
        // The words of a contraction share their offsets. A mention that begins in "du" begins at the last, "le".
        NavigableMap<Integer, Integer> wordAt = new TreeMap<>(Map.of(0, 0));
        List<Word> predicted = analysis.document().words();
        for (int word = 0; word < predicted.size(); word++) {
            wordAt.put(predicted.get(word).start(), word);
        }
        Parse parse = analysis.text().parse();
        List<Word> words = key.document().words();
        for (int chain = 0; chain < key.chains().size(); chain++) {
            for (Markable mention : key.chains().get(chain).mentions()) {
                int start = words.get(mention.span().start()).start();
                int last = Math.max(start, words.get(mention.span().end() - 1).end() - 1);
                Span span = Span.of(
                        wordAt.floorEntry(start).getValue(),
                        wordAt.floorEntry(last).getValue() + 1);
                int head = parse.headOf(span);
                chainOf.put(new Head(head, parse.isCoordination(span, head)), chain);
            }
        }
    }

    /** Whether a mention corefers with one that is this name; empty if the corpus does not say. */
    Optional<Boolean> bears(int mention, Name name) {
        int own = chain(mention);
        int[] named = name.mentions().stream()
                .mapToInt(this::chain)
                .filter(chain -> chain >= 0)
                .toArray();
        boolean known =
                switch (coverage) {
                    case ALL -> true;
                    case SOME_TYPES -> named.length > 0;
                    case SOME_MENTIONS -> named.length > 0 && own >= 0;
                };
        return known ? Optional.of(Arrays.stream(named).anyMatch(chain -> chain == own)) : Optional.empty();
    }

    private int chain(int mention) {
        CandidateMention phrase = analysis.mentions().get(mention);
        return chainOf.getOrDefault(
                new Head(phrase.head(), phrase.subtype() == CandidateMention.Subtype.COORDINATION), -1);
    }
}
