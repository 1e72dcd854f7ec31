package org.arpent.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.arpent.Batch;
import org.arpent.CollectedEntity;
import org.arpent.EntityCollector;
import org.arpent.Resolver;
import org.arpent.document.KnownEntity;
import org.arpent.format.Corpus;
import org.arpent.resolution.name.DocumentNames;

/**
 * What a collection's table costs, in processor time on one thread. The documents are TNE's news, cut into pieces of about
 * 150 characters. Argument: DATA.
 */
public final class CollectionSpeed {
    private static final Pattern PIECE = Pattern.compile("(?s)\\S.{75,}?[a-z]{2}\\s?\\.(?=\\s|$)");
    private static final int FEW = 2_000;
    private static final int MANY = 20_000;
    private static final int ROWS = 50_000;
    private static final int COPIES = 5;
    private static final int TURN = 20;

    private static final Resolver ENGLISH = Resolver.bundled("en");

    private CollectionSpeed() {}

    public static void main(String[] args) {
        List<String> texts = new ArrayList<>();
        Corpus.of(Path.of(args[0], "en-tne/dev"), Path.of(args[0], "en-tne/train"))
                .forEach(entry ->
                        PIECE.matcher(entry.document().text()).results().forEach(piece -> texts.add(piece.group())));
        // The other threads would help, and their time would not be counted.
        try (Batch alone = new Batch(1)) {
            alone.submit(() -> measure(texts), System.out::println);
        }
    }

    private static String measure(List<String> texts) {
        collect(texts.subList(texts.size() - FEW, texts.size()));
        collect(texts.subList(0, FEW));
        List<String> summaries = collect(texts.subList(0, Math.min(MANY, texts.size())));
        tableOfCopies(summaries, 1);
        List<KnownEntity> table = tableOfCopies(summaries, COPIES);
        return overhead(texts.subList(0, FEW), table.subList(0, Math.min(ROWS, table.size())));
    }

    /** Resolves and collects, and returns the summaries. */
    private static List<String> collect(List<String> texts) {
        List<String> summaries = new ArrayList<>();
        EntityCollector collector = new EntityCollector();
        double start = seconds();
        for (String text : texts) {
            summaries.add(EntityCollector.summary(ENGLISH.resolve(text)));
            collector.addSummary(summaries.get(summaries.size() - 1));
        }
        int rows = collector.entities().size();
        System.out.printf(
                "%,d documents resolved and collected: %,d rows, %.2f s%n", texts.size(), rows, seconds() - start);
        return summaries;
    }

    /** The table's own work. Each copy has names of its own, so the table grows faster than a true collection's would. */
    private static List<KnownEntity> tableOfCopies(List<String> summaries, int copies) {
        List<String> all = new ArrayList<>(summaries);
        for (int copy = 1; copy < copies; copy++) {
            String letter = Character.toString('u' + copy);
            summaries.forEach(summary ->
                    all.add(renamed(DocumentNames.parse(summary), letter).toJson()));
        }
        EntityCollector collector = new EntityCollector();
        double start = seconds();
        all.forEach(collector::addSummary);
        List<KnownEntity> table =
                collector.entities().stream().map(CollectedEntity::entity).toList();
        System.out.printf("%,d summaries collected: %,d rows, %.2f s%n", all.size(), table.size(), seconds() - start);
        return table;
    }

    private static DocumentNames renamed(DocumentNames names, String letter) {
        List<DocumentNames.Group> groups = new ArrayList<>();
        for (DocumentNames.Group group : names.groups()) {
            Map<String, Integer> mentions = new LinkedHashMap<>();
            group.mentions().forEach((spelling, count) -> mentions.put(spelling + letter, count));
            groups.add(new DocumentNames.Group("", group.type(), group.gender(), group.guessed(), mentions));
        }
        return new DocumentNames(names.language(), groups);
    }

    /** The two take turns, and each goes first in every other turn. The first round only warms up. */
    private static String overhead(List<String> texts, List<KnownEntity> table) {
        double start = seconds();
        List<Resolver> resolvers = List.of(ENGLISH, ENGLISH.withEntities(table));
        double indexing = seconds() - start;
        double[] spent = new double[2];
        for (int round = 0; round < 3; round++) {
            for (int turn = 0; turn < 2 * texts.size() / TURN; turn++) {
                int which = (turn + turn / 2) % 2;
                start = seconds();
                texts.subList(turn / 2 * TURN, (turn / 2 + 1) * TURN).forEach(resolvers.get(which)::resolve);
                spent[which] += round == 0 ? 0 : seconds() - start;
            }
        }
        return "%,d rows: indexed in %.2f s, then %.3f times the time without"
                .formatted(table.size(), indexing, spent[1] / spent[0]);
    }

    private static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
