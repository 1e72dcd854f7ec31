package org.arpent.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.brat.BratReader;
import org.arpent.format.conll2012.Conll2012Reader;
import org.arpent.format.prose.DialogueLayout;
import org.arpent.format.prose.SubtitleCue;
import org.arpent.format.sacr.SacrReader;
import org.arpent.format.webanno.WebAnnoReader;

/** Tells a file's format from its name and its first characters. */
final class FormatDetector {
    private static final Pattern JSON =
            Pattern.compile("\\s*+((\\[\\s*+)?\\{\\s*+(}|\"[^\"]*+(\"\\s*+(:|$)|(?<=\\\\)|$))|\\[\\s*+]\\s*+$)");
    private static final Pattern CONLLU_COMMENT =
            Pattern.compile("#\\s*(newdoc\\s*$|(newdoc id|sent_id|text|global\\.\\w+)\\s*=)");
    private static final Pattern CONLLU_ROW = Pattern.compile("(1|1-\\d+|0\\.1)"
            + "((\\t[^\\t]*+){9}\\s*|( ++\\S++){4} ++(_|\\S+=\\S++) ++(_|\\d++)( ++\\S++){2} ++\\S.*)");
    private static final String BRACKETS = "([-_]|[(\\d][\\d()|]*+(?<=[\\d)]))";
    private static final Pattern LONG_ROW = Pattern.compile("\\S++[ \\t]++\\d++[ \\t]++\\d++[ \\t]++\\S.*");
    private static final Pattern SHORT_ROW = Pattern.compile("\\d++[ \\t]++\\S++[ \\t]++" + BRACKETS + "\\s*");
    private static final Pattern LAST_CELL = Pattern.compile("[ \\t]([-_]|\\(\\d++\\)?|\\d++\\))\\s*$");

    /** XML's declaration, comments and document type, and then the name of the root, less any prefix. */
    private static final Pattern ROOT = Pattern.compile(
            "(?s)(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!(?i:doctype)(?![ \\r\\n]++(?i:html))[^\\[>]*+(?:\\[.*?])?\\s*+>)*+"
                    + "<(?:!(?i:doctype)\\s++|\\w++:)?([\\w.-]++)[\\s>/]");

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.([a-z]++)(\\.gz)?$");

    private FormatDetector() {}

    /** JSON stands for jsonlines too: the two are told apart object by object. */
    static Format of(String name, String head) {
        Matcher extension = EXTENSION.matcher(name);
        return switch (extension.find() ? extension.group(1).toLowerCase(Locale.ROOT) : "") {
            case "md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd" -> Format.MARKDOWN;
            case "html", "htm", "xhtml" -> Format.HTML;
            case "tei" -> Format.TEI;
            case "srt", "sbv" -> Format.SRT;
            case "vtt" -> Format.VTT;
            case "ann" -> Format.BRAT;
            case "sacr" -> Format.SACR;
            // Corpora in columns are sometimes named so too.
            case "csv", "tsv" -> corpusFormat(head) == Format.TEXT ? Format.CSV : corpusFormat(head);
            default -> {
                Format corpus = corpusFormat(head);
                yield corpus != Format.TEXT ? corpus : SacrReader.isIn(head) ? Format.SACR : rawFormat(head);
            }
        };
    }

    private static Format rawFormat(String head) {
        if (head.startsWith("WEBVTT")) {
            return Format.VTT;
        }
        if (SubtitleCue.opens(head)) {
            return Format.SRT;
        }
        return switch (root(head).toLowerCase(Locale.ROOT)) {
            case "html" -> Format.HTML;
            case "tei", "tei.2", "teicorpus" -> Format.TEI;
            default -> Format.valueOf(DialogueLayout.of(head).name());
        };
    }

    /** The name of the element with which a text opens, or the empty string. */
    static String root(String head) {
        Matcher root = ROOT.matcher(head);
        return root.lookingAt() ? root.group(1) : "";
    }

    /** TEXT if this is neither JSON nor in columns. */
    private static Format corpusFormat(String head) {
        if (WebAnnoReader.begins(head)) {
            return Format.WEBANNO;
        }
        if (BratReader.begins(head)) {
            return Format.BRAT;
        }
        if (JSON.matcher(head).lookingAt()) {
            return Format.JSON;
        }
        List<String> lines = head.lines()
                .map(String::stripLeading)
                .filter(line -> !line.isEmpty())
                .limit(200)
                .toList();
        int first = 0;
        for (; first < lines.size() && lines.get(first).startsWith("#"); first++) {
            if (Conll2012Reader.begins(lines.get(first))) {
                return Format.CONLL2012;
            }
            if (CONLLU_COMMENT.matcher(lines.get(first)).lookingAt()) {
                return Format.CONLLU;
            }
        }
        List<String> rows = lines.subList(first, Math.min(first + 3, lines.size()));
        if (rows.isEmpty()) {
            return Format.TEXT;
        }
        if (CONLLU_ROW.matcher(rows.get(0)).matches()) {
            return Format.CONLLU;
        }
        boolean columns = rows.stream().allMatch(LONG_ROW.asMatchPredicate().or(SHORT_ROW.asMatchPredicate()));
        return columns && lines.stream().anyMatch(LAST_CELL.asPredicate()) ? Format.CONLL2012 : Format.TEXT;
    }
}
