package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.support.binary.Digests;

/** A SHA-256 hash of the things that a step of a recipe reads. */
final class Fingerprint {
    private static final int HEX_DIGITS = 24;

    private final MessageDigest digest = Digests.of("SHA-256");

    private Fingerprint() {}

    /**
     * The hash of documents, bytes, the contents of files and folders, and collections and maps of these. Anything else
     * counts by its {@code toString}.
     */
    static String of(Object inputs) throws IOException {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.add(inputs);
        return HexFormat.of().formatHex(fingerprint.digest.digest()).substring(0, HEX_DIGITS);
    }

    private void add(Object input) throws IOException {
        if (input instanceof byte[] bytes) {
            digest.update((bytes.length + ":").getBytes(UTF_8));
            digest.update(bytes);
        } else if (input instanceof Collection<?> items) {
            add(items.size());
            for (Object item : items) {
                add(item);
            }
        } else if (input instanceof Map<?, ?> map) {
            Map<Object, Object> sorted = new TreeMap<>(map);
            add(List.of(sorted.keySet(), sorted.values()));
        } else if (input instanceof Path path) {
            add(Files.isDirectory(path) ? children(path) : Files.readAllBytes(path));
        } else if (input instanceof Annotated annotated) {
            add(annotated.document());
            for (Chain chain : annotated.chains()) {
                add(chain.mentions().stream()
                        .map(mention -> List.of(mention.span(), mention.head(), mention.type(), mention.attributes()))
                        .toList());
            }
        } else if (input instanceof Document document) {
            add(List.of(document.id(), document.genre(), document.text(), document.turns(), document.sentences()));
        } else if (input instanceof Sentence sentence) {
            add(List.of(sentence.speaker(), sentence.startsParagraph(), sentence.words()));
        } else if (input instanceof Word word) {
            add(String.join("\t", word.form(), word.lemma(), word.upos(), word.feats(), word.deprel() + word.head()));
        } else {
            add(input.toString().getBytes(UTF_8));
        }
    }

    private static Map<String, Path> children(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.collect(Collectors.toMap(file -> file.getFileName().toString(), file -> file));
        }
    }
}
