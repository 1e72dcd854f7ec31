package org.arpent.format;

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

/** Reads the objects of the neural systems, whose mentions are pairs of a first and a last word. */
final class JsonlinesLayout {
    static final Set<String> FIELDS =
            Set.of("doc_key", "sentences", "speakers", "clusters", "predicted_clusters", "subtoken_map");

    private boolean warned;

    Annotated read(JsonValue object) {
        Source source = object.source();
        if (object.field("subtoken_map").exists()) {
            throw source.error(
                    object.line(), "this document is cut into subwords (\"subtoken_map\"); map it back to words first");
        }
        Draft draft = new Draft(source);
        List<JsonValue> speakers = object.field("speakers").elementsIfAny();
        List<JsonValue> sentences = object.field("sentences").elements();
        if (!speakers.isEmpty() && speakers.size() != sentences.size()) {
            throw object.field("speakers").expected("an entry for each of the " + sentences.size() + " sentences");
        }
        for (int i = 0; i < sentences.size(); i++) {
            addSentence(draft, sentences.get(i).elements(), speakers.isEmpty() ? "" : speaker(speakers.get(i)));
        }
        JsonValue clusters = object.field("predicted_clusters");
        if (clusters.exists() && !warned) {
            warned = true;
            source.warn(object.line(), "read \"predicted_clusters\", not \"clusters\"");
        }
        List<Chain> chains = chains(clusters.exists() ? clusters : object.field("clusters"), draft.position());
        source.checkNesting(
                chains.stream()
                        .flatMap(chain -> chain.mentions().stream())
                        .map(mention -> new Stretch(
                                mention.span().start(), mention.span().end()))
                        .toList(),
                object.line());
        String key = object.field(object.field("doc_key").exists() ? "doc_key" : "id")
                .label();
        Part.ofKey(key).ifPresent(part -> part.storeIn(draft.attributes));
        object.keepOthers(FIELDS, draft.attributes);
        return new Annotated(draft.finish(key.isEmpty() ? source.nextId() : key, new Part(key, 0).genre()), chains);
    }

    private static void addSentence(Draft draft, List<JsonValue> forms, String speaker) {
        List<Word> words = new ArrayList<>(forms.size());
        for (JsonValue form : forms) {
            form.source().checkWords(draft.position() + words.size() + 1, form.line());
            int start = draft.append(form.string(), form.line());
            words.add(Word.of(draft.shared(form.string()), start, draft.offset()));
        }
        if (!words.isEmpty()) {
            draft.add(Sentence.of(words, List.of(), speaker, false));
        }
    }

    /** Speakers are given for each word, or for each sentence. */
    private static String speaker(JsonValue entry) {
        String name = entry.value() instanceof List<?>
                ? entry.elements().stream().findFirst().map(JsonValue::label).orElse("")
                : entry.label();
        return name.equals("-") || name.equals("_") ? "" : name;
    }

    private static List<Chain> chains(JsonValue clusters, int words) {
        List<Chain> chains = new ArrayList<>();
        for (JsonValue cluster : clusters.elementsIfAny()) {
            List<Markable> mentions = new ArrayList<>();
            for (JsonValue mention : cluster.elements()) {
                List<JsonValue> bounds = mention.elements();
                if (bounds.size() != 2) {
                    throw mention.expected("a first and a last word");
                }
                int first = bounds.get(0).integer(0, words - 1);
                Span span = Span.of(first, bounds.get(1).integer(first, words - 1) + 1);
                mentions.add(new Markable(span, Markable.NO_HEAD, "", Map.of(), mention.line()));
            }
            if (!mentions.isEmpty()) {
                chains.add(Brackets.inTextOrder(Integer.toString(chains.size()), mentions));
            }
        }
        return chains;
    }
}
