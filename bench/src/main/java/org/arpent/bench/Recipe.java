package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;

/** How the models of one language are made. Each method gives a model file in the cache. */
interface Recipe {
    /** A fast model from the main corpus alone. It serves only to learn the language's first weights. */
    Path draft() throws IOException;

    /** The model over an encoder. */
    Path accurate() throws IOException;

    /** The fast model, which also learns from texts that the accurate one labels, and has word clusters. */
    Path fast(Path accurate) throws IOException;
}
