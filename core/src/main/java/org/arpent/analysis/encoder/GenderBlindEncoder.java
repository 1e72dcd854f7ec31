package org.arpent.analysis.encoder;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * An encoder that cannot tell "he" from "she": it reads either as the mean of the two. Its attention would otherwise lead
 * from "she" to "the nurse" and from "he" to "the surgeon", as web text taught it. Agreement is left to the features, which
 * know a gender only from a word that has one.
 */
public final class GenderBlindEncoder implements Encoder {
    private final Encoder encoder;
    private final Map<String, List<String>> counterparts;

    /** The subwords to average for each pronoun met so far, by its id here, which is the complement of the true one. */
    private final Map<Integer, int[]> mixtures = new ConcurrentHashMap<>();

    private GenderBlindEncoder(Encoder encoder, Map<String, List<String>> counterparts) {
        this.encoder = encoder;
        this.counterparts = counterparts;
    }

    /**
     * The encoder, blind to the difference between each of these words and its counterparts.
     *
     * @param counterparts in lower case, such as "his" and "him" for "her". With none, the encoder is returned as it is
     */
    public static Encoder of(Encoder encoder, Map<String, List<String>> counterparts) {
        return counterparts.isEmpty() ? encoder : new GenderBlindEncoder(encoder, counterparts);
    }

    @Override
    public Subwords split(String text) {
        Subwords subwords = encoder.split(text);
        int[] ids = subwords.ids().clone();
        for (int i = 0; i < ids.length; i++) {
            int end = subwords.ends()[i];
            String piece = text.substring(subwords.starts()[i], end).strip();
            int start = end - piece.length();
            List<String> others = counterparts.get(piece.toLowerCase(Locale.ROOT));
            if (others != null && !isLetter(text, start - 1) && !isLetter(text, end)) {
                String space = start > 0 && text.charAt(start - 1) == ' ' ? " " : "";
                ids[i] = ~ids[i];
                mixtures.computeIfAbsent(ids[i], id -> mixture(~id, space, piece, others));
            }
        }
        return new Subwords(ids, subwords.starts(), subwords.ends());
    }

    private static boolean isLetter(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetter(text.charAt(index));
    }

    /** The word counts as much as its counterparts together. One that is not a single subword is left out. */
    private int[] mixture(int id, String space, String word, List<String> others) {
        int[] theirs = others.stream()
                .map(other -> encoder.split(space + inCaseOf(word, other)).ids())
                .filter(ids -> ids.length == 1)
                .mapToInt(ids -> ids[0])
                .toArray();
        return IntStream.concat(IntStream.generate(() -> id).limit(Math.max(1, theirs.length)), IntStream.of(theirs))
                .toArray();
    }

    private static String inCaseOf(String model, String word) {
        int capitals = model.equals(model.toUpperCase(Locale.ROOT))
                ? word.length()
                : Character.isUpperCase(model.charAt(0)) ? 1 : 0;
        return word.substring(0, capitals).toUpperCase(Locale.ROOT) + word.substring(capitals);
    }

    @Override
    public void run(int[] ids, LayerReader reader) {
        runMixed(
                IntStream.of(ids)
                        .mapToObj(id -> id >= 0 ? new int[] {id} : Objects.requireNonNull(mixtures.get(id)))
                        .toArray(int[][]::new),
                reader);
    }

    @Override
    public void runMixed(int[][] rows, LayerReader reader) {
        encoder.runMixed(rows, reader);
    }

    @Override
    public int preparation() {
        return 31 * encoder.preparation()
                + new TreeMap<>(counterparts).toString().hashCode();
    }

    @Override
    public EncoderId id() {
        return encoder.id();
    }

    @Override
    public int layers() {
        return encoder.layers();
    }

    @Override
    public int width() {
        return encoder.width();
    }

    @Override
    public int heads() {
        return encoder.heads();
    }

    @Override
    public int positions() {
        return encoder.positions();
    }

    @Override
    public List<String> vocabulary() {
        return encoder.vocabulary();
    }
}
