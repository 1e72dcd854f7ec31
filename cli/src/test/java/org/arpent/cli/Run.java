package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What a command line gave, run inside the test's own JVM. */
record Run(int status, String out, String err) {
    /** Each argument, such as a path, stands for its {@code toString()}. */
    static Run of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status =
                Main.run(out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
