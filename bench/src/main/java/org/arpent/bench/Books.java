package org.arpent.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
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
        report("apart", excerpts, resolver);
        report(
                "end to end",
                List.of(Chapter.bind(excerpts.stream().map(Chapter::whole).toList())),
                resolver);
        report("interleaved", List.of(Chapter.bind(Chapter.interleaved(excerpts))), resolver);
    }

    /** A person's name in the text, with its character in the key and its entity in the response. */
    private record Name(String text, String character, int entity) {}

    private static void report(String setting, List<Annotated> keys, Resolver resolver) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        double right = 0;
        double inKey = 0;
        double joined = 0;
        double namesakes = 0;
        for (Annotated key : keys) {
            // LitBank marks people and places only, so its mentions are given, to judge the links alone.
            evaluation.add(key, resolver.resolve(key.document(), key.spans()).annotated());
            List<Name> names = names(key, resolver.withSingletons(true).resolve(key.document()));
            right += pairs(names, name -> List.of(name.character(), name.entity()));
            inKey += pairs(names, Name::character);
            joined += pairs(names, Name::entity);
            namesakes += pairs(names, name -> List.of(name.text(), name.entity())) - pairs(names, name -> name);
        }
        System.out.printf(
                "%-12s CoNLL F1 %.1f on given mentions; pairs of names: recall %.1f, precision %.1f, less namesakes %.1f%n",
                setting,
                100 * evaluation.conll(),
                100 * right / inKey,
                100 * right / joined,
                100 * right / (joined - namesakes));
    }

    private static List<Name> names(Annotated key, Resolution resolution) {
        Map<Span, String> gold = new HashMap<>();
        key.chains().forEach(chain -> chain.mentions().forEach(mention -> gold.put(mention.span(), chain.id())));
        List<Name> names = new ArrayList<>();
        for (Entity entity : resolution.entities()) {
            for (Mention mention : entity.mentions()) {
                String character = gold.get(mention.span());
                if (character != null
                        && mention.kind() == Mention.Kind.NAME
                        && entity.type().equals("person")) {
                    names.add(new Name(mention.text(), character, entity.id()));
                }
            }
        }
        return names;
    }

    /** The number of pairs of names that fall in one group. */
    private static long pairs(List<Name> names, Function<Name, Object> group) {
        return names.stream().collect(Collectors.groupingBy(group, Collectors.counting())).values().stream()
                .mapToLong(size -> size * (size - 1) / 2)
                .sum();
    }
}
