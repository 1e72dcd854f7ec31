package org.arpent.format.extract;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.arpent.document.InputException;
import org.arpent.format.source.Limit;
import org.arpent.format.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * A file for an {@link Extractor}, with its limits and the means to report a fault in it.
 *
 * @param path where its bytes lie while it is read
 * @param name what the user calls it
 */
public record PackedFile(
        Path path, String name, FileType type, ToIntFunction<Limit> limits, Consumer<String> warnings) {
    /** A part of this many bytes does no harm, however well it was compressed. */
    private static final long ALWAYS_ALLOWED = 8 << 20;

    /** A tag takes at least as much memory as this many bytes of text. */
    private static final int TAG_WEIGHT = 25;

    public InputException error(String cause) {
        return new InputException(name, cause);
    }

    public InputException damaged(String detail) {
        return error("this seems to be " + type.description() + " that is damaged: " + detail);
    }

    public InputException encrypted() {
        return error(
                "this is " + type.description() + " that is encrypted; save a copy without its password or protection");
    }

    public void warn(String message) {
        warnings.accept(name + ": " + message);
    }

    /** Throws if this much text is past the limit. */
    public void checkCharacters(long count) {
        int limit = limits.applyAsInt(Limit.CHARACTERS);
        if (count > limit) {
            throw error(Limit.CHARACTERS.exceeded("the document has", limit));
        }
    }

    /** Throws if so many bytes have come out of so few. */
    public void checkExpansion(long unpacked, long packed) {
        checkExpansion(unpacked, packed, 0);
    }

    /** The same for XML, which does harm at a smaller size if it has many tags. */
    public void checkExpansion(long unpacked, long packed, long tags) {
        if (unpacked + TAG_WEIGHT * tags > ALWAYS_ALLOWED && unpacked / limits.applyAsInt(Limit.EXPANSION) > packed) {
            throw error(Limit.EXPANSION.exceeded(
                    "this seems to be " + type.description() + " that expands to", limits.applyAsInt(Limit.EXPANSION)));
        }
    }

    /** The text of one of its parts, read as a text file is. The encoding is detected if it is null. */
    public String decode(byte[] part, @Nullable Charset charset) throws IOException {
        return new Source(new ByteArrayInputStream(part), name, charset, limits, warnings).rest();
    }
}
