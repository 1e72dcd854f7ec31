package org.arpent.bench;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;

/** CoreNLP's statistical coreference, reached by reflection because only an optional profile supplies it. */
final class CoreNlp {
    private static final String PIPELINE = "edu.stanford.nlp.pipeline.StanfordCoreNLP";

    private CoreNlp() {}

    /** Loads its pipeline from raw text to chains, if it is on the class path. */
    static Optional<Consumer<String>> load() throws ReflectiveOperationException {
        if (CoreNlp.class.getResource("/" + PIPELINE.replace('.', '/') + ".class") == null) {
            return Optional.empty();
        }
        Properties settings = new Properties();
        settings.setProperty("annotators", "tokenize,pos,lemma,ner,depparse,coref");
        settings.setProperty("coref.algorithm", "statistical");
        Class<?> type = Class.forName(PIPELINE);
        Object pipeline = type.getConstructor(Properties.class).newInstance(settings);
        Method process = type.getMethod("process", String.class);
        return Optional.of(text -> {
            try {
                process.invoke(pipeline, text);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("CoreNLP failed", e);
            }
        });
    }
}
