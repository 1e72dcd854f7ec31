package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arpent.analysis.syntax.LanguageGuess;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.format.Corpus;
import org.arpent.format.prose.DialogueLayout;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;

/**
 * How often ordinary text is refused for its language, given to the wrong model, or taken for a transcript or a play. It reads
 * every corpus as raw text, whole and paragraph by paragraph, prints a Markdown table, and lists what it refused on standard
 * error. Where a corpus marks no paragraphs, each sentence is one. Argument: DATA.
 */
public final class Misreadings {
    private static final List<String> MODELS = List.of("en", "fr");

    private Misreadings() {}

    public static void main(String[] args) throws IOException {
        System.out.println("| Corpus | Documents | Refused | Dialogues | Paragraphs | Refused | Wrong model |");
        System.out.println("|---|---|---|---|---|---|---|");
        try (Stream<Path> folders = Files.list(Path.of(args[0]))) {
            folders.filter(folder -> name(folder).matches("(ud-)?[a-z]{2}-.*"))
                    .sorted()
                    .forEach(Misreadings::count);
        }
    }

    private static void count(Path folder) {
        String language = name(folder).replace("ud-", "").substring(0, 2);
        List<String> documents = new ArrayList<>();
        List<String> paragraphs = new ArrayList<>();
        Corpus.of(folder)
                .withPlainTexts()
                .forEach(
                        entry -> {
                            List<String> own = paragraphs(entry.document());
                            documents.add(
                                    entry.format().isRaw()
                                                    && Markup.of(entry.document())
                                                                    .orElse(Markup.TEXT)
                                                            != Markup.TEI
                                            ? entry.document().text()
                                            : String.join("\n\n", own));
                            paragraphs.addAll(own);
                        },
                        failure -> System.err.println(failure.getMessage()));
        long refused = 0;
        long wrong = 0;
        for (String paragraph : paragraphs) {
            Optional<String> guess = LanguageGuess.of(paragraph);
            if (guess.filter(Predicate.not(MODELS::contains)).isPresent()) {
                refused++;
                report(language, guess.get(), paragraph);
            } else if (!guess.orElseGet(() -> LanguageGuess.among(MODELS, paragraph))
                    .equals(language)) {
                wrong += paragraph.codePoints().anyMatch(Character::isLetter) ? 1 : 0;
            }
        }
        System.out.printf(
                "| %s | %d | %d | %d | %d | %d | %s |%n",
                name(folder),
                documents.size(),
                documents.stream()
                        .flatMap(text -> LanguageGuess.of(text).stream())
                        .filter(Predicate.not(MODELS::contains))
                        .count(),
                documents.stream().filter(text -> isDialogue(language, text)).count(),
                paragraphs.size(),
                refused,
                MODELS.contains(language) ? wrong : "");
    }

    private static boolean isDialogue(String language, String text) {
        Markup layout = DialogueLayout.of(text);
        if (layout != Markup.TEXT) {
            report(language, layout.label(), text);
        }
        return layout != Markup.TEXT;
    }

    private static void report(String language, String verdict, String text) {
        if (MODELS.contains(language)) {
            System.err.println(verdict + ": "
                    + text.substring(0, Math.min(text.length(), 200)).replaceAll("\\s+", " "));
        }
    }

    private static List<String> paragraphs(Document document) {
        if (document.sentences().isEmpty()) {
            Prose prose = Prose.of(document);
            return prose.blocks().stream()
                    .map(block -> prose.plain(block.start(), block.end()))
                    .toList();
        }
        boolean marked = document.sentences().stream().skip(1).anyMatch(Sentence::startsParagraph);
        List<String> paragraphs = new ArrayList<>();
        for (Sentence sentence : document.sentences()) {
            String text = document.text()
                    .substring(
                            sentence.words().get(0).start(),
                            sentence.words().get(sentence.words().size() - 1).end());
            boolean opens = paragraphs.isEmpty() || !marked || sentence.startsParagraph();
            paragraphs.add(opens ? text : paragraphs.remove(paragraphs.size() - 1) + " " + text);
        }
        return paragraphs;
    }

    private static String name(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}
