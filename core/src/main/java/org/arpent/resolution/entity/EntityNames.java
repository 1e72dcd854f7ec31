package org.arpent.resolution.entity;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.mention.CandidateMention;

/** Chooses the words by which an entity of a document is known. */
public record EntityNames(Document document, Prose prose, AnalysedText text) {
    private static final int LONGEST_NAME = 8;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /**
     * The speaker's name, if the entity is one of a dialogue's speakers. Else its usual name, unless that is empty. Else the fullest name, else the first noun
     * phrase, else the first pronoun; without what merely trails it.
     */
    public String of(List<CandidateMention> phrases, String usual) {
        CandidateMention best = phrases.get(0);
        for (CandidateMention phrase : phrases) {
            best = namePriority(phrase) > namePriority(best) ? phrase : best;
        }
        String name = usual.isEmpty() ? wordsOf(best) : usual;
        boolean proper = best.kind() == CandidateMention.Kind.NAME;
        // The text may have the name in a fuller form than the label: "Ben Cole" for "Ben".
        return speaker(phrases)
                .filter(speaker -> !(proper && List.of(name.split(" ")).contains(speaker)))
                .orElse(name);
    }

    /** Who most often calls the entity "I", outside quotations. */
    private Optional<String> speaker(List<CandidateMention> phrases) {
        Map<String, Integer> votes = new LinkedHashMap<>();
        for (CandidateMention phrase : phrases) {
            String speaker = text.parse().speaker(phrase.head());
            if (phrase.isSpeaker()
                    && !speaker.isBlank()
                    && !text.voice(phrase.head()).quoted()) {
                votes.merge(speaker, 1, Integer::sum);
            }
        }
        if (votes.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    private String wordsOf(CandidateMention best) {
        Parse parse = text.parse();
        Span span = best.span();
        boolean whole = best.subtype() == CandidateMention.Subtype.COORDINATION
                || best.subtype() == CandidateMention.Subtype.CLAUSE
                || (span.size() <= LONGEST_NAME && isUnbroken(best));
        int end = whole ? span.end() : best.wording().coreEnd();
        while (end > best.wording().coreEnd() && (parse.tag(end - 1) == Tag.PART || parse.tag(end - 1) == Tag.PUNCT)) {
            end--;
        }
        StringJoiner words = new StringJoiner(" ");
        for (Span part : span.parts()) {
            if (part.start() < end) {
                words.add(withSingleSpaces(textOf(Span.of(part.start(), Math.min(part.end(), end)))));
            }
        }
        return words.toString();
    }

    private static String withSingleSpaces(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.startsWith("  ", i)) {
                return SPACES.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    private static int namePriority(CandidateMention phrase) {
        return switch (phrase.kind()) {
            case NAME -> 3 + Math.min(2, phrase.wording().names().length);
            case NOMINAL -> phrase.subtype() == CandidateMention.Subtype.CLAUSE ? 1 : 2;
            case PRONOUN -> 0;
        };
    }

    private boolean isUnbroken(CandidateMention phrase) {
        for (int word = phrase.wording().coreEnd(); word < phrase.span().end(); word++) {
            if (text.parse().tag(word) == Tag.PUNCT) {
                return false;
            }
        }
        return true;
    }

    /** The article within a contraction is written out: "le musée" for "du musée". */
    private String textOf(Span part) {
        if (part.size() > 1 && text.parse().continuesToken(part.start())) {
            return text.parse().text(part.start()) + " " + textOf(Span.of(part.start() + 1, part.end()));
        }
        int start = document.words().get(part.start()).start();
        return prose.plain(
                start, Math.max(start, document.words().get(part.end() - 1).end()));
    }
}
