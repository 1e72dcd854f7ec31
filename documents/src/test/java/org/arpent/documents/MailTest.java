package org.arpent.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import org.arpent.format.Format;
import org.arpent.format.prose.Block;
import org.junit.jupiter.api.Test;

class MailTest {
    private static final String HEADER = """
            From: =?utf-8?q?Zo=C3=A9?= Holm <zoe@example.org>
            Subject: =?utf-8?q?The_caf=C3=A9?=
            Message-ID: <2@example.org>
            """;
    private static final String PLAIN = """
            Content-Type: text/plain; charset=utf-8
            Content-Transfer-Encoding: quoted-printable

            I sold the caf=C3=A9 to Anders Li=
            nd

            --=20
            Zo=C3=A9 Holm

            On Tue, 14 Jan 2025 at 16:02, Ivo Brandt <ivo@example.org> wrote:
            > I hear that Greta
            > Ek wants it.
            """;
    private static final String HTML = """
            Content-Type: text/html; charset=utf-8

            <p>I sold the café to Anders Lind</p><div>-- <br>Zoé Holm</div>
            <div>On Tue, 14 Jan 2025 at 16:02, Ivo Brandt &lt;ivo@example.org&gt; wrote:</div>
            <blockquote type="cite">I hear that Greta Ek wants it.</blockquote>
            """;

    private static String multipart(String kind, String... parts) {
        return HEADER + "Content-Type: multipart/" + kind + "; boundary=b\n\n--b\n" + String.join("\n--b\n", parts)
                + "\n--b--\n";
    }

    private static Read read(String message) {
        return Read.of("unnamed", message.getBytes(UTF_8));
    }

    @Test
    void readsOneDecodedBodyWithItsSpeakers() {
        String stub = "Content-Type: text/plain\n\nSee the HTML.";
        for (String message : List.of(
                multipart("alternative", PLAIN, HTML),
                multipart("alternative", stub, HTML),
                HEADER + PLAIN,
                HEADER + HTML)) {
            Read read = read(message);
            assertThat(read.format()).isEqualTo(Format.EMAIL);
            assertThat(read.prose().title()).contains("The café");
            assertThat(read.blocks())
                    .hasSize(4)
                    .startsWith("I sold the café to Anders Lind", "Zoé Holm")
                    .endsWith("I hear that Greta Ek wants it.");
            assertThat(read.prose().blocks())
                    .extracting(Block::speaker)
                    .startsWith("Zoé Holm")
                    .endsWith("Ivo Brandt");
        }
    }

    @Test
    void givesTheSameHoweverTheFileWasSaved() {
        String message = HEADER + HTML;
        for (byte[] saved : List.of(
                message.replace("\n", "\r\n").getBytes(UTF_8),
                message.replace('\n', '\r').getBytes(UTF_8),
                ("\ufeff" + message).getBytes(UTF_8),
                message.getBytes(UTF_16),
                message.getBytes(ISO_8859_1),
                message.replace("charset=utf-8", "charset=iso-8859-1").getBytes(UTF_8),
                ("From zoe@example.org Tue Jan 14 16:02:00 2025\n" + message).getBytes(UTF_8))) {
            assertThat(Read.of("unnamed", saved).document())
                    .isEqualTo(read(message).document());
        }
    }

    @Test
    void followsTheLabelsOfAPart() {
        String body = Base64.getEncoder().encodeToString("Małgo \nrzata left.".getBytes(Charset.forName("ISO-8859-2")));
        String labels = """
                Content-Type: text/plain; charset=iso-8859-2; format=flowed; delsp=yes
                Content-Transfer-Encoding: base64

                """;
        assertThat(read(HEADER + labels + body).blocks()).containsExactly("Małgorzata left.");
    }

    @Test
    void readsAForwardedMessageAndNamesTheAttachments() {
        Read read = read(multipart(
                "mixed",
                "Content-Type: text/plain\n\nI agree.",
                "Content-Type: message/rfc822\n\nFrom: ivo@example.org\n\nI do not.",
                "Content-Type: application/pdf\nContent-Disposition: attachment; filename=lease.pdf\n\n%PDF-"));
        assertThat(read.blocks()).containsExactly("I agree.", "I do not.");
        assertThat(read.prose().blocks()).extracting(Block::speaker).containsExactly("Zoé Holm", "ivo@example.org");
        assertThat(read.warnings()).containsExactly("unnamed: its attachments are not read: lease.pdf");
    }

    @Test
    void warnsOfAMessageThatIsCutShort() {
        String message = multipart("mixed", PLAIN);
        assertThat(read(message).warnings()).isEmpty();
        assertThat(read(message.substring(0, message.indexOf("Ek"))).warnings())
                .singleElement()
                .asString()
                .endsWith("cut short");
    }

    @Test
    void takesAPastedMessageForText() {
        assertThat(read("From: Zoé Holm\nSubject: The café\n\nI sold it.")
                        .format()
                        .isExtracted())
                .isFalse();
    }

    @Test
    void refusesWhatItCannotRead() {
        String stored = "From zoe@example.org Tue Jan 14 16:02:00 2025\n" + HEADER + PLAIN + "\n";
        assertThatThrownBy(() -> read(stored + stored)).hasMessageContaining("mbox");
        assertThatThrownBy(() -> read(multipart("encrypted", PLAIN))).hasMessageContaining("encrypted");
        assertThatThrownBy(() -> Read.of("a.eml", "Lea left.".getBytes(UTF_8))).hasMessageContaining("no header");
    }
}
