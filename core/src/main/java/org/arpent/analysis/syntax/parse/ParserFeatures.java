package org.arpent.analysis.syntax.parse;

import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.learn.Conjunctions;

/**
 * The features of the parser's decisions in one sentence, after Zhang and Nivre (2011), with additions for Universal
 * Dependencies, where a preposition or conjunction hangs from the word that it introduces. In the names, s is the top
 * of the stack, n the front of the buffer, w a word and t its category. Each call overwrites the last one's result.
 */
final class ParserFeatures {
    private static final int LEAD_STEP = 3;

    private final Conjunctions f = new Conjunctions();
    private final Token[] tokens;
    private final Tagging tagging;
    private final CategoryTraits categories;

    /** How many punctuation marks and how many verbs come before each position. */
    private final int[] marks;

    private final int[] verbs;

    /** The first verb, conjunction or punctuation mark after each word: what ends the phrase that is being read. */
    private final int[] phraseEnds;

    ParserFeatures(Token[] tokens, Tagging tagging, CategoryTraits categories) {
        this.tokens = tokens;
        this.tagging = tagging;
        this.categories = categories;
        int length = tokens.length;
        marks = new int[length + 1];
        verbs = new int[length + 1];
        phraseEnds = new int[length + 1];
        for (int i = 0; i < length; i++) {
            marks[i + 1] = marks[i] + (categories.isPunctuation(tagging.at(i)) ? 1 : 0);
            verbs[i + 1] = verbs[i] + (categories.isVerb(tagging.at(i)) ? 1 : 0);
        }
        for (int i = length - 1, next = length; i >= 0; i--) {
            phraseEnds[i] = next;
            next = categories.endsPhrase(tagging.at(i)) ? i : next;
        }
    }

    private static int distance(Subtree s, Subtree n) {
        int distance = s.exists() && n.exists() ? n.index() - s.index() : 0;
        return distance < 5 ? distance : distance < 8 ? 5 : distance < 14 ? 6 : 7;
    }

    private static int between(int[] counts, Subtree s, Subtree n) {
        return s.exists() && n.exists() ? Math.min(2, counts[n.index()] - counts[s.index() + 1]) : -1;
    }

    private int pos(int index) {
        return categories.upos(tagging.at(index));
    }

    /** The features of a move that depend only on the two words and their categories. */
    Conjunctions ofPair(Subtree s, Subtree n) {
        int sw = s.word();
        int st = s.category();
        int nw = n.word();
        int nt = n.category();
        int sp = categories.upos(st);
        int np = categories.upos(nt);
        int at = n.exists() ? n.index() : tokens.length;
        Token top = Token.at(tokens, s.index());
        Token front = Token.at(tokens, at);
        int n1w = Token.at(tokens, at + 1).word();
        int n1t = tagging.at(at + 1);
        int n2p = pos(at + 2);
        int d = distance(s, n);
        int phraseEnd = tagging.at(n.exists() ? phraseEnds[at] : -1);
        f.start(1)
                .add(sw, st)
                .add(st)
                .add(nw, nt)
                .add(nt)
                .add(n1w)
                .add(Token.at(tokens, at + 2).word());
        f.add(top.stem(), front.stem())
                .add(sw, st, nt)
                .add(st, nw, nt)
                .add(st, nt)
                .add(sp, np);
        f.add(top.stem(), np).add(sp, front.stem()).add(top.ending(), sp, np).add(sp, front.ending(), np);
        f.add(top.shape(), front.shape(), sp, np).add(top.suffix(1), front.suffix(1), sp, np);
        f.add(top.knownTags(), st, np).add(sp, nt, front.knownTags());
        f.add(nt, n1t).add(nw, n1t).add(nt, n1w).add(nw, n1w).add(nt, n1t, n2p).add(np, pos(at + 1), n2p, pos(at + 3));
        f.add(st, nt, n1t).add(sp, np, n1w).add(sw, np, pos(at + 1)).add(sp, nw, pos(at + 1));
        f.add(sp, np, pos(at + 1), n2p).add(st, np, phraseEnd).add(nw, phraseEnd);
        f.add(sw, d).add(nw, d).add(st, nt, d);
        f.add(sp, pos(s.index() + 1), pos(at - 1), np).add(pos(s.index() - 1), sp, np);
        f.add(sp, Token.at(tokens, s.index() + 1).word(), np)
                .add(Token.at(tokens, s.index() - 1).word(), sp, np);
        f.add(st, nt, between(marks, s, n)).add(st, nt, between(verbs, s, n));
        return f.add(st, nw, n.exists() ? Math.min(2, verbs[tokens.length] - verbs[at + 1]) : -1);
    }

