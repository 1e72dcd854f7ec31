package org.arpent.format.json;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.arpent.document.Advice;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.align.OffsetTokeniser;
import org.arpent.support.io.CodePoints;
import org.jspecify.annotations.Nullable;

/**
 * Reads clusters as offsets of characters. Tools count code points or UTF-16 units, and include a mention's end or leave
 * it out. The text tells which: under the right reading, mentions are as they are quoted, or begin and end with words.
 */
final class CharacterOffsets {
    /** One mention in so many may be out of place, since tokenisers differ. */
    private static final int MISFIT_SHARE = 10;

    /** Scripts without spaces, in which a word may end anywhere. */
    private static final Pattern UNSPACED = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}]");

    private final String text;
    private final CodePoints points;
    private final Clusters clusters;
    private final List<Clusters.Bounds> mentions;

    /** Where the words that the object lists begin and end; empty if it lists none. */
    private final BitSet edges = new BitSet();

    /** {@code misfits} counts the mentions that are out of place, and {@code pauses} those that end in punctuation. */
    private record Placement(boolean inclusive, List<List<OffsetRange>> entities, int misfits, int pauses) {}

    /** {@code words} are the places of the words that the object lists, if any. */
    CharacterOffsets(Clusters clusters, String text, List<OffsetRange> words) {
        this.text = text;
        this.points = new CodePoints(text);
        this.clusters = clusters;
        this.mentions = clusters.mentions();
        words.forEach(word -> {
            edges.set(word.start());
            edges.set(word.end());
        });
    }

    /**
     * The stretches of each entity's mentions; nothing if no reading of the numbers fits the text.
     *
     * @param inclusive what the user said of the ends, for a text that does not show it
     */
    Optional<List<List<OffsetRange>>> read(@Nullable Boolean inclusive, Consumer<String> warnings) {
        List<Placement> fitting = placements();
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        Placement first = fitting.get(0);
        Optional<Placement> rival = fitting.stream()
                .filter(other -> other.misfits() == first.misfits() && other.pauses() == first.pauses())
                .filter(other -> other.inclusive() != first.inclusive()
                        && !other.entities().equals(first.entities()))
                .findFirst();
        if (rival.isPresent() && inclusive == null) {
            warnings.accept("the text does not show whether the ends in " + clusters.label()
                    + " are inclusive, so they are read as " + (first.inclusive() ? "inclusive" : "exclusive") + "; "
                    + Advice.NAME_ENDS.words());
        }
        Placement chosen = rival.filter(other -> Objects.equals(other.inclusive(), inclusive))
                .orElse(first);
        if (chosen.misfits() > 0) {
            warnings.accept("some mentions in " + clusters.label() + " cut a word, or are not as they are quoted");
        }
        return Optional.of(chosen.entities());
    }

    /** The readings that fit, the best first. Only quotations can vouch for counting from 1. */
    private List<Placement> placements() {
        List<Placement> fitting = new ArrayList<>();
        for (int base : clusters.hasQuotes() ? List.of(0, 1) : List.of(0)) {
            for (boolean inUnits : List.of(false, true)) {
                placement(inUnits, false, base).ifPresent(fitting::add);
                placement(inUnits, true, base).ifPresent(fitting::add);
            }
        }
        fitting.removeIf(placement -> placement.misfits() > mentions.size() / MISFIT_SHARE);
        fitting.sort(Comparator.comparingInt(Placement::misfits).thenComparingInt(Placement::pauses));
        return fitting;
    }

    private Optional<Placement> placement(boolean inUnits, boolean inclusive, int base) {
        int length = inUnits ? text.length() : points.fromUnits(text.length());
        int past = (inclusive ? 1 : 0) - base;
        if (mentions.stream()
                .anyMatch(mention -> mention.start() < base
                        || mention.end() + past <= mention.start() - base
                        || mention.end() + past > length)) {
            return Optional.empty();
        }
        Function<Clusters.Bounds, OffsetRange> reading = mention -> inUnits
                ? new OffsetRange(mention.start() - base, mention.end() + past)
                : new OffsetRange(points.toUnits(mention.start() - base), points.toUnits(mention.end() + past));
        int misfits = 0;
        int pauses = 0;
        for (Clusters.Bounds mention : mentions) {
            OffsetRange range = reading.apply(mention);
            if (isInCharacter(range.start()) || isInCharacter(range.end())) {
                return Optional.empty();
            }
            misfits += fits(mention, range) ? 0 : 1;
            pauses += Character.isLetterOrDigit(text.codePointBefore(range.end())) ? 0 : 1;
        }
        return Optional.of(new Placement(inclusive, clusters.place(reading), misfits, pauses));
    }

    private boolean fits(Clusters.Bounds mention, OffsetRange range) {
        boolean padded = OffsetTokeniser.isSpace(text.charAt(range.start()))
                || OffsetTokeniser.isSpace(text.charAt(range.end() - 1));
        if (!mention.quote().isEmpty()) {
            String found = text.substring(range.start(), range.end());
            return found.equals(mention.quote()) || (!padded && mention.quotes(found));
        }
        if (!edges.isEmpty()) {
            return !padded && edges.get(range.start()) && edges.get(range.end());
        }
        return !padded && !isInWord(text, range.start()) && !isInWord(text, range.end());
    }

    private boolean isInCharacter(int offset) {
        return offset < text.length() && Character.isLowSurrogate(text.charAt(offset));
    }

    static boolean isInWord(String text, int offset) {
        return offset > 0
                && offset < text.length()
                && OffsetTokeniser.isWordPart(text.codePointBefore(offset))
                && OffsetTokeniser.isWordPart(text.codePointAt(offset))
                && !UNSPACED.matcher(text).region(offset, text.length()).lookingAt();
    }
}
