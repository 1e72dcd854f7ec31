package org.arpent.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.arpent.Learner;
import org.arpent.Resolver;
import org.arpent.Tales;
import org.arpent.Trainer;
import org.arpent.document.InputException;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.Taxonomy;

/**
 * Jazzer's target for the model loader. No fuzzer guesses a checksum, so an input's first byte picks an entry of a tiny
 * model, the rest edits it, and the model is sealed again. It must be refused by name, or else load and resolve.
 */
public final class ModelFuzzer {
    private static final String MANIFEST = "manifest.json";
    private static final String TEXT =
            "Lea met Dr. Oskar Lim. He bought two kites, and she said: \"I don't like them.\"";

    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|[-\\d.E]+|true|false|\\[[^]]*]");
    private static final List<String> VALUES = List.of(
            "0 -1 2147483647 4294967296 1e999 -1e999 1e999999999 0.5 null true [] {} [[]] \"\" \"x\" \"pairwise\" \"ranking\" \"ilp\" \"min-cut\""
                    .split(" "));

    /** An entry of a model, or the whole zip if the name is empty. */
    private record Slot(Map<String, byte[]> model, String name) {}

    private static final List<Slot> SLOTS = train();

    private ModelFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length > 0) {
            loads(input, Path.of("fuzzed.arpent"));
        }
    }

    static int slots() {
        return SLOTS.size();
    }

    /** The first byte of the inputs that edit an entry. */
    static byte slot(String name) {
        return (byte) SLOTS.stream().map(Slot::name).toList().indexOf(name);
    }

    static boolean loads(byte[] input, Path file) throws IOException {
        ByteBuffer edits = ByteBuffer.wrap(input);
        Slot slot = SLOTS.get(Byte.toUnsignedInt(edits.get()) % SLOTS.size());
        byte[] content =
                slot.name().isEmpty() ? zip(slot.model()) : slot.model().get(slot.name());
        while (edits.remaining() >= 4) {
            content = edit(content, edits, slot.name().equals(MANIFEST));
        }
        Files.write(file, slot.name().isEmpty() ? content : zip(sealed(slot.model(), slot.name(), content)));
        Resolver resolver;
        try {
            resolver = Resolver.load(file);
        } catch (InputException e) {
            Invariants.checkError(e, file.toString());
            return false;
        }
        Invariants.check(resolver.withReasons(true).withSingletons(true).resolve(TEXT));
        return true;
    }

    /**
     * An edit is a place in three bytes, then a byte that says how many bytes go and how many follow to replace them.
     * In a manifest, which would seldom stay JSON that way, a high byte picks a replacement for a whole value.
     */
    private static byte[] edit(byte[] content, ByteBuffer edits, boolean json) {
        StringBuilder text = new StringBuilder(new String(content, ISO_8859_1));
        int word = edits.getInt();
        int from = (word >>> 8) % (text.length() + 1);
        Matcher value = VALUE.matcher(text);
        if (json && (word & 0x80) != 0 && value.find(text.lastIndexOf(" ", from) + 1)) {
            text.replace(value.start(), value.end(), VALUES.get((word & 0x7f) % VALUES.size()));
        } else {
            byte[] added = new byte[Math.min(word & 7, edits.remaining())];
            edits.get(added);
            int removed = (word & 0x40) == 0 ? added.length : (word >> 3) & 7;
            text.replace(from, from + removed, new String(added, ISO_8859_1));
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static List<Slot> train() {
        HashedWordTable table = HashedWordTable.of(
                Map.of("lea", new int[] {2, 1}, "kite", new int[] {1}, "lim", new int[] {0, 1}, "met", new int[] {2}));
        Lexicon lexicon = new Lexicon(
                Language.of("en").featureWords(),
                table,
                table,
                table,
                table,
                table,
                new Taxonomy(new int[] {0, 1, 1}, new int[] {3, 6, 18}));
        List<Slot> slots = new ArrayList<>();
        for (Learner learner : Learner.values()) {
            Map<String, byte[]> model = entries(Trainer.of(Tales.of(2, 1))
                    .withLanguage("xx")
                    .withLearner(learner)
                    .train());
            for (Map.Entry<String, byte[]> entry : lexicon.entries().entrySet()) {
                model = sealed(model, "lexicon/" + entry.getKey(), entry.getValue());
            }
            boolean first = slots.isEmpty();
            for (String name : model.keySet()) {
                if (first || name.equals(MANIFEST) || name.startsWith("links/")) {
                    slots.add(new Slot(model, name));
                }
            }
        }
        slots.add(new Slot(slots.get(0).model(), ""));
        return List.copyOf(slots);
    }

    private static Map<String, byte[]> sealed(Map<String, byte[]> model, String name, byte[] content) {
        Map<String, byte[]> entries = new LinkedHashMap<>(model);
        String manifest = new String(model.get(MANIFEST), ISO_8859_1)
                .replace(checksum(name, model.get(name)), checksum(name, content));
        entries.put(MANIFEST, manifest.getBytes(ISO_8859_1));
        entries.put(name, content);
        return entries;
    }

    /** An entry's line in the manifest. */
    private static String checksum(String name, byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return name + "\" : \"" + HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                ZipEntry header = new ZipEntry(entry.getKey());
                header.setTime(0);
                zip.putNextEntry(header);
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Map<String, byte[]> entries(Resolver resolver) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            resolver.save(bytes);
            ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }
}
