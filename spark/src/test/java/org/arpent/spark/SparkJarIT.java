package org.arpent.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.xbean.asm9.ClassReader;
import org.apache.xbean.asm9.Opcodes;
import org.apache.xbean.asm9.tree.ClassNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What lets the packaged jar run on other clusters than the Spark that it is compiled with. */
class SparkJarIT {
    private static final Path JAR = Path.of("target/arpent-spark.jar");

    /** The tags of a field, a method and an interface's method in a class file's constant pool. */
    private static final int FIELD = 9;

    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;

    private record Member(int tag, String owner, String name, String descriptor) {}

    @Test
    void sharesNoClassNameWithACluster() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("org/arpent/"))
                            .limit(5))
                    .as("classes of a library that needs a relocation in spark/pom.xml")
                    .isEmpty();
        }
    }

    /** A library that has moved must still find its resources, such as the table of character references. */
    @Test
    void readsMarkupAndTablesWithItsOwnLibrariesAlone(@TempDir Path folder) throws IOException, InterruptedException {
        Path program = Files.writeString(folder.resolve("Alone.java"), """
                import org.arpent.format.*;
                class Alone {
                    public static void main(String[] args) {
                        for (Format format : new Format[] {Format.MARKDOWN, Format.HTML}) {
                            var document = format.document("", "<b>Zo&euml;</b> waved. She left.");
                            System.out.println(org.arpent.Resolver.bundled("en").resolve(document).entities().get(0).name());
                        }
                        System.out.println(EntityTable.parse("name,aliases\\nIBM,Big Blue", warning -> {}).get(0).aliases());
                    }
                }""");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        "-cp",
                        JAR.toString(),
                        program.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly("Zoë", "Zoë", "[Big Blue]");
        assertThat(process.waitFor()).isZero();
    }

    /** The compiler sees only the newest Spark, where a call may bind to a method that Spark 3.5 or Scala 2.12 lacks. */
    @Test
    void callsOnlyWhatTheOldestSparkHas() throws IOException {
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("target/oldest-spark"))) {
            for (Path file : files.toList()) {
                jars.add(file.toUri().toURL());
            }
        }
        try (URLClassLoader oldest =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            List<Member> used = membersUsed();
            assertThat(used).hasSizeGreaterThan(50);
            Set<String> missing = new TreeSet<>();
            for (Member member : used) {
                if (!links(member, oldest)) {
                    missing.add(member.toString());
                }
            }
            assertThat(missing).isEmpty();
            // This one came with Spark 4.
            assertThat(links(
                            new Member(
                                    METHOD,
                                    "org/apache/spark/sql/Dataset",
                                    "scalar",
                                    "()Lorg/apache/spark/sql/Column;"),
                            oldest))
                    .isFalse();
        }
    }

    /** The members of Spark and Scala that the module's classes name. */
    private static List<Member> membersUsed() throws IOException {
        List<Member> members = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("target/classes/org/arpent/spark"))) {
            for (Path file : files.toList()) {
                ClassReader reader = new ClassReader(Files.readAllBytes(file));
                char[] buffer = new char[reader.getMaxStringLength()];
                for (int item = 1; item < reader.getItemCount(); item++) {
                    int at = reader.getItem(item);
                    int tag = at == 0 ? 0 : reader.readByte(at - 1);
                    if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                        int name = reader.getItem(reader.readUnsignedShort(at + 2));
                        members.add(new Member(
                                tag,
                                reader.readClass(at, buffer),
                                reader.readUTF8(name, buffer),
                                reader.readUTF8(name + 2, buffer)));
                    }
                }
            }
        }
        members.removeIf(member -> !member.owner().matches("(org/apache|scala)/.*"));
        return members;
    }

    private static boolean links(Member member, ClassLoader jars) throws IOException {
        ClassNode owner = read(member.owner(), jars);
        boolean isInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
        return (member.tag() == FIELD || isInterface == (member.tag() == INTERFACE_METHOD)) && has(owner, member, jars);
    }

    private static boolean has(ClassNode type, Member member, ClassLoader jars) throws IOException {
        String wanted = member.name() + member.descriptor();
        boolean found = type.methods.stream().anyMatch(method -> wanted.equals(method.name + method.desc))
                || type.fields.stream().anyMatch(field -> wanted.equals(field.name + field.desc));
        List<String> parents = new ArrayList<>(type.interfaces);
        Stream.ofNullable(type.superName).forEach(parents::add);
        for (String parent : parents) {
            found = found || has(read(parent, jars), member, jars);
        }
        return found;
    }

    /** A class that the jars lack has no members. */
    private static ClassNode read(String name, ClassLoader jars) throws IOException {
        ClassNode type = new ClassNode();
        try (InputStream in = jars.getResourceAsStream(name + ".class")) {
            if (in != null) {
                new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
            }
        }
        return type;
    }
}
