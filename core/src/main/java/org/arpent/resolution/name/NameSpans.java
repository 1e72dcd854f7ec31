package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList;

/** Finds the stretches of words that look like a person's name: capitalised words, with their titles and particles. */
final class NameSpans {
    private final Parse parse;
    private final Lexicon lexicon;
    private final NameWords words;

    private final Map<String, Integer> capitals = new HashMap<>();

    NameSpans(AnalysedText text, NameWords words) {
        this.parse = text.parse();
        this.lexicon = text.lexicon();
        this.words = words;
        for (int word = 0; word < parse.size(); word++) {
            if (parse.isCapitalised(word)) {
                capitals.merge(parse.key(word), opensClause(word) || isShouted(word) ? 0 : 1, Integer::sum);
            }
        }
        for (int word = 0; word < parse.size(); word++) {
            if (!parse.isCapitalised(word)) {
                capitals.computeIfPresent(parse.key(word), (key, count) -> count - 1);
            }
        }
    }

    /** The runs, in order. None is a title alone. */
    List<Span> all() {
        List<Span> runs = new ArrayList<>();
        for (int word = 0; word < parse.size(); ) {
            int end = endOfRun(word);
            if (end > word && !(end == word + 1 && words.isTitle(parse.key(word)))) {
                runs.add(Span.of(afterEpithet(afterOffice(word, end), end), end));
            }
            word = Math.max(end, word + 1);
        }
        return runs;
    }

    private int endOfRun(int start) {
        int at = start;
        while (isTitle(at)) {
            at = afterStop(at);
        }
        int end = at > start && words.isTitle(parse.key(at - 1)) && parse.isCapitalised(at - 1) ? at : start;
        boolean named = false;
        boolean takesParticle = at > start && !words.title(parse.key(at - 1)).relational();
        for (int next = skipLinks(at, takesParticle); isNamePart(next, next > start); next = skipLinks(at, true)) {
            boolean another = named && isTitle(next) && isNamePart(afterStop(next), true);
            if (another || (next > start && parse.paragraph(next) != parse.paragraph(start))) {
                break;
            }
            named = true;
            end = next + 1;
            at = parse.key(next).length() == 1 ? afterStop(next) : end;
            if (parse.sentenceEnd(next) == end && !parse.key(next).endsWith(".")) {
                break;
            }
        }
        return end;
    }

    /** Passes over "de la" or a hyphen, which may join two parts of a name. */
    private int skipLinks(int word, boolean begun) {
        if (begun && parse.key(word).equals("-") && !parse.followsSpace(word) && !parse.followsSpace(word + 1)) {
            return word + 1;
        }
        int at = word;
        while (begun && at < word + 2 && words.isParticle(Lexicon.key(parse.token(at))) && !parse.isCapitalised(at)) {
            at++;
        }
        return at;
    }

    private int afterStop(int word) {
        boolean stop = parse.key(word + 1).equals(".") && !parse.followsSpace(word + 1);
        return stop && parse.key(word).length() <= 3 && !parse.key(word).equals("sir") ? word + 2 : word + 1;
    }

    private boolean isTitle(int word) {
        NameWords.Title title = words.title(parse.key(word));
        return title.exists()
                && (parse.isCapitalised(word)
                        || (title.lower() && parse.key(word).length() > 2));
    }

    private boolean isNamePart(int word, boolean continues) {
        if (!parse.isCapitalised(word) || NameUse.isCode(parse, word)) {
            return false;
        }
        int evidence = capitals(parse.key(word));
        Tag tag = parse.tag(word);
        if (lexicon.words().get(WordList.WordClass.PRONOUN, parse.form(word)).isListed()) {
            return false;
        }
        if (isShouted(word) || (opensClause(word) && !continues)) {
            boolean given = lexicon.listsGivenName(parse.form(word));
            // The words of a heading have capitals too, and the tagger often takes them for names.
            boolean suspect = isShouted(word) && continues && capitals(parse.key(word - 1)) > 2;
            return evidence > 0 || (tag == Tag.PROPN && (given || (evidence == 0 && !suspect)));
        }
        return evidence > 0 || tag == Tag.PROPN || tag == Tag.NOUN || tag == Tag.X;
    }

    /** "Young Thomas" and "Hitherto Hugh" begin with a word that has no capital elsewhere. */
    private int afterEpithet(int start, int end) {
        boolean placed = opensClause(start) && !isShouted(start) && isOrdinaryWord(start);
        boolean common = capitals(parse.key(start)) < (placed ? 1 : -1) && !isTitle(start) && !isGivenName(start);
        boolean named = end > start + 1 && (isTitle(start + 1) || capitals(parse.key(start + 1)) > 2);
        return common && named && parse.tag(start - 1) != Tag.DET ? start + 1 : start;
    }

    /** A word that no list has may be a given name from elsewhere, if the tagger takes it for a name. */
    private boolean isOrdinaryWord(int word) {
        int form = parse.form(word);
        return !lexicon.listsGivenName(form)
                && (parse.tag(word) != Tag.PROPN
                        || capitals(parse.key(word)) < 0
                        || lexicon.senses(form).length > 0
                        || lexicon.clusters().find(form, false) >= 0);
    }

    /** Of "Chief Executive Ada Brandt", the name begins at the given name. */
    private int afterOffice(int start, int end) {
        if (isTitle(start) || isGivenName(start)) {
            return start;
        }
        for (int word = end - 2; word > start; word--) {
            boolean afterNoun = lexicon.senses(parse.form(word - 1)).length > 0 || isShouted(word - 1);
            if (isGivenName(word) && !isGivenName(word - 1) && afterNoun) {
                return word;
            }
        }
        return start;
    }

    private boolean isGivenName(int word) {
        return NameWords.withoutStop(parse.key(word)).length() == 1 || GivenNames.isCommon(lexicon, parse.key(word));
    }

    /** How many more times a word has a capital that its place does not explain than it has none. */
    int capitals(String key) {
        return capitals.getOrDefault(key, 0);
    }

    boolean opensClause(int word) {
        return parse.sentenceStart(word) == word
                || (parse.tag(word - 1) == Tag.PUNCT && !parse.key(word - 1).equals(","));
    }

    boolean isShouted(int word) {
        String text = parse.text(word);
        return text.length() > 1
                && Character.isUpperCase(text.charAt(1))
                && Character.isUpperCase(text.charAt(text.length() - 1));
    }
}
