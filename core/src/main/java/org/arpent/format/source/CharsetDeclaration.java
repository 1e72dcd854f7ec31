package org.arpent.format.source;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The encoding that a web page or an XML file says that it has. */
public final class CharsetDeclaration {
    private static final Pattern DECLARATION = Pattern.compile(
            "(?i)(<meta\\s[^<>]*?charset\\s*+=\\s*+[\"']?|<\\?xml\\s[^<>]*?encoding\\s*+=\\s*+[\"'])(\\w[\\w.:-]*+)");

    /** How many characters may come before it. */
    private static final int REACH = 1 << 13;

    private CharsetDeclaration() {}

    /**
     * The declared encoding, unless it is Unicode, which shows by itself. Nor do ASCII and Latin-1 count, since browsers read
     * both as Windows-1252.
     */
    static Optional<Charset> in(String head) {
        Matcher declaration = matcher(head);
        return !declaration.find() || !Charset.isSupported(declaration.group(2))
                ? Optional.empty()
                : Optional.of(Charset.forName(declaration.group(2)))
                        .filter(charset -> !charset.name().contains("UTF"))
                        .map(charset -> isLatin1(charset) ? Source.WINDOWS_1252 : charset);
    }

    /** A page that is about to be written as UTF-8, with declarations that say so. */
    public static String asUtf8(String page) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (Matcher declaration = matcher(page); declaration.find(); at = declaration.end()) {
            String name = declaration.group(2);
            out.append(page, at, declaration.start(2)).append(name.equalsIgnoreCase("utf-8") ? name : "utf-8");
        }
        return out.append(page, at, page.length()).toString();
    }

    private static boolean isLatin1(Charset charset) {
        return charset.equals(StandardCharsets.ISO_8859_1) || charset.equals(StandardCharsets.US_ASCII);
    }

    private static Matcher matcher(String page) {
        return DECLARATION.matcher(page).region(0, Math.min(page.length(), REACH));
    }
}
