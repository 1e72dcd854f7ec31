package org.arpent.resolution.name;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.resolution.mention.EntityType;

/**
 * Finds where a long text turns to wholly other people and places, as between two stories or two strands of a plot. No
 * pronoun or description reaches back across such a point.
 */
final class Scenes {
    /** A name that returns within so many words holds the text between together. */
    private static final int RETURN = 2000;

    /** A scene has at least this many words, and uses of names. */
    private static final int SHORTEST = 800;

    private static final int FEWEST_NAMES = 5;

    private Scenes() {}

    /** Two stories may both speak of London in passing. */
    private static boolean holdsTogether(Referent referent) {
        return referent.type == EntityType.PERSON || referent.uses.size() >= 2 * FEWEST_NAMES;
    }

    /** The first word of each scene but the first.  */
    static int[] of(Parse parse, List<Referent> referents) {
        // Each entry is where a name is used, and where it is used next, if that is soon.
        NavigableMap<Integer, Integer> uses = new TreeMap<>();
        for (Referent referent :
                referents.stream().filter(Scenes::holdsTogether).toList()) {
            int[] own = referent.uses.stream().mapToInt(NameUse::start).sorted().toArray();
            for (int i = 0; i < own.length; i++) {
                uses.merge(
                        own[i], (i + 1 < own.length && own[i + 1] - own[i] <= RETURN) ? own[i + 1] : own[i], Math::max);
            }
        }
        IntStream.Builder scenes = IntStream.builder();
        int start = 0;
        int held = 0;
        int names = 0;
        for (Map.Entry<Integer, Integer> use : uses.entrySet()) {
            int at = use.getKey();
            if (at > held && names >= FEWEST_NAMES && parse.sentence(at) > parse.sentence(held)) {
                int opening = opening(parse, held, at);
                if (opening - start >= SHORTEST && parse.size() - opening >= SHORTEST) {
                    scenes.add(opening);
                    start = opening;
                    names = 0;
                }
            }
            held = Math.max(held, use.getValue());
            names++;
        }
        return scenes.build().toArray();
    }

    /**
     * Where the new scene begins, between the last name of the old one and its own first: at a heading in capitals, else
     * at the last paragraph, else at the name's sentence.
     */
    private static int opening(Parse parse, int lastName, int firstName) {
        int opening = parse.sentenceStart(firstName);
        for (int at = parse.sentenceEnd(lastName); at <= firstName; at = parse.sentenceEnd(at)) {
            if (parse.text(at).matches("\\p{Lu}{2,}")) {
                return at;
            }
            opening = parse.paragraph(at) > parse.paragraph(at - 1) ? at : opening;
        }
        return opening;
    }
}
