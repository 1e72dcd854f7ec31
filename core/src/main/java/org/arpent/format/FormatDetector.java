package org.arpent.format;

import java.util.List;
import java.util.regex.Pattern;
import org.arpent.format.conll2012.Conll2012Reader;

/** Tells a file's format from its first characters. */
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

    private FormatDetector() {}

    /** JSON stands for jsonlines too: the two are told apart object by object. */
    static Format of(String head) {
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
