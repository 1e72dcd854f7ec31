package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.support.io.CodePoints;
import org.arpent.support.io.Json;

/**
 * A text whose speakers people have annotated. Spans are offsets into the text.
 *
 * @param speakers the character who says each quotation, or each part of one that a tag interrupts
 * @param characters the character whom each mention stands for
 */
record SpeakerKey(Document document, Map<Span, String> speakers, Map<Span, String> characters) {
    /** One of LitBank's excerpts, with its files in a folder of quotations (Sims and Bamman 2020). */
    static SpeakerKey ofLitBank(Document excerpt, Path folder) throws IOException {
        return new SpeakerKey(
                excerpt,
                labelled(folder, ".quotes.ann", excerpt, "ATTRIB"),
                labelled(folder, ".mentions.ann", excerpt, "COREF"));
    }

    /** The type of each mention of such an excerpt, such as PER. */
    static Map<Span, String> litBankTypes(Document excerpt, Path folder) throws IOException {
        return labelled(folder, ".mentions.ann", excerpt, "MENTION");
    }

    /** Joins each QUOTE or MENTION row to the label that the row of some kind with the same id gives. */
    private static Map<Span, String> labelled(Path folder, String suffix, Document document, String kind)
            throws IOException {
        Path file = folder.resolve(document.id().replaceFirst("_brat.*", "_brat") + suffix);
        Map<String, Span> spans = new TreeMap<>();
        Map<String, String> labels = new HashMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] row = line.split("\t");
            if (row[0].equals("QUOTE") || row[0].equals("MENTION")) {
                int[] at = Arrays.stream(row, 2, 6).mapToInt(Integer::parseInt).toArray();
                Word first = document.sentences().get(at[0]).words().get(at[1]);
                Word last = document.sentences().get(at[2]).words().get(at[3]);
                spans.put(row[1], Span.of(first.start(), last.end()));
            }
            if (row[0].equals(kind)) {
                labels.put(row[1], row[kind.equals("MENTION") ? 7 : 2]);
            }
        }
        Map<Span, String> labelled = new TreeMap<>();
        spans.forEach((id, span) -> labelled.computeIfAbsent(span, any -> labels.get(id)));
        return labelled;
    }

    /** A text of fr-quotations, whose key lies beside it. */
    static SpeakerKey ofText(Path file) throws IOException {
        String id = file.getFileName().toString().replaceFirst("\\.txt$", "");
        String text = Files.readString(file);
        Json key = Json.parse(Files.readAllBytes(file.resolveSibling(id + ".key.json")));
        CodePoints points = new CodePoints(text);
        Function<Json, Span> span = ends -> {
            List<Integer> offsets = ends.list(at -> points.toUnits(at.number().intValue()));
            return Span.of(offsets.get(0), offsets.get(1));
        };
        Map<Span, String> speakers = new TreeMap<>();
        for (Json quotation : key.get("quotations").list()) {
            if (quotation.get("speaker").exists()) {
                String speaker =
                        Integer.toString(quotation.get("speaker").number().intValue());
                quotation.get("spans").list(span).forEach(part -> speakers.put(part, speaker));
            }
        }
        Map<Span, String> characters = new TreeMap<>();
        List<Json> entities = key.get("entities").list();
        for (int entity = 0; entity < entities.size(); entity++) {
            for (Span mention : entities.get(entity).list(span)) {
                characters.put(mention, Integer.toString(entity));
            }
        }
        return new SpeakerKey(Document.of(id, text), speakers, characters);
    }

    /** The character of the shortest mention that ends at each offset. */
    Map<Integer, String> charactersByEnd() {
        Map<Integer, String> byEnd = new HashMap<>();
        characters.entrySet().stream()
                .sorted(Comparator.comparingInt(mention -> mention.getKey().start()))
                .forEach(mention -> byEnd.put(mention.getKey().end(), mention.getValue()));
        return byEnd;
    }

    /**
     * Who says a quotation, in the terms of an outcome: the entity that has the most mentions of the true speaker,
     * where a name counts for three and a quoted pronoun for a third.
     *
     * @param words the outcome's words, with their offsets in this key's text
     */
    Function<Span, OptionalInt> speakerIn(Outcome outcome, List<Word> words) {
        Map<Integer, String> byEnd = charactersByEnd();
        Map<String, Map<Integer, Integer>> votes = new HashMap<>();
        for (int entity = 0; entity < outcome.entities().size(); entity++) {
            for (int mention : outcome.entities().get(entity)) {
                CandidateMention phrase = outcome.mentions().get(mention);
                boolean quoted = outcome.mentions().text().quotations().isQuoted(phrase.head());
                int weight = phrase.kind() == CandidateMention.Kind.NAME ? 9 : quoted && phrase.isPronoun() ? 1 : 3;
                String character = byEnd.getOrDefault(
                        words.get(phrase.wording().coreEnd() - 1).end(), "");
                votes.computeIfAbsent(character, any -> new TreeMap<>()).merge(entity, weight, Integer::sum);
            }
        }
        return quotation -> speakers.entrySet().stream()
                .filter(said -> said.getKey()
                        .contains(words.get((quotation.start() + quotation.end()) / 2)
                                .start()))
                .mapToInt(said -> votes.getOrDefault(said.getValue(), Map.of()).entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(-1))
                .findFirst();
    }
}
