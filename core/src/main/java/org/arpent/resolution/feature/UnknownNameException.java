package org.arpent.resolution.feature;

/** A template, indicator or learner that this release does not have. In a model file, it means a newer release. */
public final class UnknownNameException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public UnknownNameException(String kind, String name) {
        super("unknown " + kind + " '" + name + "'");
    }
}
