package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;

/** One of LitBank's excerpts with its quotations and their speakers (Sims and Bamman 2020). */
record LitBankSpeakers(Document document, Map<Span, String> speakers, Map<Span, String> characters) {
    /** The excerpts of a split. */
    static List<LitBankSpeakers> read(Corpora corpora, String split) throws IOException {
        List<LitBankSpeakers> excerpts = new ArrayList<>();
        for (Annotated key : corpora.read("en-litbank/" + split)) {
            String name = key.document().id().replaceFirst("_brat.*", "_brat");
            Path folder = corpora.folder().resolve("en-litbank-quotations").resolve(split);
            excerpts.add(new LitBankSpeakers(
                    key.document(),
                    labelled(folder.resolve(name + ".quotes.ann"), key.document()),
                    labelled(folder.resolve(name + ".mentions.ann"), key.document())));
        }
        return excerpts;
    }

    /** Joins each QUOTE or MENTION row to the ATTRIB or COREF row of the same id. */
    private static Map<Span, String> labelled(Path file, Document document) throws IOException {
        int[] starts = new int[document.sentences().size() + 1];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + document.sentences().get(i - 1).words().size();
        }
        Map<String, Span> spans = new HashMap<>();
        Map<String, String> labels = new HashMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] row = line.split("\t");
            if (row[0].equals("QUOTE") || row[0].equals("MENTION")) {
                int[] at = Arrays.stream(row, 2, 6).mapToInt(Integer::parseInt).toArray();
                spans.put(row[1], Span.of(starts[at[0]] + at[1], starts[at[2]] + at[3] + 1));
            } else if (row[0].equals("ATTRIB") || row[0].equals("COREF")) {
                labels.put(row[1], row[2]);
            }
        }
        Map<Span, String> labelled = new TreeMap<>();
        labels.forEach((id, label) -> Optional.ofNullable(spans.get(id))
                .ifPresent(span -> labelled.merge(span, label, BinaryOperator.minBy(Comparator.naturalOrder()))));
        return labelled;
    }

    /**
     * Who says a quotation, in the terms of an outcome: the entity that has the most mentions of the true speaker,
     * where a name counts for three and what is quoted for a third.
     */
    Function<Span, OptionalInt> speakerIn(Outcome outcome) {
        Parse parse = outcome.mentions().parse();
        Map<Integer, String> byHead = new HashMap<>();
        characters.forEach((span, character) -> byHead.put(parse.headOf(span), character));
        Map<String, Map<Integer, Integer>> votes = new HashMap<>();
        for (int entity = 0; entity < outcome.entities().size(); entity++) {
            for (int mention : outcome.entities().get(entity)) {
                CandidateMention phrase = outcome.mentions().get(mention);
                boolean quoted = speakers.keySet().stream().anyMatch(span -> span.contains(phrase.head()));
                int weight = phrase.kind() == CandidateMention.Kind.NAME ? 9 : quoted && phrase.isPronoun() ? 1 : 3;
                votes.computeIfAbsent(byHead.getOrDefault(phrase.head(), ""), any -> new TreeMap<>())
                        .merge(entity, weight, Integer::sum);
            }
        }
        return words -> speakers.entrySet().stream()
                .filter(quotation -> quotation.getKey().contains((words.start() + words.end()) / 2))
                .mapToInt(quotation -> votes.getOrDefault(quotation.getValue(), Map.of()).entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(-1))
                .findFirst();
    }
}
