package org.arpent.train.data;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.arpent.analysis.encoder.EncodedText;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncodingCache;
import org.arpent.analysis.encoder.GenderBlindEncoder;
import org.arpent.analysis.encoder.Windowing;
import org.arpent.analysis.evidence.EncoderSettings;
import org.arpent.analysis.evidence.HeadAttention;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.language.Language;
import org.arpent.language.WordList;
import org.arpent.support.progress.Progress;

/** An encoder as training uses it: through a cache on disk, so that each document is encoded once and for all. */
public record CorpusEncoder(Encoder encoder, EncoderSettings settings) {
    /** How many layers a new model runs. Later ones add little to coreference, and each costs as much as the first. */
    public static final int LAYERS = 8;

    private static final int WINDOW = 512;
    private static final int CONTEXT = 32;

    public CorpusEncoder {
        if (2 * encoder.layers() * encoder.heads() > HeadAttention.CHANNELS) {
            throw new InputException(
                    encoder.id().name(),
                    "the encoder has too many attention heads: " + encoder.heads() + " in a layer");
        }
    }

    /** One that reads as a new model of the language does. */
    public static CorpusEncoder of(Encoder encoder, Language language) {
        WordList words = language.words("encoding");
        Map<String, List<String>> counterparts = words.words("counterpart").stream()
                .collect(Collectors.toMap(
                        word -> word,
                        word -> words.all("counterpart", word).stream()
                                .map(WordList.Entry::value)
                                .toList()));
        return new CorpusEncoder(
                GenderBlindEncoder.of(encoder, counterparts),
                new EncoderSettings(
                        encoder.id(),
                        encoder.layers(),
                        new Windowing(WINDOW, CONTEXT, words.words("skipped")),
                        counterparts));
    }

    /** One that encodes as a trained model does. */
    public static CorpusEncoder of(EncoderSettings settings, Progress progress) {
        return new CorpusEncoder(settings.open(progress), settings);
    }

    public EncodedText encode(Document document) {
        return EncodingCache.of(encoder, document, settings.windowing());
    }

    /** Fills the cache for documents that have their words. */
    public void fill(List<Document> documents, Progress progress) {
        long total = documents.stream()
                .mapToLong(document -> document.words().size())
                .sum();
        AtomicLong done = new AtomicLong();
        progress.report("encoding", 0, total);
        documents.parallelStream()
                .forEach(document -> encode(document)
                        .forEach(window ->
                                progress.report("encoding", done.addAndGet(window.end() - window.start()), total)));
    }
}
