package org.arpent;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.format.align.Retokeniser;
import org.arpent.format.prose.Prose;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.KnownNames;
import org.jspecify.annotations.Nullable;

/**
 * Finds which words of a text refer to the same person or thing. Get a resolver from {@link #bundled}, {@link
 * #automatic}, {@link #accurate} or {@link #load}, and call {@link #resolve(String)}.
 *
 * <pre>{@code
 * Resolver resolver = Resolver.bundled("en");
 * for (Entity entity : resolver.resolve("Lea waved. She left.").entities()) {
 *     System.out.println(entity.name() + ": " + entity.mentions().size() + " mentions");
 * }
 * }</pre>
 *
 * <p>A resolver is immutable, so threads can share one; {@link Batch} resolves many documents at once. Each {@code
 * with} method returns a new resolver that shares the model, which is cheap. A call whose thread is interrupted ends in
 * a {@link java.util.concurrent.CancellationException}.
 */
public final class Resolver {
    private final ModelChoice choice;
    // Where a field is null, the model's own default holds.
    private final @Nullable Boolean singletons;
    private final @Nullable Decoder decoder;
    private final double threshold;
    private final boolean reasons;
    private final Trainer.Listener listener;
    private final KnownNames known;

    private Resolver(
            ModelChoice choice,
            @Nullable Boolean singletons,
            @Nullable Decoder decoder,
            double threshold,
            boolean reasons,
            Trainer.Listener listener,
            KnownNames known) {
        this.choice = choice;
        this.singletons = singletons;
        this.decoder = decoder;
        this.threshold = threshold;
        this.reasons = reasons;
        this.listener = listener;
        this.known = known;
    }

    static Resolver of(Model model) {
        return of(ModelChoice.of(model));
    }

    private static Resolver of(ModelChoice choice) {
        return new Resolver(choice, null, null, 0, false, (stage, done, total) -> {}, KnownNames.NONE);
    }

    /**
     * Gets a model that comes with Arpent. It is loaded once, however often it is asked for.
     *
     * @param name {@code en} or {@code fr}, from {@code org.arpent:arpent-models}; or {@code en-accurate} or {@code
     *     fr-accurate}, from {@code org.arpent:arpent-encoder}
     * @return a resolver with that model
     * @throws IllegalArgumentException if the class path has no such model
     */
    public static Resolver bundled(String name) {
        return of(ModelChoice.bundled(name));
    }

    /**
     * Guesses the language of each document, and uses the bundled model of that language. A text that is too short to
     * tell gets the model whose language it most resembles. A raw text that is clearly in another language is refused with an
     * {@link InputException}; {@link #bundled} reads it all the same.
     *
     * @return a resolver that loads each model when it first needs it
     */
    public static Resolver automatic() {
        return of(new ModelChoice(null, false));
    }

    /**
     * As {@link #automatic}, with the accurate models. They make far fewer mistakes, and take far longer. Each reads a
     * pretrained encoder of some hundreds of megabytes, which is downloaded when the first document of its language is
     * resolved; see {@link #prepare} and {@link #withListener}.
     *
     * @return a resolver that loads each model when it first needs it
     * @throws ModelUnavailableException if {@code org.arpent:arpent-encoder} is not on the class path
     */
    public static Resolver accurate() {
        return of(ModelChoice.accurateByLanguage());
    }

    /**
     * As {@link #named}, for a user who also asked for an accurate model: {@code fr} then means {@code fr-accurate}.
     *
     * @param name a bundled model's name or language, or the path of a model that was trained over an encoder
     * @return a resolver with that model
     * @throws InputException if there is no such model, or if its file cannot be used
     * @throws IllegalArgumentException if the file holds a model without an encoder
     */
    public static Resolver accurate(String name) {
        return of(ModelChoice.accurate(name));
    }

    /**
     * Reads a model from a file.
     *
     * @param file a file that {@link #save} wrote
     * @return a resolver with that model
     * @throws InputException if the file cannot be read, is not a model, is corrupt, or comes from a later release
     */
    public static Resolver load(Path file) {
        return of(ModelFile.read(file));
    }

