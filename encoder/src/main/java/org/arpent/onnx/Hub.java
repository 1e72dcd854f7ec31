package org.arpent.onnx;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import org.arpent.analysis.encoder.CacheFolder;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.support.progress.Interruption;
import org.arpent.support.progress.Progress;

/**
 * One encoder on the Hugging Face hub, and its copy in the cache that the hub's own tools keep: {@code
 * models--OWNER--NAME/snapshots/COMMIT/FILE}, with the commit of the main branch in {@code refs/main}.
 */
final class Hub {
    private static final Set<Integer> NOT_THERE = Set.of(401, 403, 404);

    private final HubSettings settings;
    private final String name;
    private final Path repository;
    private final Progress progress;

    Hub(HubSettings settings, String name, Progress progress) {
        this.settings = settings;
        this.name = name;
        this.repository = settings.downloads().resolve("models--" + name.replace("/", "--"));
        this.progress = progress;
    }

    static boolean isName(String name) {
        return name.matches("(\\w[\\w.-]*/)?\\w[\\w.-]*");
    }

    /** The main branch as the hub has it now or, if the hub cannot be asked, as it was last downloaded. */
    EncoderId current() throws IOException {
        if (settings.offline()) {
            return lastDownloaded().orElseThrow(() -> offline("main", "it is not in " + settings.downloads()));
        }
        RemoteFile weights;
        try {
            weights = describe("main", Checkpoint.WEIGHTS);
        } catch (RemoteFile.Unavailable e) {
            return lastDownloaded().orElseThrow(() -> unavailable("main", e));
        }
        if (!Checksums.isGitId(weights.commit()) || weights.checksum().isEmpty()) {
            throw new EncoderException(
                    name,
                    settings.endpoint() + " gives no commit or checksum for it; check HF_ENDPOINT, or "
                            + byHand("main"));
        }
        try {
            Files.writeString(
                    Files.createDirectories(repository.resolve("refs")).resolve("main"), weights.commit());
        } catch (IOException e) {
            throw CacheFolder.unwritable(settings.downloads(), "HF_HOME", e);
        }
        // Weights that are small enough to be kept in Git itself have no SHA-256 until they are here.
        String sha256 = Checksums.isSha256(weights.checksum())
                ? weights.checksum()
                : Checksums.sha256(fetch(new Pin(new EncoderId(name, weights.commit(), ""), Map.of()))
                        .weights());
        return new EncoderId(name, weights.commit(), sha256);
    }

    private Optional<EncoderId> lastDownloaded() throws IOException {
        Path main = repository.resolve("refs/main");
        String commit = Files.isRegularFile(main) ? Files.readString(main).strip() : "";
        if (!Checksums.isGitId(commit) || !snapshot(commit).missing().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                new EncoderId(name, commit, Checksums.sha256(snapshot(commit).weights())));
    }

    private Checkpoint snapshot(String commit) {
        return new Checkpoint(name, repository.resolve("snapshots").resolve(commit));
    }

    /** The pinned files in the cache, where those that are missing or corrupt are first downloaded. */
    Checkpoint fetch(Pin pin) {
        String revision = pin.id().revision();
        Checkpoint checkpoint = snapshot(revision);
        try {
            List<String> wanted = pin.lacking(checkpoint);
            if (!wanted.isEmpty() && settings.offline()) {
                Path file = checkpoint.folder().resolve(wanted.get(0));
                throw offline(revision, file + (Files.exists(file) ? " is corrupt" : " is missing"));
            }
            if (!wanted.isEmpty()) {
                Path lock = settings.downloads().resolve(".locks/" + repository.getFileName() + "/arpent.lock");
                try (FolderLock unused = FolderLock.acquire(lock, progress)) {
                    download(pin, checkpoint);
                }
            }
            return checkpoint;
        } catch (RemoteFile.Unavailable e) {
            throw unavailable(revision, e);
        } catch (IOException e) {
            Interruption.check();
            throw CacheFolder.unwritable(settings.downloads(), "HF_HOME", e);
        }
    }

