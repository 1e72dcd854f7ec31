package org.arpent.format;

import static org.arpent.format.Format.BRAT;
import static org.arpent.format.Format.CONLL2012;
import static org.arpent.format.Format.CONLLU;
import static org.arpent.format.Format.JSON;
import static org.arpent.format.Format.JSONLINES;
import static org.arpent.format.Format.SACR;
import static org.arpent.format.Format.WEBANNO;

import com.fasterxml.jackson.jr.ob.JSON;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetChains;
import org.arpent.format.conll2012.Conll2012Writer;
import org.arpent.format.json.OtherFields;
import org.arpent.format.sacr.SacrReader;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;

/** Warns, once for each kind, of what a format cannot hold. */
final class LossWarnings {
    private record AnnotationLayer(String name, Predicate<Annotated> isIn, Set<Format> heldBy) {}

    private static final List<AnnotationLayer> LAYERS = List.of(
            mention("coreference", mention -> true, CONLLU, CONLL2012, JSONLINES, JSON, BRAT, WEBANNO, SACR),
            mention("entity types", mention -> !mention.type().isEmpty(), CONLLU, JSON, BRAT, WEBANNO, SACR),
            mention("mention heads", mention -> mention.head() != Markable.NO_HEAD, CONLLU),
            new AnnotationLayer(
                    "the members of plurals", annotated -> !annotated.members().isEmpty(), Set.of(CONLLU, JSON)),
            mention(
                    "other fields of mentions",
                    mention -> !Set.of("SplitAnte")
                            .containsAll(mention.attributes().keySet()),
                    CONLLU),
            new AnnotationLayer(
                    "words and sentences",
                    annotated -> !annotated.document().sentences().isEmpty()
                            && !annotated.document().attributes().containsKey(OffsetChains.PROVISIONAL_WORDS),
                    Set.of(CONLLU, CONLL2012, JSONLINES, WEBANNO)),
            word("empty nodes", Word::empty, CONLLU),
            word("lemmas", word -> !word.lemma().isEmpty(), CONLLU, CONLL2012),
            word("tags", word -> !word.xpos().isEmpty() || !word.upos().isEmpty(), CONLLU, CONLL2012),
            word(
                    "a second tag set",
                    word -> !word.xpos().isEmpty() && !word.upos().isEmpty(),
                    CONLLU),
            word("morphological features", word -> !word.feats().isEmpty(), CONLLU),
            word(
                    "dependencies",
                    word -> word.head() != Word.UNATTACHED || !word.deps().isEmpty(),
                    CONLLU),
            word("named entities", word -> !word.name().isEmpty(), CONLLU, CONLL2012),
            word("propositions", word -> Conll2012Writer.hasArguments(word.misc()), CONLLU, CONLL2012),
            word("the MISC column", word -> !Conll2012Writer.holds(word.misc()), CONLLU),
            sentence("multiword tokens", sentence -> !sentence.multiwordTokens().isEmpty(), CONLLU),
            sentence("constituency trees", sentence -> !sentence.brackets().isEmpty(), CONLL2012),
            sentence("comments", sentence -> !sentence.comments().isEmpty(), CONLLU),
            sentence("speakers", sentence -> !sentence.speaker().isEmpty(), CONLLU, CONLL2012, JSONLINES, JSON));

    private static final int MOST_WARNINGS = 100;

    private final Format format;
    private final Consumer<String> warnings;
    private final Set<String> told = new HashSet<>();
    private boolean lossless = true;

    LossWarnings(Format format, Consumer<String> warnings) {
        this.format = format;
        this.warnings = warnings;
    }

    String target() {
        return format.name().toLowerCase(Locale.ROOT);
    }

    void checkLayers(Annotated annotated) {
        if (annotated.document().attributes().containsKey(OtherFields.DETAILS)) {
            report(
                    annotated.document(),
                    "the fields of entities and mentions other than their offsets and types, such as names and confidences, are left out");
        }
        List<String> lost = LAYERS.stream()
                .filter(layer -> !layer.heldBy().contains(format)
                        && !told.contains(layer.name())
                        && layer.isIn().test(annotated))
                .map(AnnotationLayer::name)
                .toList();
        told.addAll(lost);
        if (!lost.isEmpty()) {
            lossless = false;
            warnings.accept(target() + " cannot hold these, which are left out: " + String.join(", ", lost));
        }
    }

    /** An annotator needs to know who says "I", and no annotation tool's format has a place for that. */
    void checkSpeakers(Document resolved) {
        if (format.extension().isPresent()
                && resolved.dialogue().stream().anyMatch(turn -> !turn.speaker().isEmpty())) {
            report(resolved, target() + " cannot hold speakers, which are left out");
        }
    }

    /** Names the input's JSON fields or table columns, if the format has no place for them. */
    void checkFields(Document document) {
        if (OtherFields.hasFieldsInTurns(document)) {
            report(document, "the fields of \"turns\" other than speaker and text are left out");
        }
        List<String> names = OtherFields.names(document);
        if (format != JSON && format != JSONLINES) {
            // Documents may each have fields of their own, and the warnings must not grow with them.
            String lost = names.stream()
                    .filter(name -> format != SACR || !SacrReader.TITLE.equals(Json.KEPT + name))
                    .filter(name -> told.size() < MOST_WARNINGS && told.add(Json.KEPT + name))
                    .map(Excerpt::of)
                    .collect(Collectors.joining(", "));
            if (!lost.isEmpty()) {
                lossless = false;
                warnings.accept(target() + " cannot hold the input's other fields, which are left out: " + lost);
            }
        }
    }

    void report(Document document, String loss) {
        lossless = false;
        note(document, loss);
    }

    /** Warns of something that loses nothing. */
    void note(Document document, String warning) {
        if (told.add(warning)) {
            warnings.accept(warning + " (first in " + document.id() + ")");
        }
    }

    boolean isLossless() {
        return lossless;
    }

    private static AnnotationLayer mention(String name, Predicate<Markable> has, Format... heldBy) {
        return new AnnotationLayer(
                name,
                annotated -> annotated.chains().stream()
                        .anyMatch(chain -> chain.mentions().stream().anyMatch(has)),
                Set.of(heldBy));
    }

    private static AnnotationLayer sentence(String name, Predicate<Sentence> has, Format... heldBy) {
        return new AnnotationLayer(
                name, annotated -> annotated.document().sentences().stream().anyMatch(has), Set.of(heldBy));
    }

    private static AnnotationLayer word(String name, Predicate<Word> has, Format... heldBy) {
        return sentence(name, sentence -> sentence.words().stream().anyMatch(has), heldBy);
    }
}
