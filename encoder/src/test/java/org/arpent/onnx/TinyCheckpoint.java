package org.arpent.onnx;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Makes a checkpoint with random weights and a real tokeniser of single characters. As in RoBERTa, one dimension is
 * huge after every normalisation. The weights are exact in all three formats.
 */
public final class TinyCheckpoint {
    static final int LAYERS = 3;
    static final int WIDTH = 32;
    static final int HEADS = 4;
    static final int INNER_WIDTH = 48;
    static final int POSITIONS = 64;
    static final int OPENING = 0;
    static final int CLOSING = 2;
    static final int UNKNOWN = 3;
    static final List<String> SPECIAL = List.of("<s>", "<pad>", "</s>", "<unk>", "<mask>");
    static final String ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'\"<>/é😀他";

    final String type;
    final String activation;
    final Map<String, float[]> tensors = new LinkedHashMap<>();

    private final Map<String, List<Integer>> shapes = new LinkedHashMap<>();
    private final Random random;

    /** The type is {@code bert}, {@code roberta} or {@code xlm-roberta}. */
    public TinyCheckpoint(String type, String activation, long seed) {
        this.type = type;
        this.activation = activation;
        random = new Random(seed);
        add("embeddings.word_embeddings.weight", 1, vocabulary().size(), WIDTH);
        add("embeddings.position_embeddings.weight", 0.5, firstPosition() + POSITIONS, WIDTH);
        add("embeddings.token_type_embeddings.weight", 0.5, 2, WIDTH);
        addNormalisation("embeddings.LayerNorm");
        for (int layer = 0; layer < LAYERS; layer++) {
            String prefix = "encoder.layer." + layer + ".";
            for (String name : List.of("self.query", "self.key", "self.value", "output.dense")) {
                addDense(prefix + "attention." + name, WIDTH, WIDTH);
            }
            addNormalisation(prefix + "attention.output.LayerNorm");
            addDense(prefix + "intermediate.dense", INNER_WIDTH, WIDTH);
            addDense(prefix + "output.dense", WIDTH, INNER_WIDTH);
            addNormalisation(prefix + "output.LayerNorm");
        }
    }

    /** A checkpoint shaped as RoBERTa, in a new folder. */
    public static Path write(Path folder) throws IOException {
        return new TinyCheckpoint("roberta", "gelu", 1).write(folder, "F32");
    }

    int firstPosition() {
        return type.equals("bert") ? 0 : 2;
    }

    private void addDense(String name, int outputs, int inputs) {
        float[] weights = add(name + ".weight", 0.15, outputs, inputs);
        for (int row = 0; row < weights.length; row += inputs) {
            weights[row] = Math.signum(weights[row]) / 256;
        }
        add(name + ".bias", 0.2, outputs);
    }

    private void addNormalisation(String name) {
        float[] gain = add(name + ".weight", 0.2, WIDTH);
        for (int d = 0; d < WIDTH; d++) {
            gain[d] = Math.round(64 * (1 + gain[d])) / 64f;
        }
        add(name + ".bias", 0.2, WIDTH)[0] = name.startsWith("embeddings") ? 8 : 6;
    }

    private float[] add(String name, double deviation, int... shape) {
        float[] values = new float[Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max(-255, Math.min(255, Math.round(64 * deviation * random.nextGaussian()))) / 64f;
        }
        tensors.put(name, values);
        shapes.put(name, Arrays.stream(shape).boxed().toList());
        return values;
    }

    /** Writes the three files, with weights in {@code F32}, {@code F16} or {@code BF16}, and returns the folder. */
    public Path write(Path folder, String format) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve(Checkpoint.CONFIG), """
                {"model_type": "%s", "hidden_act": "%s", "num_hidden_layers": %d, "hidden_size": %d,
                 "num_attention_heads": %d, "intermediate_size": %d, "max_position_embeddings": %d,
                 "pad_token_id": 1, "layer_norm_eps": 1e-05}
                """.formatted(
                        type, activation, LAYERS, WIDTH, HEADS, INNER_WIDTH, firstPosition() + POSITIONS));
        Files.writeString(folder.resolve(Checkpoint.TOKENISER), tokeniser());
        Files.write(folder.resolve(Checkpoint.WEIGHTS), safetensors(format));
        return folder;
    }

    private byte[] safetensors(String format) throws IOException {
        Map<String, Object> header = new LinkedHashMap<>(Map.of("__metadata__", Map.of("format", "pt")));
        ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
        tensors.forEach((name, values) -> {
            int start = data.position();
            for (float value : values) {
                int bits = Float.floatToIntBits(value);
                switch (format) {
                    case "F16" -> data.putShort((short) half(bits));
                    case "BF16" -> data.putShort((short) (bits >> 16));
                    default -> data.putInt(bits);
                }
            }
            Map<String, Object> entry = new LinkedHashMap<>();
            entry.put("dtype", format);
            entry.put("shape", shapes.get(name));
            entry.put("data_offsets", List.of(start, data.position()));
            header.put(storedName(name), entry);
        });
        byte[] json = JSON.std.asBytes(header);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(ByteBuffer.allocate(8).putLong(Long.reverseBytes(json.length)).array());
        out.write(json);
        out.write(data.array(), 0, data.position());
        return out.toByteArray();
    }

    private static int half(int bits) {
        int exponent = (bits >> 23) & 0xff;
        return exponent == 0 ? 0 : (bits >>> 31) << 15 | (exponent - 127 + 15) << 10 | ((bits >> 13) & 0x3ff);
    }

    private String storedName(String name) {
        return switch (type) {
            case "bert" -> "bert." + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
            case "roberta" -> "roberta." + name;
            default -> name;
        };
    }

    /** The special tokens, each character, each character inside a word, and the mark of a word's start. */
    static List<String> vocabulary() {
        List<String> vocabulary = new ArrayList<>(SPECIAL);
        ALPHABET.codePoints().forEach(c -> vocabulary.add(Character.toString(c)));
        ALPHABET.codePoints().forEach(c -> vocabulary.add("##" + Character.toString(c)));
        vocabulary.add("▁");
        return vocabulary;
    }

    /** WordPiece for BERT, and otherwise a unigram model, which has the special tokens among its own pieces. */
    private String tokeniser() throws IOException {
        List<String> vocabulary = vocabulary();
        Map<String, Integer> ids = new LinkedHashMap<>();
        vocabulary.forEach(piece -> ids.put(piece, ids.size()));
        List<List<Object>> scores =
                vocabulary.stream().map(piece -> List.<Object>of(piece, -1.0)).toList();
        String model =
                type.equals("bert") ? """
                "pre_tokenizer": {"type": "BertPreTokenizer"}, "model": {"type": "WordPiece", "unk_token": "<unk>",
                 "continuing_subword_prefix": "##", "max_input_chars_per_word": 100, "vocab": %s}
                """.formatted(JSON.std.asString(ids)) : """
                "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"},
                "model": {"type": "Unigram", "unk_id": 3, "vocab": %s}
                """.formatted(JSON.std.asString(scores));
        List<String> added = IntStream.range(0, SPECIAL.size())
                .mapToObj(id -> """
                        {"id": %d, "content": "%s", "special": true, "single_word": false, "lstrip": false,
                         "rstrip": false, "normalized": false}""".formatted(id, SPECIAL.get(id)))
                .toList();
        return """
                {"version": "1.0", "added_tokens": %s, %s,
                 "truncation": {"max_length": 8, "strategy": "LongestFirst", "stride": 0},
                 "post_processor": {"type": "BertProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]}}
                """.formatted(added, model);
    }
}
