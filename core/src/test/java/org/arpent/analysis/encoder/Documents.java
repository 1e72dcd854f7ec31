package org.arpent.analysis.encoder;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/** Documents to encode, and a way to compare what comes out. */
final class Documents {
    private static final List<String> FORMS = List.of(
            "a", "Lea", "harbour", "’s", ",", "“", "cafe\u0301", "😀", "他们", "<mask>", "New\u00a0York", "\u200b");
    private static final List<String> GAPS = List.of(" ", " ", "", "\r\n\t ");

    private Documents() {}

    /** With odd spacing, empty nodes, words that share their letters, and monstrous words and sentences. */
    static Arbitrary<Document> awkward() {
        return Arbitraries.longs().map(seed -> awkward(new Random(seed)));
    }

    private static Document awkward(Random random) {
        StringBuilder text = new StringBuilder();
        List<Sentence> sentences = new ArrayList<>();
        for (int s = random.nextInt(12); s > 0; s--) {
            List<Word> words = new ArrayList<>();
            for (int w = 1 + random.nextInt(random.nextInt(8) == 0 ? 80 : 9); w > 0; w--) {
                int start = text.append(GAPS.get(random.nextInt(GAPS.size()))).length();
                int kind = random.nextInt(25);
                String form = kind == 0 ? "" : kind == 1 ? "x-".repeat(300) : FORMS.get(random.nextInt(FORMS.size()));
                int end = text.append(form).length();
                words.add(kind == 0 ? emptyNode(start) : Word.of(form, start, end));
                if (kind == 2) {
                    words.add(Word.of("le", start, end));
                }
            }
            sentences.add(Sentence.of(words, List.of(), "", false));
        }
        return Document.of("awkward", text.toString()).withSentences(sentences);
    }

    static Word emptyNode(int at) {
        return new Word("_", at, at, true, "", "", "", "", Word.UNATTACHED, "", "", "", "");
    }

    /** Sentences of six short words, no two the same. */
    static Document plain(int sentences) {
        return Document.ofWords(
                "plain",
                Stream.iterate(0, i -> i + 1)
                        .limit(sentences)
                        .map(i -> List.of("Lea", "counted", String.valueOf(i), "boats", "today", "."))
                        .toList());
    }

    static List<EncodedWindow> windows(EncodedText text) {
        List<EncodedWindow> windows = new ArrayList<>();
        text.forEach(windows::add);
        return windows;
    }

    /** Everything in the windows, as nested arrays that compare by content. */
    static Object[] contents(EncodedText text) {
        return windows(text).stream()
                .map(window -> new Object[] {window.start(), window.end(), window.vectors(), window.attention()})
                .toArray();
    }
}
