package org.arpent.documents.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.MimeConfig;
import org.arpent.document.Advice;
import org.arpent.format.extract.PackedFile;

/** Parses the file of one message, also after an editor has saved it in its own way. */
final class StoredMessage {
    /** A file, with its attachments, may have this many bytes for each character that a document may have. */
    private static final int BYTES_PER_CHARACTER = 4;

    /** The line that opens each message of a mailbox, and a field after it. */
    private static final Pattern MAILBOX_LINE =
            Pattern.compile("(?m)^From \\S++ .{0,30}\\d\\d:\\d\\d.{0,30}\\R[\\w-]++:");

    private StoredMessage() {}

    static Message parse(PackedFile file) throws IOException {
        file.checkCharacters(Files.size(file.path()) / BYTES_PER_CHARACTER);
        DefaultMessageBuilder builder = new DefaultMessageBuilder();
        builder.setMimeEntityConfig(MimeConfig.PERMISSIVE);
        String content = content(file);
        Message message = builder.parseMessage(new ByteArrayInputStream(content.getBytes(ISO_8859_1)));
        if (message.getFrom() == null
                && message.getSubject() == null
                && message.getHeader().getField("Content-Type") == null) {
            throw file.error("this is not an e-mail, since it has no header; " + Advice.NAME_FORMAT.words());
        }
        // Some programs never write the last boundary, so its absence is no error.
        if (message.isMultipart()
                && message.getHeader().getField("Content-Type") instanceof ContentTypeField type
                && !content.contains("--" + type.getBoundary() + "--")) {
            file.warn("its last part has no end, so it may be cut short");
        }
        return message;
    }

    /** A character for each byte, less a byte-order mark, and with line ends that MIME knows. Each part names its own encoding. */
    private static String content(PackedFile file) throws IOException {
        String bytes = Files.readString(file.path(), ISO_8859_1);
        if (bytes.startsWith("ÿþ") || bytes.startsWith("þÿ")) {
            bytes = new String(Files.readString(file.path(), UTF_16).getBytes(UTF_8), ISO_8859_1);
        }
        bytes = bytes.startsWith("ï»¿") ? bytes.substring(3) : bytes;
        if (bytes.startsWith("From ") && MAILBOX_LINE.matcher(bytes).find(1)) {
            throw file.error("this seems to be a mailbox of several messages (mbox); save each as an .eml file");
        }
        return (bytes.indexOf('\n') < 0 ? bytes.replace('\r', '\n') : bytes.replace("\r\r\n", "\n")).stripLeading();
    }
}
