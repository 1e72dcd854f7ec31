package org.arpent;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arpent.inspect.Node;
import org.arpent.model.Model;

/**
 * What a model was trained on, what it can do and how well it scored. Immutable.
 *
 * <pre>{@code
 * ModelCard card = Resolver.bundled("en").card();
 * System.out.println(card.licence() + " " + card.scores());
 * }</pre>
 */
public final class ModelCard {
    /**
     * A set of documents that training read.
     *
     * @param role what they were used for: {@code train}, {@code partial}, {@code treebank} or {@code dev}
     * @param documents how many there were
     * @param words how many words they had
     * @param sha256 a digest of their words, syntax and chains, which does not depend on the files that held them
     */
    public record Dataset(String role, int documents, long words, String sha256) {}

    /**
     * The pretrained encoder that an accurate model reads. Its weights are no part of the model's file.
     *
     * @param name its name on the Hugging Face hub, or the path of its folder
     * @param revision the hub's commit, or the empty string for a folder
     * @param sha256 the checksum of its weights
     * @param layers how many of its layers are run
     */
    public record Encoder(String name, String revision, String sha256, int layers) {}

    private final Model model;

    ModelCard(Model model) {
        this.model = model;
    }

    Model model() {
        return model;
    }

    /** {@return the code of the model's language, such as {@code en}, or {@code und} if it is not known} */
    public String language() {
        return model.language();
    }

    /** {@return the licence of the model, or the empty string if none was stated} */
    public String licence() {
        return model.card().licence();
    }

    /** {@return whether the training corpus annotates singletons, which are entities with only one mention} */
    public boolean hasSingletons() {
        return model.singletons();
    }

    /** {@return the entity types that the model predicts, such as {@code person}; none if its corpus had no types} */
    public List<String> entityTypes() {
        return model.detector().labels();
    }

    /** {@return whether the model has a dependency parser, without which it needs parsed input to work well} */
    public boolean hasParser() {
        return model.annotator().parses();
    }

    /** {@return the model's encoder, or nothing for a fast model} */
    public Optional<Encoder> encoder() {
        return Optional.ofNullable(model.encoder())
                .map(used -> new Encoder(
                        used.id().name(), used.id().revision(), used.id().sha256(), used.layers()));
    }

    /** {@return the name of the {@link Learner} that trained the links, such as {@code ranking}} */
    public String learner() {
        return model.links().learner();
    }

    /** {@return the name of the model's default {@link Decoder}, such as {@code best-first}} */
    public String decoder() {
        return model.decoder();
    }

    /** {@return the options of the training run by name, the seed included} */
    public Map<String, String> settings() {
        return model.card().settings();
    }

    /** {@return the sets of documents that training read} */
    public List<Dataset> data() {
        return model.card().data().stream()
                .map(data -> new Dataset(data.role(), data.documents(), data.words(), data.sha256()))
                .toList();
    }

    /** {@return scores from 0 to 1, each under a description of how it was measured} */
    public Map<String, Double> scores() {
        return model.card().scores();
    }

    /** {@return remarks from the model's maker, such as its known weaknesses} */
    public List<String> notes() {
        return model.card().notes();
    }

    /** {@return the root of the model's hierarchy} */
    public Node hierarchy() {
        return model.links().tree();
    }
}
