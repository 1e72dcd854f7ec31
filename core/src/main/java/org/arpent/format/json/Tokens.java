package org.arpent.format.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.align.OffsetTokeniser;
import org.arpent.support.io.Json;

/**
 * The words that an object lists.
 *
 * @param starts the position of each sentence's first word, and last the number of words
 */
record Tokens(List<String> forms, List<Integer> starts) {
    /** Where Maverick and fastcoref, AllenNLP, and wl-coref keep their words in one list. */
    private static final List<String> FLAT = List.of("tokens", "document", "cased_words", "words");

    private static final Set<String> STOPS = Set.of(".", "!", "?");

    /** The field with the words in one list, if there is one. */
    static Optional<Json> flatField(Json object) {
        return FLAT.stream()
                .map(object::get)
                .filter(field ->
                        field.value() instanceof List<?> items && items.stream().allMatch(String.class::isInstance))
                .findFirst();
    }

    /** The words of {@code sentences}, or else of a flat list. Throws {@link Json.Mismatch} if there are neither. */
    static Tokens of(Json object) {
        Optional<Json> flat = object.has("sentences") ? Optional.empty() : flatField(object);
        if (flat.isPresent()) {
            return cut(flat.get().list(Json::text), object.get("sent_id"));
        }
        List<String> forms = new ArrayList<>();
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (Json sentence : object.get("sentences").list()) {
            // In CoreNLP's output, sentences and words are objects.
            forms.addAll(
                    sentence.has("tokens")
                            ? sentence.get("tokens")
                                    .list(word -> word.get(word.has("originalText") ? "originalText" : "word")
                                            .text())
                            : sentence.list(Json::text));
            starts.add(forms.size());
        }
        return new Tokens(forms, starts);
    }

    /** Sentences end where the number that is given for each word changes, or else after a full stop. */
    private static Tokens cut(List<String> forms, Json numbers) {
        List<?> ids = numbers.value() instanceof List<?> list && list.size() == forms.size() ? list : List.of();
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (int i = 1; i < forms.size(); i++) {
            boolean stopped = STOPS.contains(forms.get(i - 1)) && !STOPS.contains(forms.get(i));
            if (ids.isEmpty() ? stopped : !Objects.equals(ids.get(i - 1), ids.get(i))) {
                starts.add(i);
            }
        }
        starts.add(forms.size());
        return new Tokens(forms, starts);
    }

    int sentences() {
        return starts.size() - 1;
    }

    List<String> sentence(int index) {
        return forms.subList(starts.get(index), starts.get(index + 1));
    }

    /** Where each word lies in a text; none unless the words spell it out. */
    List<OffsetRange> within(String text) {
        List<OffsetRange> places = new ArrayList<>();
        int at = 0;
        for (String form : forms) {
            while (at < text.length() && OffsetTokeniser.isSpace(text.charAt(at))) {
                at++;
            }
            String written = form.chars().allMatch(c -> OffsetTokeniser.isSpace((char) c)) ? "" : form;
            if (!text.startsWith(written, at)) {
                return List.of();
            }
            places.add(new OffsetRange(at, at + written.length()));
            at += written.length();
        }
        return places;
    }
}
