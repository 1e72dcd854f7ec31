package org.arpent.format.conllu;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;

/** Writes CoNLL-U. What came from CoNLL-U is written back; for the rest, ids, texts and spacing are made up to match. */
public final class ConlluWriter {
    private final Writer out;
    private final EntityWriter entities;

    /** {@code losses} is told what a document has that cannot be written. */
    public ConlluWriter(Writer out, BiConsumer<Document, String> losses) {
        this.out = out;
        this.entities = new EntityWriter(losses);
    }

    public void write(Annotated annotated) throws IOException {
        Document document = annotated.document();
        List<Sentence> sentences = document.sentences();
        entities.begin(annotated);
        writeHeader(document);
        Spacing spacing = new Spacing(document);
        int position = 0;
        for (int i = 0; i < sentences.size(); i++) {
            if (!sentences.get(i).words().isEmpty()) {
                writeComments(document, i);
                writeWords(sentences.get(i), position, spacing);
                position += sentences.get(i).words().size();
            }
        }
    }

    private void writeHeader(Document document) throws IOException {
        List<String> first = document.sentences().isEmpty()
                ? List.of()
                : document.sentences().get(0).comments();
        if (Comments.has(first, "global.columns")) {
            comment("global.columns", Comments.value(first, "global.columns"));
        }
        out.write(
                Row.flatten(document.id()).isEmpty()
                        ? "# newdoc\n"
                        : "# newdoc id = " + Row.flatten(document.id()) + "\n");
        comment(Comments.ENTITY_FIELDS, entities.fields());
        if (!Comments.has(first, Comments.GENRE)) {
            comment(Comments.GENRE, document.genre());
        }
    }

    private void writeComments(Document document, int index) throws IOException {
        Sentence sentence = document.sentences().get(index);
        for (String comment : sentence.comments()) {
            if (!Comments.is(comment, "newdoc")
                    && !Comments.is(comment, Comments.ENTITY_FIELDS)
                    && !Comments.is(comment, "global.columns")) {
                out.append(comment).append('\n');
            }
        }
        if (sentence.comments().isEmpty()) {
            List<Word> words = sentence.words();
            out.write(sentence.startsParagraph() ? "# newpar\n" : "");
            comment("sent_id", Row.flatten(document.id()).replace(' ', '_').replace('/', '_') + "-" + (index + 1));
            comment("speaker", sentence.speaker());
            String text = document.text()
                    .substring(words.get(0).start(), words.get(words.size() - 1).end());
            comment("text", text.replaceAll("\\s+", " "));
        }
    }

    private void writeWords(Sentence sentence, int position, Spacing spacing) throws IOException {
        List<Word> words = sentence.words();
        List<String> ids = ids(words);
        List<MultiwordToken> tokens = sentence.multiwordTokens();
        int next = 0;
        int tokenEnd = 0;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (next < tokens.size() && tokens.get(next).from() == i) {
                MultiwordToken token = tokens.get(next++);
                tokenEnd = token.to();
                String range = ids.get(i) + "-" + ids.get(tokenEnd - 1);
                String misc = spacing.mark(token.misc(), position + i, position + tokenEnd);
                out.write(Row.line("_", List.of(range, token.form(), "", "", "", token.feats(), "", "", "", misc)));
            }
            String misc = i < tokenEnd || word.empty()
                    ? word.misc()
                    : spacing.mark(word.misc(), position + i, position + i + 1);
            misc = MiscColumn.nameTag(misc).isEmpty()
                    ? MiscColumn.with(misc, "NER", word.name().replace('|', '_'))
                    : misc;
            String head = word.head() == Word.UNATTACHED ? "" : word.head() == Word.ROOT ? "0" : ids.get(word.head());
            out.write(Row.line(
                    "_",
                    List.of(
                            ids.get(i),
                            word.form(),
                            word.lemma(),
                            word.upos(),
                            word.xpos(),
                            word.feats(),
                            head,
                            word.deprel(),
                            word.deps(),
                            entities.mark(misc, position + i))));
        }
        out.write('\n');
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

    private void comment(String key, String value) throws IOException {
        if (!value.isEmpty()) {
            out.write("# " + key + " = " + Row.flatten(value) + "\n");
        }
    }
}
