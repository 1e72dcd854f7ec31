import java.util.List;
import org.arpent.audit.Census;
import org.arpent.audit.Finding;
import org.arpent.audit.Mentions;
import org.arpent.metric.Counts;
import org.arpent.metric.Metric;
import org.arpent.partition.Links;
import org.arpent.partition.Overlap;

/** A score of one's own: recall and precision over the pairs of mentions that corefer. See docs/audit.md. */
public final class PairwiseF1 implements Metric {
    @Override
    public String name() {
        return "pairwise";
    }

    /** Counts, not ratios, so that they can be added over documents. */
    @Override
    public List<Counts> count(Overlap overlap) {
        long both = overlap.cells().stream().mapToLong(cell -> Links.pairs(cell.shared())).sum();
        long key = overlap.keySizes().stream().mapToLong(Links::pairs).sum();
        long response = overlap.responseSizes().stream().mapToLong(Links::pairs).sum();
        return List.of(Counts.of(both, key, response));
    }

    /** The same score through the API, with no jar: one document, then an audit at four mentions. */
    public static void main(String[] args) {
        Metric metric = new PairwiseF1();
        Overlap overlap =
                Overlap.of(List.of(List.of("Lea", "she", "her")), List.of(List.of("Lea", "she"), List.of("her")));
        System.out.println("F1 = " + metric.score(overlap).exactF1());

        for (Finding finding : Census.of(List.of(metric), 4, Mentions.SAME, done -> {})) {
            finding.counterexample()
                    .ifPresent(example ->
                            System.out.println(example.property().formula() + " fails on " + example.partitions()));
        }
    }
}
