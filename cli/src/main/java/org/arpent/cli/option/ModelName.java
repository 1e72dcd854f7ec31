package org.arpent.cli.option;

import org.arpent.Resolver;

/** A model as the user names it. It has a type of its own so that {@link FileChecks} can keep {@code -o} off its file. */
public record ModelName(String name) {
    public Resolver resolver() {
        return Resolver.named(name);
    }
}
