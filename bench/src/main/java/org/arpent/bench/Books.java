package org.arpent.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Span;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;

/** Long documents, made of LitBank's excerpts: whether characters hold together, and how time grows. Argument: DATA. */
public final class Books {
    private static final int BOOK_WORDS = 200_000;

    private Books() {}

    public static void main(String[] args) {
        Resolver resolver = Resolver.bundled("en").withSingletons(false);
        List<Annotated> dev = Corpus.read(Path.of(args[0], "en-litbank/dev"));
        characters(dev, resolver);
        List<String> texts = new ArrayList<>();
        Corpus.of(Path.of(args[0], "en-litbank/train"), Path.of(args[0], "en-litbank/dev"))
                .forEach(entry -> texts.add(entry.annotated().document().text()));
        List<String> words = new ArrayList<>(List.of(String.join("\n\n", texts).split(" ")));
        words.addAll(List.copyOf(words));
        for (int size : new int[] {BOOK_WORDS / 10, BOOK_WORDS / 10, BOOK_WORDS / 10, BOOK_WORDS}) {
            String book = String.join(" ", words.subList(0, size));
            long start = System.nanoTime();
            int entities = resolver.resolve(book).entities().size();
            System.out.printf("%,7d words: %5.2f s, %,d entities%n", size, (System.nanoTime() - start) / 1e9, entities);
        }
        System.out.printf("heap limit %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    }

    /** Compares the excerpts apart, end to end, and with each cut in two and the halves 10,000 words apart. */
    static void characters(List<Annotated> excerpts, Resolver resolver) {
        List<Chapter> whole = new ArrayList<>();
        List<Chapter> halves = new ArrayList<>();
        for (Annotated excerpt : excerpts) {
            int size = excerpt.document().sentences().size();
            halves.add(whole.size(), new Chapter(excerpt, 0, size / 2));
            halves.add(new Chapter(excerpt, size / 2, size));
            whole.add(new Chapter(excerpt, 0, size));
        }
        report("apart", excerpts, resolver);
        report("end to end", List.of(Chapter.bind(whole)), resolver);
        report("interleaved", List.of(Chapter.bind(halves)), resolver);
    }

    private static void report(String name, List<Annotated> keys, Resolver resolver) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        long[] pairs = new long[3];
        for (Annotated key : keys) {
            // LitBank marks people and places only, so its mentions are given, to judge the links alone.
            Resolution resolution = resolver.resolve(key.document(), key.spans());
            evaluation.add(key, resolution.annotated());
            countNames(key, resolver.withSingletons(true).resolve(key.document()), pairs);
        }
        System.out.printf(
                "%-12s CoNLL F1 %.1f on given mentions; pairs of names: %.1f%% of one character's are joined, %.1f%% of those joined are one character%n",
                name, 100 * evaluation.conll(), 100.0 * pairs[0] / pairs[1], 100.0 * pairs[0] / pairs[2]);
    }

    /** Adds the pairs of proper names that are joined on both sides, in the key, and in the response. */
    private static void countNames(Annotated key, Resolution resolution, long[] pairs) {
        Map<Span, String> gold = new HashMap<>();
        key.chains().forEach(chain -> chain.mentions().forEach(mention -> gold.put(mention.span(), chain.id())));
        Map<String, Integer> seen = new HashMap<>();
        for (Entity entity : resolution.entities()) {
            for (Mention mention : entity.mentions()) {
                String character = gold.get(mention.span());
                if (character != null
                        && mention.kind() == Mention.Kind.NAME
                        && entity.type().equals("person")) {
                    List<String> groups = List.of(character + " as " + entity.id(), character, "as " + entity.id());
                    for (int i = 0; i < pairs.length; i++) {
                        pairs[i] += seen.merge(groups.get(i), 1, Integer::sum) - 1;
                    }
                }
            }
        }
    }
}
