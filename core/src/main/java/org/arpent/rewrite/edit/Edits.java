package org.arpent.rewrite.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.arpent.Resolution;
import org.arpent.analysis.tree.Parse;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.name.Name;

/** Chooses which of a document's possible edits to make. They come in text order, and none overlaps another. For one thread. */
public final class Edits {
    private final Analysis analysis;
    private final Editor editor;

    /** The mentions that have a name, and the edits of each "I" and "you", by the offset at which they begin. */
    private final NavigableMap<Integer, List<Reference>> references = new TreeMap<>();

    private final NavigableMap<Integer, List<Replacement>> spoken = new TreeMap<>();

    /** A name in a paragraph, or in a speaker's part of one. */
    private record Use(int paragraph, String speaker, int name) {}

    /**
     * Throws {@link IllegalArgumentException} for a language that cannot be rewritten.
     *
     * @param threshold the lowest probability of a name that is put in
     * @param speakers whether "I" and "you" are replaced too
     */
    public Edits(Resolution resolution, double threshold, boolean speakers) {
        analysis = resolution.analysis();
        editor = new Editor(resolution, threshold, speakers);
        for (int mention = 0; mention < analysis.mentions().size(); mention++) {
            int start = analysis.start(mention);
            editor.reference(mention)
                    .ifPresent(reference -> references
                            .computeIfAbsent(start, any -> new ArrayList<>(1))
                            .add(reference));
        }
        editor.speakerEdits().forEach(edits -> spoken.put(edits.get(0).start(), edits));
    }

    /**
     * Names every pronoun: in full the first time in each paragraph, and short after that.
     *
     * @param nominals whether to name descriptions too, and short names in a paragraph that lacks the full one
     */
    public List<Replacement> everywhere(boolean nominals) {
        EditList edits = withSpeakers(0, analysis.document().text().length());
        Parse parse = analysis.text().parse();
        Set<Use> inserted = new HashSet<>();
        Set<Use> written = new HashSet<>();
        for (Reference reference : between(0, Integer.MAX_VALUE)) {
            Use use = new Use(
                    parse.paragraph(reference.head()),
                    parse.speaker(reference.head()),
                    reference.name().id());
            boolean named = analysis.names().words(reference.index()).isPresent();
            boolean wanted = reference.isPronoun()
                    || (nominals && !(named && (written.contains(use) || inserted.contains(use))));
            if (wanted && add(reference, inserted.contains(use), edits)) {
                inserted.add(use);
            } else if (named && isInFull(reference)) {
                written.add(use);
            }
        }
        return edits.edits();
    }

    /**
     * Names each entity once in a stretch of the text. Where its first mention cannot be edited, the next one is tried.
     *
     * @param thirdPersons false for the edits of "I" and "you" alone
     */
    public List<Replacement> oncePerEntity(int start, int end, boolean thirdPersons) {
        EditList edits = withSpeakers(start, end);
        Set<Integer> named = new HashSet<>();
        Set<Integer> described = new HashSet<>();
        for (Reference reference : thirdPersons ? between(start, end) : List.<Reference>of()) {
            boolean proper = reference.phrase().proper();
            if (named.contains(reference.entity()) || (!proper && described.contains(reference.entity()))) {
                continue;
            }
            boolean isName = analysis.names().words(reference.index()).isPresent();
            if (add(reference, false, edits) || isName || (!proper && !reference.isPronoun())) {
                (proper ? named : described).add(reference.entity());
            }
        }
        return edits.edits();
    }

    private boolean isInFull(Reference reference) {
        Name name = reference.name();
        return analysis.names().words(reference.index()).orElseThrow().size()
                >= name.text().split(" ").length;
    }

    private EditList withSpeakers(int start, int end) {
        EditList edits = new EditList(start, end);
        spoken.subMap(start, end).values().forEach(edits::add);
        return edits;
    }

    private List<Reference> between(int start, int end) {
        return references.subMap(start, end).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private boolean add(Reference reference, boolean brief, EditList edits) {
        return editor.edit(reference, brief)
                .filter(edit -> edits.add(List.of(edit)))
                .isPresent();
    }
}
