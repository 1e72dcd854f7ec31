package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The readers of documents, through the packaged jar and its add-on. */
@Timeout(300)
class DocumentsJarIT {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final Path PDF = ROOT.resolve("examples/report.pdf");

    @Test
    void findsTheAddOnBesideTheJarAndLoadsItForDocumentsAlone(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path jar = Files.copy(ROOT.resolve("cli/target/arpent.jar"), folder.resolve("arpent.jar"));
        Program program = new Program(jar.toString(), Map.of(), List.of("-Duser.home=" + folder));
        assertThat(program.run("convert", PDF, "--to", "text").err()).contains("arpent-documents.jar");

        Files.copy(ROOT.resolve("documents/target/arpent-documents.jar"), folder.resolve("arpent-documents.jar"));
        Run pdf = program.run("convert", PDF, "--to", "text");
        assertThat(pdf.out()).contains("the yearly maintenance").doesNotContain("Mill Society");
        assertThat(pdf.err()).isEmpty();
        assertThat(program.run("convert", ROOT.resolve("examples/report.docx"), "--to", "text"))
                .isEqualTo(pdf);
        assertThat(folder.resolve(".pdfbox.cache")).doesNotExist();

        Run text = program.withOption("-verbose:class").run("resolve", ROOT.resolve("examples/story.txt"));
        assertThat(text.out()).contains("org.arpent.Resolver").doesNotContain("arpent-documents.jar");
    }
}
