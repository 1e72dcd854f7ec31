package org.arpent.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arpent.Made;
import org.arpent.Resolution;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.language.Language;
import org.arpent.model.Bundled;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.resolution.name.KnownNames;
import org.arpent.resolution.name.Naming;

/**
 * Builds a resolution with the given links in place of a model's. A word is {@code form/UPOS/head/deprel/feats}, where the head counts from 1 in
 * the sentence; {@code |} ends a sentence; {@code [2 … ]} is a mention of entity 2, linked to the one before with a
 * probability of 0.999, or as in {@code [2:0.3}, and {@code [2:1:person} gives the entity a type. A form {@code du=le} is
 * the word "le" inside the token "du", and {@code lent~lend} has a lemma. {@code ¶} opens a paragraph, and {@code @Raj}
 * a speaker's turn. {@code 3=1+2} gives entity 3 its members.
 */
final class Marked {
    private final String text;
    private final List<Sentence> sentences = new ArrayList<>();
    private final List<Word> words = new ArrayList<>();
    private final List<Integer> governors = new ArrayList<>();
    private final List<Bracket> mentions = new ArrayList<>();
    private final Deque<Map.Entry<String, Integer>> open = new ArrayDeque<>();
    private final Map<Integer, String> types = new TreeMap<>();
    private final Map<Integer, List<Integer>> members = new TreeMap<>();
    private int first;
    private String speaker = "";
    private boolean paragraph;

    private record Bracket(int entity, Span span, int head, double probability) {}

    private Marked(String text) {
        this.text = text;
    }

    static Resolution resolution(String language, String text, String markup) {
        Marked marked = new Marked(text);
        for (String item : (markup.strip() + " |").split("\\s+")) {
            marked.read(item);
        }
        Document document = Document.of("", text).withSentences(marked.sentences);
        AnalysedText analysed = new AnalysedText(
                document,
                Language.of(language),
                Bundled.of(language.equals("fr") ? "fr" : "en").orElseThrow().lexicon());
        return Made.resolution(document, language, marked.found(analysed));
    }

    private EntityFinder.Found found(AnalysedText analysed) {
        mentions.sort(Comparator.comparing(Bracket::span));
        List<Detection> detections = mentions.stream()
                .map(each -> new Detection(each.span(), each.head(), 1, 1, types.getOrDefault(each.entity(), ""), 1))
                .toList();
        Naming naming = Naming.of(new CandidateMentions(analysed, detections, true), KnownNames.NONE);
        List<CandidateScores> scores = new ArrayList<>();
        MentionPartition partition = new MentionPartition(mentions.size());
        Map<Integer, Integer> latest = new HashMap<>();
        Map<Integer, List<Integer>> parts = new HashMap<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            Bracket own = mentions.get(mention);
            Integer antecedent = latest.put(own.entity(), mention);
            float score = (float) Math.log(own.probability() / (1 - own.probability()));
            scores.add(
                    antecedent == null
                            ? new CandidateScores(new int[0], new float[0])
                            : new CandidateScores(new int[] {antecedent}, new float[] {score}));
            partition.merge(mention, antecedent == null ? mention : antecedent);
            if (antecedent == null && members.containsKey(own.entity())) {
                parts.put(
                        mention,
                        members.get(own.entity()).stream()
                                .map(member -> lastBefore(member, own.span().end()))
                                .toList());
            }
        }
        Outcome outcome = Outcome.of(naming.mentions(), scores, partition);
        List<Decision> decisions = new ArrayList<>(outcome.decisions());
        parts.keySet()
                .forEach(plural -> decisions.set(
                        plural, new Decision(-1, (float) mentions.get(plural).probability(), List.of())));
        return new EntityFinder.Found(
                new ScoredLinks(naming.mentions(), scores, Map.of()),
                outcome.withEntities(decisions, outcome.entities()).withMembers(parts),
                naming);
    }

    private int lastBefore(int entity, int word) {
        return mentions.indexOf(mentions.stream()
                .filter(each -> each.entity() == entity && each.head() < word)
                .reduce((earlier, later) -> later)
                .orElseThrow());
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
        int entity = Integer.parseInt(label[0]);
        if (label.length > 2) {
            types.put(entity, label[2]);
        }
        mentions.add(new Bracket(
                entity, span, head, label.length > 1 ? Math.min(0.999, Double.parseDouble(label[1])) : 0.999));
    }
}
