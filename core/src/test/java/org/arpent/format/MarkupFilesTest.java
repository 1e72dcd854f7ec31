package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which markup a file is read as, in which encoding, and which is refused. In the tables, ⏎ is a line end. */
class MarkupFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            a.mdx → Hi → MARKDOWN
            a.qmd → Hi → MARKDOWN
            a.Rmd → Hi → MARKDOWN
            a.xml → <?xml version="1.0"?>⏎<!DOCTYPE TEI.2 [<!ENTITY a "b">]>⏎<TEI.2><text/></TEI.2> → TEI
            a → <!-- saved -->⏎<!DOCTYPE html>⏎<p>Hi → HTML
            a.xml → <?xml version="1.0"?><html xmlns="u"><p>Hi</p></html> → HTML
            a.txt → <ida> left. Then... so: done → TEXT
            a.txt → Use \\section{A} to begin.⏎.. and so on → TEXT
            """)
    void detects(String name, String text, Format format) {
        assertThat(corpus(name, text).entries()).map(Entry::format).containsExactly(format);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            a.rst → Boats → reStructuredText
            a.txt → Boats⏎=====⏎⏎.. note:: Hi → reStructuredText
            a.tex → Boats → LaTeX
            a → % A paper⏎\\documentclass{article} → LaTeX
            a.adoc → Boats → AsciiDoc
            a.txt → = Boats⏎:toc: left → AsciiDoc
            a.xmi → <xmi:XMI xmlns:xmi="u"/> → XMI
            a.xml → <article><para>Hi</para></article> → XML with the root 'article'
            a.txt → <?xml version="1.0"?>⏎<rss/> → XML with the root 'rss'
            """)
    void refusesByNameUnlessTheFormatIsGiven(String name, String text, String kind) {
        assertThatThrownBy(() -> corpus(name, text).entries()).hasMessageContaining(kind, "Corpus.withFormat");
        assertThat(corpus(name, text).withFormat(Format.TEXT).entries()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            <html><meta charset="%s">Łucja → iso-8859-2 → iso-8859-2
            <html><meta http-equiv=Content-Type content="text/html; charset=%s">Анна → koi8-r → koi8-r
            <html><meta charset=%s>L’œuf → iso-8859-1 → windows-1252
            <html><meta charset=%s>Łucja → iso-8859-2 → utf-8
            <?xml version="1.0" encoding="%s"?><TEI>Łucja</TEI> → iso-8859-2 → iso-8859-2
            """)
    void readsTheDeclaredEncodingAndDeclaresTheOneThatIsWritten(String page, String declared, String actual) {
        List<String> warnings = new ArrayList<>();
        byte[] bytes = page.formatted(declared).getBytes(Charset.forName(actual));
        Entry entry = Corpus.of(new ByteArrayInputStream(bytes), "a")
                .withWarnings(warnings::add)
                .entries()
                .get(0);
        assertThat(entry.document().text()).isEqualTo(page.formatted(declared));
        assertThat(entry.inPlace(entry.document().text())).isEqualTo(page.formatted("utf-8"));
        assertThat(warnings).isEmpty();
    }

    private static Corpus corpus(String name, String text) {
        return Corpus.of(new ByteArrayInputStream(text.replace('⏎', '\n').getBytes(UTF_8)), name);
    }
}
