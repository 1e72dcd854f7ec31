package org.arpent.cli.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The frame of every report: one file, which fetches nothing and follows the reader's light or dark theme. */
public final class Html {
    private Html() {}

    /**
     * A whole page in the shared style.
     *
     * @param title plain text, which also heads the page
     * @param style CSS to add to {@code page.css}, or the empty string
     * @param body markup, in which users' text has been through {@link #escape}
     */
    public static String page(String title, String style, String body) {
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title>
                <link rel="icon" href="data:,">
                <style>
                %2$s%3$s</style>
                </head>
                <body>
                <main>
                <h1>%1$s</h1>
                %4$s
                </main>
                </body>
                </html>
                """.formatted(escape(title), resource("page.css"), style, body);
    }

    /** Text made safe for an element or a quoted attribute, in HTML or SVG. Control characters become U+FFFD. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '"' -> safe.append("&quot;");
                case '\'' -> safe.append("&#39;");
                case '\n', '\r', '\t', '\f' -> safe.append(c);
                default -> safe.append(Character.isISOControl(c) ? '\uFFFD' : c);
            }
        }
        return safe.toString();
    }

    /** The service's page takes the warning's words from the span. */
    static String warning(String message) {
        return "<p class=\"warning panel\">Warning: <span>" + escape(message) + "</span></p>\n";
    }

    /** A hue for the entity with this number, to set as {@code --hue} on an {@code .entity}. Neighbours lie far apart. */
    public static int hue(int entity) {
        return Math.floorMod(73 + 137L * entity, 360);
    }

    /** A stylesheet or script that is bundled beside this class. */
    public static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
