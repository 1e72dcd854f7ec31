package org.arpent.format.json;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.document.Advice;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clusters of one file as offsets of words. Tools differ in whether a mention's end is its last word or the one
 * after it, and a wrong choice moves every mention. So the file must show which, or the user is told what was assumed.
 */
final class WordOffsets {
    /** A mention seldom ends in one of these, and often stands before one. */
    private static final Set<String> PAUSES = Set.of(".", ",", ";", ":", "!", "?");

    /** How many of a document's mentions, one in so many, must look wrong to overturn the layout's custom. */
    private static final int SUSPECT_SHARE = 10;

    /** A mention whose start is its end, in a document that is still to be read, outweighs punctuation. */
    private static final Pattern EQUAL_ENDS = Pattern.compile("\\[\\s*+(\\d++)\\s*+,\\s*+\\1\\s*+]");

    private final Source source;
    private final @Nullable Boolean given;

    /** For each field, whether its ends have shown themselves to be inclusive. */
    private final Map<String, Boolean> shown = new HashMap<>();

    /** For each field, the first document in which nothing showed it. */
    private final Map<String, Assumption> assumed = new LinkedHashMap<>();

    private record Assumption(boolean inclusive, int line, String example) {}

    /** {@code base} is the number of the first word. */
    private record Reading(Tokens tokens, boolean inclusive, int base) {
        /** The words of a mention; an empty range if they do not exist. */
        OffsetRange place(Clusters.Bounds mention) {
            boolean whole = mention.sentence() == Clusters.Bounds.NO_SENTENCE;
            if (mention.sentence() >= tokens.sentences()) {
                return new OffsetRange(0, 0);
            }
            int from = whole ? 0 : tokens.starts().get(mention.sentence());
            int room = (whole ? tokens.forms() : tokens.sentence(mention.sentence())).size();
            int start = mention.start() - base;
            int end = mention.end() - base + (inclusive ? 1 : 0);
            return start < 0 || end <= start || end > room
                    ? new OffsetRange(0, 0)
                    : new OffsetRange(from + start, from + end);
        }

        boolean holds(Clusters.Bounds mention) {
            return place(mention).end() > 0;
        }

        String text(Clusters.Bounds mention) {
            OffsetRange words = place(mention);
            return String.join(" ", tokens.forms().subList(words.start(), words.end()));
        }

        long suspectEnds(List<Clusters.Bounds> mentions) {
            return mentions.stream()
                    .map(mention -> place(mention).end() - 1)
                    .distinct()
                    .filter(last -> PAUSES.contains(tokens.forms().get(last)))
                    .count();
        }
    }

    /** {@code given} is what the user said of the ends, for files that do not show it. */
    WordOffsets(Source source, @Nullable Boolean given) {
        this.source = source;
        this.given = given;
    }

    /** The words of each entity's mentions. Throws if no reading of the numbers fits the words. */
    List<List<OffsetRange>> read(Clusters clusters, Tokens tokens, int line) {
        List<Clusters.Bounds> mentions = clusters.mentions();
        if (mentions.isEmpty()) {
            return List.of();
        }
        Optional<Reading> quoted = clusters.hasQuotes() ? byQuotes(mentions, tokens) : Optional.empty();
        if (quoted.isPresent()) {
            shown.put(clusters.field(), quoted.get().inclusive());
            return clusters.place(quoted.get()::place);
        }
        Reading reading = new Reading(tokens, isInclusive(clusters, tokens, line), 0);
        for (Clusters.Bounds mention : mentions) {
            if (!reading.holds(mention)) {
                throw source.error(line, outside(clusters, mention, tokens));
            }
        }
        if (clusters.hasQuotes()) {
            source.warnOnce(
                    line, "the offsets in " + clusters.label() + " do not give the texts that are listed for them");
        }
        return clusters.place(reading::place);
    }

