package org.arpent.resolution;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Document;
import org.arpent.format.prose.Prose;
import org.arpent.learn.Weights;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.DocumentNames;
import org.arpent.resolution.name.NameIndex;
import org.arpent.resolution.probability.NameProbabilities;
import org.arpent.resolution.probability.NameProbabilities.Evidence;
import org.arpent.support.Lazy;

/** What the resolver found out about a document, kept with its result so that no use of it analyses again. Thread-safe. */
public final class Analysis {
    /** Weights that correct nothing. */
    public static final Weights UNCORRECTED = Weights.of(new int[0], 1, feature -> new float[1], 1);

    private final Document document;
    private final Prose prose;
    private final CandidateMentions mentions;
    private final int[] entityOf;
    private final Set<String> listedNames;

    // Each use of a result needs only some of these.
    private final Lazy<Evidence> evidence;
    private final Lazy<DocumentNames> documentNames;
    private final Lazy<NameProbabilities> probabilities;

    /**
     * Keeps all but an encoder's vectors, which would outweigh the rest.
     *
     * @param document the source, with its words
     * @param outcome the entities of the result
     * @param weights those of the {@link NameProbabilities}
     */
    public Analysis(
            Document document,
            Prose prose,
            EntityFinder.Found found,
            Outcome outcome,
            Calibration calibration,
            Weights weights) {
        this.document = document;
        this.prose = prose;
        CandidateMentions all = outcome.mentions();
        mentions = all.with(IntStream.range(0, all.size()).mapToObj(all::get).toList(), List.of());
        evidence = new Lazy<>(() -> new Evidence(
                new Outcome(mentions, outcome.decisions(), outcome.entities(), outcome.quotations(), outcome.members()),
                new NameIndex(found.naming(), outcome),
                found.scored().links(),
                calibration.slope(),
                all.hasEvidence()));
        entityOf = outcome.entityOfMention();
        documentNames = new Lazy<>(() -> DocumentNames.of(found.naming(), outcome));
        probabilities = new Lazy<>(() -> new NameProbabilities(evidence.get(), weights));
        listedNames = found.naming().absentNames().found();
        if (all.hasEvidence()) {
            // Until they are worked out, these two hold on to the vectors.
            evidence.get();
            documentNames.get();
        }
    }

    public Document document() {
        return document;
    }

    public Prose prose() {
        return prose;
    }

    public AnalysedText text() {
        return mentions().text();
    }

    /** All that the detector proposed, which are more than the result has. */
    public CandidateMentions mentions() {
        return mentions;
    }

    /** The offset in the source at which a mention begins. */
    public int start(int mention) {
        return document.words().get(mentions().get(mention).span().start()).start();
    }

    /** The index of a mention's entity among those of the result; -1 if it is in none, and for -1. */
    public int entityOf(int mention) {
        return mention < 0 ? -1 : entityOf[mention];
    }

    public NameIndex names() {
        return evidence.get().names();
    }

    /** What it brings to the table of a collection. */
    public DocumentNames documentNames() {
        return documentNames.get();
    }

    /** The names of the user's table that it uses. */
    public Set<String> listedNames() {
        return listedNames;
    }

    public Evidence evidence() {
        return evidence.get();
    }

    public NameProbabilities probabilities() {
        return probabilities.get();
    }
}
