package org.arpent.cli.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Reasons;
import org.arpent.Resolution;

/** Why each link of a document was made, in text order. */
public final class ExplanationReport {
    private record Link(Entity entity, Mention mention, Mention antecedent) {}

    private ExplanationReport() {}

    public static String of(Resolution resolution) {
        List<Link> links = resolution.entities().stream()
                .flatMap(entity -> entity.mentions().stream()
                        .filter(mention -> mention.antecedent().isPresent())
                        .map(mention -> new Link(
                                entity,
                                mention,
                                entity.mentions().get(mention.antecedent().getAsInt()))))
                .sorted(Comparator.comparing(link -> link.mention().span()))
                .toList();
        return SafeText.printable(
                resolution.document().id() + ": " + links.size() + (links.size() == 1 ? " link\n" : " links\n")
                        + links.stream().map(ExplanationReport::describe).collect(Collectors.joining()));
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
        return '"' + SafeText.brief(text) + '"';
    }
}
