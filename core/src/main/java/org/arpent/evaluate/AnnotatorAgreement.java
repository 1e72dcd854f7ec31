package org.arpent.evaluate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.arpent.audit.Estimate;
import org.arpent.document.Annotated;

/**
 * How far several annotators agree on the coreference of the same documents.
 *
 * <pre>{@code
 * List<Map<String, Annotated>> documents = ParallelCorpus.align(
 *         Map.of("ana", Corpus.of(ana).entries(), "ben", Corpus.of(ben).entries()), true, System.err::println);
 * double alpha = AnnotatorAgreement.of(documents, Settings.CONLL, new Comparison(2000, 0.95, 1)).alpha().value();
 * }</pre>
 *
 * @param mentions which spans they marked
 * @param alpha Krippendorff's alpha with the {@link org.arpent.metric.Masi} distance, and its percentile interval from a
 *     bootstrap. An item is a span that at least two annotators marked, and its label is the set of the other mentions
 *     in its entity. It is NaN if there is no item
 * @param byDocument whether the bootstrap drew whole documents, as it does if ten or more have an item. Otherwise it
 *     drew entities, each with its matches among the other annotators
 * @param pairs the scores of each two annotators who share a document
 */
public record AnnotatorAgreement(
        AnnotatorAgreement.Mentions mentions, Estimate alpha, boolean byDocument, List<AnnotatorAgreement.Pair> pairs) {
    private static final int FEWEST_DOCUMENTS = 10;

    /**
     * The agreement on mentions. Two are the same if they have the same words, and singletons count.
     *
     * @param marked the spans that any annotator marked
     * @param items those that at least two marked
     * @param unanimous those that every annotator of their document marked
     * @param f1 the F1 of one annotator's spans against another's, with the counts of all pairs added up
     */
    public record Mentions(long marked, long items, long unanimous, double f1) {}

    /**
     * One annotator scored against another, on the documents that both have.
     *
     * @param a the annotator who stands for the key
     * @param b the one who stands for the response
     * @param evaluation their scores
     */
    public record Pair(String a, String b, Evaluation evaluation) {}

    public AnnotatorAgreement {
        pairs = List.copyOf(pairs);
    }

    /**
     * Measures the agreement.
     *
     * @param documents for each document, its annotations by annotator, all over the same words and with the annotators
     *     in the same order. Not every annotator need have every document
     * @param settings how the pairs are scored. Alpha and {@link #mentions} do not depend on them
     * @param bootstrap the rounds, confidence and seed of alpha's interval
     * @return the agreement over all documents
     */
    public static AnnotatorAgreement of(
            List<Map<String, Annotated>> documents, Settings settings, Comparison bootstrap) {
        List<AnnotatorTable> tables = documents.stream()
                .filter(document -> document.size() > 1)
                .map(document -> AnnotatorTable.of(document.values()))
                .toList();
        List<List<AlphaCounts>> counts = tables.stream()
                .map(AlphaCounts::byEntity)
                .filter(groups -> !groups.isEmpty())
                .toList();
        boolean byDocument = counts.size() >= FEWEST_DOCUMENTS;
        List<AlphaCounts> units = byDocument
                ? counts.stream().map(AnnotatorAgreement::sum).toList()
                : counts.stream().flatMap(List::stream).toList();
        return new AnnotatorAgreement(
                mentions(tables), alpha(units, bootstrap), byDocument, pairs(documents, settings));
    }

    private static Mentions mentions(List<AnnotatorTable> tables) {
        long marked = 0;
        long items = 0;
        long unanimous = 0;
        long agreeing = 0;
        long chances = 0;
        for (AnnotatorTable table : tables) {
            for (int mention = 0; mention < table.mentions().size(); mention++) {
                long votes = table.votes(mention);
                marked++;
                items += votes > 1 ? 1 : 0;
                unanimous += votes == table.annotators() ? 1 : 0;
                agreeing += votes * (votes - 1);
                chances += votes * (table.annotators() - 1);
            }
        }
        return new Mentions(marked, items, unanimous, chances == 0 ? 0 : (double) agreeing / chances);
    }

    /** A unit that is drawn twice counts as two, with different mentions. */
    private static Estimate alpha(List<AlphaCounts> units, Comparison bootstrap) {
        Random random = new Random(bootstrap.seed());
        double[] resamples = new double[bootstrap.rounds()];
        for (int round = 0; round < resamples.length; round++) {
            AlphaCounts drawn = AlphaCounts.NONE;
            for (int draw = 0; draw < units.size(); draw++) {
                drawn = drawn.plus(units.get(random.nextInt(units.size())));
            }
            resamples[round] = drawn.alpha();
        }
        return Estimate.of(sum(units).alpha(), resamples, bootstrap.confidence());
    }

    private static AlphaCounts sum(List<AlphaCounts> counts) {
        return counts.stream().reduce(AlphaCounts.NONE, AlphaCounts::plus);
    }

    private static List<Pair> pairs(List<Map<String, Annotated>> documents, Settings settings) {
        Map<List<String>, Pair> pairs = new LinkedHashMap<>();
        for (Map<String, Annotated> document : documents) {
            List<Map.Entry<String, Annotated>> annotations = List.copyOf(document.entrySet());
            for (int a = 0; a < annotations.size(); a++) {
                Map.Entry<String, Annotated> key = annotations.get(a);
                for (Map.Entry<String, Annotated> response : annotations.subList(a + 1, annotations.size())) {
                    pairs.computeIfAbsent(
                                    List.of(key.getKey(), response.getKey()),
                                    names -> new Pair(names.get(0), names.get(1), Evaluation.of(settings)))
                            .evaluation()
                            .add(key.getValue(), response.getValue());
                }
            }
        }
        return List.copyOf(pairs.values());
    }
}