    /** Warns of what was assumed, unless a later document bore it out. */
    void finish() {
        assumed.forEach((field, assumption) -> {
            if (assumption.inclusive() && !shown.containsKey(field)) {
                source.warnOnce(
                        assumption.line(),
                        "no mention in " + Clusters.label(field)
                                + " is one word long, so its ends may be exclusive; they are read as inclusive, as in "
                                + assumption.example() + "; " + Advice.NAME_ENDS.words());
            }
        });
    }

    /** The reading under which nearly all mentions are as the file quotes them. */
    private static Optional<Reading> byQuotes(List<Clusters.Bounds> mentions, Tokens tokens) {
        return Stream.of(0, 1)
                .flatMap(base -> Stream.of(new Reading(tokens, true, base), new Reading(tokens, false, base)))
                .filter(reading -> mentions.stream().allMatch(reading::holds))
                .filter(reading -> mentions.stream()
                                .filter(mention -> !mention.quotes(reading.text(mention)))
                                .count()
                        <= mentions.size() / SUSPECT_SHARE)
                .findFirst();
    }

    private boolean isInclusive(Clusters clusters, Tokens tokens, int line) {
        List<Clusters.Bounds> mentions = clusters.mentions();
        Reading inclusive = new Reading(tokens, true, 0);
        Reading exclusive = new Reading(tokens, false, 0);
        if (mentions.stream().anyMatch(mention -> mention.start() == mention.end())) {
            return settle(clusters, inclusive, line);
        }
        Boolean known = shown.getOrDefault(clusters.field(), given);
        if (known != null || !mentions.stream().allMatch(exclusive::holds)) {
            return known == null || known;
        }
        if (!mentions.stream().allMatch(inclusive::holds)) {
            return settle(clusters, exclusive, line);
        }
        // An inclusive file may have the odd mention that ends in punctuation, so one is no evidence.
        long excess = inclusive.suspectEnds(mentions) - exclusive.suspectEnds(mentions);
        boolean oneWord = mentions.stream().anyMatch(mention -> mention.end() == mention.start() + 1);
        if (oneWord
                && excess > Math.max(1, mentions.size() / SUSPECT_SHARE)
                && (clusters.exclusive() || !EQUAL_ENDS.matcher(source.head()).find())) {
            return settle(clusters, exclusive, line);
        }
        assumed.putIfAbsent(
                clusters.field(),
                new Assumption(!clusters.exclusive(), line, Excerpt.of(inclusive.text(mentions.get(0)))));
        return !clusters.exclusive();
    }

    /** Records what a document has shown. It must not contradict the way in which earlier ones were read. */
    private boolean settle(Clusters clusters, Reading reading, int line) {
        boolean inclusive = reading.inclusive();
        Assumption assumption = assumed.get(clusters.field());
        Boolean earlier = shown.get(clusters.field());
        String ends = "the ends in " + clusters.label() + " seem to be " + (inclusive ? "inclusive" : "exclusive");
        if (earlier != null ? earlier != inclusive : assumption != null && assumption.inclusive() != inclusive) {
            throw source.error(
                    line, ends + " here, but those of earlier documents were not read so; " + Advice.NAME_ENDS.words());
        }
        if (earlier == null
                && given == null
                && inclusive == clusters.exclusive()
                && reading.holds(clusters.mentions().get(0))) {
            source.warn(
                    line,
                    ends + ", which is unusual, and are read so, as in "
                            + Excerpt.of(reading.text(clusters.mentions().get(0)))
                            + (inclusive ? "" : "; " + Advice.NAME_ENDS.words()));
        }
        shown.put(clusters.field(), inclusive);
        return inclusive;
    }

    private static String outside(Clusters clusters, Clusters.Bounds mention, Tokens tokens) {
        String room = mention.sentence() == Clusters.Bounds.NO_SENTENCE
                ? "the document's " + tokens.forms().size() + " words"
                : "the words of sentence " + mention.sentence();
        return "the mention from " + mention.start() + " to " + mention.end() + " in " + clusters.label()
                + " does not lie within " + room;
    }
}
