package org.arpent.analysis.encoder;

/**
 * Which weights an encoder has, as a model file records them.
 *
 * @param name its name on the Hugging Face hub, or the absolute path of its folder
 * @param revision the hub's commit, or the empty string for a folder
 * @param sha256 the checksum of its weights, in lower-case hexadecimal
 */
public record EncoderId(String name, String revision, String sha256) {
    /** Whether the weights came from a folder, and so cannot be downloaded. */
    public boolean isFolder() {
        return revision.isEmpty();
    }
}
