package org.arpent.cli.task;

import java.util.ArrayList;
import java.util.List;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Entry;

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
        List<String> warnings = new ArrayList<>(resolution.warnings());
        if (mentions == LayerSource.GIVEN
                && entry.annotated().chains().isEmpty()
                && !entry.document().text().isBlank()) {
            warnings.add(
                    "the input marks no mention, and --mentions given looks for no others, so there are no entities");
        }
        warnings.replaceAll(FlagAdvice::reword);
        return resolution.withWarnings(warnings);
    }

    private Resolution run(Resolver resolver, Entry entry, Document read) {
        Document document = syntax == LayerSource.GIVEN ? read : read.withoutSyntax();
        if (mentions == LayerSource.PREDICTED) {
            // The words of a text with offsets were cut to fit its mentions, which must not sway the result.
            return resolver.resolve(entry.hasProvisionalWords() ? document.withSentences(List.of()) : document);
        }
        if (entry.format().isRaw()) {
            throw new IllegalArgumentException(
                    "--mentions given needs an input that marks mentions, and this is plain text");
        }
        if (entry.hasProvisionalWords()) {
            Annotated tokenised = resolver.tokenise(entry.annotated());
            return resolver.resolve(tokenised.document(), tokenised.spans());
        }
        return resolver.resolve(document, entry.annotated().spans());
    }

    /** Whether a JSON text came with another tool's field of clusters, even an empty one. */
    public static boolean hasForeignClusters(Document document) {
        return document.attributes().containsKey("clusters.foreign");
    }
}
