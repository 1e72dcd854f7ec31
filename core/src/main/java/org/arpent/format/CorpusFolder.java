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
import java.util.stream.Stream;

/** Finds the files of a folder that may hold documents. */
final class CorpusFolder {
    private static final Pattern STRAY = Pattern.compile(
            "\\..*|.*(~|\\.bak|_skel)|__MACOSX|Thumbs\\.db|desktop\\.ini"
                    + "|(SOURCE-)?(README|LICEN[CS]E|COPYING|CHANGELOG|CITATION|(?-i:NOTICE|MANIFEST))"
                    + "(\\.(txt|md|rst|tsv|cff|html))?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PROSE = Pattern.compile("(?i)([^.]*|.*\\.(txt|text|md))(\\.gz)?");
    private static final Pattern CORPUS = Pattern.compile("(?i).*(conllu?|\\.jsonl|\\.jsonlines)(\\.gz)?");
    private static final Pattern DOCUMENT_FIELD = Pattern.compile("\"(text|turns|sentences)\"\\s*:");

    private CorpusFolder() {}

    /** The files at any depth, in name order, without hidden files, backups, read-mes and licences. */
    static List<Path> files(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        collect(folder, new HashSet<>(), files);
        return files;
    }

    /** Whether a file's name says that it is part of a corpus, so that a fault in it is an error. */
    static boolean isNamedAsCorpus(String name) {
        return CORPUS.matcher(name).matches();
    }

    /** Whether a file that was met in a folder, and not asked for by name, holds documents. */
    static boolean holdsDocuments(Path file, String head, boolean plainTexts) {
        return switch (FormatDetector.of(head)) {
            case TEXT ->
                plainTexts && PROSE.matcher(String.valueOf(file.getFileName())).matches();
            case JSON -> DOCUMENT_FIELD.matcher(head).find();
            default -> true;
        };
    }

    private static void collect(Path folder, Set<Path> seen, List<Path> files) throws IOException {
        if (!seen.add(folder.toRealPath())) {
            return;
        }
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.filter(child ->
                            !STRAY.matcher(String.valueOf(child.getFileName())).matches())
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
