package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Identities;
import org.arpent.resolution.mention.Identities.Standing;
import org.jspecify.annotations.Nullable;

/** Who bears each name of a text, decided from all its names at once. Immutable. */
public final class Naming {
    /** How often two uses of one name are one entity, for want of a link's own probability. */
    private static final float SAME_NAME = 0.97f;

    private final CandidateMentions mentions;
    private final List<Referent> referents;
    private final List<NamedMentions.Entry> entries;
    private final AmbiguousNames choices;
    private final AbsentNames absentNames;
    private final boolean groupsAll;

    private Naming(CandidateMentions found, NameGrouping grouping) {
        referents = grouping.referents();
        groupsAll = grouping.groupsAll();
        choices = grouping.ambiguous();
        absentNames = grouping.absentNames();
        NamedMentions named = new NamedMentions(found, referents);
        entries = named.entries();
        CandidateMentions mended = named.mentions();
        mentions = groupsAll || !referents.isEmpty() ? mended.with(identify(mended)) : mended;
    }

    /** Groups the names of a text, with those that the user listed. Training and use both begin here. */
    public static Naming of(CandidateMentions found, KnownNames known) {
        return new Naming(found, new NameGrouping(found, known));
    }

    /** An identity for each referent, and then one for each narrator. */
    private Identities identify(CandidateMentions mended) {
        List<Identities.Identity> all =
                referents.stream().map(Referent::identity).collect(Collectors.toCollection(ArrayList::new));
        int[] ofMention =
                entries.stream().mapToInt(NamedMentions.Entry::referent).toArray();
        int[] scenes = Scenes.of(mended.parse(), referents);
        int[] selves = IntStream.range(0, mended.size())
                .filter(mention -> groupsAll
                        && mended.get(mention).isSpeaker()
                        && mended.text()
                                .quotations()
                                .isNarrated(mended.get(mention).head()))
                .toArray();
        int[] narrators = Narrators.of(
                Arrays.stream(selves)
                        .map(mention -> mended.get(mention).span().start())
                        .toArray(),
                referents,
                scenes);
        for (int i = 0; i < selves.length; i++) {
            ofMention[selves[i]] = referents.size() + narrators[i];
            if (ofMention[selves[i]] == all.size()) {
                all.add(new Identities.Identity(Standing.NARRATOR, true, Gender.UNKNOWN, false, Set.of()));
            }
        }
        return new Identities(ofMention, all, scenes);
    }

    /** The detector's mentions, with the names among them mended and {@linkplain CandidateMentions#identities identified}. */
    public CandidateMentions mentions() {
        return mentions;
    }

    public Identities identities() {
        return mentions.identities();
    }

    /** Whether the language lets all names be grouped, and not the listed ones alone. */
    boolean groupsAll() {
        return groupsAll;
    }

    NameWords words() {
        return NameWords.of(mentions.text().language());
    }

    /** The listed names that the text never uses. */
    public AbsentNames absentNames() {
        return absentNames;
    }

    List<Referent> referents() {
        return referents;
    }

    /** The probability that a mention with an identity has the right one. */
    float probability(int mention) {
        NameUse use = entries.get(mention).use();
        return SAME_NAME * (use == null ? 1 : choices.probability(use));
    }

    /** The referent of the name that a mention is, if it is one. */
    @Nullable
    Referent referent(int mention) {
        int index = entries.get(mention).referent();
        return index < 0 ? null : referents.get(index);
    }

    @Nullable
    NameUse use(int mention) {
        return entries.get(mention).use();
    }
}
