package org.arpent.onnx;

import java.nio.file.Path;

/** A folder with the three files of an encoder, as Hugging Face publishes them. The name is for messages. */
record Checkpoint(String name, Path folder) {
    static final String CONFIG = "config.json";
    static final String TOKENISER = "tokenizer.json";
    static final String WEIGHTS = "model.safetensors";

    Path config() {
        return folder.resolve(CONFIG);
    }

    Path tokeniser() {
        return folder.resolve(TOKENISER);
    }

    Path weights() {
        return folder.resolve(WEIGHTS);
    }
}
