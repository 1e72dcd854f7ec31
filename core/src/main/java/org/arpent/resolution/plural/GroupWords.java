package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Hash;
import org.arpent.support.io.Resources;

/** The few words that tell of a group, where UD has no feature for it. A line reads {@code cue: words}. Immutable. */
public final class GroupWords {
    /** What a word tells; {@code cues.txt} explains each. */
    enum GroupCue {
        NONE(0),
        TWO(2),
        THREE(3),
        BOTH(2),
        COUPLE(2),
        TOGETHER(0),
        WITH(0),
        OR(0),
        BODY(0);

        /** The number of members that it implies, or 0. */
        final int count;

        GroupCue(int count) {
            this.count = count;
        }
    }

    private final String source;
    private final FeatureIndex forms = new FeatureIndex();
    private final List<GroupCue> cues = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} on a line that names no cue. */
    GroupWords(String source) {
        this.source = source;
        source.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(this::add);
    }

    /** The list that comes with the library, for a new model. */
    public static GroupWords bundled() {
        return new GroupWords(Resources.text(GroupWords.class, "cues.txt"));
    }

    private void add(String line) {
        String[] words = line.split(":? ", -1);
        GroupCue cue = GroupCue.valueOf(words[0].toUpperCase(Locale.ROOT));
        for (int i = 1; i < words.length; i++) {
            if (forms.add(Hash.of(words[i])) == cues.size()) {
                cues.add(cue);
            }
        }
    }

    GroupCue of(Parse parse, int word) {
        int number = forms.find(parse.form(word));
        return number < 0 ? GroupCue.NONE : cues.get(number);
    }

    String source() {
        return source;
    }
}
