package org.arpent.onnx;

import org.arpent.analysis.encoder.CacheFolder;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.EncoderProvider;
import org.arpent.support.progress.Progress;

/** The service that core looks for. All its instances share the encoders of one {@link EncoderStore}. */
public final class OnnxProvider implements EncoderProvider {
    private static final EncoderStore STORE = new EncoderStore(HubSettings.of(System.getenv(), CacheFolder.path()));

    @Override
    public Encoder open(String nameOrFolder, int layers, Progress progress) {
        return STORE.open(STORE.identify(nameOrFolder, progress), layers, progress);
    }

    @Override
    public Encoder open(EncoderId id, int layers, Progress progress) {
        return STORE.open(id, layers, progress);
    }
}
