package org.arpent.cast;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.arpent.cast.CastMember.Identity;
import org.arpent.cast.CastMember.Spoken;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.language.Language;
import org.arpent.resolution.mention.EntityType;

/** Decides which entities of a result are characters, and gathers what is known of each. */
final class Casting {
    /** A text has a narrator if one entity says "I" outside quotations at least once in this many words. */
    private static final int WORDS_PER_NARRATING_I = 500;

    /** The fewest words of a book, and the fewest uses of a name that recurs. */
    private static final int BOOK = 5000;

    private static final int RECURRING = 4;

    private final Resolution resolution;
    private final List<Word> words;
    private final Entrances entrances;

    /** What a table of entities calls the narrator, if the language has a word for it there. */
    private final String self;

    private final Map<Integer, List<Spoken>> quotationsOf = new HashMap<>();

    /** By the speaker's name in lower case, since plays set it in capitals. */
    private final Map<String, List<Spoken>> turnsOf = new HashMap<>();

    /** The characters of the text that lie in a quotation or in a named speaker's turn. */
    private final BitSet spoken = new BitSet();

    Casting(Resolution resolution, Lines lines) {
        this.resolution = resolution;
        this.words = resolution.document().words();
        this.entrances = new Entrances(resolution.document(), lines);
        this.self = Language.of(resolution.language()).words("names").words("self").stream()
                .findFirst()
                .orElse("");
        for (Quotation quotation : resolution.quotations()) {
            spoken.set(quotation.start(), quotation.end());
            quotation.speaker().ifPresent(id -> add(quotationsOf, id, quotation.start(), quotation.end()));
        }
        for (Turn turn : resolution.document().dialogue()) {
            if (!turn.speaker().isBlank()) {
                spoken.set(turn.start(), turn.end());
                add(turnsOf, lower(turn.speaker()), turn.start(), turn.end());
            }
        }
    }

    /** The most mentioned first. */
    List<CastMember> characters() {
        int narrator = narrator();
        // A table of entities could not tell two characters of one name apart.
        Map<String, List<Entity>> byName = new LinkedHashMap<>();
        for (Entity entity : resolution.entities()) {
            if (entity.id() == narrator || isCharacter(entity)) {
                boolean nameless = !self.isEmpty() && !isCharacter(entity);
                byName.computeIfAbsent(nameless ? self : oneLine(entity.name()), name -> new ArrayList<>())
                        .add(entity);
            }
        }
        return byName.entrySet().stream()
                .map(named -> character(named.getKey(), named.getValue(), narrator))
                .sorted(Comparator.comparingInt(
                                (CastMember who) -> -who.mentions().size())
                        .thenComparingInt(who -> who.first().start()))
                .toList();
    }

    private boolean isCharacter(Entity entity) {
        if (turnsOf.containsKey(lower(entity.name()))) {
            return true;
        }
        EntityType type = EntityType.ofLabel(entity.type());
        boolean speaks = quotationsOf.containsKey(entity.id());
        return (type == EntityType.PERSON || (speaks && type != EntityType.PLACE))
                && (!entity.key().isEmpty()
                        || (entity.members().isEmpty() && isNamed(entity) && isAttested(entity, speaks)));
    }

    /**
     * Whether the text treats the name's bearer as a person. "The Queen" must speak. A word that is only ever cried out,
     * such as "Hullo", looks like someone who is addressed, but is no he or she. A book has so many stray words with a
     * capital that a name of one word must also have it within a sentence, and recur in the narration or be a he or she.
     */
    private boolean isAttested(Entity entity, boolean speaks) {
        List<Mention> names = entity.mentions().stream()
                .filter(mention -> mention.kind() == Mention.Kind.NAME)
                .toList();
        String[] parts = lower(entity.name()).split("[ '’]");
        boolean described = entity.aliases().isEmpty()
                && names.stream()
                        .map(name -> words.get(name.span().start()))
                        .anyMatch(first -> first.upos().equals("DET")
                                && lower(first.form()).startsWith(parts[0]));
        if (described) {
            return speaks;
        }
        long narrated = names.stream().filter(name -> !spoken.get(name.start())).count();
        boolean personal = speaks || !entity.gender().isEmpty();
        if (words.size() < BOOK || entity.name().contains(" ")) {
            return personal || narrated > 0;
        }
        return (personal || narrated >= RECURRING) && names.stream().anyMatch(this::isWithinSentence);
    }

