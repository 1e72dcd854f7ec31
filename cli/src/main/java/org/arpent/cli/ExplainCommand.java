package org.arpent.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Reasons;
import org.arpent.Resolution;
import org.arpent.Resolver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Says why each link was made: its path in the hierarchy, its strongest features and its rivals.")
final class ExplainCommand implements Callable<Integer> {
    private static final int LONGEST_QUOTE = 60;

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = Inputs.DESCRIPTION)
    private List<Path> paths;

    @Mixin
    private Output output;

    @Mixin
    private ResolverOptions options;

    @Mixin
    private Batch batch;

    @Mixin
    private Inputs inputs;

    private record Link(Entity entity, Mention mention, Mention antecedent) {}

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Resolver resolver = options.resolver().withReasons(true);
        output.write(out -> batch.run(
                inputs.corpus(paths).withPlainTexts(),
                Runtime.getRuntime().availableProcessors(),
                entry -> options.resolve(resolver, entry),
                resolution -> write(resolution, out)));
        return batch.status();
    }

    private void write(Resolution resolution, Writer out) throws IOException {
        String id = resolution.document().id();
        resolution.warnings().forEach(warning -> terminal.warn(id + ": " + warning));
        List<Link> links = resolution.entities().stream()
                .flatMap(entity -> entity.mentions().stream()
                        .filter(mention -> mention.antecedent().isPresent())
                        .map(mention -> new Link(
                                entity,
                                mention,
                                entity.mentions().get(mention.antecedent().getAsInt()))))
                .sorted(Comparator.comparing(link -> link.mention().span()))
                .toList();
        out.write(Terminal.printable(id) + ": " + links.size() + (links.size() == 1 ? " link\n" : " links\n"));
        for (Link link : links) {
            out.write(Terminal.printable(describe(link)));
        }
    }

    private static String describe(Link link) {
        Mention mention = link.mention();
        StringBuilder lines = new StringBuilder(String.format(
                Locale.ROOT,
                "\n%s (sentence %d) -> %s (sentence %d), confidence %.2f\n  entity    %s\n",
                quote(mention.text()),
                mention.sentence() + 1,
                quote(link.antecedent().text()),
                link.antecedent().sentence() + 1,
                mention.confidence(),
                quote(link.entity().name())));
        Reasons reasons = mention.reasons();
        if (reasons.features().isEmpty()) {
            lines.append("  features  none shown: the decoder passed over the link that scored best\n");
        } else {
            lines.append("  path      ")
                    .append(reasons.path().isEmpty() ? "the root" : String.join(" > ", reasons.path()))
                    .append('\n');
        }
        String label = "features";
        for (Reasons.Feature feature : reasons.features()) {
            lines.append(String.format(Locale.ROOT, "  %-8s  %+.2f  %s\n", label, feature.weight(), feature.name()));
            label = "";
        }
        label = "rivals";
        for (Mention.Alternative rival : mention.alternatives()) {
            lines.append(
                    String.format(Locale.ROOT, "  %-8s  %5.2f  %s\n", label, rival.confidence(), quote(rival.text())));
            label = "";
        }
        return lines.append(label.isEmpty() ? "" : "  rivals    none\n").toString();
    }

    private static String quote(String text) {
        String line = text.replaceAll("\\s+", " ");
        boolean fits = line.codePointCount(0, line.length()) <= LONGEST_QUOTE;
        return "\"" + (fits ? line : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE - 3)) + "...") + "\"";
    }
}
