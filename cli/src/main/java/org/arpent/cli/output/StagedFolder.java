package org.arpent.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.arpent.document.InputException;

/**
 * Adds files to a folder, all or none: they wait in a hidden folder within it until {@link #commit}. No file is ever
 * replaced, since annotators correct such files in place.
 */
public final class StagedFolder implements AutoCloseable {
    private final Path folder;
    private final Path staging;
    private final Set<String> names = new LinkedHashSet<>();
    private boolean removable;

    /** Makes the folder if there is none. */
    public StagedFolder(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "this is a file, and a folder is needed");
        }
        this.folder = folder;
        removable = !Files.exists(folder);
        staging = Files.createTempDirectory(Files.createDirectories(folder), ".arpent-");
        staging.toFile().deleteOnExit();
    }

    /** Whether the folder had this file before. */
    public boolean has(String name) {
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    /** Throws if the folder has this file already, unless it has the same content. */
    public void write(String name, String content) throws IOException {
        byte[] bytes = content.getBytes(UTF_8);
        Path target = folder.resolve(name);
        if (!has(name)) {
            staging.resolve(name).toFile().deleteOnExit();
            names.add(name);
            Files.write(staging.resolve(name), bytes);
        } else if (Files.size(target) != bytes.length || !Arrays.equals(Files.readAllBytes(target), bytes)) {
            throw new InputException(
                    target.toString(),
                    "this file would be replaced, with any corrections in it; remove it, or name another folder");
        }
    }

    /** Moves the files into place. */
    public void commit() throws IOException {
        removable = false;
        for (String name : names) {
            Files.move(staging.resolve(name), folder.resolve(name));
        }
    }

    /** Removes what was not committed, and the folder if it was made for that. */
    @Override
    public void close() throws IOException {
        for (String name : names) {
            Files.deleteIfExists(staging.resolve(name));
        }
        Files.delete(staging);
        if (removable) {
            Files.delete(folder);
        }
    }
}
