package org.arpent.syntax;

import java.util.Arrays;
import org.arpent.binary.ByteReader;
import org.arpent.binary.ByteWriter;
import org.arpent.document.Word;
import org.arpent.learn.Classifier;

/**
 * A transition-based dependency parser with a beam. It also settles the tagger's close calls, as in Bohnet and Nivre
 * (2012).
 */
record Parser(Categories categories, Inventory relations, Classifier moves, Classifier labels) {
    /** Each word's head, relation and final category. */
    record Tree(int[] heads, String[] relations, int[] categories) {}

    /** Whether there were trees to learn from. */
    boolean isTrained() {
        return relations.size() > 0;
    }

    /** Parses one word or more. */
    Tree parse(Token[] tokens, Tagging tagging) {
        Beam beam = new Beam(new Transitions(tokens, tagging, categories, moves, labels));
        for (int step = 1; step < 2 * tokens.length; step++) {
            beam.advance(null);
        }
        Tree tree = new Tree(new int[tokens.length], new String[tokens.length], new int[tokens.length]);
        Arrays.fill(tree.heads(), Word.ROOT);
        Arrays.fill(tree.relations(), "root");
        State state = beam.best();
        for (State from = state.previous(); from != null; state = from, from = from.previous()) {
            if (State.makesArc(state.move())) {
                int dependent = from.dependent(state.move()).index();
                tree.heads()[dependent] = from.head(state.move()).index();
                tree.relations()[dependent] = relations.name(state.label());
            }
            if (State.advances(state.move())) {
                tree.categories()[from.front().index()] = from.front().category();
            }
        }
        return tree;
    }

    void write(ByteWriter out) {
        moves.write(out.strings(relations.names()));
        labels.write(out);
    }

    static Parser read(ByteReader in, Tagset categories) {
        Inventory relations = new Inventory(in.strings());
        return new Parser(
                new Categories(categories.tags().names()),
                relations,
                Classifier.read(in, State.MOVES),
                Classifier.read(in, relations.size()));
    }
}
