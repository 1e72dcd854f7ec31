package org.arpent.cli.task;

import java.util.List;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** What a resolver may take from its input. */
public record InputLayers(LayerSource mentions, LayerSource syntax) {
    public static final InputLayers USUAL = new InputLayers(LayerSource.PREDICTED, LayerSource.GIVEN);

    /** Resolves a document. Its warnings give their advice as flags. */
    public Resolution resolve(Resolver resolver, Entry entry) {
        return resolve(resolver, entry, entry.document());
    }

    /** The same, where {@code read} is the entry's document with other attributes. */
    public Resolution resolve(Resolver resolver, Entry entry, Document read) {
        Resolution resolution = run(resolver, entry, read);
        return resolution.withWarnings(
                resolution.warnings().stream().map(FlagAdvice::reword).toList());
    }

    private Resolution run(Resolver resolver, Entry entry, Document read) {
        Document document = syntax == LayerSource.GIVEN ? read : read.withoutSyntax();
        if (mentions == LayerSource.PREDICTED) {
            // The words of a JSON text were cut to fit its mentions, which must not sway the result.
            return resolver.resolve(entry.format() == Format.JSON ? document.withSentences(List.of()) : document);
        }
        if (entry.format().isRaw()) {
            throw new IllegalArgumentException(
                    "--mentions given needs an input that marks mentions, and this is plain text");
        }
        return resolver.resolve(document, entry.annotated().spans());
    }
}
