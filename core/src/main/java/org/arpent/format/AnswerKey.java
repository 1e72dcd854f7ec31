package org.arpent.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetAligner;
import org.jspecify.annotations.Nullable;

/**
 * The gold corpus. Pairs each document of a response (a system's output) with the gold document of the same id, and
 * aligns their words. It warns of anything that could make a score misleading.
 *
 * <pre>{@code
 * AnswerKey key = AnswerKey.of(Corpus.of(gold).entries(), System.err::println);
 * for (AnswerKey.Pair pair : key.pair(Corpus.of(output).entries())) {
 *     evaluation.add(pair.key(), pair.response());
 * }
 * }</pre>
 */
public final class AnswerKey {
    /**
     * A gold document and the response to it, ready for {@link org.arpent.evaluate.Evaluation#add}.
     *
     * @param key the gold document
     * @param response the system's chains, over the same words
     */
    public record Pair(Annotated key, Annotated response) {}

    private final List<Entry> key;
    private final boolean checkWords;
    private final Consumer<String> warnings;

    private AnswerKey(List<Entry> key, boolean checkWords, Consumer<String> warnings) {
        this.key = key;
        this.checkWords = checkWords;
        this.warnings = warnings;
    }

    /**
     * Makes a key, and warns at once if it repeats a mention or a document's id.
     *
     * @param documents the gold documents
     * @param warnings receives each warning as a sentence, now and when a response is paired
     * @return a key that checks the response's words
     * @throws InputException if a document has clusters that could not be read
     */
    public static AnswerKey of(List<Entry> documents, Consumer<String> warnings) {
        check(documents, warnings);
        return new AnswerKey(List.copyOf(documents), true, warnings);
    }

    /**
     * Sets whether a response must have the same words as the key.
     *
     * @param check true, the default, to compare the words; false to compare only how many there are
     * @return a copy with this setting
     */
    public AnswerKey withWordCheck(boolean check) {
        return new AnswerKey(key, check, warnings);
    }

    /**
     * Pairs the documents by id. A document that the response lacks is scored as empty, and one that only the response
     * has is left out, each with a warning. If either side's format {@link Format#hasOffsets has offsets}, the
     * mentions are matched by those, and the texts may differ in their spaces.
     *
     * @param response the documents that a system wrote
     * @return a pair for each document of the key, in the key's order
     * @throws InputException at the first word that differs within a pair, or if a document has clusters that could not be read
     */
    public List<Pair> pair(List<Entry> response) {
        return pairAnswers(response.stream().map(Entry::asResponse).toList());
    }

    private List<Pair> pairAnswers(List<Entry> response) {
        check(response, warnings);
        if (!response.isEmpty() && marksNothing(response) && !marksNothing(key)) {
            warnings.accept(response.get(0).source() + ": the response marks no mention at all, so every score is 0");
        }
        boolean byWords = namesSayNothing(response);
        if (byWords) {
            warnings.accept("no document of the response has the name of one in the key, so they are paired by words");
        }
        Function<Entry, Object> label = !byWords
                ? AnswerKey::name
                : byOffsets(key.get(0), response.get(0))
                        ? entry -> OffsetAligner.letters(entry.document())
                        : WordCheck::forms;
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        TreeSet<Integer> unpaired = new TreeSet<>();
        for (int r = 0; r < response.size(); r++) {
            waiting.computeIfAbsent(label.apply(response.get(r)), l -> new ArrayDeque<>())
                    .add(r);
            unpaired.add(r);
        }
        Integer[] partners = new Integer[key.size()];
        for (int k = 0; k < partners.length; k++) {
            partners[k] = waiting.getOrDefault(label.apply(key.get(k)), new ArrayDeque<>())
                    .poll();
            if (partners[k] != null) {
                unpaired.remove(partners[k]);
            }
        }
        // When as many are left on each side they go in order, so that a difference in words is reported as one.
        boolean inOrder = byWords && key.size() == response.size();
        List<Pair> pairs = new ArrayList<>();
        for (int k = 0; k < partners.length; k++) {
            Integer partner = partners[k] == null && inOrder ? unpaired.pollFirst() : partners[k];
            pairs.add(pair(key.get(k), partner == null ? null : response.get(partner)));
        }
        unpaired.forEach(r -> warnings.accept(describe(response.get(r)) + " is not in the key, and is ignored"));
        return pairs;
    }

    /** Refuses clusters that could not be read, since a score without them would mislead, and warns of repeats. */
    static void check(List<Entry> entries, Consumer<String> warnings) {
        for (Entry entry : entries) {
            if (!entry.parsed.unread().isEmpty()) {
                throw new InputException(
                        entry.source(), entry.line(), "this cannot be scored, since " + entry.parsed.unread());
            }
        }
        warnOfRepeats(entries, warnings);
    }

    private static boolean marksNothing(List<Entry> entries) {
        return entries.stream().allMatch(entry -> entry.annotated().chains().isEmpty());
    }