    /**
     * Reads a model from a stream, such as a resource of your own jar.
     *
     * @param in the bytes that {@link #save} wrote
     * @param source what to call the stream in error messages
     * @return a resolver with that model
     * @throws IOException if the stream cannot be read
     * @throws InputException if the bytes are not a model, are corrupt, or come from a later release
     */
    public static Resolver load(InputStream in, String source) throws IOException {
        return of(ModelFile.read(in, source));
    }

    /**
     * Finds a model by a name that a user gave, as the command line, the service and Spark do.
     *
     * @param name the path of a model file or, if there is no such file, one of {@link #bundledNames}
     * @return a resolver with that model
     * @throws InputException if there is no such model, or if its file cannot be used
     */
    public static Resolver named(String name) {
        return of(ModelChoice.named(name));
    }

    /** {@return the names that {@link #bundled} takes, which are those of the models on the class path} */
    public static List<String> bundledNames() {
        return Bundled.names();
    }

    /**
     * Keeps or drops singletons, the entities that are mentioned only once. By default they are kept if the model's
     * training corpus annotates them, or if you supply the mentions.
     *
     * @param keep whether results include them
     * @return a resolver with this setting
     */
    public Resolver withSingletons(boolean keep) {
        return new Resolver(choice, keep, decoder, threshold, reasons, listener, known);
    }

    /**
     * Chooses how scored links between mentions become entities.
     *
     * @param decoder the method to use in place of the model's own
     * @return a resolver with this setting
     */
    public Resolver withDecoder(Decoder decoder) {
        return new Resolver(choice, singletons, decoder, threshold, reasons, listener, known);
    }

