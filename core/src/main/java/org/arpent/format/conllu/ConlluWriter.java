package org.arpent.format.conllu;

import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;
import org.jspecify.annotations.Nullable;

/**
 * Writes CoNLL-U for the UD validator to pass. What came from CoNLL-U is written back; for the rest, ids, texts and spacing
 * are made up to match.
 */
public final class ConlluWriter {
    private static final Pattern SPACES = Pattern.compile("\\p{Z}{2,}+");
    private static final Pattern EDGES = Pattern.compile("^\\p{Z}|\\p{Z}$");
    private static final Pattern NOT_IN_ID = Pattern.compile("[\\p{Z}/]");
    private static final List<String> HEADER = List.of("newdoc", Comments.ENTITY_FIELDS, "global.columns");

    private final Writer out;
    private final BiConsumer<Document, String> losses;
    private final BiConsumer<Document, String> notes;
    private final EntityWriter entities;
    private final UniqueIds documentIds = new UniqueIds();
    private final UniqueIds sentenceIds = new UniqueIds();

    /** Whether the file's first sentence had enhanced dependencies, which all must then have; null before it. */
    private @Nullable Boolean enhanced;

    /** {@code losses} is told what a document has that cannot be written, and {@code notes} of anything else that is amiss. */
    public ConlluWriter(Writer out, BiConsumer<Document, String> losses, BiConsumer<Document, String> notes) {
        this.out = out;
        this.losses = losses;
        this.notes = notes;
        this.entities = new EntityWriter(notes);
    }

    public void write(Annotated annotated) throws IOException {
        Document document = annotated.document();
        List<Sentence> sentences = document.sentences().stream()
                .filter(sentence -> !sentence.words().isEmpty())
                .toList();
        if (sentences.isEmpty()) {
            losses.accept(document, "conllu cannot hold a document without words, which is left out");
            return;
        }
        Objections.of(annotated).forEach(objection -> notes.accept(document, Objections.PREFIX + objection));
        entities.begin(annotated);
        if (!documentIds.add(document.id())) {
            notes.accept(document, "two documents have the same id, so a scorer may take one for the other");
        }
        emit(document, header(document));
        Spacing spacing = new Spacing(document);
        int position = 0;
        for (int i = 0; i < sentences.size(); i++) {
            Sentence sentence = sentences.get(i);
            TextComment text = new TextComment(Comments.value(sentence.comments(), "text"));
            String rows = rows(document, sentence, position, spacing, text);
            emit(document, comments(document, sentence, i + 1, text) + rows + "\n");
            position += sentence.words().size();
        }
    }

    private void emit(Document document, String lines) throws IOException {
        if (!Normalizer.isNormalized(lines, Normalizer.Form.NFC)) {
            notes.accept(
                    document,
                    Objections.PREFIX + "the text is kept as it is, and its accents are not composed (Unicode's NFC)");
        }
        out.write(lines);
    }

    private String header(Document document) {
        List<String> first = document.sentences().get(0).comments();
        return comment("global.columns", Comments.value(first, "global.columns"))
                + (Row.flatten(document.id()).isEmpty() ? "# newdoc\n" : comment("newdoc id", document.id()))
                + comment(Comments.ENTITY_FIELDS, entities.fields())
                + (Comments.has(first, Comments.GENRE) ? "" : comment(Comments.GENRE, document.genre()));
    }

    private String comments(Document document, Sentence sentence, int number, TextComment text) {
        List<String> given = sentence.comments();
        String own = Comments.value(given, "sent_id");
        String id = sentenceIds.claim(NOT_IN_ID
                .matcher(own.isEmpty() ? Row.flatten(document.id()) + "-" + number : own)
                .replaceAll("_"));
        if (!own.isEmpty() && !own.equals(id)) {
            notes.accept(document, "a sent_id that is repeated in the file, or holds a space or a slash, is changed");
        }
        StringBuilder lines = new StringBuilder(given.isEmpty() && sentence.startsParagraph() ? "# newpar\n" : "");
        for (String comment : given) {
            if (Comments.is(comment, "sent_id") && !own.equals(id)) {
                lines.append(comment("sent_id", id));
            } else if (HEADER.stream().noneMatch(key -> Comments.is(comment, key))) {
                lines.append(comment).append('\n');
            }
        }
        lines.append(Comments.has(given, "sent_id") ? "" : comment("sent_id", id));
        lines.append(given.isEmpty() ? comment("speaker", sentence.speaker()) : "");
        if (!Comments.has(given, "text")) {
            lines.append(comment("text", text.built()));
        } else if (!text.agrees()) {
            notes.accept(document, Objections.PREFIX + "a sentence's '# text' is not what its words spell");
        }
        return lines.toString();
    }

