package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.format.prose.SpeakerNames.Likeness;

/**
 * Finds the labels that say who speaks, in transcripts, subtitles and plays alike. Any line of a {@link LabelForm} is a
 * candidate, and the rest of the text decides: which form is the usual one, which names recur, and whether labels open
 * nearly every line. So "Horatio." is a label only in a play, and "carla:" only among other labels.
 */
final class SpeakerLabels {
    /** A weak form must open this share of the paragraphs, and labels are dense where they open that share. */
    private static final double USUAL = 0.35;

    private static final double DENSE = 0.66;
    private static final int MOST_LINES_TOLD = 5;

    private final String source;
    private final List<Line> lines;
    private final Markup markup;
    private final Map<Integer, Label> labels = new HashMap<>();
    private final Map<String, String> names;
    private final List<Label> doubtful = new ArrayList<>();

    /** The index of the first line that names an act or a scene, or the number of lines. */
    private final int firstScene;

    private final LabelForm usual;

    /** How many candidates of the usual form, or of a form that is not weak, have each key. */
    private final Map<String, Long> counts;

    /** Where those candidates begin, and their habits. Of a weak form, only names that recur count here. */
    private final int firstLikely;

    private final boolean dense;
    private final boolean openParagraphs;
    private final boolean capitals;
    private final boolean handles;
    private final boolean punctuated;
    private final boolean speechInLowerCase;

    /** The lines are those that may be spoken, without the tags that open them. */
    SpeakerLabels(String source, List<Line> lines, Markup markup) {
        this.source = source;
        this.lines = lines;
        this.markup = markup;
        firstScene = IntStream.range(0, lines.size())
                .filter(i -> StageDirections.isHeading(lines.get(i).in(source)))
                .findFirst()
                .orElse(lines.size());
        List<Label> candidates = withoutCast(IntStream.range(0, lines.size())
                .mapToObj(i -> Label.opening(source, lines.get(i), i, markup))
                .filter(Objects::nonNull)
                .toList());
        usual = usualForm(candidates);
        List<Label> ofUsualForm = candidates.stream()
                .filter(label -> usual.isWeak()
                        ? label.form().goesWith(usual)
                        : !label.form().isWeak())
                .toList();
        counts = counts(ofUsualForm);
        List<Label> likely = ofUsualForm.stream()
                .filter(label -> !usual.isWeak() || recurs(label) || isOnStage(label))
                .toList();
        firstLikely = likely.isEmpty() ? 0 : likely.get(0).line();
        long opening = likely.stream().filter(this::opens).count();
        dense = likely.size() > 1 && (likely.size() >= DENSE * lines.size() || opening >= DENSE * paragraphs());
        openParagraphs = opening >= 0.75 * likely.size();
        capitals = mostly(likely, label -> SpeakerNames.isCapitals(label.written()));
        handles = mostly(likely, label -> label.likeness() == Likeness.HANDLE);
        punctuated = mostly(likely, label -> lines.get(label.line()).endsSentence(source));
        speechInLowerCase = likely.size() > 1 && mostly(likely, this::precedesLowerCase);
        for (Label candidate : candidates) {
            if (candidate.form().isWeak() ? acceptsWeak(candidate) : acceptsStrong(candidate)) {
                labels.put(candidate.line(), candidate);
            }
        }
        names = SpeakerNames.of(all().stream().map(Label::written).toList());
    }

    /** The label that begins the line with this index. */
    Optional<Label> at(int line) {
        return Optional.ofNullable(labels.get(line));
    }

    /** In the order of the text. */
    List<Label> all() {
        return labels.values().stream()
                .sorted(Comparator.comparingInt(Label::line))
                .toList();
    }

    String speaker(Label label) {
        return names.getOrDefault(label.written(), label.written());
    }

    /** Whether a label fills its line. */
    boolean isBare(Label label) {
        return label.end() == lines.get(label.line()).end();
    }

    /** A sentence for the doubtful lines that were taken for labels, and one for those that were not. */
    List<String> warnings() {
        return Stream.of(true, false).flatMap(taken -> warning(taken).stream()).toList();
    }

    private Optional<String> warning(boolean taken) {
        List<Label> found = doubtful.stream()
                .filter(label -> labels.containsKey(label.line()) == taken)
                .toList();
        String listed = found.stream()
                .limit(MOST_LINES_TOLD)
                .map(label -> "'" + label.written() + "' on line "
                        + source.substring(0, label.end())
                                .replace("\r\r\n", "\n")
                                .lines()
                                .count())
                .collect(Collectors.joining(", "));
        String more = found.size() > MOST_LINES_TOLD ? " and " + (found.size() - MOST_LINES_TOLD) + " more" : "";
        String verdict = taken
                ? "read as a speaker's name, though it occurs only once: "
                : "read as words of the speaker before, though it may be a speaker's name: ";
        return found.isEmpty() || labels.isEmpty() ? Optional.empty() : Optional.of(verdict + listed + more);
    }

    /** Leaves out a list of characters, whose lines look like labels with directions: "IDA, a pilot.⏎TOM, her brother." */
    private List<Label> withoutCast(List<Label> candidates) {
        Set<Integer> described = candidates.stream()
                .filter(label -> label.form().isWeak()
                        && isBare(label)
                        && lines.get(label.line()).in(source).contains(","))
                .map(Label::line)
                .collect(Collectors.toSet());
        return candidates.stream()
                .filter(label -> label.line() > firstScene
                        || !described.contains(label.line())
                        || !(described.contains(label.line() - 1) || described.contains(label.line() + 1)))
                .toList();
    }

