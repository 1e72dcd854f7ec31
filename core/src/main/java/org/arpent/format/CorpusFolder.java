package org.arpent.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.format.brat.BratFiles;
import org.arpent.format.brat.BratReader;
import org.arpent.format.text.TableHeader;

/** Finds the files of a folder that may hold documents. */
final class CorpusFolder {
    private static final Pattern STRAY = Pattern.compile(
            "\\..*|~\\$.*|.*(~|\\.bak|_skel)|(annotation|visual|tools|kb_shortcuts)\\.conf|__MACOSX|Thumbs\\.db|desktop\\.ini"
                    + "|(SOURCE-)?(README|LICEN[CS]E|COPYING|CHANGELOG|CITATION|(?-i:NOTICE|MANIFEST))"
                    + "(\\.(txt|md|rst|tsv|cff|html))?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern READ_ME = Pattern.compile("(?i)(README|CHANGELOG)\\.(md|html)");
    private static final Pattern PROSE = Pattern.compile("(?i)([^.]*|.*\\.(txt|text))(\\.gz)?");
    private static final Pattern CORPUS = Pattern.compile("(?i).*(conllu?|\\.jsonl|\\.jsonlines)(\\.gz)?");
    private static final Pattern DOCUMENT_FIELD =
            Pattern.compile("\"(text|turns|sentences|tokens(?=\"\\s*:\\s*\\[\\s*\")|cased_words|top_spans)\"\\s*:");

    private CorpusFolder() {}

    /**
     * The files at any depth, in name order, without hidden files, backups, Word's locks, read-mes and licences. Where raw texts are
     * wanted and no file is named as a corpus, a read-me in Markdown or HTML is one page among others.
     */
    static List<Path> files(Path folder, boolean rawTexts) throws IOException {
        List<Path> files = new ArrayList<>();
        collect(folder, new HashSet<>(), files);
        if (!rawTexts || files.stream().anyMatch(file -> isNamedAsCorpus(file.toString()))) {
            files.removeIf(CorpusFolder::isReadMe);
        }
        Set<Path> bratTexts =
                files.stream().flatMap(file -> BratFiles.textOf(file).stream()).collect(Collectors.toSet());
        files.removeIf(bratTexts::contains);
        return files;
    }

    private static boolean isReadMe(Path file) {
        return READ_ME.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** Whether a file's name says that it is part of a corpus, so that a fault in it is an error. */
    static boolean isNamedAsCorpus(String name) {
        return CORPUS.matcher(name).matches();
    }

    /** Whether a file that was met in a folder, and not asked for by name, holds documents. */
    static boolean holdsDocuments(Path file, String head, boolean rawTexts, String textField) {
        String name = String.valueOf(file.getFileName());
        return switch (FormatDetector.of(name, head)) {
            case TEXT, TRANSCRIPT, PLAY -> rawTexts && PROSE.matcher(name).matches();
            case MARKDOWN, HTML, TEI, SRT, VTT -> rawTexts;
            case CSV -> rawTexts && TableHeader.find(head, textField).isPresent();
            case JSON -> DOCUMENT_FIELD.matcher(head).find() || head.contains('"' + textField + "\":");
            case BRAT ->
                BratReader.begins(head)
                        || BratFiles.textOf(file).filter(Files::exists).isPresent();
            default -> true;
        };
    }

    private static void collect(Path folder, Set<Path> seen, List<Path> files) throws IOException {
        if (!seen.add(folder.toRealPath())) {
            return;
        }
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.filter(child -> isReadMe(child)
                            || !STRAY.matcher(String.valueOf(child.getFileName()))
                                    .matches())
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (Path child : children) {
            if (Files.isDirectory(child)) {
                collect(child, seen, files);
            } else if (Files.isRegularFile(child) || !Files.exists(child)) {
                files.add(child);
            }
        }
    }
}
