package org.arpent.onnx;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.arpent.analysis.encoder.Attention;
import org.arpent.analysis.encoder.EncoderException;

/**
 * The shape of an encoder, from its {@code config.json}.
 *
 * @param innerWidth the width inside a feed-forward block
 * @param firstPosition the row of the position table that the first subword takes. RoBERTa's follows its padding id
 * @param positions the rows from there on
 * @param epsilon what layer normalisation adds to the variance
 * @param activation the name of the feed-forward block's operator in ONNX Runtime
 */
record Architecture(
        int layers,
        int width,
        int heads,
        int innerWidth,
        int firstPosition,
        int positions,
        float epsilon,
        String activation) {
    private static final Set<String> ROBERTA_TYPES = Set.of("roberta", "xlm-roberta", "camembert");

    /** Reads the file, and names the encoder if its shape is not one that can be run. */
    static Architecture read(Path file, String name) throws IOException {
        JsonFile config = JsonFile.read(file);
        String type = config.string("model_type", "");
        if (!type.equals("bert") && !ROBERTA_TYPES.contains(type)) {
            throw unsupported(name, "its model_type is '" + type + "'");
        }
        String positionType = config.string("position_embedding_type", "absolute");
        if (!positionType.equals("absolute")) {
            throw unsupported(name, "its position_embedding_type is '" + positionType + "'");
        }
        if (Boolean.TRUE.equals(config.fields().get("is_decoder"))) {
            throw unsupported(name, "it is a decoder");
        }
        int firstPosition =
                type.equals("bert") ? 0 : config.number("pad_token_id", 1).intValue() + 1;
        Architecture shape = new Architecture(
                config.integer("num_hidden_layers"),
                config.integer("hidden_size"),
                config.integer("num_attention_heads"),
                config.integer("intermediate_size"),
                firstPosition,
                config.integer("max_position_embeddings") - firstPosition,
                config.number("layer_norm_eps", 1e-12).floatValue(),
                activation(config.string("hidden_act", "gelu"), name));
        if (shape.layers < 1 || shape.heads < 1 || shape.width % shape.heads != 0 || shape.positions < 3) {
            throw JsonFile.corrupt(file, "its sizes do not fit together");
        }
        if (2L * shape.layers * shape.heads > Attention.MAX_CHANNELS) {
            throw unsupported(name, "it has more than " + Attention.MAX_CHANNELS / 2 + " attention heads");
        }
        return shape;
    }

    private static String activation(String function, String name) {
        return switch (function) {
            case "gelu" -> "Gelu";
            case "gelu_new", "gelu_fast", "gelu_pytorch_tanh" -> "FastGelu";
            case "relu" -> "Relu";
            default -> throw unsupported(name, "its hidden_act is '" + function + "'");
        };
    }

    private static EncoderException unsupported(String name, String reason) {
        return new EncoderException(
                name,
                "this encoder is not supported, since " + reason
                        + "; choose one shaped as BERT, RoBERTa or XLM-R, such as FacebookAI/xlm-roberta-base");
    }
}