    private boolean isWithinSentence(Mention name) {
        return name.head() > 0 && words.get(name.head() - 1).form().matches(",|.*\\p{L}");
    }

    /** A word that is tagged as a name is not enough: "an Englishman", "the Belgians" and "Ada's sister" have one. */
    private boolean isNamed(Entity entity) {
        if (!entity.aliases().isEmpty()) {
            return true;
        }
        String name = oneLine(entity.name());
        String last = name.substring(name.lastIndexOf(' ') + 1);
        boolean lowerCase = last.equals(lower(last)) && last.codePoints().anyMatch(Character::isLowerCase);
        return !lowerCase && entity.mentions().stream().anyMatch(mention -> isName(mention, name));
    }

    /** Whether a mention gives this name, or a part of it, to a single someone. */
    private boolean isName(Mention mention, String name) {
        Word head = words.get(mention.head());
        return mention.kind() == Mention.Kind.NAME
                && lower(name).contains(lower(head.form()))
                && !head.feature("Number").equals("Plur")
                && !words.get(mention.span().start()).feature("Definite").equals("Ind");
    }

    /** The id of the entity that most often says "I" outside speech, or 0 if none does so often enough. */
    private int narrator() {
        int narrator = 0;
        long most = Math.max(1, words.size() / WORDS_PER_NARRATING_I);
        for (Entity entity : resolution.entities()) {
            long count = entity.mentions().stream().filter(this::isNarrating).count();
            if (count > most) {
                narrator = entity.id();
                most = count;
            }
        }
        return narrator;
    }

    private boolean isNarrating(Mention mention) {
        if (mention.kind() != Mention.Kind.PRONOUN || spoken.get(mention.start())) {
            return false;
        }
        Word head = words.get(mention.head());
        return head.feature("Person").equals("1") && head.feature("Number").equals("Sing");
    }

    /** Tells a subject or a possessive from the numeral of "Chapter I". */
    private boolean isSubjectOrOwner(Mention mention) {
        String relation = words.get(mention.head()).deprel();
        return relation.startsWith("nsubj") || relation.endsWith("poss") || relation.equals("det");
    }

    private CastMember character(String name, List<Entity> namesakes, int narrator) {
        List<Entity> entities = namesakes.stream()
                .sorted(Comparator.comparingInt(entity -> -entity.mentions().size()))
                .toList();
        boolean narrates = entities.stream().anyMatch(entity -> entity.id() == narrator);
        Stream<String> others = entities.stream().flatMap(entity -> entity.aliases().stream());
        List<String> aliases = Stream.concat(others, narrates && !self.isEmpty() ? Stream.of(self) : Stream.empty())
                .map(Casting::oneLine)
                .filter(alias -> !alias.equals(name))
                .distinct()
                .toList();
        List<Mention> mentions = entities.stream()
                .flatMap(entity -> entity.mentions().stream())
                .sorted(Comparator.comparingInt(Mention::start))
                .toList();
        List<Spoken> speeches = new ArrayList<>(turnsOf.getOrDefault(lower(name), List.of()));
        entities.forEach(entity -> speeches.addAll(quotationsOf.getOrDefault(entity.id(), List.of())));
        Mention first = mentions.stream()
                .filter(mention -> narrates
                        ? isNarrating(mention) && isSubjectOrOwner(mention)
                        : mention.kind() == Mention.Kind.NAME)
                .findFirst()
                .orElse(mentions.get(0));
        return new CastMember(
                new Identity(
                        entities.get(0).id(),
                        name,
                        aliases,
                        firstGiven(entities, Entity::type),
                        firstGiven(entities, Entity::gender)),
                mentions,
                speeches,
                entrances.at(first),
                narrates,
                resolution.document().text().length());
    }

    private static String firstGiven(List<Entity> entities, Function<Entity, String> field) {
        return entities.stream()
                .map(field)
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static <K> void add(Map<K, List<Spoken>> speeches, K speaker, int start, int end) {
        speeches.computeIfAbsent(speaker, any -> new ArrayList<>()).add(new Spoken(start, end));
    }

    static String oneLine(String name) {
        return name.replaceAll("(?U)\\s+", " ").strip();
    }

    private static String lower(String name) {
        return oneLine(name).toLowerCase(Locale.ROOT);
    }
}
