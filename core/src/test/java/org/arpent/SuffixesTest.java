package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.arpent.analysis.Stemming;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.junit.jupiter.api.Test;

/** An invented language whose names have four letters and a case suffix, so that they seldom recur as wholes. */
class SuffixesTest {
    private static final List<String> CASES = List.of("ga", "reul", "ege", "wa", "do", "neun");
    private static final List<String> SENTENCES = List.of(
            "%s/PROPN/2/nsubj ] wassda/VERB/0/root ./PUNCT/2/punct",
            "%s/PROPN/3/nsubj ] ppalli/ADV/3/advmod gassda/VERB/0/root ./PUNCT/3/punct",
            "%s/PROPN/3/obl ] sonnim/NOUN/3/nsubj issda/VERB/0/root ./PUNCT/3/punct");

    private static String morphemes(String form) {
        return form.replaceFirst("^([A-Z]...)", "$1+");
    }

    private static List<Annotated> texts(int count, long seed, UnaryOperator<String> lemma) {
        Random random = new Random(seed);
        return IntStream.range(0, count)
                .mapToObj(i -> withLemmas(text(random), lemma))
                .toList();
    }

    private static Annotated text(Random random) {
        List<String> names = IntStream.range(0, 4).mapToObj(i -> name(random)).toList();
        return Trees.of(IntStream.range(0, 10)
                .mapToObj(i -> random.nextInt(names.size()))
                .map(who -> "[e" + who + " " + any(SENTENCES, random).formatted(names.get(who) + any(CASES, random)))
                .toArray(String[]::new));
    }

    private static String any(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }

    private static String name(Random random) {
        StringBuilder name = new StringBuilder();
        for (String letters : List.of("BHJKMPST", "aeiou", "bhjkmpst", "iy")) {
            name.append(letters.charAt(random.nextInt(letters.length())));
        }
        return name.toString();
    }

    private static Annotated withLemmas(Annotated text, UnaryOperator<String> lemma) {
        Document document = text.document();
        return new Annotated(
                document.withSentences(document.sentences().stream()
                        .map(sentence -> sentence.withWords(sentence.words().stream()
                                .map(word -> word.withMorphology(lemma.apply(word.form()), word.upos(), "", ""))
                                .toList()))
                        .toList()),
                text.chains());
    }

    @Test
    void aSavedModelLinksNewNamesUnderAnySuffixAndLeavesTheirLemmas() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Trainer.of(texts(30, 1, SuffixesTest::morphemes))
                .withLanguage("xx")
                .train()
                .save(saved);
        Resolver resolver = Resolver.load(new ByteArrayInputStream(saved.toByteArray()), "m");
        Evaluation evaluation = Evaluation.of(Settings.CONLL.with(Settings.Singletons.DROP));
        for (Annotated key : texts(10, 2, SuffixesTest::morphemes)) {
            Resolution resolution = resolver.resolve(key.document());
            assertThat(resolution.document().words().get(0).lemma()).contains("+");
            evaluation.add(key, resolution.annotated());
        }
        assertThat(evaluation.conll()).isGreaterThan(0.95);
    }

    @Test
    void onlyACorpusWhoseLemmasAreMissingOrKeepTheirSuffixesNeedsEndings() {
        assertThat(endings(form -> "")).containsAll(CASES);
        assertThat(endings(SuffixesTest::morphemes)).containsAll(CASES);
        assertThat(endings(form -> morphemes(form).split("[+]")[0])).isEmpty();
    }

    private static Iterable<String> endings(UnaryOperator<String> lemma) {
        return Stemming.endingsOf(
                        texts(30, 1, lemma).stream().map(Annotated::document).toList())
                .endings();
    }
}
