package org.arpent.support.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The characters of a stream, in the encoding that is given or that guessencoding names: by the byte-order mark, else
 * UTF-8 if the bytes are valid in it, else Windows-1252. A stream may be larger than memory, so the library sees it a
 * window at a time, for as long as it answers "ASCII". Bytes that are not valid in the encoding are an error.
 */
public final class TextStream extends Reader {
    private static final int WINDOW = 1 << 17;
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private final BufferedInputStream in;
    private final Consumer<Charset> onGuess;
    private @Nullable Charset charset;
    private Reader decoded;

    /** {@code onGuess} is told the encoding once the library has named it, which it never does if one is given. */
    public TextStream(InputStream in, @Nullable Charset given, Consumer<Charset> onGuess) {
        this.in = new BufferedInputStream(in);
        this.onGuess = onGuess;
        this.charset = given;
        this.decoded = given == null ? Reader.nullReader() : new InputStreamReader(this.in, given.newDecoder());
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = decoded.read(buffer, offset, length);
        if (count >= 0 || charset != null) {
            return count;
        }
        byte[] window = new byte[WINDOW];
        in.mark(WINDOW);
        in.readNBytes(window, 0, WINDOW);
        in.reset();
        Charset guess = new CharsetToolkit(window, WINDOWS_1252).guessEncoding();
        if (guess.equals(US_ASCII)) {
            // The library does not judge a window's last bytes, so windows overlap.
            decoded = new StringReader(new String(in.readNBytes(WINDOW / 2), US_ASCII));
        } else {
            charset = guess;
            onGuess.accept(guess);
            decoded = new InputStreamReader(in, guess.newDecoder());
        }
        return decoded.read(buffer, offset, length);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
