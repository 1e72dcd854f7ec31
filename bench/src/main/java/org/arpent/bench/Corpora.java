package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;

/** The folder of open corpora. */
record Corpora(Path folder) {
    /** The genres of GUM whose texts allow commercial use by GUM's own licence file. */
    private static final Set<String> OPEN_GENRES = Set.of("academic", "bio", "court", "interview", "news", "voyage");

    /** Those that the licence file of its UD edition adds, less the three textbooks that are not from OpenStax. */
    private static final Set<String> MORE_GENRES = Set.of("speech", "vlog", "textbook");

    private static final Set<String> CLOSED_TEXTS =
            Set.of("GUM_textbook_alamo", "GUM_textbook_artwork", "GUM_textbook_evoethics");

    /** LitBank has excerpts of these novels, on which {@link Novels} scores. */
    private static final List<String> SCORED_NOVELS =
            List.of("105_persuasion", "160_the_awakening", "5230_the_invisible_man");

    List<Annotated> read(String... corpora) {
        return Corpus.of(paths(corpora)).documents();
    }

    List<Path> paths(String... corpora) {
        return Stream.of(corpora).map(folder::resolve).toList();
    }

    Stream<String> texts(String... corpora) {
        return read(corpora).stream().map(each -> each.document().text());
    }

    /** The six open genres of a split of GUM. */
    List<Annotated> openGum(String split) {
        return read("en-gum/" + split).stream()
                .filter(each -> OPEN_GENRES.contains(each.document().genre()))
                .toList();
    }

    /** Every text of a split of GUM that allows commercial use. */
    List<Annotated> allOpenGum(String split) {
        return read("en-gum/" + split).stream()
                .filter(each -> OPEN_GENRES.contains(each.document().genre())
                        || MORE_GENRES.contains(each.document().genre()))
                .filter(each -> !CLOSED_TEXTS.contains(each.document().id()))
                .toList();
    }

    /** The excerpts of LitBank that a model may learn from. */
    List<Annotated> litBank() {
        return read("en-litbank/train").stream()
                .filter(excerpt ->
                        SCORED_NOVELS.stream().noneMatch(excerpt.document().id()::startsWith))
                .toList();
    }

    /** The raw English novels. */
    List<Annotated> rawNovels() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("en-novels-raw/train"))) {
            return files.sorted().flatMap(file -> Corpus.read(file).stream()).toList();
        }
    }

    List<Gap> gap(String file) throws IOException {
        return Gap.read(folder.resolve("en-gap").resolve(file));
    }
}
