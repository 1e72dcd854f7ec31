package org.arpent.analysis.syntax.parse;

import java.util.Arrays;
import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.tag.Tagset;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.document.Word;
import org.arpent.learn.Classifier;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * A transition-based dependency parser with a beam. It also settles the tagger's close calls, as in Bohnet and Nivre
 * (2012).
 */
public record Parser(CategoryTraits categories, ClassLabels relations, Classifier moves, Classifier labels) {
    /** Each word's head, relation and final category. */
    public record ParsedSentence(int[] heads, String[] relations, int[] categories) {}

    /** Whether there were trees to learn from. */
    public boolean isTrained() {
        return relations.size() > 0;
    }

    /** Parses one word or more. */
    public ParsedSentence parse(Token[] tokens, Tagging tagging) {
        Beam beam = new Beam(new Transitions(tokens, tagging, categories, moves, labels));
        for (int step = 1; step < 2 * tokens.length; step++) {
            beam.advance(null);
        }
        ParsedSentence tree =
                new ParsedSentence(new int[tokens.length], new String[tokens.length], new int[tokens.length]);
        Arrays.fill(tree.heads(), Word.ROOT);
        Arrays.fill(tree.relations(), "root");
        ParserState state = beam.best();
        for (ParserState from = state.previous(); from != null; state = from, from = from.previous()) {
            if (ParserState.makesArc(state.move())) {
                int dependent = from.dependent(state.move()).index();
                tree.heads()[dependent] = from.head(state.move()).index();
                tree.relations()[dependent] = relations.name(state.label());
            }
            if (ParserState.advances(state.move())) {
                tree.categories()[from.front().index()] = from.front().category();
            }
        }
        return tree;
    }

    public void write(ByteWriter out) {
        moves.write(out.strings(relations.names()));
        labels.write(out);
    }

    public static Parser read(ByteReader in, Tagset categories) {
        ClassLabels relations = new ClassLabels(in.strings());
        return new Parser(
                new CategoryTraits(categories.tags().names()),
                relations,
                Classifier.read(in, ParserState.MOVES),
                Classifier.read(in, relations.size()));
    }
}
