package org.arpent;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;

/** Builds a result without a model. Each line is a sentence and a paragraph, and each mention is one word. */
public final class Staged {
    private static final Pattern WORD = Pattern.compile("\\p{L}+|\\S");
    private static final Set<String> PRONOUNS = Set.of("I", "she", "he", "She", "He");

    private final Document document;
    private final List<Entity> entities = new ArrayList<>();
    private final List<Quotation> quotations = new ArrayList<>();

    public Staged(String text, Turn... turns) {
        List<Sentence> sentences = Pattern.compile(".+")
                .matcher(text)
                .results()
                .map(line -> WORD.matcher(text).region(line.start(), line.end()).results())
                .map(words -> Sentence.of(words.map(Staged::word).toList(), List.of(), "", true))
                .toList();
        document = new Document("story", text, "", List.of(turns), sentences);
    }

    private static Word word(MatchResult found) {
        String features = found.group().equals("I") ? "Number=Sing|Person=1" : "";
        return Word.of(found.group(), found.start(), found.end()).withMorphology("", "", "", features);
    }

    /** Adds an entity whose mentions are all the words that are its name or one of the others. */
    public Staged entity(String name, String type, String... others) {
        List<Mention> mentions = new ArrayList<>();
        int position = 0;
        for (int sentence = 0; sentence < document.sentences().size(); sentence++) {
            for (Word word : document.sentences().get(sentence).words()) {
                if (word.form().equals(name) || List.of(others).contains(word.form())) {
                    Span span = Span.of(position, position + 1);
                    mentions.add(Made.mention(
                            word.start(),
                            word.end(),
                            word.form(),
                            sentence,
                            kind(word.form()),
                            span,
                            position,
                            OptionalInt.empty(),
                            1,
                            List.of()));
                }
                position++;
            }
        }
        List<String> aliases = List.of(others).stream()
                .filter(form -> kind(form) == Mention.Kind.NAME)
                .toList();
        entities.add(
                new Entity(new Entity.Values(entities.size() + 1, name, type, mentions, aliases, "", List.of(), "")));
        return this;
    }

    private static Mention.Kind kind(String form) {
        if (PRONOUNS.contains(form)) {
            return Mention.Kind.PRONOUN;
        }
        return Character.isUpperCase(form.charAt(0)) ? Mention.Kind.NAME : Mention.Kind.NOMINAL;
    }

    /** Gives the stretches between double quotes to these entities in turn; 0 stands for nobody. */
    public Staged speakers(int... ids) {
        List<MatchResult> found =
                Pattern.compile("\"[^\"]*\"").matcher(document.text()).results().toList();
        for (int i = 0; i < ids.length; i++) {
            OptionalInt speaker = ids[i] == 0 ? OptionalInt.empty() : OptionalInt.of(ids[i]);
            quotations.add(new Quotation(found.get(i).start(), found.get(i).end(), speaker, 1));
        }
        return this;
    }

    public Resolution resolution() {
        return new Resolution(new Resolution.Values(document, "en", entities, List.of(), quotations, List.of()));
    }
}
