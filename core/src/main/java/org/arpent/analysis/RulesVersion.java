package org.arpent.analysis;

/**
 * A version of the hand-written rules: quotations and speakers, agreement, and the constraints on links. A model's
 * weights were learned under one version, which its file names. So a better rule applies from a new version on, and
 * older models answer as before.
 */
public enum RulesVersion {
    /** The rules of every model of format 1. */
    V1;

    /** The rules under which new models learn. */
    public static final RulesVersion LATEST = V1;
}
