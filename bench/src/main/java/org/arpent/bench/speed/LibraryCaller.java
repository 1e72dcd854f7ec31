package org.arpent.bench.speed;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.arpent.EntityCollector;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cast.Cast;
import org.arpent.cli.task.AgreementTask;
import org.arpent.document.Annotated;
import org.arpent.evaluate.AnnotatorAgreement;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.ParallelCorpus;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;

/** The bare calls of the Java API. Raw texts are strings in memory, and results are not written. */
final class LibraryCaller implements Caller {
    @Override
    public String name() {
        return "Java";
    }

    @Override
    public boolean offers(TimedJob job) {
        return true;
    }

    @Override
    public void run(TimedJob job, TimedInput input) throws IOException {
        switch (job) {
            case RESOLVE -> resolve(input, Resolution::entities);
            case REWRITE -> resolve(input, Rewriter.DEFAULT::rewrite);
            case CHUNK -> resolve(input, Chunker.DEFAULT::chunk);
            case CAST -> resolve(input, Cast::of);
            case ENTITIES -> {
                EntityCollector collector = new EntityCollector();
                resolve(input, collector::add);
                collector.entities();
            }
            case SCORE -> score(Corpus.read(input.key()), Corpus.read(input.response()));
            case AGREE -> agree(input);
            case CONVERT -> {
                CorpusWriter writer = new CorpusWriter(Format.CONLL2012, Writer.nullWriter(), warning -> {});
                for (Annotated document : Corpus.read(input.key())) {
                    writer.write(document);
                }
            }
            case TRAIN ->
                Trainer.of(Corpus.read(input.key()))
                        .withLanguage(input.language())
                        .train();
        }
    }

    private static void resolve(TimedInput input, Consumer<Resolution> use) {
        Resolver resolver = Resolver.bundled(input.model());
        input.texts().forEach(text -> use.accept(resolver.resolve(text)));
    }

    private static void score(List<Annotated> keys, List<Annotated> responses) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        for (int i = 0; i < keys.size(); i++) {
            evaluation = evaluation.add(keys.get(i), responses.get(i));
        }
        evaluation.total();
    }

    private static void agree(TimedInput input) throws IOException {
        Map<String, List<Entry>> annotators = new TreeMap<>(Map.of(
                "a",
                Corpus.of(input.key()).entries(),
                "b",
                Corpus.of(input.response()).entries()));
        AnnotatorAgreement.of(
                        ParallelCorpus.align(annotators, true, warning -> {}),
                        Settings.COREFUD,
                        new Comparison(AgreementTask.ROUNDS, 0.95, 1))
                .pairs()
                .forEach(pair -> pair.evaluation().total());
    }
}