    /** CoNLL-2012's first part of a text has the text's name, to which jsonlines adds {@code _0}. */
    static String name(Entry entry) {
        String id = entry.document().id();
        return id.endsWith("_0") ? id.substring(0, id.length() - 2) : id;
    }

    private Pair pair(Entry wanted, @Nullable Entry given) {
        if (given == null) {
            warnings.accept(describe(wanted) + " is missing from the response, and is scored as empty");
            return new Pair(wanted.annotated(), new Annotated(wanted.document(), List.of()));
        }
        List<Annotated> both = !wanted.format().hasOffsets() && given.format().hasOffsets()
                ? withoutInnerEmptyNodes(
                        List.of(wanted.annotated(), OffsetAligner.ontoKey(wanted.parsed, given.parsed, warnings)))
                : overSameWords(List.of(wanted, given), checkWords);
        return new Pair(both.get(0), both.get(1));
    }

    /** Annotations of one document in any formats, with spans that can be compared. Throws if their texts differ. */
    static List<Annotated> overSameWords(List<Entry> entries, boolean checkWords) {
        Entry first = entries.get(0);
        List<Annotated> annotations;
        if (entries.stream().anyMatch(entry -> entry.format().hasOffsets())) {
            annotations = OffsetAligner.ontoCommonWords(
                    entries.stream().map(entry -> entry.parsed).toList());
        } else {
            entries.stream().skip(1).forEach(other -> WordCheck.run(first, other, checkWords));
            annotations = entries.stream().map(Entry::annotated).toList();
        }
        return entries.stream().allMatch(entry -> entry.format() == first.format())
                ? annotations
                : withoutInnerEmptyNodes(annotations);
    }

    private static boolean byOffsets(Entry key, Entry response) {
        return key.format().hasOffsets() || response.format().hasOffsets();
    }

    /** Whether the sides share no name, for the harmless reason that names come from files or from another format. */
    private boolean namesSayNothing(List<Entry> response) {
        Set<String> names = new HashSet<>();
        key.forEach(entry -> names.add(name(entry)));
        if (key.isEmpty() || response.isEmpty() || response.stream().anyMatch(entry -> names.contains(name(entry)))) {
            return false;
        }
        return key.get(0).format() != response.get(0).format()
                || isNamedAfterItsFile(key.get(0))
                || isNamedAfterItsFile(response.get(0));
    }

    private static boolean isNamedAfterItsFile(Entry entry) {
        String file = entry.source().replaceFirst(".*[/\\\\]", "");
        return file.equals(entry.document().id())
                || file.startsWith(entry.document().id() + ".");
    }

    /** Only CoNLL-U has empty nodes, so across formats one that lies inside a mention must not spoil its match. */
    private static List<Annotated> withoutInnerEmptyNodes(List<Annotated> annotations) {
        return annotations.stream().map(AnswerKey::withoutInnerEmptyNodes).toList();
    }

    private static Annotated withoutInnerEmptyNodes(Annotated annotated) {
        List<Word> words = annotated.document().words();
        List<Chain> chains = new ArrayList<>();
        for (Chain chain : annotated.chains()) {
            List<Markable> mentions = new ArrayList<>();
            for (Markable m : chain.mentions()) {
                boolean overt =
                        m.span().positions().anyMatch(at -> !words.get(at).empty());
                Span span = overt
                        ? Span.ofPositions(
                                m.span().positions().filter(at -> !words.get(at).empty()))
                        : m.span();
                int head = span.contains(m.head()) ? m.head() : Markable.NO_HEAD;
                mentions.add(new Markable(span, head, m.type(), m.attributes(), m.line()));
            }
            chains.add(new Chain(chain.id(), mentions));
        }
        return new Annotated(annotated.document(), chains);
    }

    private static void warnOfRepeats(List<Entry> entries, Consumer<String> warnings) {
        record Copy(String entity, int line) {}
        Set<String> names = new HashSet<>();
        for (Entry entry : entries) {
            if (!names.add(entry.document().id())) {
                warnings.accept(describe(entry) + " has the name of an earlier one; namesakes are paired in order");
            }
            Map<Span, Copy> seen = new HashMap<>();
            for (Chain chain : entry.annotated().chains()) {
                for (Markable mention : chain.mentions()) {
                    int line = mention.line() > 0 ? mention.line() : entry.line();
                    Copy first = seen.putIfAbsent(mention.span(), new Copy(chain.id(), line));
                    if (first != null) {
                        warnings.accept(entry.source() + ":" + line + ": repeated mention: entity " + chain.id()
                                + " has a span that entity " + first.entity() + " already has at line " + first.line()
                                + "; it is scored as the official scorer does");
                    }
                }
            }
        }
    }

    static String describe(Entry entry) {
        return entry.source() + ":" + entry.line() + ": document "
                + entry.document().id();
    }
}
