package org.arpent.onnx;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.CacheFolder;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.document.InputException;
import org.arpent.support.progress.Interruption;
import org.arpent.support.progress.Progress;

/**
 * Finds an encoder by the checksum of its weights, at the least cost: loaded already, prepared already, in a folder of
 * the user's, in the hub's cache, or on the hub. A prepared encoder needs none of the files that it came from.
 */
final class EncoderStore {
    private final HubSettings settings;
    private final Map<String, PreparedEncoder> loaded = new ConcurrentHashMap<>();

    EncoderStore(HubSettings settings) {
        this.settings = settings;
    }

    /** Which weights a folder or a name stands for today. */
    EncoderId identify(String nameOrFolder, Progress progress) {
        try {
            if (!nameOrFolder.isEmpty() && Files.isDirectory(Path.of(nameOrFolder))) {
                return identify(Path.of(nameOrFolder).toAbsolutePath().normalize());
            }
            if (!Hub.isName(nameOrFolder)) {
                throw new EncoderException(
                        nameOrFolder,
                        "this is neither a folder nor a name on the hub, such as FacebookAI/roberta-base");
            }
            Optional<EncoderId> pinned = Pin.named(nameOrFolder);
            return pinned.isPresent() ? pinned.get() : new Hub(settings, nameOrFolder, progress).current();
        } catch (IOException e) {
            Interruption.check();
            throw InputException.of(nameOrFolder, e);
        }
    }

    private EncoderId identify(Path folder) throws IOException {
        Checkpoint checkpoint = new Checkpoint(folder.toString(), folder);
        if (!checkpoint.missing().isEmpty()) {
            throw new EncoderException(
                    checkpoint.name(),
                    "this folder lacks " + String.join(" and ", checkpoint.missing()) + "; an encoder needs "
                            + String.join(", ", Checkpoint.FILES));
        }
        EncoderId id = new EncoderId(checkpoint.name(), "", Checksums.sha256(checkpoint.weights()));
        Path prepared = preparedFolder(id);
        for (String file : List.of(Checkpoint.CONFIG, Checkpoint.TOKENISER)) {
            if (!Pin.of(id).accepts(file, folder.resolve(file))) {
                throw new EncoderException(
                        checkpoint.name(), file + " is not the one published with these weights; fetch it again");
            }
            if (PreparedFiles.areWhole(prepared) && Files.mismatch(folder.resolve(file), prepared.resolve(file)) >= 0) {
                throw new EncoderException(
                        checkpoint.name(),
                        "these weights were prepared with another " + file + "; to use this one, delete " + prepared);
            }
        }
        return id;
    }

    Encoder open(EncoderId id, int layers, Progress progress) {
        return open(Pin.of(id), layers, progress);
    }

    Encoder open(Pin pin, int layers, Progress progress) {
        if (layers < 1) {
            throw new IllegalArgumentException("an encoder runs at least one layer, not " + layers);
        }
        EncoderId id = pin.id();
        Path folder = preparedFolder(id);
        if (!loaded.containsKey(id.sha256())) {
            // Before any download, in case this platform has none.
            NativeLibraries.load();
            if (!PreparedFiles.areWhole(folder)) {
                prepare(pin, folder, progress);
            }
        }
        try {
            return load(pin, folder, progress).firstLayers(id, layers);
        } catch (IOException | OrtException e) {
            Interruption.check();
            throw new EncoderException(
                    id.name(), "cannot load it (" + e + "); unless memory is short, delete " + folder);
        }
    }

    private synchronized PreparedEncoder load(Pin pin, Path folder, Progress progress) throws IOException {
        PreparedEncoder encoder = loaded.get(pin.id().sha256());
        if (encoder == null) {
            encoder =
                    new PreparedEncoder(folder, checksums(pin, folder, progress), () -> repair(pin, folder, progress));
            loaded.put(pin.id().sha256(), encoder);
        }
        return encoder;
    }