    /** The features of a move that depend on the arcs made so far. */
    Conjunctions ofStructure(ParserState state) {
        Subtree s = state.stack();
        Subtree n = state.front();
        Subtree s1 = s.under();
        Subtree s2 = s1.under();
        Subtree.Dependents sl = s.left();
        Subtree.Dependents sr = s.right();
        Subtree.Dependents nl = n.left();
        int sw = s.word();
        int st = s.category();
        int nw = n.word();
        int nt = n.category();
        int sp = categories.upos(st);
        int np = categories.upos(nt);
        int label = s.label();
        int attached = s.isAttached() ? 1 : 0;
        int edge = Token.at(tokens, n.start() - 1).word();
        f.start(2).add(st, label, nt).add(sw, label).add(sp, label, nw).add(label, s1.label(), s2.label(), np);
        f.add(s1.category(), st, nt, attached).add(s1.word(), label, np).add(s1.word(), sw, attached);
        f.add(s2.category(), s1.category(), sp, np).add(s1.category(), label, nw);
        f.add(st, sl.labelSet(), nt)
                .add(st, sr.labelSet(), np)
                .add(sw, sr.labelSet())
                .add(sw, sl.labelSet());
        f.add(st, nt, nl.labelSet()).add(nw, nl.labelSet()).add(sp, sl.labelSet(), np, nl.labelSet());
        f.add(label, np, nl.labelSet()).add(nt, nl.labelSet(), tagging.at(n.index() + 1));
        f.add(st, sl.category(), nt).add(st, sr.category(), nt).add(st, nt, nl.category());
        f.add(sp, sl.word(), np).add(sp, sr.word(), np).add(st, nl.word(), nt);
        f.add(st, sl.label(), sl.innerLabel()).add(st, sr.label(), sr.innerLabel(), np);
        f.add(nt, nl.label(), nl.innerLabel(), sp).add(nt, nl.category(), nl.innerCategory());
        f.add(Token.at(tokens, s.index()).stem(), n.marker(), np)
                .add(st, n.marker(), nw)
                .add(st, n.marker(), nt, label);
        f.add(s.marker(), sp, n.marker(), np).add(s.marker(), sw, np).add(s.marker(), st, nt, attached);
        f.add(s1.word(), n.marker(), attached).add(sp, n.marker(), np, distance(s, n));
        f.add(sp, edge, np, nl.label()).add(sl.word(), nl.word(), sp, np);
        f.add(s1.category(), s1.left().labelSet(), sp, attached).add(Math.min(3, state.free()), sp, np, attached);
        return f.add(
                Token.at(tokens, s.index()).shape(), Token.at(tokens, n.index()).shape(), nl.label(), label);
    }

    /** The features that choose the relation of the arc that a move makes. */
    Conjunctions ofArc(ParserState state, int move) {
        Subtree head = state.head(move);
        Subtree dependent = state.dependent(move);
        int hw = head.word();
        int ht = head.category();
        int dw = dependent.word();
        int dt = dependent.category();
        int hp = categories.upos(ht);
        int dp = categories.upos(dt);
        int siblings =
                move == ParserState.LEFT ? head.left().labelSet() : head.right().labelSet();
        Token token = tokens[dependent.index()];
        int stem = tokens[head.index()].stem();
        f.start(move).add(ht, dt).add(dw, dt).add(dw, hp).add(hw, dp).add(stem, token.stem());
        f.add(hp, dp, distance(state.stack(), state.front()))
                .add(hp, dp, siblings)
                .add(dw, siblings);
        f.add(hp, dt, dependent.left().labelSet(), dependent.right().labelSet());
        f.add(hp, dp, dependent.marker())
                .add(stem, dp, dependent.marker())
                .add(hp, dp, dependent.left().word());
        f.add(hp, dp, tokens[head.index()].shape(), token.shape()).add(token.ending(), dp);
        f.add(hp, dt, tagging.at(dependent.index() + 1))
                .add(dp, hp, Token.at(tokens, dependent.index() + 1).word());
        return f.add(ht, dp, head.label(), head.left().labelSet());
    }

    /** Differs whenever {@link #ofArc} would, bar an accident of hashing. */
    static long arcKey(ParserState state, int move) {
        return (key(state.stack()) * 0x9e3779b97f4a7c15L + key(state.front())) * 0xd6e8feb86659fd93L + move;
    }

    private static long key(Subtree tree) {
        long key = ((tree.index() * 8191L + tree.category()) * 8191 + tree.label()) * 0xbf58476d1ce4e5b9L;
        key = (key + tree.left().labels()) * 0x94d049bb133111ebL + tree.right().labels();
        return (key * 0xff51afd7ed558ccdL + tree.marker()) * 0xc4ceb9fe1a85ec53L
                + tree.left().word();
    }

    /** The features of preferring the tagger's second choice for a word. */
    Conjunctions ofRunnerUp(int index) {
        int best = tagging.best()[index];
        int second = tagging.second()[index];
        int lead = tagging.lead()[index];
        f.start(4).add(0).add(best, second).add(best).add(second).add(tokens[index].knownTags(), best, second);
        // One feature for each step of the lead, so that its cost can grow smoothly.
        for (int step = 0; step < lead; step += LEAD_STEP) {
            f.add(0);
        }
        return f;
    }
}
