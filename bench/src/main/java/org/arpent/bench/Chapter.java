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
record Chapter(Annotated excerpt, int from, int to) {
    static Chapter whole(Annotated excerpt) {
        return new Chapter(excerpt, 0, excerpt.document().sentences().size());
    }

    /** The excerpts cut in two, with all the first halves before the second ones. */
    static List<Chapter> interleaved(List<Annotated> excerpts) {
        List<Chapter> halves = new ArrayList<>();
        for (Annotated excerpt : excerpts) {
            int size = excerpt.document().sentences().size();
            halves.add(halves.size() / 2, new Chapter(excerpt, 0, size / 2));
            halves.add(new Chapter(excerpt, size / 2, size));
        }
        return halves;
    }

    /** One document of the chapters. No chain leads from one excerpt to another. */
    static Annotated bind(List<Chapter> chapters) {
        StringBuilder text = new StringBuilder();
        List<Sentence> sentences = new ArrayList<>();
        Map<String, List<Markable>> chains = new LinkedHashMap<>();
        int position = 0;
        for (Chapter chapter : chapters) {
            List<Sentence> source = chapter.excerpt().document().sentences();
            int first = source.stream()
                    .limit(chapter.from())
                    .mapToInt(s -> s.words().size())
                    .sum();
            int shift = position - first;
            for (Sentence sentence : source.subList(chapter.from(), chapter.to())) {
                List<Word> words = new ArrayList<>();
                for (Word word : sentence.words()) {
                    words.add(Word.of(
                            word.form(), text.length(), text.append(word.form()).length()));
                    text.append(' ');
                }
                sentences.add(Sentence.of(words, List.of(), "", false));
                position += words.size();
            }
            for (Chain chain : chapter.excerpt().chains()) {
                for (Markable mention : chain.mentions()) {
                    if (mention.span().start() >= first && mention.span().end() + shift <= position) {
                        chains.computeIfAbsent(chapter.excerpt().document().id() + chain.id(), id -> new ArrayList<>())
                                .add(Markable.of(Span.of(
                                        mention.span().start() + shift,
                                        mention.span().end() + shift)));
                    }
                }
            }
        }
        return new Annotated(
                Document.of("book", text.toString()).withSentences(sentences),
                chains.entrySet().stream()
                        .map(chain -> new Chain(chain.getKey(), chain.getValue()))
                        .toList());
    }
}