    private String rows(Document document, Sentence sentence, int position, Spacing spacing, TextComment text) {
        List<Word> words = sentence.words();
        List<String> ids = ids(words);
        List<MultiwordToken> tokens = sentence.multiwordTokens();
        boolean needsDeps = needsDeps(document, words);
        StringBuilder rows = new StringBuilder();
        int next = 0;
        int tokenEnd = 0;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (next < tokens.size() && tokens.get(next).from() == i) {
                MultiwordToken token = tokens.get(next++);
                tokenEnd = token.to();
                String range = ids.get(i) + "-" + ids.get(tokenEnd - 1);
                String form = form(document, token.form());
                String misc = text.add(form, spacing.mark(token.misc(), position + i, position + tokenEnd));
                rows.append(Row.line("_", List.of(range, form, "", "", "", token.feats(), "", "", "", misc)));
            }
            String form = word.empty() ? word.form() : form(document, word.form());
            String misc = i < tokenEnd || word.empty()
                    ? word.misc()
                    : text.add(form, spacing.mark(word.misc(), position + i, position + i + 1));
            misc = MiscColumn.nameTag(misc).isEmpty()
                    ? MiscColumn.with(misc, "NER", word.name().replace('|', '_'))
                    : misc;
            String head = word.head() == Word.UNATTACHED ? "" : word.head() == Word.ROOT ? "0" : ids.get(word.head());
            String deps =
                    needsDeps && !head.isEmpty() && !word.deprel().isEmpty() ? head + ":" + word.deprel() : word.deps();
            rows.append(Row.line(
                    "_",
                    List.of(
                            ids.get(i),
                            form,
                            tidy(word.lemma()),
                            word.upos(),
                            word.xpos().replace(' ', '_'),
                            sorted(word.feats()),
                            head,
                            word.deprel(),
                            deps,
                            entities.mark(misc, position + i))));
        }
        return rows.toString();
    }

    /** Whether a sentence lacks the enhanced dependencies that the file began with. Its basic tree then stands for them. */
    private boolean needsDeps(Document document, List<Word> words) {
        boolean has =
                words.stream().anyMatch(word -> word.empty() || !word.deps().isEmpty());
        if (enhanced == null) {
            enhanced = has;
        } else if (has && !enhanced) {
            notes.accept(document, Objections.PREFIX + "only some sentences have enhanced dependencies or empty nodes");
        }
        return enhanced && !has;
    }

    private String form(Document document, String form) {
        String tidy = tidy(form);
        if (!tidy.equals(form)) {
            losses.accept(
                    document,
                    "conllu cannot hold a blank word, which is written as _, nor extra spaces or control codes in a word");
        }
        return tidy.isEmpty() ? "_" : tidy;
    }

    private static String sorted(String features) {
        return features.indexOf('|') < 0
                ? features
                : Stream.of(features.split("\\|"))
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .collect(Collectors.joining("|"));
    }

    /** A cell may have single spaces inside it, and none at its ends. */
    private static String tidy(String cell) {
        String flat = Row.flatten(cell);
        return flat.chars().noneMatch(Character::isSpaceChar)
                ? flat
                : EDGES.matcher(SPACES.matcher(flat).replaceAll(" ")).replaceAll("");
    }

    private static List<String> ids(List<Word> words) {
        List<String> ids = new ArrayList<>(words.size());
        int real = 0;
        int empty = 0;
        for (Word word : words) {
            empty = word.empty() ? empty + 1 : 0;
            real += word.empty() ? 0 : 1;
            ids.add(word.empty() ? real + "." + empty : Integer.toString(real));
        }
        return ids;
    }

    private static String comment(String key, String value) {
        return value.isEmpty() ? "" : "# " + key + " = " + Row.flatten(value) + "\n";
    }
}