    /**
     * A folder that was prepared without checksums gets them now. Its embeddings may be damaged already, which shows if
     * the pin knows their checksums.
     */
    private RowChecksums checksums(Pin pin, Path folder, Progress progress) throws IOException {
        if (Files.exists(folder.resolve(RowChecksums.FILE))) {
            return RowChecksums.read(folder);
        }
        RowChecksums checksums = RowChecksums.compute(folder, shape(folder));
        if (!pin.accepts(checksums)) {
            return repair(pin, folder, progress);
        }
        try (FolderLock unused = lock(folder, progress)) {
            checksums.write(folder);
        } catch (IOException readOnly) {
            // Then each process computes them.
            Interruption.check();
        }
        return checksums;
    }

    private Path preparedFolder(EncoderId id) {
        return settings.prepared().resolve(id.sha256() + ".v" + Preparation.VERSION);
    }

    private void prepare(Pin pin, Path folder, Progress progress) {
        try (FolderLock unused = lock(folder, progress)) {
            if (!PreparedFiles.areWhole(folder)) {
                Checkpoint checkpoint = find(pin, progress);
                PreparedFiles.clear(folder);
                Preparation.prepare(checkpoint, folder, progress);
            }
        } catch (IOException e) {
            Interruption.check();
            throw CacheFolder.unwritable(settings.prepared(), "ARPENT_CACHE", e);
        } catch (OrtException e) {
            throw new EncoderException(
                    pin.id().name(), "ONNX Runtime cannot run this encoder (" + e.getMessage() + ")");
        }
    }

    /** Writes the embeddings again from the checkpoint, which may have to be downloaded again. */
    private RowChecksums repair(Pin pin, Path folder, Progress progress) {
        try (FolderLock unused = lock(folder, progress)) {
            Checkpoint checkpoint = find(pin, progress);
            String stage = "repairing " + checkpoint.shortName();
            progress.report(stage, 0, 1);
            try (Safetensors weights = new Safetensors(checkpoint.weights())) {
                RowChecksums checksums = Embeddings.write(weights, shape(folder), folder);
                progress.report(stage, 1, 1);
                return checksums;
            }
        } catch (IOException e) {
            Interruption.check();
            throw beyondRepair(pin, folder, CacheFolder.unwritable(settings.prepared(), "ARPENT_CACHE", e));
        } catch (EncoderException e) {
            throw beyondRepair(pin, folder, e);
        }
    }

    private static EncoderException beyondRepair(Pin pin, Path folder, EncoderException cause) {
        return new EncoderException(
                pin.id().name(),
                folder.resolve(Embeddings.FILE) + " is damaged, and cannot be made again: " + cause.getMessage());
    }

    private static FolderLock lock(Path folder, Progress progress) throws IOException {
        return FolderLock.acquire(Path.of(folder + ".lock"), progress);
    }

    private static Architecture shape(Path folder) throws IOException {
        return Architecture.read(folder.resolve(Checkpoint.CONFIG), folder.toString());
    }

    private Checkpoint find(Pin pin, Progress progress) {
        EncoderId id = pin.id();
        List<Path> folders = new ArrayList<>(id.isFolder() ? List.of(Path.of(id.name())) : List.of());
        settings.folders().forEach(folder -> folders.addAll(withSubfolders(folder)));
        for (Path folder : folders) {
            Checkpoint checkpoint = new Checkpoint(id.name(), folder);
            try {
                if (checkpoint.missing().isEmpty() && pin.lacking(checkpoint).isEmpty()) {
                    return checkpoint;
                }
            } catch (IOException e) {
                Interruption.check();
                throw InputException.of(folder.toString(), e);
            }
        }
        String searched = settings.folders().isEmpty()
                ? ""
                : " (no folder in ARPENT_ENCODERS has the three files with the right checksums)";
        if (id.isFolder()) {
            throw new EncoderException(
                    id.name(),
                    "the model was trained on the encoder in this folder, which is gone or has changed; set"
                            + " ARPENT_ENCODERS to a copy whose " + Checkpoint.WEIGHTS + " has the SHA-256 "
                            + id.sha256() + searched);
        }
        try {
            return new Hub(settings, id.name(), progress).fetch(pin);
        } catch (EncoderException e) {
            throw new EncoderException(e.source(), e.reason() + searched);
        }
    }

    private static List<Path> withSubfolders(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return Stream.concat(Stream.of(folder), children.sorted()).toList();
        } catch (IOException e) {
            throw new EncoderException(folder.toString(), "ARPENT_ENCODERS names this, which is no readable folder");
        }
    }
}
