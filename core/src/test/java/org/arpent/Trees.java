package org.arpent;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;

/**
 * Builds parsed documents from a short notation. A word is {@code form/UPOS/head/deprel[/feats]}, with heads counted
 * from 1. {@code [x} before a word opens a mention of entity x, and {@code ]} closes the last one opened. A sentence
 * may start with {@code Speaker:}, or with {@code ¶} for a new paragraph.
 */
public final class Trees {
    private final StringBuilder text = new StringBuilder();
    private final Map<String, List<Markable>> chains = new LinkedHashMap<>();
    private int position;

    private Trees() {}

    public static Annotated of(String... sentences) {
        Trees trees = new Trees();
        List<Sentence> built = new ArrayList<>();
        for (String sentence : sentences) {
            built.add(trees.sentence(sentence));
        }
        return new Annotated(
                Document.of("test", trees.text.toString()).withSentences(built),
                trees.chains.entrySet().stream()
                        .map(chain -> new Chain(chain.getKey(), chain.getValue()))
                        .toList());
    }

    private Sentence sentence(String notation) {
        List<Word> words = new ArrayList<>();
        List<String> open = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        String speaker = "";
        for (String item : notation.split(" ")) {
            if (item.startsWith("[")) {
                open.add(item.substring(1));
                starts.add(position);
            } else if (item.equals("]")) {
                String entity = open.remove(open.size() - 1);
                Span span = Span.of(starts.remove(starts.size() - 1), position);
                chains.computeIfAbsent(entity, id -> new ArrayList<>())
                        .add(Markable.of(span, Markable.NO_HEAD, entity.startsWith("p") ? "person" : "object"));
            } else if (item.contains("/")) {
                words.add(word(item.split("/")));
            } else if (item.endsWith(":")) {
                speaker = item.substring(0, item.length() - 1);
            }
        }
        return Sentence.of(words, List.of(), speaker, notation.startsWith("¶"));
    }

    private Word word(String[] fields) {
        text.append(text.isEmpty() || fields[0].equals(".") ? "" : " ");
        position++;
        return Word.of(fields[0], text.length(), text.append(fields[0]).length())
                .withMorphology(fields[0], fields[1], "", fields.length > 4 ? fields[4] : "")
                .withDependency(Integer.parseInt(fields[2]) - 1, fields[3]);
    }
}
