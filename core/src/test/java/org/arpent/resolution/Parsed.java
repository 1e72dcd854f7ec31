package org.arpent.resolution;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.Trees;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.Taxonomy;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;

/** Mentions and links that a test gives, in the notation of {@link Trees}, for the stages that need no model. */
public final class Parsed {
    private static final int[] WOMAN = {10, 5};
    private static final int[] MAN = {0, 5};
    private static final HashedWordTable GIVEN_NAMES = HashedWordTable.of(Map.of(
            "nora",
            WOMAN,
            "edith",
            WOMAN,
            "elizabeth",
            WOMAN,
            "ida",
            WOMAN,
            "lizzy",
            WOMAN,
            "hugh",
            MAN,
            "henry",
            MAN,
            "paul",
            MAN));

    private Parsed() {}

    /** As a detector would find them. An entity whose id begins with "p" is a person, and any other a firm. */
    public static CandidateMentions mentions(String code, String sentences) {
        Language language = Language.of(code);
        HashedWordTable none = HashedWordTable.EMPTY;
        Lexicon lexicon = new Lexicon(language.featureWords(), GIVEN_NAMES, none, none, none, none, Taxonomy.EMPTY);
        Annotated key = Trees.of(sentences.split(" \\. "));
        AnalysedText text = new AnalysedText(key.document(), language, lexicon);
        List<Detection> detections = key.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .sorted((a, b) -> a.span().compareTo(b.span()))
                .map(each -> new Detection(
                        each.span(),
                        text.parse().headOf(each.span()),
                        1,
                        1,
                        each.type().equals("person") ? "person" : "organization",
                        1))
                .toList();
        return new CandidateMentions(text, detections, false);
    }

    /** Decodes links from a mention to its antecedent, both numbered in text order. Each has a probability of 0.73. */
    public static Outcome linked(CandidateMentions mentions, Map<Integer, Integer> links) {
        List<CandidateScores> scores = new ArrayList<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            scores.add(
                    links.containsKey(mention)
                            ? new CandidateScores(new int[] {links.get(mention)}, new float[] {1})
                            : new CandidateScores(new int[0], new float[0]));
        }
        return new ScoredLinks(mentions, scores, Map.of()).decode(Decoding.BEST_FIRST, warning -> {});
    }

    /** Such as {@code Nora Hale + she; Hugh}. */
    public static String entities(Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        return outcome.entities().stream()
                .map(entity -> entity.stream()
                        .map(mention -> mentions.get(mention)
                                .span()
                                .positions()
                                .mapToObj(mentions.parse()::text)
                                .collect(Collectors.joining(" ")))
                        .collect(Collectors.joining(" + ")))
                .collect(Collectors.joining("; "));
    }
}
