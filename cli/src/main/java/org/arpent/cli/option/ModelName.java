package org.arpent.cli.option;

import org.arpent.Resolver;
import org.arpent.cli.output.UsageException;

/** A model as the user names it. It has a type of its own so that {@link FileChecks} can keep {@code -o} off its file. */
public record ModelName(String name) {
    /** How the names of the bundled accurate models end. */
    public static final String ACCURATE = "-accurate";

    public static boolean isAccurate(String bundledName) {
        return bundledName.endsWith(ACCURATE);
    }

    public Resolver resolver() {
        return Resolver.named(name);
    }

    /** The accurate model that the name stands for. If it has no encoder, the usage error ends in the advice. */
    public Resolver accurate(String advice) {
        try {
            return Resolver.accurate(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + "; " + advice);
        }
    }
}
