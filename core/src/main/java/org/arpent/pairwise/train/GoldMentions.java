package org.arpent.pairwise.train;

import java.util.List;
import java.util.Optional;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.constituency.Dependencies;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.model.Model;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.LabelledCandidates;

/** The paper's setting: the gold mentions of entities that have several, on the corpus's own syntax. */
public final class GoldMentions {
    private GoldMentions() {}

    /**
     * Each document with its gold mentions as the candidates. Entity types come from the name column or the lexicon, never from the annotation.
     *
     * @param lender a model of the language, for its lexicon and for the layers that the corpus lacks
     */
    public static List<LabelledCandidates> of(List<Annotated> corpus, Optional<Model> lender) {
        return corpus.parallelStream().map(each -> labelled(each, lender)).toList();
    }

    private static LabelledCandidates labelled(Annotated annotated, Optional<Model> lender) {
        Annotated key = new Annotated(
                annotated.document(),
                annotated.chains().stream()
                        .filter(chain -> chain.mentions().size() > 1)
                        .toList());
        Document given = Dependencies.fromParseBits(key.document());
        Document analysis = lender.map(model -> model.annotator().annotate(given, any -> {}))
                .orElse(given);
        AnalysedDocument sample = AnalysedDocument.of(
                0,
                key,
                new AnalysedText(
                        analysis,
                        lender.map(model -> Language.of(model.language())).orElse(Language.UNKNOWN),
                        lender.map(Model::lexicon).orElse(Lexicon.EMPTY)),
                false);
        List<Detection> mentions = key.spans().stream()
                .map(span -> new Detection(span, sample.text().parse().headOf(span), 1, 1, "", 0))
                .toList();
        return LabelledCandidates.of(sample, new CandidateMentions(sample.text(), mentions, true));
    }
}
