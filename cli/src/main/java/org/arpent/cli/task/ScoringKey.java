package org.arpent.cli.task;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.AnswerKey;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.metric.Metric;
import org.arpent.partition.Convention;
import org.jspecify.annotations.Nullable;

/** The right answers, and the settings under which responses are held against them. */
public final class ScoringKey {
    private static final Set<String> CONLLU_METRICS = Set.of("mor", "zero");

    private final boolean conllu;
    private final Settings settings;
    private final AnswerKey answers;

    /** The user's settings. Each that is null follows the official scorer of the key's format. */
    public record Chosen(
            Settings.@Nullable Match match,
            Settings.@Nullable Singletons singletons,
            Settings.@Nullable Zeros zeros,
            @Nullable Convention convention,
            boolean ignoreWords) {
        /** These settings, whatever the key's format. */
        public static Chosen of(Settings settings, boolean ignoreWords) {
            return new Chosen(
                    settings.match(), settings.singletons(), settings.zeros(), settings.convention(), ignoreWords);
        }

        /** These settings, and for the rest those of the official scorer of CoNLL-U or of CoNLL-2012. */
        Settings settings(boolean conllu) {
            Settings official = conllu ? Settings.COREFUD : Settings.CONLL;
            return new Settings(
                    Objects.requireNonNullElse(match, official.match()),
                    Objects.requireNonNullElse(singletons, official.singletons()),
                    Objects.requireNonNullElse(zeros, official.zeros()),
                    Objects.requireNonNullElse(convention, official.convention()));
        }
    }

    public ScoringKey(String source, List<Entry> entries, Chosen chosen, Consumer<String> warnings) {
        List<Entry> documents = tokenised(entries);
        if (documents.isEmpty()) {
            throw new InputException(source, "the key holds no documents");
        }
        conllu = documents.get(0).format() == Format.CONLLU;
        settings = chosen.settings(conllu);
        answers = AnswerKey.of(documents, warnings).withWordCheck(!chosen.ignoreWords());
    }

    /** Refuses raw text. An empty file counts as no document. */
    public static List<Entry> tokenised(List<Entry> entries) {
        for (Entry entry : entries) {
            if (entry.format().isRaw() && !entry.document().text().isBlank()) {
                throw new InputException(
                        entry.source(),
                        entry.line(),
                        "this is raw text, but scoring needs coreference: CoNLL-U, CoNLL-2012, jsonlines, JSON, brat, WebAnno TSV or SACR");
            }
        }
        return entries.stream().filter(entry -> !entry.format().isRaw()).toList();
    }

    public Settings settings() {
        return settings;
    }

    /** Those of these metrics that are reported unasked: mention overlap and zeros go with CoNLL-U. */
    public List<String> usual(List<String> metrics) {
        return metrics.stream()
                .filter(name -> conllu || !CONLLU_METRICS.contains(name))
                .toList();
    }

    public List<AnswerKey.Pair> pair(List<Entry> response) {
        return answers.pair(tokenised(response));
    }

    /** By the official metrics and some more. */
    public Evaluation evaluate(List<AnswerKey.Pair> pairs, List<Metric> more) {
        Evaluation evaluation = Evaluation.of(settings, more);
        pairs.forEach(pair -> evaluation.add(pair.key(), pair.response()));
        return evaluation;
    }
}
