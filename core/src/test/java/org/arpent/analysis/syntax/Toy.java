package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.support.progress.Progress;

/** A tiny French treebank, made of one pattern: "Le chat parle du lion." */
final class Toy {
    private static final List<String> NOUNS = List.of("chat", "lion", "loup", "rat", "coq", "veau");
    private static final List<String> VERBS = List.of("parle", "rêve", "doute");

    static final List<Document> TREEBANK = NOUNS.stream().map(Toy::document).toList();
    static final Annotator ANNOTATOR = Annotator.train(TREEBANK, 1, Progress.NONE);

    private Toy() {}

    private static Document document(String subject) {
        StringBuilder text = new StringBuilder();
        List<Sentence> sentences = new ArrayList<>();
        for (String verb : VERBS) {
            for (String object : NOUNS) {
                int start = text.length();
                text.append("Le %s %s du %s. ".formatted(subject, verb, object));
                int du = text.indexOf(" du ", start) + 1;
                List<Word> words = List.of(
                        word("Le", start, "le", "DET", "Definite=Def", 1, "det"),
                        word(subject, start + 3, subject, "NOUN", "Number=Sing", 2, "nsubj"),
                        word(verb, du - verb.length() - 1, verb + "r", "VERB", "Person=3", Word.ROOT, "root"),
                        word("de", du, "de", "ADP", "", 5, "case"),
                        word("le", du, "le", "DET", "Definite=Def", 5, "det"),
                        word(object, du + 3, object, "NOUN", "Number=Sing", 2, "obl"),
                        word(".", text.length() - 2, ".", "PUNCT", "", 2, "punct"));
                sentences.add(Sentence.of(words, List.of(new MultiwordToken(3, 5, "du", "", "")), "", start == 0));
            }
        }
        return Document.of(subject, text.toString()).withSentences(sentences);
    }

    private static Word word(String form, int start, String lemma, String upos, String feats, int head, String deprel) {
        return Word.of(form, start, start + form.length())
                .withMorphology(lemma, upos, "", feats)
                .withDependency(head, deprel);
    }

    /** Bare words, from a text that has a space between each two. */
    static List<Word> words(String text) {
        List<Word> words = new ArrayList<>();
        int at = 0;
        for (String form : text.split(" ")) {
            words.add(Word.of(form, at, at + form.length()));
            at += form.length() + 1;
        }
        return words;
    }

    static Document tokenised(List<Word> words) {
        return Document.of("test", String.join(" ", Treebank.forms(words)))
                .withSentences(List.of(Sentence.of(words, List.of(), "", true)));
    }
}
