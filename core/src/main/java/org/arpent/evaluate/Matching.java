package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.partition.Overlap;

/** One document's key and response, and which response mention stands for which key mention. */
final class Matching {
    private final Settings settings;
    private final Side key;
    private final Side response;
    private final Map<Site, Site> responseOf = new HashMap<>();
    private final Map<Site, Site> keyOf = new HashMap<>();

    /** Pairs zeros by their dependencies, then identical mentions, then what else the settings let match. */
    Matching(Annotated keyDocument, Annotated responseDocument, Settings settings) {
        this.settings = settings;
        List<Layout> layouts = Layout.of(keyDocument.document(), responseDocument.document());
        Layout keyLayout = layouts.get(0);
        Layout responseLayout = layouts.get(1);
        Heads keyHeads = new Heads(keyDocument, keyLayout);
        Heads responseHeads = new Heads(responseDocument, responseLayout);
        key = Side.of(keyDocument, keyLayout, keyHeads, responseHeads, settings);
        response = Side.of(responseDocument, responseLayout, responseHeads, keyHeads, settings);
        if (settings.zeros() == Settings.Zeros.DEPENDENT) {
            ZeroPairing.of(key, response).forEach(this::pair);
        }
        pairIdentical();
        if (settings.match() != Settings.Match.EXACT) {
            Pairing.ofCrossing(missing(), extra(), this::likeness).forEach(this::pair);
        }
    }

    private void pair(Pairing.Couple couple) {
        responseOf.put(couple.key(), couple.response());
        keyOf.put(couple.response(), couple.key());
    }

    private void pairIdentical() {
        Map<Site, Site> candidates = new HashMap<>();
        extra().forEach(mention -> candidates.put(settings.identity(mention), mention));
        for (Site mention : missing()) {
            Site twin = candidates.get(settings.identity(mention));
            if (twin != null) {
                pair(new Pairing.Couple(mention, twin));
            }
        }
    }

    /** The share of the key mention's words that the response mention has, or 0 when they may not match. */
    private double likeness(Site keyMention, Site responseMention) {
        int shared = keyMention.sharedWords(responseMention);
        boolean matches = settings.match() == Settings.Match.HEAD
                ? keyMention.head() == responseMention.head()
                : shared == responseMention.span().size()
                        && responseMention.span().contains(keyMention.head());
        return matches ? (double) shared / keyMention.span().size() : 0;
    }

    Side key() {
        return key;
    }

    Side response() {
        return response;
    }

    /** The response mention of each key mention that has one. */
    Map<Site, Site> responseOf() {
        return responseOf;
    }

    /** The key mention of each response mention that has one. */
    Map<Site, Site> keyOf() {
        return keyOf;
    }

    /** The key mentions for which no response mention stands. */
    List<Site> missing() {
        return key.mentions().stream().filter(m -> !responseOf.containsKey(m)).toList();
    }

    /** The response mentions that stand for no key mention. */
    List<Site> extra() {
        return response.mentions().stream().filter(m -> !keyOf.containsKey(m)).toList();
    }

    /** Mentions are numbered by key mention. An unpaired response mention gets its own number, whatever it equals. */
    Overlap overlap() {
        Map<Site, Integer> keyNumbers = new HashMap<>();
        key.mentions().forEach(mention -> keyNumbers.put(mention, keyNumbers.size()));
        Map<Site, Integer> responseNumbers = new HashMap<>();
        for (Site mention : response.mentions()) {
            responseNumbers.put(mention, keyNumbers.getOrDefault(keyOf.get(mention), -1 - responseNumbers.size()));
        }
        return Overlap.of(numbered(key, keyNumbers), numbered(response, responseNumbers), settings.convention());
    }

    private static List<List<Integer>> numbered(Side side, Map<Site, Integer> numbers) {
        List<List<Integer>> entities = new ArrayList<>();
        for (List<Site> entity : side.entities()) {
            List<Integer> numbered = new ArrayList<>(entity.size());
            entity.forEach(mention -> numbered.add(numbers.get(mention)));
            entities.add(numbered);
        }
        return entities;
    }
}
