package org.arpent.onnx;

import ai.djl.huggingface.tokenizers.jni.CharSpan;
import ai.djl.huggingface.tokenizers.jni.TokenizersLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.Subwords;

/** A checkpoint's {@code tokenizer.json}, run by Hugging Face's tokenizers. It may be used by several threads. */
final class SubwordSplitter implements AutoCloseable {
    private static final TokenizersLibrary LIBRARY = TokenizersLibrary.LIB;

    private final long handle;
    private final Set<Integer> reserved;
    private final int opening;
    private final int closing;

    /** The reserved ids are those that {@link #reservedIds} gave for this file. */
    SubwordSplitter(Path file, Set<Integer> reserved) throws IOException {
        this(file, Files.readString(file), reserved);
    }

    /** The same, for a file that has been read. */
    SubwordSplitter(Path file, String json, Set<Integer> reserved) {
        NativeLibraries.load();
        this.reserved = Set.copyOf(reserved);
        try {
            handle = LIBRARY.createTokenizerFromString(json);
        } catch (RuntimeException e) {
            throw JsonFile.corrupt(file, String.valueOf(e.getMessage()));
        }
        LIBRARY.disableTruncation(handle);
        LIBRARY.disablePadding(handle);
        long encoding = LIBRARY.encode(handle, "", true);
        long[] markers = LIBRARY.getTokenIds(encoding);
        LIBRARY.deleteEncoding(encoding);
        if (markers.length != 2) {
            close();
            throw new EncoderException(
                    file.toString(), "this tokeniser does not put a text between two markers, as BERT's does");
        }
        opening = (int) markers[0];
        closing = (int) markers[1];
    }

    /** The special tokens, such as {@code <mask>}, that no text may produce. The unknown token is not among them. */
    static Set<Integer> reservedIds(Path file) throws IOException {
        JsonFile tokeniser = JsonFile.read(file);
        JsonFile model = tokeniser.object("model");
        int unknownId = model.number("unk_id", -1).intValue();
        String unknown = model.string("unk_token", "");
        return tokeniser.objects("added_tokens").stream()
                .filter(token -> Boolean.TRUE.equals(token.fields().get("special")))
                .filter(token -> token.integer("id") != unknownId
                        && !token.string("content", "").equals(unknown))
                .map(token -> token.integer("id"))
                .collect(Collectors.toSet());
    }

    /** These subwords between the two markers. */
    int[][] marked(int[][] rows) {
        int[][] marked = new int[rows.length + 2][];
        marked[0] = new int[] {opening};
        System.arraycopy(rows, 0, marked, 1, rows.length);
        marked[rows.length + 1] = new int[] {closing};
        return marked;
    }

    /** The text of a subword; empty for a special token. */
    String spell(int id) {
        return LIBRARY.decode(handle, new long[] {id}, true);
    }

    Subwords split(String text) {
        IntStream.Builder ids = IntStream.builder();
        IntStream.Builder starts = IntStream.builder();
        IntStream.Builder ends = IntStream.builder();
        split(text, 0, (id, start, end) -> {
            ids.add(id);
            starts.add(start);
            ends.add(end);
        });
        return new Subwords(
                ids.build().toArray(), starts.build().toArray(), ends.build().toArray());
    }

    private interface Sink {
        void add(int id, int start, int end);
    }

    /** Text that spells a special token is split again in two halves, until it no longer does. */
    private void split(String text, int offset, Sink sink) {
        long encoding = LIBRARY.encode(handle, text, false);
        long[] ids = LIBRARY.getTokenIds(encoding);
        CharSpan[] spans = LIBRARY.getTokenCharSpans(encoding);
        LIBRARY.deleteEncoding(encoding);
        int[] units = unitOffsets(text);
        int last = 0;
        for (int i = 0; i < ids.length; i++) {
            int first = spans[i] == null ? last : spans[i].getStart();
            last = spans[i] == null ? last : spans[i].getEnd();
            if (!reserved.contains((int) ids[i])) {
                sink.add((int) ids[i], offset + units[first], offset + units[last]);
            } else if (last - first > 1) {
                int middle = units[(first + last) / 2];
                split(text.substring(units[first], middle), offset + units[first], sink);
                split(text.substring(middle, units[last]), offset + middle, sink);
            }
        }
    }

    /** The library counts code points. This gives the UTF-16 offset of each, and of the end. */
    private static int[] unitOffsets(String text) {
        int[] units = new int[text.length() + 1];
        int count = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            units[count++] = at;
        }
        Arrays.fill(units, count, units.length, text.length());
        return units;
    }

    @Override
    public void close() {
        LIBRARY.deleteTokenizer(handle);
    }
}
