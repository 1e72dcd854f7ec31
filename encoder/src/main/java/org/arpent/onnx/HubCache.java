package org.arpent.onnx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One encoder's folder in the cache that the hub's own tools keep: {@code models--OWNER--NAME/snapshots/COMMIT/FILE}, with
 * the commit of the main branch in {@code refs/main}. Those tools make each file a link to {@code blobs/CHECKSUM}.
 */
final class HubCache {
    private final String name;
    private final Path repository;

    HubCache(Path downloads, String name) {
        this.name = name;
        this.repository = downloads.resolve("models--" + name.replace("/", "--"));
    }

    Checkpoint snapshot(String commit) {
        return new Checkpoint(name, repository.resolve("snapshots").resolve(commit));
    }

    /** The commit of the main branch when it was last asked for, if all its files are here. */
    Optional<String> main() throws IOException {
        Path main = repository.resolve("refs/main");
        String commit = Files.isRegularFile(main) ? Files.readString(main).strip() : "";
        return Checksums.isGitId(commit) && snapshot(commit).missing().isEmpty()
                ? Optional.of(commit)
                : Optional.empty();
    }

    void setMain(String commit) throws IOException {
        Files.writeString(Files.createDirectories(repository.resolve("refs")).resolve("main"), commit);
    }

    /** The file to lock before adding to a snapshot. */
    Path lock() {
        return repository.resolveSibling(".locks/" + repository.getFileName() + "/arpent.lock");
    }

    /** Where a snapshot's file grows until it is whole. */
    Path partial(Checkpoint snapshot, String file) throws IOException {
        return Files.createDirectories(repository.resolve("blobs"))
                .resolve(snapshot.folder().getFileName() + "-" + file + ".incomplete");
    }

    /** Puts a whole file in its snapshot. */
    void add(Path whole, Checkpoint snapshot, String file) throws IOException {
        Files.move(whole, Files.createDirectories(snapshot.folder()).resolve(file), StandardCopyOption.ATOMIC_MOVE);
    }

    /** A file with this checksum that was downloaded for any commit. */
    Optional<Path> find(String file, String checksum) throws IOException {
        List<Path> copies = new ArrayList<>(List.of(repository.resolve("blobs").resolve(checksum)));
        if (Files.isDirectory(repository.resolve("snapshots"))) {
            try (Stream<Path> snapshots = Files.list(repository.resolve("snapshots"))) {
                snapshots.sorted().forEach(snapshot -> copies.add(snapshot.resolve(file)));
            }
        }
        for (Path copy : copies) {
            if (Files.isRegularFile(copy) && Checksums.matches(copy, checksum)) {
                return Optional.of(copy);
            }
        }
        return Optional.empty();
    }

    /** Puts in a snapshot what {@link #find} gave, as a hard link where the file system has them. */
    void share(Path copy, Checkpoint snapshot, String file) throws IOException {
        // Not the partial file itself, or a later download might write through the link.
        Path link = Path.of(partial(snapshot, file) + ".link");
        Files.deleteIfExists(link);
        try {
            Files.createLink(link, copy.toRealPath());
        } catch (IOException | UnsupportedOperationException noLinks) {
            Files.copy(copy, link);
        }
        add(link, snapshot, file);
    }
}
