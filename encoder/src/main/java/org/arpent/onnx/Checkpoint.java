package org.arpent.onnx;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder with the three files of an encoder, as Hugging Face publishes them. The name is for messages. */
record Checkpoint(String name, Path folder) {
    static final String CONFIG = "config.json";
    static final String TOKENISER = "tokenizer.json";
    static final String WEIGHTS = "model.safetensors";
    static final List<String> FILES = List.of(CONFIG, TOKENISER, WEIGHTS);

    /** The files that the folder lacks. */
    List<String> missing() {
        return FILES.stream()
                .filter(file -> !Files.isRegularFile(folder.resolve(file)))
                .toList();
    }

    /** The name without its owner or its parent folders, for a line of progress. */
    String shortName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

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
