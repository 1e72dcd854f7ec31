package org.arpent.fuzz;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;

/** What holds of every document, result and error. AssertJ would slow the fuzzers several times over. */
final class Invariants {
    private Invariants() {}

    static void require(boolean condition, String fault, Object subject) {
        if (!condition) {
            throw new AssertionError(fault + ": " + subject);
        }
    }

    static void requireEqual(Object expected, Object found, String what) {
        if (!Objects.equals(expected, found)) {
            throw new AssertionError(what + " differ:\n" + expected + "\n" + found);
        }
    }

    static void checkError(InputException error, String source) {
        String message = String.valueOf(error.getMessage());
        require(message.startsWith(source + ":"), "the error does not name the file", message);
        require(!message.startsWith(source + ":0"), "lines count from 1", message);
        require(message.length() < 1000, "the error is too long", message);
        require(!message.matches("(?s).*(java\\.lang|fasterxml|StreamRead|JsonRead).*"), "jargon", message);
    }

    static void check(Annotated annotated) {
        List<Word> words = annotated.document().words();
        int length = annotated.document().text().length();
        for (Word word : words) {
            require(0 <= word.start() && word.start() <= word.end() && word.end() <= length, "outside the text", word);
        }
        Set<String> ids = new HashSet<>();
        for (Chain chain : annotated.chains()) {
            require(ids.add(chain.id()) && !chain.mentions().isEmpty(), "repeated or empty", chain);
            for (Markable mention : chain.mentions()) {
                require(mention.span().end() <= words.size(), "outside the words", mention);
                require(mention.head() == Markable.NO_HEAD || mention.span().contains(mention.head()), "head", mention);
            }
        }
    }

    /** The blocks of a raw text lie in order, and all of its prose lies in those that are not code. */
    static void checkProse(Document document) {
        Prose prose = Prose.of(document);
        StringBuilder inBlocks = new StringBuilder();
        int end = 0;
        for (Block block : prose.blocks()) {
            require(end <= block.start() && block.start() < block.end(), "out of order", block);
            end = block.end();
            inBlocks.append(block.kind().isProse() ? prose.plain(block.start(), end) : "");
        }
        require(end <= document.text().length(), "a block ends outside the text", end);
        requireEqual(letters(prose.asPlainText().text()), letters(inBlocks), "the prose and its blocks");
    }

    private static String letters(CharSequence text) {
        return text.toString().replaceAll("\\P{L}", "");
    }

    /** The entities are a partition, and offsets give back each mention's text. */
    static void check(Resolution resolution) {
        check(resolution.annotated());
        Set<Span> spans = new HashSet<>();
        Prose prose = Prose.of(resolution.document());
        boolean marked = Markup.of(resolution.document()).orElse(Markup.TEXT) != Markup.TEXT;
        for (Entity entity : resolution.entities()) {
            for (int i = 0; i < entity.mentions().size(); i++) {
                Mention mention = entity.mentions().get(i);
                require(spans.add(mention.span()), "in two entities", mention);
                String written = resolution.document().text().substring(mention.start(), mention.end());
                requireEqual(marked ? prose.plain(mention.start(), mention.end()) : written, mention.text(), "texts");
                checkAntecedents(entity.mentions(), i);
                require(mention.confidence() >= 0 && mention.confidence() <= 1, "not a probability", mention);
            }
        }
    }

    /** Only a pronoun points ahead, and within its sentence. No path of links comes back to its start. */
    private static void checkAntecedents(List<Mention> mentions, int index) {
        Mention mention = mentions.get(index);
        int antecedent = mention.antecedent().orElse(-1);
        if (antecedent >= index) {
            require(mention.kind() == Mention.Kind.PRONOUN, "no pronoun, yet it points ahead", mention);
            requireEqual(mention.sentence(), mentions.get(antecedent).sentence(), "sentences of a forward link");
            for (int steps = 0; antecedent >= 0; steps++) {
                require(steps < mentions.size(), "the links form a circle", mention);
                antecedent = mentions.get(antecedent).antecedent().orElse(-1);
            }
        }
    }
}
