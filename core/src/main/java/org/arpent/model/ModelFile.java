package org.arpent.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.InputException;
import org.arpent.language.Lexicon;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.feature.UnknownNameException;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.resolution.mention.detect.EncoderDetector;
import org.arpent.resolution.mention.detect.LinearDetector;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.support.io.Json;
import org.arpent.support.parallel.Helpers;

/** Reads and writes models: a zip of a JSON manifest and of a folder of tables for each part. */
public final class ModelFile {
    /** The newest version of the format. Every earlier one stays readable. */
    public static final int FORMAT = 3;

    private static final String LEXICON = "lexicon/";
    private static final String SYNTAX = "syntax/";
    private static final String MENTIONS = "mentions/";
    private static final String LINKS = "links/";

    /** The component of a model that reads a pretrained encoder. Every other component is a folder of the file. */
    private static final String ENCODER = "encoder";

    private static final Set<String> COMPONENTS =
            Set.of("lexicon", "syntax", ENCODER, Lexicon.CLUSTERS, Lexicon.STEMS, "mentions", "links");

    /** Format 2 could hold copies of these, which now come with the model's language. */
    private static final Set<String> OF_LANGUAGE = Set.of("names", "speakers", "plurals");

    private ModelFile() {}

    /** Writes the model, and leaves the stream open. */
    public static void write(Model model, OutputStream out) throws IOException {
        Map<String, byte[]> parts = new TreeMap<>();
        model.lexicon().entries().forEach((name, bytes) -> parts.put(LEXICON + name, bytes));
        parts.putAll(model.lexicon().componentEntries());
        model.annotator().entries().forEach((name, bytes) -> parts.put(SYNTAX + name, bytes));
        model.detector().entries().forEach((name, bytes) -> parts.put(MENTIONS + name, bytes));
        model.links().entries().forEach((name, bytes) -> parts.put(LINKS + name, bytes));

        Map<String, String> checksums = new TreeMap<>();
        parts.forEach((name, bytes) -> checksums.put(name, Archive.checksum(bytes)));
        Map<String, byte[]> entries = new LinkedHashMap<>();
        Set<String> components =
                parts.keySet().stream().map(name -> name.split("/")[0]).collect(Collectors.toCollection(HashSet::new));
        if (model.encoder() != null) {
            components.add(ENCODER);
        }
        entries.put(Archive.MANIFEST, Manifest.write(model, components, checksums));
        entries.putAll(parts);
        Archive.write(entries, out);
    }

    public static Model read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw InputException.of(file.toString(), e);
        }
    }

    /** Throws {@link ModelException} if the bytes are not a model, or a corrupt one, or too new. */
    public static Model read(InputStream in, String source) throws IOException {
        Map<String, byte[]> entries = Archive.read(in, source);
        try {
            Json json = Json.parse(entry(entries, Archive.MANIFEST));
            if (!json.has(Manifest.MARK)) {
                throw ModelException.notAModel(source);
            }
            long format = json.get(Manifest.MARK).number().longValue();
            if (format < 1) {
                throw ModelException.corrupt(source, "there is no format " + format);
            }
            if (format > FORMAT) {
                throw ModelException.tooNew(
                        source, "its format is " + format + ", and this release reads up to " + FORMAT);
            }
            return assemble(new Manifest(json), format == 1 ? Set.of() : components(json), entries);
        } catch (UnknownNameException e) {
            throw ModelException.tooNew(source, String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            throw ModelException.corrupt(source, String.valueOf(e.getMessage()));
        }
    }

    /** Those that the manifest lists. A release refuses a model rather than skip a part that it does not know. */
    private static Set<String> components(Json manifest) {
        List<String> components = manifest.get("components").list(Json::text);
        for (String component : components) {
            if (!COMPONENTS.contains(component) && !OF_LANGUAGE.contains(component)) {
                throw new UnknownNameException("component", component);
            }
        }
        return Set.copyOf(components);
    }

    private static Model assemble(Manifest manifest, Set<String> components, Map<String, byte[]> entries) {
        Map<String, byte[]> checked = new TreeMap<>();
        Map<String, byte[]> syntax = new TreeMap<>();
        manifest.checksums().forEach((name, checksum) -> {
            byte[] bytes = entry(entries, name);
            if (!Archive.checksum(bytes).equals(checksum)) {
                throw new IllegalArgumentException(name + " does not match its checksum");
            }
            checked.put(name, bytes);
            if (name.startsWith(SYNTAX)) {
                syntax.put(name.substring(SYNTAX.length()), bytes);
            }
        });
        String decoder = manifest.text("decoder");
        if (Decoders.named(decoder).isEmpty()) {
            throw new UnknownNameException("decoder", decoder);
        }
        boolean encoded = components.contains(ENCODER);
        Function<String, byte[]> mentions = name -> entry(checked, MENTIONS + name);
        // Syntax takes longer to read than all the rest.
        Supplier<Annotator> annotator = Helpers.meanwhile(() -> Annotator.read(syntax));
        Lexicon lexicon = Lexicon.read(name -> entry(checked, LEXICON + name))
                .withComponents(components, name -> entry(checked, name));
        MentionDetector detector = encoded
                ? EncoderDetector.read(mentions)
                : LinearDetector.read(mentions, checked.containsKey(MENTIONS + LinearDetector.HINTS));
        LinkModel links = links(manifest, encoded, name -> entry(checked, LINKS + name));
        return new Model(
                manifest.text("language"),
                manifest.singletons(),
                lexicon,
                annotator.get(),
                encoded ? manifest.encoder() : null,
                detector,
                links,
                decoder,
                manifest.calibration(),
                manifest.card());
    }

    private static LinkModel links(Manifest manifest, boolean encoded, Function<String, byte[]> entries) {
        String learner = manifest.text("learner");
        return switch (learner) {
            case Ranker.LEARNER ->
                Ranker.read(manifest.features(), manifest.window(), manifest.tree(), encoded, entries);
            case Pairwise.LEARNER -> Pairwise.read(manifest.features(), manifest.window(), manifest.tree(), entries);
            default -> throw new UnknownNameException("learner", learner);
        };
    }

    private static byte[] entry(Map<String, byte[]> entries, String name) {
        byte[] bytes = entries.get(name);
        if (bytes == null) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return bytes;
    }
}
