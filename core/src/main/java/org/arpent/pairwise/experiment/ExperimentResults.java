package org.arpent.pairwise.experiment;

import java.util.List;
import java.util.Map;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Scores;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;

/**
 * What an experiment found.
 *
 * @param pairs how many the training documents gave
 * @param documents how many were scored
 * @param rows grouped by decoder
 * @param anaphoricity the counts on test of each anaphoricity detector, by its form
 */
public record ExperimentResults(
        int pairs, int documents, List<Row> rows, List<Tree> trees, Map<String, LinkCounts> anaphoricity) {
    /**
     * One model under one decoder, on test.
     *
     * @param againstSingle the CoNLL score as B, against that of the single model with the same decoder as A
     * @param fallbacks in how many documents the decoder fell back to greedy merging
     */
    public record Row(String decoder, String model, Scores scores, Comparison.Result againstSingle, int fallbacks) {}

    /**
     * A cut hierarchy that was used on test.
     *
     * @param decoders those that it was used with
     * @param genre empty for all the genres that have no tree of their own
     * @param sequence empty for a grown tree
     * @param dev the CoNLL score on dev by which the sequence was chosen; NaN for a grown tree
     */
    public record Tree(
            String model, List<String> decoders, String genre, List<String> sequence, double dev, Node root) {}
}
