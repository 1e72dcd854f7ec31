package org.arpent.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arpent.Entity;
import org.arpent.Made;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;

/**
 * Builds a resolution without a model. A word is {@code form/UPOS/head/deprel/feats}, where the head counts from 1 in
 * the sentence; {@code |} ends a sentence; {@code [2 … ]} is a mention of entity 2, linked to the one before with a
 * confidence of 0.9, or as in {@code [2:0.3}, and {@code [2:1:person} gives the entity a type. A form {@code du=le} is
 * the word "le" inside the token "du", and {@code lent~lend} has a lemma. {@code ¶} opens a paragraph, and {@code @Raj}
 * a speaker's turn. {@code 3=1+2} gives entity 3 its members.
 */
final class Marked {
    private final String text;
    private final List<Sentence> sentences = new ArrayList<>();
    private final List<Word> words = new ArrayList<>();
    private final List<Integer> governors = new ArrayList<>();
    private final Map<Integer, List<Mention>> mentions = new TreeMap<>();
    private final Deque<Map.Entry<String, Integer>> open = new ArrayDeque<>();
    private final Map<Integer, String> types = new TreeMap<>();
    private final Map<Integer, List<Integer>> members = new TreeMap<>();
    private int first;
    private String speaker = "";
    private boolean paragraph;

    private Marked(String text) {
        this.text = text;
    }

    static Resolution resolution(String language, String text, String markup) {
        Marked marked = new Marked(text);
        for (String item : (markup.strip() + " |").split("\\s+")) {
            marked.read(item);
        }
        List<Entity> entities = new ArrayList<>();
        marked.mentions.forEach((id, chain) -> entities.add(
                Made.plural(id, marked.types.getOrDefault(id, ""), chain, marked.members.getOrDefault(id, List.of()))));
        return Made.resolution(Document.of("", text).withSentences(marked.sentences), language, entities, List.of());
    }

    private void read(String item) {
        if (item.equals("|")) {
            sentences.add(Sentence.of(words.subList(first, words.size()), List.of(), speaker, paragraph));
            first = words.size();
            paragraph = false;
        } else if (item.equals("¶")) {
            paragraph = true;
        } else if (item.matches("\\d=[\\d+]+")) {
            members.put(
                    Integer.valueOf(item.substring(0, 1)),
                    Stream.of(item.substring(2).split("\\+"))
                            .map(Integer::valueOf)
                            .toList());
        } else if (item.startsWith("@")) {
            speaker = item.substring(1);
        } else if (item.startsWith("[")) {
            open.push(Map.entry(item.substring(1), words.size()));
        } else if (item.equals("]")) {
            close(open.pop());
        } else {
            word(item.split("/"));
        }
    }

    private void word(String[] cells) {
        String[] lemma = cells[0].split("~");
        String[] forms = lemma[0].split("=");
        Word before = words.isEmpty() ? Word.of("", 0, 0) : words.get(words.size() - 1);
        boolean fused =
                forms.length > 1 && text.substring(before.start(), before.end()).equals(forms[0]);
        int start = fused ? before.start() : text.indexOf(forms[0], before.end());
        int head = Integer.parseInt(cells[2]) - 1;
        governors.add(head < 0 ? -1 : first + head);
        words.add(Word.of(forms[forms.length - 1], start, start + forms[0].length())
                .withMorphology(
                        lemma[lemma.length - 1].toLowerCase(Locale.ROOT),
                        cells[1],
                        "",
                        cells.length > 4 ? cells[4] : "")
                .withDependency(head, cells[3]));
    }

    private void close(Map.Entry<String, Integer> bracket) {
        String[] label = bracket.getKey().split(":");
        Span span = Span.of(bracket.getValue(), words.size());
        int head = span.positions()
                .filter(word -> !span.contains(governors.get(word)))
                .findFirst()
                .orElseThrow();
        Mention.Kind kind =
                switch (words.get(head).upos()) {
                    case "PROPN" -> Mention.Kind.NAME;
                    case "PRON", "DET" -> Mention.Kind.PRONOUN;
                    default -> Mention.Kind.NOMINAL;
                };
        List<Mention> chain = mentions.computeIfAbsent(Integer.valueOf(label[0]), id -> new ArrayList<>());
        if (label.length > 2) {
            types.put(Integer.valueOf(label[0]), label[2]);
        }
        int start = words.get(span.start()).start();
        int end = words.get(span.end() - 1).end();
        OptionalInt antecedent = chain.isEmpty() ? OptionalInt.empty() : OptionalInt.of(chain.size() - 1);
        double confidence = label.length > 1 ? Double.parseDouble(label[1]) : 0.9;
        String quoted = text.substring(start, end);
        chain.add(Made.mention(
                start, end, quoted, sentences.size(), kind, span, head, antecedent, confidence, List.of()));
    }
}
