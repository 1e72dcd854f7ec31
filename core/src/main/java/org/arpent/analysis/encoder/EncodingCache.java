package org.arpent.analysis.encoder;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.arpent.document.Document;
import org.arpent.support.binary.Digests;
import org.arpent.support.progress.Interruption;

/**
 * Encodes a document once, and keeps the result in a file of the {@link CacheFolder}. Vectors are rounded to bfloat16,
 * on the first visit as on later ones.
 *
 * <p>A file is named by all that the encoder sees: its weights and their preparation, the subwords, their words and
 * the windows. So the same text is found again under another id or another annotation. A file appears whole or not at
 * all, a damaged one is made again, and one with more layers serves a request for fewer.
 */
public final class EncodingCache {
    /** Changes with the layout of a file, or the meaning of what it holds. */
    private static final int FORMAT = 1;

    private static final int MOST_LAYERS = 48;

    private final Encoder encoder;
    private final AlignedSubwords subwords;
    private final List<Window> windows;
    private final BitSet skipped;
    private final Path folder;
    private final String key;
    private int delivered;

    private EncodingCache(Path folder, Encoder encoder, Document document, Windowing windowing) {
        this.encoder = encoder;
        this.subwords = AlignedSubwords.of(encoder, document);
        this.windows = windowing.plan(encoder, document, subwords);
        this.skipped = windowing.skippedIn(document);
        this.folder = folder;
        this.key = key();
    }

    /** As {@link DocumentEncoder#of}, through the cache. */
    public static EncodedText of(Encoder encoder, Document document, Windowing windowing) {
        return in(CacheFolder.path().resolve("encoded"), encoder, document, windowing);
    }

    static EncodedText in(Path folder, Encoder encoder, Document document, Windowing windowing) {
        return inOrder -> new EncodingCache(folder, encoder, document, windowing).visit(inOrder);
    }

    private void visit(Consumer<EncodedWindow> inOrder) {
        int least = encoder.layers();
        boolean keptByDeeper = EncodedWindow.keptLayers(least + 1).length > EncodedWindow.keptLayers(least).length;
        for (int layers = least; layers <= (keptByDeeper ? MOST_LAYERS : least); layers++) {
            if (read(layers, inOrder)) {
                return;
            }
        }
        try {
            write();
        } catch (IOException e) {
            Interruption.check();
            throw CacheFolder.unwritable(folder, "ARPENT_CACHE", e);
        }
        if (!read(least, inOrder)) {
            throw new EncoderException(
                    file(least).toString(), "cannot read back what was written; set ARPENT_CACHE to another folder");
        }
    }

    /** Hands over the windows not yet delivered, and says whether the file had them all. */
    private boolean read(int layers, Consumer<EncodedWindow> inOrder) {
        Path file = file(layers);
        if (!Files.isRegularFile(file)) {
            return windows.isEmpty();
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            WindowFile reader = new WindowFile(encoder);
            long size = Files.size(file);
            for (int i = 0; i < windows.size(); i++) {
                Interruption.check();
                EncodedWindow window = reader.read(windows.get(i), layers, size, in);
                if (i == delivered) {
                    delivered++;
                    inOrder.accept(window);
                }
            }
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    private void write() throws IOException {
        Path partial = Files.createTempFile(Files.createDirectories(folder), key, ".partial");
        partial.toFile().deleteOnExit();
        try {
            try (OutputStream out = new FileOutputStream(partial.toFile())) {
                WindowFile writer = new WindowFile(encoder);
                DocumentEncoder.encode(encoder, subwords, windows, skipped, window -> {
                    try {
                        writer.write(window, out);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
            Files.move(partial, file(encoder.layers()), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private Path file(int layers) {
        return folder.resolve(key + "-" + layers + ".windows");
    }

    private String key() {
        int[] ids = subwords.ids();
        int words = subwords.from().length;
        ByteBuffer input = ByteBuffer.allocate(Integer.BYTES * (4 + ids.length + 2 * words + 3 * windows.size()));
        var ints = input.asIntBuffer().put(new int[] {FORMAT, encoder.preparation(), ids.length, words});
        ints.put(ids).put(subwords.from()).put(subwords.to());
        windows.forEach(window -> ints.put(window.first()).put(window.start()).put(window.end()));
        MessageDigest digest = Digests.of("SHA-256");
        digest.update(encoder.id().sha256().getBytes(StandardCharsets.UTF_8));
        digest.update(skipped.toByteArray());
        return HexFormat.of().formatHex(digest.digest(input.array()), 0, 16);
    }
}
