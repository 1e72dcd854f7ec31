package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies the beginnings of a few files of each corpus that the recipes read. */
final class SampleData {
    private static final int SENTENCES = 8;
    private static final int NOVEL_CHARACTERS = 12_000;

    /** Each folder, and the names of the files to take from it. */
    private static final List<String> WANTED = List.of(
            "en-gum/train GUM_(bio_b|news_a|speech_a).*",
            "en-gum/dev GUM_bio_byron.*",
            "en-gum/test GUM_bio_d.*",
            "en-litbank/train 10.*",
            "en-litbank/dev 1.*",
            "en-litbank-quotations/train 10.*",
            "en-grimm/train 002.*",
            "en-tne/train .*",
            "en-tne/dev .*",
            "en-gap/train .*",
            "en-gap/dev .*",
            "en-winobias/dev .*_000.*",
            "en-novels-raw/train .*",
            "ud-en-ewt/train answers-2009.*",
            "fr-democrat/train [bd].*",
            "fr-democrat/dev articles.*",
            "fr-democrat-legal/train codecivildesfrancais-1.*",
            "fr-litbank/train Manon.*",
            "fr-litbank/dev .*",
            "fr-novels-raw/train .*",
            "fr-quotations/train Jean-Christophe.*",
            "ud-fr-gsd/dev .*",
            "ud-fr-pud/test .*",
            "ud-fr-parisstories/train .*",
            "ud-fr-rhapsodie/train .*",
            "lexicons .*tsv",
            "lexicons/en-census1990 dist.all.last");

    private SampleData() {}

    static Path write(Path data, Path sample) throws IOException {
        for (String line : WANTED) {
            String[] folderAndNames = line.split(" ", 2);
            Path target = Files.createDirectories(sample.resolve(folderAndNames[0]));
            try (Stream<Path> files = Files.list(data.resolve(folderAndNames[0]))) {
                for (Path file : files.toList()) {
                    String name = file.getFileName().toString();
                    if (name.matches(folderAndNames[1])) {
                        boolean whole = folderAndNames[0].matches("lexicons.*|en-winobias.*|fr-quotations.*");
                        String text = Files.readString(file);
                        Files.writeString(target.resolve(name), whole ? text : beginning(name, text));
                    }
                }
            }
        }
        return sample;
    }

    private static String beginning(String name, String text) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "conllu" -> first(SENTENCES, text, "\n\n").replaceAll("(Bridge|SplitAnte)=[^|\n]*", "Cut=Yes");
            case "conll" -> first(SENTENCES, text, "\n\n") + "#end document\n";
            case "jsonl", "tsv" -> first(3, text, "\n");
            case "ann" -> early(text);
            case "xml" -> tei(text);
            default -> text.substring(0, NOVEL_CHARACTERS);
        };
    }

    private static String first(int count, String text, String separator) {
        return Stream.of(text.split(separator)).limit(count).collect(Collectors.joining(separator, "", separator));
    }

    /** Leaves out the quotations and mentions that end after the first sentences. */
    private static String early(String rows) {
        return rows.lines()
                .filter(row -> !row.matches("(QUOTE|MENTION)\t.*") || Integer.parseInt(row.split("\t")[4]) < SENTENCES)
                .collect(Collectors.joining("\n"));
    }

    /** The first paragraphs of the body, without their markup. */
    private static String tei(String text) {
        int start = text.indexOf("<p>", text.indexOf("<body"));
        String body = text.substring(start, text.indexOf("</p>", start + NOVEL_CHARACTERS))
                .replaceAll("<(?!/p>)[^>]*>", "")
                .replace("</p>", "</p><p>");
        return "<TEI xmlns=\"http://www.tei-c.org/ns/1.0\"><text><body><p>" + body + "</p></body></text></TEI>";
    }
}