    /**
     * Drops the links that the model is unsure of. A higher threshold gives fewer wrong links, and misses more right
     * ones.
     *
     * @param threshold the lowest {@linkplain Mention#confidence confidence} to keep, from 0, the default, to 1
     * @return a resolver with this setting
     * @throws IllegalArgumentException if the threshold is not between 0 and 1
     */
    public Resolver withThreshold(double threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a threshold lies between 0 and 1, and " + threshold + " does not");
        }
        return new Resolver(choice, singletons, decoder, threshold, reasons, listener, known);
    }

    /**
     * Records why each link was made, for {@link Mention#reasons}. This takes longer, and is off by default.
     *
     * @param reasons whether to record them
     * @return a resolver with this setting
     */
    public Resolver withReasons(boolean reasons) {
        return new Resolver(choice, singletons, decoder, threshold, reasons, listener, known);
    }

    /**
     * Binds results to what you know: all the names of a known entity are one entity, which bears its name, and two known
     * entities are never one. {@link Resolution#absentNames} tells which of the names a document does not use.
     *
     * @param entities the people and things that you know of, in place of any given before
     * @return a resolver with this setting
     */
    public Resolver withEntities(List<KnownEntity> entities) {
        return new Resolver(choice, singletons, decoder, threshold, reasons, listener, new KnownNames(entities));
    }

    /**
     * Asks for reports while an encoder is downloaded and prepared, be it in {@link #prepare} or in the first call of
     * {@code resolve}. The name of a download's stage gives its size. By default there are no reports.
     *
     * @param listener receives the reports
     * @return a resolver with this setting
     */
    public Resolver withListener(Trainer.Listener listener) {
        return new Resolver(choice, singletons, decoder, threshold, reasons, listener, known);
    }

    /**
     * Settles on the model that a document would get, to {@link #prepare} only that one or to read its {@link #card}.
     * Nothing is downloaded.
     *
     * @param document the document whose language decides, unless this resolver has only one model
     * @return a resolver with that model and these settings
     */
    public Resolver withModelFor(Document document) {
        Model model = choice.model(Prose.of(document).withoutMarkup(), warning -> {});
        return new Resolver(ModelChoice.of(model), singletons, decoder, threshold, reasons, listener, known);
    }

    /**
     * Does now what the first documents would otherwise wait for: loads every model that this resolver may use, and
     * downloads, prepares and loads their encoders. Later processes find the encoders on disk.
     *
     * @throws ModelUnavailableException if an encoder cannot be had, as without a network
     */
    public void prepare() {
        choice.models().forEach(model -> ModelChoice.makeReady(model, listener));
    }

    /**
     * Resolves plain text.
     *
     * @param text a whole document, of any number of sentences
     * @return its entities, in a document whose id is empty
     */
    public Resolution resolve(String text) {
        return resolve(Document.of("", text));
    }

    /**
     * Resolves a document. Any sentences, words, tags, trees and speakers that it has are used; what it lacks of the
     * first four is predicted.
     *
     * <pre>{@code
     * Document document = Corpus.read(Path.of("story.conllu")).get(0).document();
     * Resolution result = resolver.resolve(document);
     * }</pre>
     *
     * @param document the document, with or without annotation
     * @return its entities
     * @throws ModelUnavailableException if the model needs an encoder that cannot be had
     * @throws InputException if this resolver chooses its model, and none is bundled for the language of a raw text
     */
    public Resolution resolve(Document document) {
        return run(document, null);
    }

    /**
     * Groups mentions that you supply into entities, and looks for no others.
     *
     * @param document a document that is already split into words
     * @param mentions the mentions, as ranges of its words
     * @return the entities that those mentions form
     * @throws IllegalArgumentException if a mention ends after the last word
     */
    public Resolution resolve(Document document, List<Span> mentions) {
        int words = document.words().size();
        for (Span span : mentions) {
            if (span.end() > words) {
                throw new IllegalArgumentException("a mention ends at word " + span.end() + " of only " + words);
            }
        }
        return run(document, mentions);
    }

    /**
     * Cuts a text whose mentions were given as offsets, as in JSON, into the model's own words and sentences.
     *
     * @param annotated a document whose words, tags and trees are to be discarded
     * @return the same mentions, at the same offsets. A word is cut where one begins or ends inside it
     */
    public Annotated tokenise(Annotated annotated) {
        return Retokeniser.apply(
                annotated,
                prose -> choice.model(prose, warning -> {}).annotator().segment(prose));
    }

    private Resolution run(Document source, @Nullable List<Span> given) {
        // The models see the prose alone. Only the result speaks of the source again.
        Prose prose = Prose.of(source);
        Document input = prose.withoutMarkup();
        List<String> warnings = new ArrayList<>(prose.warnings());
        Model chosen = choice.model(input, warnings::add);
        ModelChoice.makeReady(chosen, listener);
        Document document = chosen.parse(input, warnings::add);
        CandidateMentions mentions = mentions(chosen, document, given);
        EntityFinder.Found found = finder(chosen).find(mentions, warnings::add);
        boolean keepsSingletons = singletons != null ? singletons : chosen.singletons() || given != null;
        Outcome outcome = keepsSingletons ? found.outcome() : EntityStage.NO_SINGLETONS.apply(found.outcome());
        return new EntityBuilder(prose.withMarkup(document), prose, found, outcome, chosen.calibration())
                .resolution(chosen.language(), warnings);
    }

    /** The encoder runs here. If it fails, as on a damaged file, that is no fault of the document. */
    private static CandidateMentions mentions(Model chosen, Document document, @Nullable List<Span> given) {
        try {
            AnalysedText text = chosen.analyse(document);
            return given == null
                    ? chosen.detector().detect(text)
                    : chosen.detector().describe(text, given);
        } catch (EncoderException e) {
            throw new ModelUnavailableException(e);
        }
    }

    private EntityFinder finder(Model chosen) {
        return new EntityFinder(chosen.links(), chosen.calibration(), decoding(chosen), known, threshold, reasons);
    }

    private Decoding decoding(Model chosen) {
        String name = decoder != null ? decoder.label() : chosen.decoder();
        return Decoders.named(name, chosen.links().ranks(), Decoders.TIME_LIMIT).orElseThrow();
    }

    /**
     * Writes the model in the form that {@link #load} reads. The settings of the {@code with} methods are not saved.
     *
     * @param out where to write; it is left open
     * @throws IOException if the stream cannot be written
     * @throws IllegalStateException if this resolver chooses a model for each document
     */
    public void save(OutputStream out) throws IOException {
        ModelFile.write(onlyModel("to save"), out);
    }

    /**
     * {@return what the model was trained on, and how well it scored}
     *
     * @throws IllegalStateException if this resolver chooses a model for each document
     */
    public ModelCard card() {
        return new ModelCard(onlyModel("to describe"));
    }

    private Model onlyModel(String purpose) {
        Model model = choice.only();
        if (model == null) {
            throw new IllegalStateException("an automatic resolver has no one model " + purpose);
        }
        return model;
    }
}
