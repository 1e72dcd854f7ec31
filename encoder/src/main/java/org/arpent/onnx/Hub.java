package org.arpent.onnx;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** One encoder on the Hugging Face hub, which is downloaded into its {@link HubCache}. */
final class Hub {
    private static final Set<Integer> NOT_THERE = Set.of(401, 403, 404);

    private final HubSettings settings;
    private final String name;
    private final HubCache cache;
    private final Progress progress;

    Hub(HubSettings settings, String name, Progress progress) {
        this.settings = settings;
        this.name = name;
        this.cache = new HubCache(settings.downloads(), name);
        this.progress = progress;
    }

    static boolean isName(String name) {
        return name.matches("(\\w[\\w.-]*/)?\\w[\\w.-]*");
    }

    /** The main branch as the hub has it now or, if the hub cannot be asked, as it was last downloaded. */
    EncoderId current() throws IOException {
        if (settings.offlineVariable().isPresent()) {
            return lastDownloaded().orElseThrow(() -> offline("main", "it is not in " + settings.downloads()));
        }
        RemoteFile weights;
        try {
            weights = describe("main", Checkpoint.WEIGHTS);
        } catch (HubFailure e) {
            return lastDownloaded().orElseThrow(() -> unavailable("main", e));
        }
        if (!Checksums.isGitId(weights.commit()) || weights.checksum().isEmpty()) {
            throw new EncoderException(
                    name,
                    settings.endpoint() + " gives no commit or checksum for it; check HF_ENDPOINT, or "
                            + byHand("main"));
        }
        try {
            cache.setMain(weights.commit());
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
        Optional<String> commit = cache.main();
        if (commit.isEmpty()) {
            return Optional.empty();
        }
        Path weights = cache.snapshot(commit.get()).weights();
        return Optional.of(new EncoderId(name, commit.get(), Checksums.sha256(weights)));
    }

    /** The pinned files in the cache. Those that are missing or corrupt come from another commit's, or are downloaded. */
    Checkpoint fetch(Pin pin) {
        String revision = pin.id().revision();
        Checkpoint checkpoint = cache.snapshot(revision);
        try {
            List<String> wanted = pin.lacking(checkpoint);
            if (!wanted.isEmpty()) {
                if (settings.offlineVariable().isPresent()) {
                    requireCopies(pin, checkpoint, wanted);
                }
                try (FolderLock unused = FolderLock.acquire(cache.lock(), progress)) {
                    download(pin, checkpoint, shareOrDescribe(pin, checkpoint));
                }
            }
            return checkpoint;
        } catch (HubFailure e) {
            throw unavailable(revision, e);
        } catch (IOException e) {
            Interruption.check();
            throw CacheFolder.unwritable(settings.downloads(), "HF_HOME", e);
        }
    }

    /** Fails before anything is written, since a cache that is used offline may be read-only. */
    private void requireCopies(Pin pin, Checkpoint checkpoint, List<String> wanted) throws IOException {
        for (String file : wanted) {
            String checksum = pin.checksums().get(file);
            if (checksum == null || cache.find(file, checksum).isEmpty()) {
                Path path = checkpoint.folder().resolve(file);
                throw offline(pin.id().revision(), path + (Files.exists(path) ? " is corrupt" : " is missing"));
            }
        }
    }

    /** Takes what other commits have of the files that a checkpoint lacks, and describes those left to download. */
    private Map<String, RemoteFile> shareOrDescribe(Pin pin, Checkpoint checkpoint) throws IOException {
        Map<String, RemoteFile> files = new LinkedHashMap<>();
        for (String file : pin.lacking(checkpoint)) {
            String pinned = pin.checksums().getOrDefault(file, "");
            if (!share(checkpoint, file, pinned)) {
                RemoteFile remote = describe(pin.id().revision(), file);
                // Of a file that is not pinned, only the hub tells the checksum.
                if (!pinned.isEmpty() || !share(checkpoint, file, remote.checksum())) {
                    files.put(file, remote);
                }
            }
        }
        return files;
    }

    private boolean share(Checkpoint checkpoint, String file, String checksum) throws IOException {
        Optional<Path> copy = checksum.isEmpty() ? Optional.empty() : cache.find(file, checksum);
        if (copy.isPresent()) {
            cache.share(copy.get(), checkpoint, file);
        }
        return copy.isPresent();
    }

    private void download(Pin pin, Checkpoint checkpoint, Map<String, RemoteFile> files) throws IOException {
        if (files.isEmpty()) {
            return;
        }
        long needed = 0;
        for (Map.Entry<String, RemoteFile> file : files.entrySet()) {
            needed += file.getValue().size()
                    - cache.partial(checkpoint, file.getKey()).toFile().length();
        }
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
        Path partial = cache.partial(checkpoint, file);
        String checksum = pin.checksums().getOrDefault(file, remote.checksum());
        // The fault may lie in what an earlier run left, so a resumed download gets a second try from its start.
        for (int tries = Files.exists(partial) ? 2 : 1; tries > 0; tries--) {
            remote.download(partial, bytes);
            if (checksum.isEmpty() || Checksums.matches(partial, checksum)) {
                cache.add(partial, checkpoint, file);
                return;
            }
            Files.delete(partial);
        }
        throw new EncoderException(
                name,
                "the " + file + " that came from " + settings.endpoint() + " is corrupt (its checksum is not "
                        + checksum + "), and was deleted; try again, or set HF_ENDPOINT to another mirror");
    }

    private RemoteFile describe(String revision, String file) throws HubFailure {
        if (settings.offlineVariable().isPresent()) {
            throw offline(revision, file + " is missing");
        }
        String endpoint = settings.endpoint();
        if (!endpoint.toLowerCase(Locale.ROOT).matches("https?://[\\w.:\\[\\]-]+(/[\\w./~-]*)?")) {
            throw new EncoderException(
                    "HF_ENDPOINT", "'" + endpoint + "' is not an address such as https://huggingface.co");
        }
        return RemoteFile.describe(
                new HubConnection(settings, progress),
                URI.create(endpoint + "/" + name + "/resolve/" + revision + "/" + file));
    }

    private EncoderException offline(String revision, String problem) {
        return new EncoderException(
                name,
                problem + ", and " + settings.offlineVariable().orElseThrow() + " forbids a download; unset it, or "
                        + byHand(revision));
    }

    private EncoderException unavailable(String revision, HubFailure failure) {
        String endpoint = settings.endpoint();
        String cause = " (" + failure.getMessage() + "); ";
        boolean anonymous = settings.token().isEmpty();
        String problem;
        if (failure.status == HubConnection.RATE_LIMITED) {
            problem = "the rate limit of " + endpoint + " is reached" + cause + "try again in a few minutes"
                    + (anonymous ? ", set HF_TOKEN to have a limit of your own" : "");
        } else if (failure.status == HttpURLConnection.HTTP_UNAUTHORIZED && !anonymous) {
            problem = endpoint + " does not accept HF_TOKEN for it" + cause + "renew or unset the token";
        } else if (NOT_THERE.contains(failure.status)) {
            problem = "this is no folder, and " + endpoint + " has no public encoder of this name with "
                    + String.join(", ", Checkpoint.FILES) + cause + "check the name";
        } else {
            Optional<String> proxy = settings.proxies().variableFor(URI.create(endpoint));
            problem = "cannot download it from " + endpoint
                    + proxy.map(variable -> " through the proxy in " + variable).orElse("") + cause
                    + (proxy.isEmpty() && failure.status == 0 ? "set HTTPS_PROXY if you need a proxy, " : "")
                    + "try again once online, which resumes the download";
        }
        return new EncoderException(name, problem + ", or " + byHand(revision));
    }

    private String byHand(String revision) {
        return "copy " + String.join(", ", Checkpoint.FILES) + " from " + settings.endpoint() + "/" + name + "/tree/"
                + revision + " into a folder, and "
                + (revision.equals("main") ? "name that folder as the encoder" : "set ARPENT_ENCODERS to it");
    }
}