    private void download(Pin pin, Checkpoint checkpoint) throws IOException {
        Map<String, RemoteFile> files = new LinkedHashMap<>();
        long needed = 0;
        for (String file : pin.lacking(checkpoint)) {
            RemoteFile remote = describe(pin.id().revision(), file);
            files.put(file, remote);
            needed += remote.size() - partial(checkpoint, file).toFile().length();
        }
        if (files.isEmpty()) {
            return;
        }
        Files.createDirectories(checkpoint.folder());
        Files.createDirectories(repository.resolve("blobs"));
        DiskSpace.require(settings.downloads(), needed, "HF_HOME");
        long total = files.values().stream().mapToLong(RemoteFile::size).sum();
        String stage = "downloading " + DiskSpace.inWords(total) + ": " + checkpoint.shortName();
        // The last step is the check of the last file.
        long steps = total + 1;
        progress.report(stage, 0, steps);
        long done = 0;
        for (Map.Entry<String, RemoteFile> file : files.entrySet()) {
            if (!file.getKey().equals(Checkpoint.CONFIG)) {
                // The configuration comes first, so that nothing large is fetched for an encoder that cannot be run.
                Architecture.read(checkpoint.config(), name);
            }
            long before = done;
            LongConsumer bytes = count -> progress.report(stage, Math.min(before + count, total), steps);
            download(pin, checkpoint, file.getKey(), file.getValue(), bytes);
            done += file.getValue().size();
        }
        progress.report(stage, steps, steps);
    }

    private void download(Pin pin, Checkpoint checkpoint, String file, RemoteFile remote, LongConsumer bytes)
            throws IOException {
        Path partial = partial(checkpoint, file);
        String checksum = pin.checksums().getOrDefault(file, remote.checksum());
        // The fault may lie in what an earlier run left, so a resumed download gets a second try from its start.
        for (int tries = Files.exists(partial) ? 2 : 1; tries > 0; tries--) {
            remote.download(partial, bytes);
            if (checksum.isEmpty() || Checksums.matches(partial, checksum)) {
                Files.move(partial, checkpoint.folder().resolve(file), StandardCopyOption.ATOMIC_MOVE);
                return;
            }
            Files.delete(partial);
        }
        throw new EncoderException(
                name,
                "the " + file + " that came from " + settings.endpoint() + " is corrupt (its checksum is not "
                        + checksum + "), and was deleted; try again, or set HF_ENDPOINT to another mirror");
    }

    private Path partial(Checkpoint checkpoint, String file) {
        return repository.resolve("blobs/" + checkpoint.folder().getFileName() + "-" + file + ".incomplete");
    }

    private RemoteFile describe(String revision, String file) throws RemoteFile.Unavailable {
        String endpoint = settings.endpoint();
        if (!endpoint.toLowerCase(Locale.ROOT).matches("https?://[\\w.:\\[\\]-]+(/[\\w./~-]*)?")) {
            throw new EncoderException(
                    "HF_ENDPOINT", "'" + endpoint + "' is not an address such as https://huggingface.co");
        }
        return RemoteFile.describe(URI.create(endpoint + "/" + name + "/resolve/" + revision + "/" + file));
    }

    private EncoderException offline(String revision, String problem) {
        return new EncoderException(
                name, problem + ", and HF_HUB_OFFLINE forbids a download; unset it, or " + byHand(revision));
    }

    private EncoderException unavailable(String revision, RemoteFile.Unavailable failure) {
        if (NOT_THERE.contains(failure.status)) {
            return new EncoderException(
                    name,
                    "this is no folder, and " + settings.endpoint() + " has no public encoder of this name with "
                            + String.join(", ", Checkpoint.FILES) + " (" + failure.getMessage()
                            + "); check the name, or " + byHand(revision));
        }
        return new EncoderException(
                name,
                "cannot download it from " + settings.endpoint() + " (" + failure.getMessage()
                        + "); try again once online, which resumes the download, or " + byHand(revision));
    }

    private String byHand(String revision) {
        return "copy " + String.join(", ", Checkpoint.FILES) + " from " + settings.endpoint() + "/" + name + "/tree/"
                + revision + " into a folder, and "
                + (revision.equals("main") ? "name that folder as the encoder" : "set ARPENT_ENCODERS to it");
    }
}
