package org.arpent;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;

/** A result made without a model, with quotations, aliases and a plural. Each line is a sentence and a paragraph. */
public final class Conversation {
    /** A name that is a formula, markup and a list of aliases all at once. */
    public static final String ODD_NAME = "=<b>\"Cy\",|&";

    private static final String TEXT = """
            "Come, Bo," said Ada, "now."\r
            "No," said Bo.
            They saw Cy.
            "Hush."
            "Addy is right," said Cy.
            """;

    private final List<Sentence> sentences = Pattern.compile(".+")
            .matcher(TEXT)
            .results()
            .map(line -> Pattern.compile("\\w+|\\S")
                    .matcher(TEXT)
                    .region(line.start(), line.end())
                    .results()
                    .map(word -> Word.of(word.group(), word.start(), word.end()))
                    .toList())
            .map(words -> Sentence.of(words, List.of(), "", true))
            .toList();
    private final Document document = new Document("<i>talk\f", TEXT, "", List.of(), sentences);

    private Conversation() {}

    public static Resolution resolution() {
        return new Conversation().build();
    }

    private Resolution build() {
        List<Entity> entities = List.of(
                entity(1, "Bo", mentions("Bo"), List.of(), "masculine", List.of()),
                entity(2, "Ada Brandt", mentions("Ada", "Addy"), List.of("Ada", "Addy"), "feminine", List.of()),
                entity(3, "They", mentions("They"), List.of(), "", List.of(1, 2)),
                entity(4, ODD_NAME, mentions("Cy"), List.of("@Cy", "C|y"), "", List.of()));
        List<Quotation> quotations = List.of(
                said("\"Come, Bo,\"", 2),
                said("\"now.\"", 2),
                said("\"No,\"", 1),
                said("\"Hush.\"", 0),
                said("\"Addy is right,\"", 4));
        return new Resolution(new Resolution.Values(document, "en", entities, List.of(), quotations, List.of()));
    }

    private static Entity entity(
            int id, String name, List<Mention> mentions, List<String> aliases, String gender, List<Integer> members) {
        return new Entity(new Entity.Values(id, name, "person", mentions, aliases, gender, members, ""));
    }

    private static Quotation said(String words, int speaker) {
        int start = TEXT.indexOf(words);
        return new Quotation(
                start, start + words.length(), speaker == 0 ? OptionalInt.empty() : OptionalInt.of(speaker), 0.75);
    }

    private List<Mention> mentions(String... forms) {
        List<Mention> mentions = new ArrayList<>();
        for (int sentence = 0; sentence < sentences.size(); sentence++) {
            for (Word word : sentences.get(sentence).words()) {
                if (List.of(forms).contains(word.form())) {
                    int at = document.words().indexOf(word);
                    Mention.Kind kind = word.form().equals("They") ? Mention.Kind.PRONOUN : Mention.Kind.NAME;
                    mentions.add(new Mention(new Mention.Values(
                            word.start(),
                            word.end(),
                            word.form(),
                            sentence,
                            kind,
                            Span.of(at, at + 1),
                            at,
                            OptionalInt.empty(),
                            1,
                            List.of(),
                            Reasons.NONE)));
                }
            }
        }
        return mentions;
    }
}
