package org.arpent.onnx;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.net.URI;
import java.net.http.*;
import java.nio.file.*;
import java.util.*;
import org.arpent.encoder.*;
import org.arpent.progress.Progress;

/** Finds, prepares and loads encoders. */
public final class OnnxProvider implements EncoderProvider {
    private static final Map<String, PreparedEncoder> LOADED = new HashMap<>();

    @Override
    public Encoder open(String name, int layers, Progress progress) {
        try {
            HttpHeaders headers = HttpClient.newHttpClient().send(HttpRequest.newBuilder(url(name, "main", Checkpoint.WEIGHTS))
                    .method("HEAD", HttpRequest.BodyPublishers.noBody()).build(), HttpResponse.BodyHandlers.discarding()).headers();
            String sha = headers.firstValue("x-linked-etag").or(() -> headers.firstValue("etag")).orElseThrow().replace("\"", "");
            return open(new EncoderId(name, headers.firstValue("x-repo-commit").orElseThrow(), sha), layers, progress);
        } catch (IOException | InterruptedException e) {
            throw new EncoderException(name, e.toString());
        }
    }

    private static URI url(String name, String revision, String file) {
        return URI.create("https://huggingface.co/" + name + "/resolve/" + revision + "/" + file);
    }

    @Override
    public Encoder open(EncoderId id, int layers, Progress progress) {
        synchronized (LOADED) {
            try {
                Path folder = CacheFolder.path().resolve("encoders").resolve(id.sha256() + "-" + Preparation.VERSION);
                if (!Files.exists(folder)) {
                    Path files = Files.createTempDirectory("checkpoint");
                    HttpClient client = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();
                    for (String file : List.of(Checkpoint.CONFIG, Checkpoint.TOKENISER, Checkpoint.WEIGHTS)) {
                        client.send(HttpRequest.newBuilder(url(id.name(), id.revision(), file)).build(), HttpResponse.BodyHandlers.ofFile(files.resolve(file)));
                        files.resolve(file).toFile().deleteOnExit();
                    }
                    Path partial = Files.createTempDirectory(Files.createDirectories(folder.getParent()), "partial");
                    Preparation.prepare(new Checkpoint(id.name(), files), partial, progress);
                    Files.move(partial, folder);
                }
                if (!LOADED.containsKey(id.sha256())) {
                    LOADED.put(id.sha256(), new PreparedEncoder(folder));
                }
                return LOADED.get(id.sha256()).firstLayers(id, layers);
            } catch (IOException | InterruptedException | OrtException e) {
                throw new EncoderException(id.name(), e.toString());
            }
        }
    }
}
