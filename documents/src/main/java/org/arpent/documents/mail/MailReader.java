package org.arpent.documents.mail;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.TextBody;
import org.apache.james.mime4j.dom.address.Mailbox;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.util.CharsetUtil;
import org.arpent.document.Document;
import org.arpent.format.extract.PackedFile;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.ExtractedText;
import org.arpent.format.prose.Prose;
import org.jspecify.annotations.Nullable;

/**
 * Reads the body of a message, once, with its sender as the speaker and its subject as the title. Mime4j is the library
 * under Tika's mail parser, whose XHTML runs a signature into the line after it.
 */
public final class MailReader {
    private static final Set<String> ENCRYPTED =
            Set.of("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime");

    /** With {@code DelSp=yes} (RFC 3676), a space at a line's end only marks a break, which may lie within a word. */
    private static final Pattern SOFT_BREAK = Pattern.compile("(?m)(?<!^--) \\r?\\n>*+ ?");

    /** The dashes above a signature, in HTML. */
    private static final Pattern SIGNATURE = Pattern.compile(">\\s*+--(?: |&nbsp;)?(?:</span>)?<br[^<>]{0,99}>");

    private final PackedFile file;
    private final ExtractedText text = new ExtractedText();
    private final List<String> attachments = new ArrayList<>();

    private MailReader(PackedFile file) {
        this.file = file;
    }

    public static ExtractedText read(PackedFile file) throws IOException {
        Message message = StoredMessage.parse(file);
        MailReader reader = new MailReader(file);
        if (message.getSubject() != null && !message.getSubject().isBlank()) {
            reader.text.title(message.getSubject());
        }
        reader.read(message, sender(message));
        if (!reader.attachments.isEmpty()) {
            file.warn("its attachments are not read: " + String.join(", ", reader.attachments));
        }
        return reader.text;
    }

    private void read(Entity part, String sender) throws IOException {
        if (ENCRYPTED.contains(part.getMimeType())) {
            throw file.encrypted();
        }
        if (part.getBody() instanceof Message forwarded) {
            read(forwarded, sender(forwarded));
        } else if (part.getBody() instanceof Multipart parts) {
            if (parts.getCount() == 0) {
                throw file.damaged("the parts that its header announces are not there");
            }
            boolean alternatives = parts.getSubType().equalsIgnoreCase("alternative");
            for (Entity inner : alternatives ? List.of(best(parts.getBodyParts())) : parts.getBodyParts()) {
                read(inner, sender);
            }
        } else if (isBody(part, "text/plain")) {
            boolean marked = "yes".equalsIgnoreCase(parameter(part, "delsp"));
            appendPlain(marked ? SOFT_BREAK.matcher(decode(part)).replaceAll("") : decode(part), sender);
        } else if (isBody(part, "text/html")) {
            appendHtml(decode(part), sender);
        } else if (!part.getMimeType().startsWith("image/")
                && !part.getMimeType().endsWith("-signature")) {
            attachments.add(Objects.requireNonNullElse(part.getFilename(), part.getMimeType()));
        }
    }

    /** The plain text, unless it is blank or only says that there is a web page. Richer forms come later (RFC 2046). */
    private Entity best(List<Entity> alternatives) throws IOException {
        Entity richest = alternatives.stream()
                .filter(part -> part.isMultipart() || isBody(part, "text/html"))
                .reduce((earlier, later) -> later)
                .orElse(alternatives.get(0));
        int shown = isBody(richest, "text/html")
                ? html(decode(richest)).asPlainText().text().length()
                : 0;
        for (Entity part : alternatives) {
            if (isBody(part, "text/plain") && 2 * decode(part).strip().length() > shown) {
                return part;
            }
        }
        return richest;
    }

    private void appendPlain(String body, String sender) {
        text.append(Prose.of(Document.of("", body)), sender);
    }

    /** A reply goes the way of plain mail, whose reader knows who is quoted. */
    private void appendHtml(String body, String sender) {
        Prose page = html(body);
        if (page.blocks().stream().noneMatch(block -> block.kind() == Block.Kind.QUOTATION)) {
            text.append(page, sender);
            return;
        }
        appendPlain(
                page.blocks().stream()
                        .filter(block -> block.kind() != Block.Kind.TITLE)
                        .map(block -> page.readable(block.start(), block.end())
                                .strip()
                                .replaceAll("(?m)^", block.kind() == Block.Kind.QUOTATION ? "> " : ""))
                        .collect(Collectors.joining("\n\n")),
                sender);
    }

    private static Prose html(String body) {
        return Prose.ofHtml(SIGNATURE.matcher(body).replaceAll("><p></p>"));
    }

    private static boolean isBody(Entity part, String type) {
        return part.getMimeType().equals(type) && !"attachment".equals(part.getDispositionType());
    }

    /** The label is believed, unless the bytes are UTF-8 or it is one of those that programs put on anything. */
    private String decode(Entity part) throws IOException {
        try (InputStream in = ((TextBody) part.getBody()).getInputStream()) {
            byte[] bytes = in.readAllBytes();
            String utf8 = new String(bytes, StandardCharsets.UTF_8);
            boolean isUtf8 = utf8.length() < bytes.length && utf8.indexOf('\ufffd') < 0;
            Charset label = CharsetUtil.lookup(part.getCharset());
            if (StandardCharsets.ISO_8859_1.equals(label)) {
                label = Charset.forName("windows-1252");
            }
            boolean vague = StandardCharsets.US_ASCII.equals(label) || StandardCharsets.UTF_8.equals(label);
            return file.decode(bytes, isUtf8 || vague ? null : label);
        }
    }

    private static @Nullable String parameter(Entity part, String name) {
        return part.getHeader().getField("Content-Type") instanceof ContentTypeField type
                ? type.getParameter(name)
                : null;
    }

    private static String sender(Message message) {
        if (message.getFrom() == null || message.getFrom().isEmpty()) {
            return "";
        }
        Mailbox from = message.getFrom().get(0);
        return from.getName() == null || from.getName().isBlank() ? from.getAddress() : from.getName();
    }
}
