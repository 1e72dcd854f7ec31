package org.arpent.resolution.mention;

import java.util.Arrays;
import java.util.List;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.analysis.tree.Parse;
import org.arpent.support.parallel.Helpers;

/** A text with its candidate mentions, which are known from here on by their index in text order. Immutable. */
public final class CandidateMentions {
    /** How many detections one thread takes at a time. */
    private static final int PART = 2000;

    private final AnalysedText text;
    private final CandidateMention[] phrases;
    private final boolean given;
    private final List<MentionEvidence> evidence;
    private final Identities identities;
    private final int[] byHead;
    private final int[] enclosing;

    /**
     * Describes the detections, which must be sorted by span.
     *
     * @param given whether the spans come from the input, so that each is known to be a mention
     */
    public CandidateMentions(AnalysedText text, List<Detection> detections, boolean given) {
        this(text, detections, given, List.of());
    }

    /** The same with what an encoder says of each detection. */
    public CandidateMentions(
            AnalysedText text, List<Detection> detections, boolean given, List<MentionEvidence> evidence) {
        this(
                text,
                Helpers.joined(detections.size(), PART, part -> describe(text, part.of(detections)))
                        .toArray(CandidateMention[]::new),
                given,
                evidence,
                Identities.NONE);
    }

    private static List<CandidateMention> describe(AnalysedText text, List<Detection> detections) {
        return detections.stream()
                .map(detection -> CandidateMention.of(text, detection))
                .toList();
    }

    private CandidateMentions(
            AnalysedText text,
            CandidateMention[] phrases,
            boolean given,
            List<MentionEvidence> evidence,
            Identities identities) {
        this.identities = identities;
        this.evidence = List.copyOf(evidence);
        this.text = text;
        this.given = given;
        this.phrases = phrases;
        byHead = new int[text.parse().size()];
        Arrays.fill(byHead, -1);
        enclosing = new int[phrases.length];
        for (int i = 0; i < phrases.length; i++) {
            byHead[phrases[i].head()] = i;
            int outer = i - 1;
            while (outer >= 0 && !phrases[outer].encloses(phrases[i])) {
                outer = enclosing[outer];
            }
            enclosing[i] = outer;
        }
    }

    /** The same text with other mentions, sorted by span, and their evidence if it has any. */
    public CandidateMentions with(List<CandidateMention> others, List<MentionEvidence> theirEvidence) {
        return new CandidateMentions(
                text, others.toArray(CandidateMention[]::new), given, theirEvidence, Identities.NONE);
    }

    /** The same mentions, with whom the names among them stand for. */
    public CandidateMentions with(Identities settled) {
        return new CandidateMentions(text, phrases, given, evidence, settled);
    }

    public Identities identities() {
        return identities;
    }

    public boolean hasEvidence() {
        return !evidence.isEmpty();
    }

    public AnalysedText text() {
        return text;
    }

    public Parse parse() {
        return text.parse();
    }

    public int size() {
        return phrases.length;
    }

    public CandidateMention get(int mention) {
        return phrases[mention];
    }

    /** What the encoder says of a mention, under a model that has one. */
    public MentionEvidence evidence(int mention) {
        return evidence.get(mention);
    }

    public boolean isGiven() {
        return given;
    }

    /** The smallest mention that the word heads; -1 if there is none, and for -1. */
    public int headedBy(int word) {
        return word < 0 ? -1 : byHead[word];
    }

    /** The smallest mention around this one, or -1. */
    public int enclosing(int mention) {
        return enclosing[mention];
    }
}
