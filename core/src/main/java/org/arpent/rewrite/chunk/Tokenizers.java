package org.arpent.rewrite.chunk;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.EncodingRegistry;
import java.util.function.ToIntFunction;

/** Counts tokens as OpenAI's models do. A vocabulary is loaded once, when it is first asked for. */
public final class Tokenizers {
    private static final EncodingRegistry REGISTRY = Encodings.newLazyEncodingRegistry();

    private Tokenizers() {}

    /** A text that spells a special token is counted as any other. */
    public static ToIntFunction<String> named(String name) {
        return REGISTRY.getEncoding(name).orElseThrow()::countTokensOrdinary;
    }
}
