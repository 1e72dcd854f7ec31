package org.arpent.train.data;

import java.util.List;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.LanguageGuess;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.model.Model;

/** A first look at a corpus, before anything is learned from it. */
public final class CorpusChecks {
    private static final int LANGUAGE_SAMPLE = 500;

    private CorpusChecks() {}

    /** Throws {@link InputException}, under the name of the documents' role, if no entity has two mentions. */
    public static void requireLinks(List<Annotated> documents, String role) {
        for (Annotated annotated : documents) {
            if (annotated.document().sentences().isEmpty()
                    && !annotated.document().text().isBlank()) {
                throw new InputException(
                        role, "'" + annotated.document().id() + "' is raw text, with no coreference annotation");
            }
        }
        if (documents.stream()
                .flatMap(document -> document.chains().stream())
                .noneMatch(chain -> chain.mentions().size() > 1)) {
            throw new InputException(role, "there is no coreference annotation: no entity has two mentions");
        }
    }

    /** The code of the language, or {@link Model#UNDETERMINED}. */
    public static String language(List<Annotated> documents) {
        String sample = documents.stream()
                .map(annotated -> annotated.document().text())
                .map(text -> text.substring(0, Math.min(text.length(), LANGUAGE_SAMPLE)))
                .limit(LANGUAGE_SAMPLE)
                .collect(Collectors.joining("\n"));
        return LanguageGuess.of(sample).orElse(Model.UNDETERMINED);
    }
}
