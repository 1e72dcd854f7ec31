package org.arpent.analysis.syntax;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.arpent.analysis.syntax.parse.Parser;
import org.arpent.analysis.syntax.segment.Segmenter;
import org.arpent.analysis.syntax.segment.SegmenterTrainer;
import org.arpent.analysis.syntax.segment.SentenceSplitter;
import org.arpent.analysis.syntax.tag.Lemmatiser;
import org.arpent.analysis.syntax.tag.MorphologyTagger;
import org.arpent.analysis.syntax.tag.Tagger;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;
import org.arpent.support.progress.Progress;

/**
 * Takes a text to sentences, words, parts of speech, features, lemmas and dependencies. It is immutable and
 * thread-safe, and the same treebank and seed give the same bytes on any number of threads.
 */
public final class Annotator {
    /** Changes whenever the layout of an entry or the meaning of a feature does. */
    private static final int FORMAT = 1;

    private static final int EPOCHS = 10;
    private static final int JACKKNIFE_FOLDS = 4;
    private static final int JACKKNIFE_EPOCHS = 5;

    private final SentenceAnalyser analyser;

    private Annotator(SentenceAnalyser analyser) {
        this.analyser = analyser;
    }

    /** Learns each layer that the documents have. With none, it still segments raw text, by rules of thumb. */
    public static Annotator train(List<Document> treebank, long seed, Progress progress) {
        return train(treebank, EPOCHS, seed, counter(progress, "syntax", SyntaxModels.steps(EPOCHS)));
    }

    private static Annotator train(List<Document> treebank, int epochs, long seed, Runnable onStep) {
        List<TrainingSentence> examples = Treebank.examples(treebank);
        TagDictionary dictionary = Treebank.dictionary(examples);
        CompletableFuture<Segmenter> segmenter =
                CompletableFuture.supplyAsync(() -> SegmenterTrainer.train(treebank, examples, dictionary, seed));
        SyntaxModels models = SyntaxModels.train(examples, epochs, seed, onStep);
        return new Annotator(new SentenceAnalyser(dictionary, segmenter.join(), models));
    }

    private static Runnable counter(Progress progress, String stage, int total) {
        AtomicInteger done = new AtomicInteger();
        progress.report(stage, 0, total);
        return () -> progress.report(stage, done.incrementAndGet(), total);
    }

    /**
     * Replaces each document's gold syntax with the predictions of a model that was trained without that document, so
     * that coreference training sees realistic parser errors. Words, sentences and layers that are not predicted stay.
     * A document with no tree keeps its layers, and so does one that holds the only trees.
     *
     * @param otherTreebank more training data; sentences that it shares with a document are withheld from that
     *     document's model
     */
    public static List<Document> jackknife(
            List<Document> documents, List<Document> otherTreebank, long seed, Progress progress) {
        List<List<Integer>> folds = JackknifeFolds.of(documents, otherTreebank, JACKKNIFE_FOLDS);
        Runnable onStep = counter(progress, "held-out syntax", folds.size() * SyntaxModels.steps(JACKKNIFE_EPOCHS));
        Document[] results = new Document[documents.size()];
        // One fold at a time bounds the memory; each is parallel within.
        for (List<Integer> fold : folds) {
            List<Document> heldOut = fold.stream().map(documents::get).toList();
            List<Document> rest = JackknifeFolds.without(heldOut, documents, otherTreebank);
            Annotator annotator = train(rest, JACKKNIFE_EPOCHS, seed, onStep);
            for (int index : fold) {
                Document document = documents.get(index);
                results[index] =
                        annotator.annotate(annotator.parses() ? JackknifeFolds.erased(document) : document, any -> {});
            }
        }
        return List.of(results);
    }

    /**
     * Segments the text if it has no sentences, then fills the layers that are missing. Given layers, empty nodes and
     * the positions of given words never change.
     *
     * @param warnings told, once for each kind, of text that had to be cut into pieces
     */
    public Document annotate(Document document, Consumer<String> warnings) {
        boolean raw = document.sentences().isEmpty();
        List<Sentence> sentences = raw ? analyser.segmenter().segment(document, warnings) : document.sentences();
        boolean needsFeatures = !Treebank.hasFeatures(document);
        boolean mayBeFused = !raw
                && sentences.stream()
                        .allMatch(sentence -> sentence.multiwordTokens().isEmpty());
        if (!raw && parses() && sentences.stream().anyMatch(Annotator::isOverlong)) {
            warnings.accept("a sentence of more than " + SentenceSplitter.LONGEST + " words was parsed in pieces");
        }
        UnaryOperator<List<Sentence>> analysis = some -> analyser.analyse(some, needsFeatures, mayBeFused);
        return document.withSentences(
                raw || !parses() ? analysis.apply(sentences) : BlankWords.passedOver(sentences, analysis));
    }

    /** Cuts a text into sentences and words, and no more. */
    public Document segment(Document document) {
        return document.withSentences(analyser.segmenter().segment(document, warning -> {}));
    }

    private static boolean isOverlong(Sentence sentence) {
        return !sentence.isParsed() && Treebank.overt(sentence).size() > SentenceSplitter.LONGEST;
    }

    /** Whether it has learned from trees, and so gives every sentence one. */
    public boolean parses() {
        return analyser.models().parser().isTrained();
    }

    /** The entries of a model file, in order of name. */
    public Map<String, byte[]> entries() {
        SyntaxModels models = analyser.models();
        Map<String, byte[]> entries = new TreeMap<>();
        entries.put("vocabulary.bin", write(analyser.dictionary()::write));
        entries.put("segmenter.bin", write(analyser.segmenter()::write));
        entries.put("tagger.bin", write(models.tagger()::write));
        entries.put("parser.bin", write(models.parser()::write));
        entries.put("morphology.bin", write(models.morphology()::write));
        entries.put("lemmatiser.bin", write(models.lemmatiser()::write));
        return Collections.unmodifiableMap(entries);
    }

    private static byte[] write(Consumer<ByteWriter> part) {
        ByteWriter out = new ByteWriter().number(FORMAT);
        part.accept(out);
        return out.toBytes();
    }

    /**
     * Reads what {@link #entries} gave. Other entries are ignored.
     *
     * @throws IllegalArgumentException if an entry is missing or malformed
     */
    public static Annotator read(Map<String, byte[]> entries) {
        TagDictionary dictionary = read(entries, "vocabulary.bin", TagDictionary::read);
        Tagger tagger = read(entries, "tagger.bin", Tagger::read);
        SyntaxModels models = new SyntaxModels(
                tagger,
                read(entries, "parser.bin", in -> Parser.read(in, tagger.categories())),
                read(entries, "morphology.bin", MorphologyTagger::read),
                read(entries, "lemmatiser.bin", Lemmatiser::read));
        Segmenter segmenter = read(entries, "segmenter.bin", in -> Segmenter.read(in, dictionary));
        return new Annotator(new SentenceAnalyser(dictionary, segmenter, models));
    }

    private static <T> T read(Map<String, byte[]> entries, String name, Function<ByteReader, T> part) {
        byte[] bytes = entries.get(name);
        if (bytes == null) {
            throw new IllegalArgumentException(name + ": missing");
        }
        try {
            ByteReader in = new ByteReader(bytes);
            ByteReader.require(in.number() == FORMAT, "unknown format");
            T result = part.apply(in);
            ByteReader.require(in.remaining() == 0, "bytes after the end");
            return result;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }
}
