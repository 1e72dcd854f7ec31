package org.arpent.format.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.conll.DocumentPart;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.Source;
import org.arpent.io.Json;

/** Reads the objects of the neural systems, whose mentions are pairs of a first and a last word. */
final class JsonlinesLayout {
    static final Set<String> FIELDS =
            Set.of("doc_key", "sentences", "speakers", "clusters", "predicted_clusters", "subtoken_map");

    private boolean warned;

    Annotated read(Json object, Source source, int line) {
        if (object.get("subtoken_map").exists()) {
            throw source.error(
                    line, "this document is cut into subwords (\"subtoken_map\"); map it back to words first");
        }
        DocumentBuilder builder = new DocumentBuilder(source);
        List<Json> speakers = object.get("speakers").listIfAny();
        List<Json> sentences = object.get("sentences").list();
        if (!speakers.isEmpty() && speakers.size() != sentences.size()) {
            throw object.get("speakers").expected("an entry for each of the " + sentences.size() + " sentences");
        }
        for (int i = 0; i < sentences.size(); i++) {
            List<Json> forms = sentences.get(i).list();
            source.checkWords((long) builder.position() + forms.size(), line);
            addSentence(builder, forms, speakers.isEmpty() ? "" : speaker(speakers.get(i)), line);
        }
        Json clusters = object.get("predicted_clusters");
        if (clusters.exists() && !warned) {
            warned = true;
            source.warn(line, "read \"predicted_clusters\", not \"clusters\"");
        }
        List<Chain> chains = chains(clusters.exists() ? clusters : object.get("clusters"), builder.position(), line);
        OffsetRange.checkNesting(
                source,
                chains.stream()
                        .flatMap(chain -> chain.mentions().stream())
                        .map(mention -> new OffsetRange(
                                mention.span().start(), mention.span().end()))
                        .toList(),
                line);
        String key =
                object.get(object.get("doc_key").exists() ? "doc_key" : "id").label();
        DocumentPart.ofKey(key).ifPresent(part -> part.storeIn(builder.attributes));
        OtherFields.keep(object, FIELDS, builder.attributes);
        return new Annotated(
                builder.finish(key.isEmpty() ? source.nextId() : key, new DocumentPart(key, 0).genre()), chains);
    }

    private static void addSentence(DocumentBuilder builder, List<Json> forms, String speaker, int line) {
        List<Word> words = new ArrayList<>(forms.size());
        for (Json form : forms) {
            int start = builder.append(form.text(), line);
            words.add(Word.of(builder.shared(form.text()), start, builder.offset()));
        }
        if (!words.isEmpty()) {
            builder.add(Sentence.of(words, List.of(), speaker, false));
        }
    }

    /** Speakers are given for each word, or for each sentence. */
    private static String speaker(Json entry) {
        String name = entry.value() instanceof List<?>
                ? entry.list().stream().findFirst().map(Json::label).orElse("")
                : entry.label();
        return name.equals("-") || name.equals("_") ? "" : name;
    }

    private static List<Chain> chains(Json clusters, int words, int line) {
        List<Chain> chains = new ArrayList<>();
        for (Json cluster : clusters.listIfAny()) {
            List<Markable> mentions = new ArrayList<>();
            for (Json mention : cluster.list()) {
                List<Json> bounds = mention.list();
                if (bounds.size() != 2) {
                    throw mention.expected("a first and a last word");
                }
                int first = bounds.get(0).integer(0, words - 1);
                Span span = Span.of(first, bounds.get(1).integer(first, words - 1) + 1);
                mentions.add(new Markable(span, Markable.NO_HEAD, "", Map.of(), line));
            }
            if (!mentions.isEmpty()) {
                chains.add(DocumentBuilder.inTextOrder(Integer.toString(chains.size()), mentions));
            }
        }
        return chains;
    }
}
