package org.arpent.bench;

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

/** A run of sentences from an annotated excerpt. */
record SentenceRun(Annotated excerpt, int from, int to) {
    /** One document of the passages. No chain leads from one excerpt to another. */
    static Annotated join(List<SentenceRun> passages) {
        StringBuilder text = new StringBuilder();
        List<Sentence> sentences = new ArrayList<>();
        Map<String, List<Markable>> chains = new LinkedHashMap<>();
        int position = 0;
        for (SentenceRun passage : passages) {
            List<Sentence> source = passage.excerpt().document().sentences();
            int first = source.stream()
                    .limit(passage.from())
                    .mapToInt(s -> s.words().size())
                    .sum();
            int shift = position - first;
            for (Sentence sentence : source.subList(passage.from(), passage.to())) {
                int start = sentence.words().get(0).start();
                int end = sentence.words().get(sentence.words().size() - 1).end();
                int offset = text.length() - start;
                text.append(passage.excerpt().document().text(), start, end).append(' ');
                List<Word> words = sentence.words().stream()
                        .map(word -> Word.of(word.form(), word.start() + offset, word.end() + offset))
                        .toList();
                sentences.add(Sentence.of(words, sentence.multiwordTokens(), "", false));
                position += words.size();
            }
            for (Chain chain : passage.excerpt().chains()) {
                for (Markable mention : chain.mentions()) {
                    if (mention.span().start() >= first && mention.span().end() + shift <= position) {
                        chains.computeIfAbsent(passage.excerpt().document().id() + chain.id(), id -> new ArrayList<>())
                                .add(Markable.of(Span.of(
                                        mention.span().start() + shift,
                                        mention.span().end() + shift)));
                    }
                }
            }
        }
        return new Annotated(
                Document.of("spliced", text.toString()).withSentences(sentences),
                chains.entrySet().stream()
                        .map(chain -> new Chain(chain.getKey(), chain.getValue()))
                        .toList());
    }
}
