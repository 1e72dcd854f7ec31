package org.arpent.cast;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.Resolution;
import org.arpent.document.Chapter;
import org.arpent.document.KnownEntity;
import org.arpent.format.prose.Prose;

/**
 * The characters of a document: its named people, and its narrator. Immutable.
 *
 * <pre>{@code
 * Cast cast = Cast.of(resolver.resolve(novel));
 * cast.characters().forEach(who -> System.out.println(who.name() + " " + who.mentions().size()));
 * }</pre>
 */
public final class Cast {
    /**
     * Two characters who appear or speak together.
     *
     * @param source the {@linkplain CastMember#id id} of the one who comes first in the cast
     * @param target the id of the other
     * @param paragraphs the paragraphs in which each is mentioned or speaks. A long paragraph counts as one for every
     *     ten sentences
     * @param exchanges how often one of them speaks right after the other
     */
    public record Tie(int source, int target, int paragraphs, int exchanges) {}

    private final List<CastMember> characters;
    private final List<Tie> ties;
    private final List<Chapter> chapters;
    private final List<Speech> quotations;

    private Cast(List<CastMember> characters, List<Tie> ties, List<Chapter> chapters, List<Speech> quotations) {
        this.characters = characters;
        this.ties = ties;
        this.chapters = chapters;
        this.quotations = quotations;
    }

    /**
     * Finds the characters in a result. An entity is one if the text treats its name as a person's, or if it has a name,
     * speaks and is no place. So is the narrator.
     * Entities of the same name are one character. A known entity needs no proper name, so "the creature" can be one.
     *
     * @param resolution a resolved document
     * @return its cast
     */
    public static Cast of(Resolution resolution) {
        Prose prose = Prose.of(resolution.document());
        Lines lines = new Lines(resolution.document().text());
        List<CastMember> characters = new Casting(resolution, lines).characters();
        List<Chapter> chapters = prose.chapters();
        return new Cast(
                characters,
                Ties.among(characters, resolution),
                chapters,
                new Speeches(prose, lines, chapters, characters).of(resolution));
    }

    /**
     * The same as {@link #of(Resolution)}, since a result's keys show which of its entities are known.
     *
     * @param resolution a resolved document
     * @param known the entities that the resolver was given
     * @return its cast
     */
    public static Cast of(Resolution resolution, List<KnownEntity> known) {
        return of(resolution);
    }

    /**
     * Leaves out the minor characters.
     *
     * @param mentions the fewest mentions that a character may have
     * @return a cast of the others, with the ties among them. All the quotations stay
     */
    public Cast withMinMentions(int mentions) {
        List<CastMember> kept = characters.stream()
                .filter(who -> who.mentions().size() >= mentions)
                .toList();
        Set<Integer> ids = kept.stream().map(CastMember::id).collect(Collectors.toSet());
        return new Cast(
                kept,
                ties.stream()
                        .filter(tie -> ids.contains(tie.source()) && ids.contains(tie.target()))
                        .toList(),
                chapters,
                quotations.stream()
                        .map(said -> ids.contains(said.character().orElse(0)) ? said : said.outsideCast())
                        .toList());
    }

    /** {@return the characters, the most mentioned first} */
    public List<CastMember> characters() {
        return characters;
    }

    /** {@return the character who says "I" outside quotations, if the text is told in the first person} */
    public Optional<CastMember> narrator() {
        return characters.stream().filter(CastMember::narrates).findFirst();
    }

    /** {@return each pair of characters who appear or speak together, those who share the most paragraphs first} */
    public List<Tie> ties() {
        return ties;
    }

    /** {@return the book's chapters or the play's acts, in order; none if the text has no headings that recur} */
    public List<Chapter> chapters() {
        return chapters;
    }

    /** {@return all that is said, in the order of the text, whether or not a character says it} */
    public List<Speech> quotations() {
        return quotations;
    }
}
