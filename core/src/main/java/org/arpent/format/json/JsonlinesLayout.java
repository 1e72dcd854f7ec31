package org.arpent.format.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.conll.DocumentPart;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.support.io.Json;

/** Reads the objects that list their words, as the neural systems, PreCo and CoreNLP write them. */
final class JsonlinesLayout {
    static final Set<String> FIELDS =
            Set.of("doc_key", "sentences", "speakers", "clusters", "predicted_clusters", "subtoken_map");

    private JsonlinesLayout() {}

    static ParsedDocument read(Json object, ClusterReader clusters, Source source, int line) {
        if (object.get("subtoken_map").exists()) {
            throw source.error(
                    line, "this document is cut into subwords (\"subtoken_map\"); map it back to words first");
        }
        Tokens tokens = Tokens.of(object);
        source.checkWords(tokens.forms().size(), line);
        DocumentBuilder builder = new DocumentBuilder(source);
        List<String> speakers = speakers(object, tokens, source, line);
        for (int i = 0; i < tokens.sentences(); i++) {
            addSentence(builder, tokens.sentence(i), speakers.isEmpty() ? "" : speakers.get(i), line);
        }
        ClusterReader.Found found = clusters.inWords(object, tokens, line);
        String key = object.get(Stream.of("doc_key", "id", "document_id", "docId")
                        .filter(object::has)
                        .findFirst()
                        .orElse("id"))
                .label();
        DocumentPart.ofKey(key).ifPresent(part -> part.storeIn(builder.attributes));
        OtherFields.keep(object, FIELDS, builder.attributes);
        Document document = builder.finish(key.isEmpty() ? source.nextId() : key, new DocumentPart(key, 0).genre());
        ParsedDocument parsed = marked(document, found, source, line);
        return clusters.predictionInWords(object, tokens, line)
                .map(predicted -> parsed.withPrediction(marked(document, predicted, source, line)))
                .orElse(parsed);
    }

    private static ParsedDocument marked(Document document, ClusterReader.Found found, Source source, int line) {
        OffsetRange.checkNesting(
                source, found.entities().stream().flatMap(List::stream).toList(), line);
        List<Chain> chains = new ArrayList<>();
        for (List<OffsetRange> entity : found.entities()) {
            List<Markable> mentions = new ArrayList<>();
            entity.forEach(at ->
                    mentions.add(new Markable(Span.of(at.start(), at.end()), Markable.NO_HEAD, "", Map.of(), line)));
            chains.add(DocumentBuilder.inTextOrder(Integer.toString(chains.size()), mentions));
        }
        return new ParsedDocument(new Annotated(document, chains), source.name, line, true).withUnread(found.unread());
    }

    private static void addSentence(DocumentBuilder builder, List<String> forms, String speaker, int line) {
        List<Word> words = new ArrayList<>(forms.size());
        for (String form : forms) {
            int start = builder.append(form, line);
            words.add(Word.of(builder.shared(form), start, builder.offset()));
        }
        if (!words.isEmpty()) {
            builder.add(Sentence.of(words, List.of(), speaker, false));
        }
    }

    /** The speaker of each sentence, or none. They are given for each word, or for each sentence. */
    private static List<String> speakers(Json object, Tokens tokens, Source source, int line) {
        List<Json> entries = object.get("speakers").listIfAny();
        boolean flat = !object.has("sentences");
        if (entries.isEmpty() || tokens.forms().isEmpty()) {
            return List.of();
        }
        if (entries.size() != (flat ? tokens.forms().size() : tokens.sentences())) {
            throw object.get("speakers")
                    .expected("an entry for each of the "
                            + (flat ? tokens.forms().size() + " words" : tokens.sentences() + " sentences"));
        }
        List<String> speakers = new ArrayList<>();
        for (int i = 0; i < tokens.sentences(); i++) {
            List<Json> own = flat
                    ? entries.subList(tokens.starts().get(i), tokens.starts().get(i + 1))
                    : entries.get(i).value() instanceof List ? entries.get(i).list() : List.of(entries.get(i));
            if (own.stream()
                    .anyMatch(other -> !Objects.equals(other.value(), own.get(0).value()))) {
                source.warnOnce(line, "a sentence with several speakers is given to the first");
            }
            String name = own.isEmpty() ? "" : own.get(0).label();
            speakers.add(name.equals("-") || name.equals("_") ? "" : name);
        }
        return speakers;
    }
}
