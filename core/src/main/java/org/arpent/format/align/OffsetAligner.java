package org.arpent.format.align;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.ParsedDocument;
import org.arpent.support.Bisection;
import org.arpent.support.io.Excerpt;

/**
 * Carries a response's mentions over to its key's words by their offsets, for formats that have no words of their own. The two
 * texts may differ in their spaces alone.
 */
public final class OffsetAligner {
    private final List<Word> from;
    private final List<Word> onto;

    /** For each character of the response but the spaces, its offset in the key. */
    private final int[] offsets;

    /** The positions of the key's words, and those of its empty nodes under the number of words before them. */
    private final int[] overt;

    private final Map<Integer, Integer> zeros = new HashMap<>();
    private final String text;

    private OffsetAligner(ParsedDocument key, ParsedDocument response) {
        from = response.document().words();
        onto = key.document().words();
        text = response.document().text();
        offsets = align(key, response);
        overt = IntStream.range(0, onto.size())
                .filter(at -> !onto.get(at).empty())
                .toArray();
        for (int at = 0, before = 0; at < onto.size(); at++) {
            if (onto.get(at).empty()) {
                zeros.putIfAbsent(before, at);
            } else {
                before++;
            }
        }
    }

    /** The response over the key's words. It has no syntax, so its heads will be the key's. */
    public static Annotated ontoKey(ParsedDocument key, ParsedDocument given, Consumer<String> warnings) {
        ParsedDocument response = likeKey(given, letters(key.document()));
        OffsetAligner aligner = new OffsetAligner(key, response);

        List<Chain> chains = new ArrayList<>();
        int lost = 0;
        for (Chain chain : response.annotated().chains()) {
            List<Markable> mentions = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                aligner.span(mention.span())
                        .ifPresent(span -> mentions.add(Markable.of(span, Markable.NO_HEAD, mention.type())));
            }
            lost += chain.mentions().size() - mentions.size();
            if (!mentions.isEmpty()) {
                chains.add(DocumentBuilder.inTextOrder(chain.id(), mentions));
            }
        }
        if (lost > 0) {
            warnings.accept(response.source() + ":" + response.line()
                    + ": left out the mentions that lie on no word or empty node of the key: " + lost);
        }
        return new Annotated(key.document().withoutSyntax(), chains);
    }

    /**
     * Annotations of one text over words that are cut to fit them all, so that two mentions have the same span exactly
     * if they have the same letters. The text is the first one's, and none keeps its own words or syntax.
     */
    public static List<Annotated> ontoCommonWords(List<ParsedDocument> annotations) {
        ParsedDocument first = annotations.stream()
                .reduce((own, other) -> likeKey(own, letters(other.document())))
                .orElseThrow();
        String letters = letters(first.document());
        List<Map<String, List<OffsetMention>>> moved = new ArrayList<>();
        for (ParsedDocument given : annotations) {
            ParsedDocument annotation = likeKey(given, letters);
            moved.add(new OffsetAligner(first, annotation)
                    .inKey(annotation.annotated().chains()));
        }
        return OffsetChains.overCommonWords(first.document(), moved);
    }

    private Map<String, List<OffsetMention>> inKey(List<Chain> chains) {
        Map<String, List<OffsetMention>> entities = new LinkedHashMap<>();
        for (Chain chain : chains) {
            for (Markable mention : chain.mentions()) {
                List<OffsetRange> parts =
                        mention.span().parts().stream().map(this::inKey).toList();
                entities.computeIfAbsent(chain.id(), id -> new ArrayList<>())
                        .add(new OffsetMention(parts, mention.type(), Map.of(), mention.line()));
            }
        }
        return entities;
    }

    /** Where some words of the response lie in the key's text. An empty node lies just after the letter before it. */
    private OffsetRange inKey(Span part) {
        OffsetRange range = OffsetRange.of(part, from);
        int start = pastSpaces(text, range.start());
        int end = range.end();
        while (end > 0 && OffsetTokeniser.isSpace(text.charAt(end - 1))) {
            end--;
        }
        int keyEnd = end == 0 ? 0 : offsets[end - 1] + 1;
        return new OffsetRange(start < end ? offsets[start] : keyEnd, keyEnd);
    }

    /** A key may hold the prose alone, without the markup or the citation marks that the response's text has. */
    private static ParsedDocument likeKey(ParsedDocument response, String keyLetters) {
        Document document = response.document();
        if (letters(document).equals(keyLetters)) {
            return response;
        }
        Document prose =
                Prose.of(Markup.of(document).orElse(Markup.TEXT).mark(document)).asPlainText();
        Annotated annotated = new Annotated(prose, response.annotated().chains());
        return letters(prose).equals(keyLetters)
                ? new ParsedDocument(annotated, response.source(), response.line(), false)
                : response;
    }

    /** What a document says, whatever its spaces. */
    public static String letters(Document document) {
        return letters(document.text());
    }

    public static String letters(String text) {
        return text.chars()
                .filter(c -> !OffsetTokeniser.isSpace((char) c))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private static int[] align(ParsedDocument key, ParsedDocument response) {
        String wanted = key.document().text();
        String given = response.document().text();
        int[] offsets = new int[given.length()];
        int k = pastSpaces(wanted, 0);
        int r = pastSpaces(given, 0);
        while (k < wanted.length() && r < given.length() && wanted.charAt(k) == given.charAt(r)) {
            offsets[r] = k;
            k = pastSpaces(wanted, k + 1);
            r = pastSpaces(given, r + 1);
        }
        if (k < wanted.length() || r < given.length()) {
            throw new InputException(
                    response.source(),
                    response.line(),
                    "document " + key.document().id() + " differs from the key at character "
                            + (given.codePointCount(0, r) + 1)
                            + ": the response goes on with " + Excerpt.of(given.substring(r)) + " where the key ("
                            + key.source() + ":" + key.line() + ") has " + Excerpt.of(wanted.substring(k)));
        }
        return offsets;
    }

    private static int pastSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && OffsetTokeniser.isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private Optional<Span> span(Span span) {
        int[] positions = span.parts().stream()
                .flatMapToInt(part -> positions(inKey(part)))
                .toArray();
        return positions.length == 0 ? Optional.empty() : Optional.of(Span.ofPositions(IntStream.of(positions)));
    }

    private IntStream positions(OffsetRange range) {
        int after = wordsUpTo(range.end() - 1);
        if (range.start() == range.end()) {
            return zeros.containsKey(after) ? IntStream.of(zeros.get(after)) : IntStream.empty();
        }
        // Of the words that share a token, the last is taken: "du chat" stands for "le chat".
        int first = Math.max(0, wordsUpTo(range.start()) - 1);
        return first < after ? IntStream.rangeClosed(overt[first], overt[after - 1]) : IntStream.empty();
    }

    /** How many of the key's words begin at or before an offset. */
    private int wordsUpTo(int offset) {
        return Bisection.first(overt.length, word -> onto.get(overt[word]).start() > offset);
    }
}
