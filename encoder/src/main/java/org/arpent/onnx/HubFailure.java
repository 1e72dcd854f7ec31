package org.arpent.onnx;

import java.io.IOException;

/** A failure of the network or the server, as opposed to the disk. */
final class HubFailure extends IOException {
    private static final long serialVersionUID = 1L;

    /** Of the server's last answer, or 0 if there was none. */
    final int status;

    HubFailure(int status) {
        super("status " + status);
        this.status = status;
    }

    HubFailure(IOException cause) {
        super(cause.getClass().getSimpleName().replace("Exception", "") + ": " + cause.getMessage(), cause);
        this.status = 0;
    }
}
