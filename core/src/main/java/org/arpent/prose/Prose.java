package org.arpent.prose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.jspecify.annotations.Nullable;

/**
 * What a document's text says, apart from its markup. The text is the source, and every offset here points into it.
 * Making one parses the text, so keep it while you work on a document. A text with no markup, and a document of a
 * corpus, are their own prose.
 *
 * <pre>{@code
 * Prose prose = Prose.of(Markup.MARKDOWN.mark(Document.of("", "The **red boat** sank. It was old.")));
 * prose.plain(0, 14);               // The red boat
 * prose.replacement(23, 25, "A*");  // A\*
 * }</pre>
 */
public final class Prose {
    /** The word that stands for a piece of code within a sentence. */
    public static final char CODE = '\ufffc';

    private final Document source;
    private final Markup markup;

    /** Null if the source is its own prose. */
    private final @Nullable MappedText mapped;

    private Prose(Document source, Markup markup, @Nullable MappedText mapped) {
        this.source = source;
        this.markup = markup;
        this.mapped = mapped;
    }

    /** Reads a document by the markup that it names. A raw text that names none is plain text. */
    public static Prose of(Document document) {
        Optional<Markup> named = Markup.of(document);
        Markup markup = named.orElse(Markup.TEXT);
        boolean marked =
                named.isPresent() || (document.sentences().isEmpty() && PlainProse.hasMarks(document.text()));
        return new Prose(document, markup, marked ? markup.read(document).finished() : null);
    }

    /** The document as the models read it: its text is the prose alone, and its words point into that. */
    public Document withoutMarkup() {
        MappedText prose = mapped;
        if (prose == null) {
            return source;
        }
        List<Sentence> sentences = moved(source, word -> {
            int start = prose.first(word.start());
            return at(word, start, Math.max(start, prose.after(word.end())));
        });
        Map<String, String> attributes = new LinkedHashMap<>(source.attributes());
        attributes.remove(Markup.KEY);
        String text = prose.text().toString();
        return new Document(source.id(), text, source.genre(), prose.paragraphs(), sentences, attributes);
    }

    /** The source with the sentences that were found in {@link #withoutMarkup}. It names its markup, if it has any. */
    public Document withMarkup(Document analysed) {
        MappedText prose = mapped;
        if (prose == null) {
            return analysed;
        }
        List<Word> given = source.words();
        int[] next = {0};
        return markup.mark(source).withSentences(moved(analysed, word -> {
            if (given.isEmpty()) {
                return at(word, prose.sourceStart(word.start()), prose.sourceEnd(word.end() - 1));
            }
            Word own = given.get(next[0]++);
            return at(word, own.start(), own.end());
        }));
    }

    /** A stretch as a reader sees it: no tags, entities decoded, broken words whole, and code without its quoting. */
    public String plain(int start, int end) {
        if (mapped == null) {
            return source.text().substring(start, end);
        }
        StringBuilder plain = new StringBuilder();
        for (int i = mapped.first(start), after = mapped.after(end); i < after; i++) {
            char c = mapped.text().charAt(i);
            if (c == CODE) {
                plain.append(mapped.code(i));
            } else {
                plain.append(c);
            }
        }
        // Where nothing was left out, a plain text keeps its own line ends.
        return markup == Markup.TEXT && withoutSpaces(source.text().substring(start, end)) == withoutSpaces(plain)
                ? source.text().substring(start, end)
                : plain.toString();
    }

    /** Whether a stretch has code in it, which must not be copied as if it were words. */
    public boolean holdsCode(int start, int end) {
        return mapped != null
                && mapped.text()
                        .subSequence(mapped.first(start), Math.max(mapped.first(start), mapped.after(end)))
                        .chars()
                        .anyMatch(c -> c == CODE);
    }

    /** Whether a stretch is prose through and through: no markup, code, heading, or half of a broken word. */
    public boolean isEditable(int start, int end) {
        if (mapped == null) {
            return true;
        }
        int reached = start;
        for (int i = mapped.first(start), after = mapped.after(end); i < after; i++) {
            if (mapped.isLocked(i) || mapped.sourceStart(i) != reached) {
                return false;
            }
            reached = mapped.sourceEnd(i);
        }
        return reached == end && start < end;
    }

    /** What to write in place of a stretch so that it reads as these words; nothing if that cannot be done safely. */
    public Optional<String> replacement(int start, int end, String words) {
        return words.isEmpty() || !isEditable(start, end)
                ? Optional.empty()
                : markup.escape(words, source.text(), start, end);
    }

    /** The headings, paragraphs and blocks of code, in order. What lies between them is space or markup. */
    public List<Block> blocks() {
        if (mapped != null) {
            return List.copyOf(mapped.blocks());
        }
        return PlainProse.paragraphs(source).stream()
                .map(paragraph -> new Block(Block.Kind.PARAGRAPH, paragraph.start(), paragraph.end()))
                .toList();
    }

    private static long withoutSpaces(CharSequence text) {
        return text.chars().filter(c -> c > ' ').count();
    }

    private static List<Sentence> moved(Document document, UnaryOperator<Word> move) {
        List<Sentence> sentences = new ArrayList<>();
        for (Sentence sentence : document.sentences()) {
            List<Word> words = new ArrayList<>(sentence.words());
            words.replaceAll(move);
            sentences.add(sentence.withWords(words));
        }
        return sentences;
    }

    private static Word at(Word word, int start, int end) {
        return new Word(
                word.form(),
                start,
                end,
                word.empty(),
                word.lemma(),
                word.upos(),
                word.xpos(),
                word.feats(),
                word.head(),
                word.deprel(),
                word.deps(),
                word.name(),
                word.misc());
    }
}
