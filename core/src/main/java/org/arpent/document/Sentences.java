package org.arpent.document;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list of sentences that keeps their words in one list too, since a record has no field to spare. */
final class Sentences extends AbstractList<Sentence> implements RandomAccess {
    private final List<Sentence> sentences;
    private final List<Word> words;

    private Sentences(List<Sentence> sentences) {
        this.sentences = List.copyOf(sentences);
        this.words = this.sentences.stream()
                .flatMap(sentence -> sentence.words().stream())
                .toList();
    }

    static Sentences of(List<Sentence> sentences) {
        return sentences instanceof Sentences same ? same : new Sentences(sentences);
    }

    List<Word> words() {
        return words;
    }

    @Override
    public Sentence get(int index) {
        return sentences.get(index);
    }

    @Override
    public int size() {
        return sentences.size();
    }
}
