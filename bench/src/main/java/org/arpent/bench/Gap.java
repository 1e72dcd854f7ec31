package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.inspect.LinkCounts;
import org.arpent.train.data.UncertainLinks;

/** One row of GAP (Webster et al. 2018): a passage, a pronoun in it, and two names that it may stand for. */
record Gap(String id, String text, Stretch pronoun, List<Stretch> names) {
    /** Offsets in the passage, and whether the words there corefer with the pronoun. */
    record Stretch(int start, int end, boolean corefers) {
        static Stretch of(String words, String offset, String corefers) {
            int start = Integer.parseInt(offset);
            return new Stretch(start, start + words.length(), Boolean.parseBoolean(corefers));
        }

        Markable in(List<Word> words) {
            return Markable.of(Span.ofPositions(IntStream.range(0, words.size()).filter(i -> touches(words.get(i)))));
        }

        boolean touches(Word word) {
            return word.start() < end && start < word.end();
        }
    }

    static List<Gap> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> new Gap(
                        row[0],
                        row[1],
                        Stretch.of(row[2], row[3], "true"),
                        List.of(Stretch.of(row[4], row[5], row[6]), Stretch.of(row[7], row[8], row[9]))))
                .toList();
    }

    /** Whether one of the two names is right. */
    boolean hasAnswer() {
        return names.stream().anyMatch(Stretch::corefers);
    }

    /** Whether the pronoun stands for a name that comes after it. */
    boolean pointsAhead() {
        return names.stream().anyMatch(name -> name.corefers() && name.start() > pronoun.start());
    }

    boolean isFeminine() {
        String form = text.substring(pronoun.start(), pronoun.end()).toLowerCase(Locale.ROOT);
        return form.equals("she") || form.startsWith("her");
    }

    /** The row as a partly annotated document. Where neither name is right, the pronoun is left unmarked. The row does not say whether a name has an antecedent of its own. */
    Annotated annotated(Annotator annotator) {
        Document document = annotator.annotate(Document.of(id, text), warning -> {});
        List<Word> words = document.words();
        List<Chain> chains = new ArrayList<>();
        for (Stretch name : names) {
            List<Markable> mentions = (name.corefers() ? List.of(name, pronoun) : List.of(name))
                    .stream()
                            .sorted(Comparator.comparingInt(Stretch::start))
                            .map(stretch ->
                                    stretch.equals(name) ? UncertainLinks.marked(stretch.in(words)) : stretch.in(words))
                            .toList();
            chains.add(new Chain("e" + chains.size(), mentions));
        }
        return new Annotated(document, chains);
    }

    /** The row's counts for GAP's F1. A name is proposed when the pronoun's entity has a mention headed inside it. */
    LinkCounts count(Resolution resolution) {
        List<Word> words = resolution.document().words();
        LinkCounts counts = LinkCounts.ZERO;
        for (Stretch name : names) {
            boolean proposed = resolution.entities().stream()
                    .anyMatch(entity -> holds(entity, pronoun, words) && holds(entity, name, words));
            counts = counts.plus(new LinkCounts(
                    proposed && name.corefers() ? 1 : 0,
                    proposed && !name.corefers() ? 1 : 0,
                    !proposed && name.corefers() ? 1 : 0));
        }
        return counts;
    }

    private static boolean holds(Entity entity, Stretch stretch, List<Word> words) {
        return entity.mentions().stream().anyMatch(mention -> stretch.touches(words.get(mention.head())));
    }
}
