package org.arpent.evaluate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.partition.Overlap;

/** The key and the response of one document, with a one-to-one matching between their mentions. */
final class MentionMatching {
    private final Settings settings;
    private final AlignedEntities key;
    private final AlignedEntities response;
    private final Map<AlignedMention, AlignedMention> responseOf = new HashMap<>();
    private final Map<AlignedMention, AlignedMention> keyOf = new HashMap<>();

    /** Pairs zeros by their dependencies, then identical mentions, then what else the settings let match. */
    MentionMatching(Annotated keyDocument, Annotated responseDocument, Settings settings) {
        this.settings = settings;
        List<AlignedWords> words = AlignedWords.of(List.of(keyDocument.document(), responseDocument.document()));
        HeadFinder keyHeads = new HeadFinder(keyDocument, words.get(0));
        HeadFinder responseHeads = new HeadFinder(responseDocument, words.get(1));
        key = AlignedEntities.of(keyDocument, words.get(0), keyHeads, responseHeads, settings);
        response = AlignedEntities.of(responseDocument, words.get(1), responseHeads, keyHeads, settings);
        if (settings.zeros() == Settings.Zeros.DEPENDENT) {
            ZeroPairing.of(key, response).forEach(this::pair);
        }
        pairIdentical();
        if (settings.match() != Settings.Match.EXACT) {
            BestPairing.ofCrossing(missing(), extra(), this::similarity).forEach(this::pair);
        }
    }

    private void pair(BestPairing.MentionPair pair) {
        responseOf.put(pair.key(), pair.response());
        keyOf.put(pair.response(), pair.key());
    }

    private void pairIdentical() {
        Map<AlignedMention, AlignedMention> candidates = new HashMap<>();
        extra().forEach(mention -> candidates.put(settings.identity(mention), mention));
        for (AlignedMention mention : missing()) {
            AlignedMention partner = candidates.get(settings.identity(mention));
            if (partner != null) {
                pair(new BestPairing.MentionPair(mention, partner));
            }
        }
    }

    /** The share of the key mention's words that the response mention has, or 0 when they may not match. */
    private double similarity(AlignedMention keyMention, AlignedMention responseMention) {
        int shared = keyMention.sharedWords(responseMention);
        boolean matches = settings.match() == Settings.Match.HEAD
                ? keyMention.head() == responseMention.head()
                : shared == responseMention.span().size()
                        && responseMention.span().contains(keyMention.head());
        return matches ? (double) shared / keyMention.span().size() : 0;
    }

    AlignedEntities key() {
        return key;
    }

    AlignedEntities response() {
        return response;
    }

    /** The response mention of each key mention that has one. */
    Map<AlignedMention, AlignedMention> responseOf() {
        return responseOf;
    }

    /** The key mention of each response mention that has one. */
    Map<AlignedMention, AlignedMention> keyOf() {
        return keyOf;
    }

    /** The key mentions for which no response mention stands. */
    List<AlignedMention> missing() {
        return key.mentions().stream().filter(m -> !responseOf.containsKey(m)).toList();
    }

    /** The response mentions that stand for no key mention. */
    List<AlignedMention> extra() {
        return response.mentions().stream().filter(m -> !keyOf.containsKey(m)).toList();
    }

    /** Mentions are numbered by key mention. An unpaired response mention gets its own number, whatever it equals. */
    Overlap overlap() {
        Map<AlignedMention, Integer> keyNumbers = new HashMap<>();
        key.mentions().forEach(mention -> keyNumbers.put(mention, keyNumbers.size()));
        Map<AlignedMention, Integer> responseNumbers = new HashMap<>();
        for (AlignedMention mention : response.mentions()) {
            responseNumbers.put(mention, keyNumbers.getOrDefault(keyOf.get(mention), -1 - responseNumbers.size()));
        }
        return Overlap.of(numbered(key, keyNumbers), numbered(response, responseNumbers), settings.convention());
    }

    private static List<List<Integer>> numbered(AlignedEntities side, Map<AlignedMention, Integer> numbers) {
        return side.entities().stream()
                .map(entity -> entity.stream().map(numbers::get).toList())
                .toList();
    }
}
