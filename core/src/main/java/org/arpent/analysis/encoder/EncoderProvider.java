package org.arpent.analysis.encoder;

import org.arpent.support.progress.Progress;

/** The service that the encoder module provides. {@link Encoders} gives the contract of each method. */
public interface EncoderProvider {
    Encoder open(String nameOrFolder, int layers, Progress progress);

    Encoder open(EncoderId id, int layers, Progress progress);
}
