package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.segment.Paragraphs;
import org.arpent.document.Chapter;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Turn;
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
    /**
     * What the models read in place of code within a sentence: a name of no known kind. Its invisible last character,
     * which they pass over, tells it from any real word.
     */
    public static final String CODE = "XYZ\u2060";

    private static final Pattern IN_WORD = Pattern.compile("[\\p{L}&&[^ʼ]](?![nN]['’ʼ][tT])[\\p{L}&&[^ʼ]]");

    /** One short line that does not end as a sentence or a clause does. */
    private static final Pattern TITLE_LINE = Pattern.compile("\\V{0,99}[\\p{L}\\p{N})]");

    private final Document source;
    private final Markup markup;

    /** Null if the source is its own prose. */
    private final @Nullable MappedText mapped;

    /** Found when first needed. Two threads may each do so. */
    private volatile @Nullable List<Block> blocks;

    private Prose(Document source, Markup markup, @Nullable MappedText mapped) {
        this.source = source;
        this.markup = markup;
        this.mapped = mapped;
    }

    /** Reads a document by the markup that it names. A raw text that names none is plain text. */
    public static Prose of(Document document) {
        Optional<Markup> named = Markup.of(document);
        Markup markup = named.orElse(Markup.TEXT);
        boolean marked = named.isPresent() || document.sentences().isEmpty();
        MappedText mapped = marked ? markup.read(document) : null;
        return new Prose(document, markup, mapped == null ? null : mapped.finished());
    }

    /** Reads HTML for {@link ExtractedText#append}. Speakers' labels stay in it, to be found in the whole text later. */
    public static Prose ofHtml(String html) {
        return new Prose(
                Markup.HTML.mark(Document.of("", html)),
                Markup.HTML,
                HtmlElements.read(html).finished());
    }

    /** The document as the models read it: its text is the prose alone, and its words point into that. */
    public Document withoutMarkup() {
        return mapped == null ? source : view(mapped, mapped.text().toString(), index -> index);
    }

    /** The same for people to read, with the code in its sentences spelt out. */
    public Document asPlainText() {
        if (mapped == null) {
            return source;
        }
        StringBuilder text = new StringBuilder();
        int[] offsets = new int[mapped.text().length() + 1];
        for (int i = 1; i < offsets.length; i++) {
            mapped.spell(i - 1, text);
            offsets[i] = text.length();
        }
        return view(mapped, text.toString(), index -> offsets[index]);
    }

    /** {@code place} gives the offset in the text of each index of the prose. */
    private Document view(MappedText prose, String text, IntUnaryOperator place) {
        List<Sentence> sentences = moved(source, word -> {
            int start = place.applyAsInt(prose.first(word.start()));
            return at(word, start, Math.max(start, place.applyAsInt(prose.after(word.end()))));
        });
        List<Turn> turns = prose.paragraphs().stream()
                .map(turn -> new Turn(turn.speaker(), place.applyAsInt(turn.start()), place.applyAsInt(turn.end())))
                .toList();
        Map<String, String> attributes = new LinkedHashMap<>(source.attributes());
        attributes.remove(Markup.KEY);
        attributes.remove(ExtractedText.KEY);
        return new Document(source.id(), text, source.genre(), turns, sentences, attributes);
    }

    /** The source with the sentences that were found in {@link #withoutMarkup}. It names its markup, if it has any. */
    public Document withMarkup(Document analysed) {
        MappedText prose = mapped;
        if (prose == null) {
            return analysed;
        }
        Iterator<Word> given = source.words().iterator();
        return markup.mark(source).withSentences(moved(analysed, word -> {
            if (given.hasNext()) {
                Word own = given.next();
                return at(word, own.start(), own.end());
            }
            int start = prose.sourceStart(word.start());
            int end = prose.sourceEnd(word.end() - 1);
            return word.form().contains(CODE) ? spelt(word, plain(start, end), start, end) : at(word, start, end);
        }));
    }

    /** A stretch as a reader sees it: no tags, entities decoded, broken words whole, and code without its quoting. */
    public String plain(int start, int end) {
        if (mapped == null) {
            return source.text().substring(start, end);
        }
        StringBuilder plain = new StringBuilder();
        for (int i = mapped.first(start), after = mapped.after(end); i < after; i++) {
            mapped.spell(i, plain);
        }
        return plain.toString();
    }

    /** The text of a mention: {@link #plain}, except that a plain text is quoted exactly as it is written. */
    public String quote(int start, int end) {
        return markup == Markup.TEXT ? source.text().substring(start, end) : plain(start, end);
    }

    /** Whether a stretch has code in it, which must not be copied as if it were words. */
    public boolean holdsCode(int start, int end) {
        return mapped != null
                && IntStream.range(mapped.first(start), mapped.after(end)).anyMatch(mapped::isCode);
    }

    /** Whether a stretch is prose through and through: no markup, code, heading, link, or part of a word. */
    public boolean isEditable(int start, int end) {
        if (mapped == null) {
            return !isInWord(source.text(), start) && !isInWord(source.text(), end);
        }
        if (isInWord(mapped.text(), mapped.first(start)) || isInWord(mapped.text(), mapped.after(end))) {
            return false;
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

    /** Whether the prose goes on with this character after a place. */
    public boolean isFollowedBy(char c, int offset) {
        CharSequence text = mapped == null ? source.text() : mapped.text();
        int at = mapped == null ? offset : mapped.after(offset);
        return at < text.length() && text.charAt(at) == c;
    }

    /** Whether something parts a word from the one before it, other than markup. They must not touch in the source. */
    public boolean hasSpaceBefore(int wordStart) {
        int at = mapped == null ? 0 : mapped.first(wordStart);
        return mapped == null || at == 0 || Paragraphs.isSpace(mapped.text().charAt(at - 1));
    }

    /** Where a word that {@link #hasSpaceBefore} begins, with the markup that opens before it: its stars, tags or label. */
    public int withOpeningMarkup(int wordStart) {
        if (mapped == null) {
            return wordStart;
        }
        int at = mapped.first(wordStart);
        int blockStart = blockAt(wordStart).map(Block::start).orElse(wordStart);
        return mapped.first(blockStart) == at ? blockStart : mapped.sourceEnd(at - 1);
    }

    /**
     * The headings, paragraphs, rows and blocks of code, in order. What lies between them is space or markup. If the markup
     * has no heading but a title, lines such as "Chapter 2" are headings.
     */
    public List<Block> blocks() {
        List<Block> known = blocks;
        if (known == null) {
            known = mapped == null
                    ? PlainProse.paragraphs(source)
                    : List.copyOf(mapped.outline().blocks());
            if (markedHeadings().size() < 2 && !markup.isDialogue()) {
                known = PlainHeadings.mark(known, block -> plain(block.start(), block.end()));
            }
            blocks = known;
        }
        return known;
    }

    /** A book's chapters or a play's acts, in order; none if no headings recur. The text may begin before the first. */
    public List<Chapter> chapters() {
        return Chapters.of(this, source.text().length());
    }

    /** The words of a block on one line. A play's "ACT I" has some, though it is no prose. */
    public String line(Block block) {
        String words = plain(block.start(), block.end());
        return (words.isBlank() ? readable(block.start(), block.end()) : words)
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }

    private List<Block> markedHeadings() {
        return mapped == null
                ? List.of()
                : mapped.outline().blocks().stream()
                        .filter(block -> block.kind() == Block.Kind.HEADING)
                        .toList();
    }

    /** Whether a place lies in a block quote or in quoted mail. Quotation marks within a paragraph do not count. */
    public boolean isQuoted(int offset) {
        return blockAt(offset)
                .filter(block -> block.kind() == Block.Kind.QUOTATION)
                .isPresent();
    }

    /**
     * A stretch as it is shown to a reader, code included. Markdown stays Markdown, less its front matter, tags and image
     * data. Other markup gives its prose, with a blank line between blocks, a line end between rows, and a bar between
     * cells. The texts of two stretches that meet at the edge of a word add up to the text of both, so the result may
     * begin or end with white space.
     */
    public String readable(int start, int end) {
        return mapped == null ? plain(start, end) : mapped.outline().readable(start, end, this::plain);
    }

    /** The prose of each cell of a row. Any other block is one cell. */
    List<String> cells(Block block) {
        return mapped == null
                ? List.of(plain(block.start(), block.end()).replaceAll("\\s+", " "))
                : mapped.outline().cells(block.start(), block.end(), this::plain);
    }

    /** The page, counted from 1, that holds a place; nothing if the document has no pages. */
    public OptionalInt page(int offset) {
        return mapped == null ? OptionalInt.empty() : mapped.outline().page(offset);
    }

    /**
     * The title that the markup declares. Failing that, a first heading that outranks all the others, or in plain text a
     * short first line with no full stop.
     */
    public Optional<String> title() {
        if (mapped != null && !mapped.outline().title().isEmpty()) {
            return Optional.of(mapped.outline().title());
        }
        List<Block> headings = markedHeadings();
        if (headings.isEmpty()) {
            return blocks().stream()
                    .limit(markup == Markup.TEXT && blocks().size() > 1 ? 1 : 0)
                    .filter(block -> block.speaker().isEmpty() && block.kind() == Block.Kind.PARAGRAPH)
                    .map(block -> plain(block.start(), block.end()).strip())
                    .filter(TITLE_LINE.asMatchPredicate())
                    .findFirst();
        }
        Block first = headings.get(0);
        boolean highest = headings.stream().skip(1).allMatch(other -> other.rank() > first.rank());
        return highest && (first.rank() == 1 || first.equals(blocks().get(0))) && !markup.isDialogue()
                ? Optional.of(plain(first.start(), first.end()).strip().replace('\n', ' '))
                : Optional.empty();
    }

    /** What the reader of the markup was unsure of, such as a line that may or may not begin with a speaker's name. */
    public List<String> warnings() {
        return mapped == null ? List.of() : List.copyOf(mapped.warnings());
    }

    private Optional<Block> blockAt(int offset) {
        int index = mapped == null ? -1 : mapped.outline().indexAt(offset);
        return mapped == null || index < 0
                ? Optional.empty()
                : Optional.of(mapped.outline().blocks().get(index)).filter(block -> offset < block.end());
    }

    /** The tokeniser can be wrong, as when it finds "it" in "init". The "n't" of "don't" is a word, though. */
    private static boolean isInWord(CharSequence text, int at) {
        return at > 0 && IN_WORD.matcher(text).region(at - 1, text.length()).lookingAt();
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

    private static Word spelt(Word word, String code, int start, int end) {
        return Word.of(code, start, end)
                .withMorphology(code, word.upos(), word.xpos(), word.feats())
                .withDependency(word.head(), word.deprel());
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
