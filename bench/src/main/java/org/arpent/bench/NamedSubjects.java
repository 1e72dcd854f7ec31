package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/**
 * More trees whose first word is a rare given name. A capital says nothing there, and treebanks have so few short
 * sentences of the kind that a tagger takes the name for an interjection, or its verb for a noun.
 */
final class NamedSubjects {
    private static final int LONGEST = 15;
    private static final List<String> COMPLEMENTS = List.of("obj", "ccomp", "xcomp", "aux", "aux:pass");

    private final List<String> names;
    private final Random random;
    private final List<Annotated> documents = new ArrayList<>();

    private NamedSubjects(List<String> names, long seed) {
        this.names = names;
        this.random = new Random(seed);
    }

    /** The treebank's short sentences with a name for their opening pronoun, and its intransitive verbs after a name. */
    static List<Annotated> of(List<Annotated> treebank, List<String> names, long seed) {
        NamedSubjects maker = new NamedSubjects(names, seed);
        treebank.stream()
                .flatMap(annotated -> annotated.document().sentences().stream())
                .filter(sentence -> sentence.multiwordTokens().isEmpty()
                        && sentence.words().stream().noneMatch(Word::empty))
                .forEach(sentence -> maker.vary(sentence.words()));
        return maker.documents;
    }

    private void vary(List<Word> words) {
        Word first = words.get(0);
        if (words.size() <= LONGEST
                && first.upos().equals("PRON")
                && first.deprel().equals("nsubj")
                && first.feature("PronType").equals("Prs")
                && first.head() == 1
                && takesName(words.get(1))) {
            add(words.subList(1, words.size()));
        }
        for (int i = 0; i < words.size(); i++) {
            int verb = i;
            if (words.get(verb).head() == Word.ROOT
                    && takesName(words.get(verb))
                    && words.stream().noneMatch(word -> word.head() == verb && COMPLEMENTS.contains(word.deprel()))) {
                add(List.of(
                        words.get(verb),
                        Word.of(".", 0, 0).withMorphology(".", "PUNCT", "", "").withDependency(1, "punct")));
            }
        }
    }

    private static boolean takesName(Word verb) {
        boolean agrees = verb.feature("Tense").equals("Past")
                || (verb.feature("Person").equals("3") && verb.feature("Number").equals("Sing"));
        return agrees
                && verb.upos().equals("VERB")
                && verb.feature("VerbForm").equals("Fin")
                && !verb.lemma().equals("be");
    }

    /** Adds a name followed by these words, the first of which is its verb. */
    private void add(List<Word> predicate) {
        String name = names.get(random.nextInt(names.size()));
        StringBuilder text = new StringBuilder(name);
        List<Word> words = new ArrayList<>(List.of(Word.of(name, 0, name.length())
                .withMorphology(name, "PROPN", "", "Number=Sing")
                .withDependency(1, "nsubj")));
        for (Word word : predicate) {
            text.append(word.form().matches("[.,!?]+") ? "" : " ");
            String feats = words.size() > 1
                    ? word.feats()
                    : word.feats().replaceFirst("Person=\\d", "Person=3").replace("Plur", "Sing");
            words.add(
                    Word.of(word.form(), text.length(), text.append(word.form()).length())
                            .withMorphology(word.lemma(), word.upos(), "", feats)
                            .withDependency(word.head(), word.deprel()));
        }
        Sentence sentence = Sentence.of(words, List.of(), "", true);
        documents.add(new Annotated(
                Document.of("named-" + documents.size(), text.toString()).withSentences(List.of(sentence)), List.of()));
    }
}