    /** Whether a name is in capitals, below the heading of a scene. That vouches for it as recurring would. */
    private boolean isOnStage(Label label) {
        return label.line() > firstScene && SpeakerNames.isCapitals(label.written());
    }

    /** The form with most labels. A weak one counts only for names that recur, and needs two speakers and many turns. */
    private LabelForm usualForm(List<Label> candidates) {
        LabelForm best = LabelForm.COLON;
        long most = 0;
        for (LabelForm form : LabelForm.values()) {
            List<Label> own = candidates.stream()
                    .filter(label -> label.form().goesWith(form) && (!form.isWeak() || hasSpeech(label)))
                    .toList();
            Map<String, Long> keys = counts(own);
            long count = own.stream()
                    .filter(label -> label.form() == form)
                    .filter(label -> !form.isWeak() || keys.getOrDefault(label.key(), 0L) > 1 || isOnStage(label))
                    .count();
            boolean frequent = keys.size() > 1 && (!markup.isSubtitles() || own.size() >= USUAL * paragraphs());
            if (count > most && (!form.isWeak() || frequent)) {
                best = form;
                most = count;
            }
        }
        return best;
    }

    private boolean acceptsWeak(Label label) {
        if (!label.form().goesWith(usual) || (openParagraphs && !opens(label) && !followsHeading(label))) {
            return false;
        }
        boolean sameCase = SpeakerNames.isCapitals(label.written()) == capitals;
        if (recurs(label)) {
            return (sameCase || !capitals) && (opens(label) || capitals || !followsBareLabel(label));
        }
        return acceptsSingleWeak(label, sameCase);
    }

    /** Judges a name that occurs once in a weak form. */
    private boolean acceptsSingleWeak(Label label, boolean sameCase) {
        // "Farewell. I must go." has the form of a label, if labels are not in capitals.
        boolean distinct = capitals || label.form() != LabelForm.STOP || isBare(label);
        // So has a title, or the heading of a list of characters.
        boolean inPlay = label.line() >= firstLikely
                || label.timed()
                || (hasSpeech(label)
                        && StageDirections.isSpeech(lines.get(label.line() + (isBare(label) ? 1 : 0))
                                .in(source)));
        boolean possible = sameCase && inPlay && hasSpeech(label) && !followsBareLabel(label);
        if (possible && !distinct && openParagraphs) {
            doubtful.add(label);
        }
        return possible && distinct;
    }

    private boolean acceptsStrong(Label label) {
        if (usual.isWeak()) {
            return counts.containsKey(label.key()) && opens(label) && !followsBareLabel(label);
        }
        if (label.likeness() == Likeness.NAME && recurs(label)) {
            return true;
        }
        if (isInSentence(label) || (followsBareLabel(label) && !(recurs(label) && opens(label)))) {
            return false;
        }
        boolean custom = label.likeness() == Likeness.HANDLE && handles && !markup.isSubtitles();
        return label.timed() || custom || (recurs(label) && dense) || acceptsSingle(label);
    }

    /** Whether a candidate seems to be the words of a wrapped line, or an appointment: "Lunch 12:30 suits me". */
    private boolean isInSentence(Label label) {
        if (label.form() == LabelForm.STAMP && precedesLowerCase(label) && !(usual == LabelForm.STAMP && dense)) {
            return true;
        }
        // A chat may leave its sentences unfinished.
        return (openParagraphs || (punctuated && label.likeness() != Likeness.NAME))
                && !opens(label)
                && !lines.get(label.line() - 1).endsSentence(source);
    }

    /** Judges a label that nothing else in the text vouches for, and notes it if it is doubtful. */
    private boolean acceptsSingle(Label label) {
        boolean name = label.likeness() == Likeness.NAME;
        // As in "Problem: the boiler".
        boolean leadIn = !label.key().contains(" ")
                && !SpeakerNames.isCapitals(label.written())
                && precedesLowerCase(label)
                && !speechInLowerCase;
        if (!name || leadIn) {
            doubtful.add(label);
        }
        return !leadIn && (name || dense);
    }

    private boolean recurs(Label label) {
        return counts.getOrDefault(label.key(), 0L) > 1;
    }

    private boolean opens(Label label) {
        return label.line() == 0 || lines.get(label.line()).opens();
    }

    private boolean followsBareLabel(Label label) {
        return at(label.line() - 1).filter(this::isBare).isPresent();
    }

    private boolean followsHeading(Label label) {
        return StageDirections.isHeading(lines.get(label.line() - 1).in(source));
    }

    /** Whether words follow a label, on its line or the next. In subtitles they must be in the same cue. */
    private boolean hasSpeech(Label label) {
        int next = label.line() + 1;
        if (!isBare(label) || next == lines.size()) {
            return !isBare(label);
        }
        return markup.isSubtitles()
                ? !lines.get(next).opens()
                : !StageDirections.isHeading(lines.get(next).in(source));
    }

    private boolean precedesLowerCase(Label label) {
        return !isBare(label) && Character.isLowerCase(source.charAt(label.end()));
    }

    private long paragraphs() {
        return lines.stream().filter(Line::opens).count();
    }

    private static Map<String, Long> counts(List<Label> labels) {
        return labels.stream().collect(Collectors.groupingBy(Label::key, Collectors.counting()));
    }

    private static boolean mostly(List<Label> labels, Predicate<Label> habit) {
        return 2 * labels.stream().filter(habit).count() > labels.size();
    }
}
