package org.arpent.train.data;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.train.data.AnalysedDocument.Gold;

/**
 * A mention detector, and one more for each fold of its training documents that has not seen that fold. The link model
 * learns from those, so that it meets the mistakes that it will meet in use.
 */
public record Detectors(MentionDetector detector, List<MentionDetector> heldOut) {
    private static final int MOST_LABELS = 24;

    /** A detector that has not learned from the document, unless there were too few documents to spare any. */
    public MentionDetector heldOutFor(AnalysedDocument document) {
        return heldOut.isEmpty() ? detector : heldOut.get(document.source() % heldOut.size());
    }

    /** The commonest types, in alphabetical order; none if the corpus has only one. */
    public static List<String> labels(List<AnalysedDocument> samples) {
        Map<String, Long> counts = samples.stream()
                .flatMap(sample -> sample.mentions().stream())
                .filter(gold -> !gold.type().isBlank() && gold.type().chars().noneMatch(c -> c == '\n' || c == '\r'))
                .collect(Collectors.groupingBy(Gold::type, Collectors.counting()));
        return counts.size() < 2
                ? List.of()
                : counts.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .limit(MOST_LABELS)
                        .map(Map.Entry::getKey)
                        .sorted()
                        .toList();
    }
}
