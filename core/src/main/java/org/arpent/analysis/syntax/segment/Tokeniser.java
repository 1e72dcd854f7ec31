package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.learn.Conjunctions;

/** Decides, wherever two {@link Atoms} touch, whether a token ends there. A space always ends one. */
record Tokeniser(BoundaryClassifier classifier, TagDictionary dictionary) {
    /** What features see where there is a space. */
    private static final Token SPACE = Token.NONE;

    /** One training example for each place where two atoms touch, labelled from the gold tokens. */
    static List<BoundaryClassifier.Example> examples(String text, List<CharRange> tokens, TagDictionary dictionary) {
        Set<Integer> starts = tokens.stream().map(CharRange::start).collect(Collectors.toSet());
        CharRange whole = new CharRange(
                tokens.get(0).start(), tokens.get(tokens.size() - 1).end());
        Window window = new Window(text, Atoms.of(text, whole), dictionary);
        List<BoundaryClassifier.Example> examples = new ArrayList<>();
        for (int i = 1; i < window.atoms.size(); i++) {
            if (window.touches(i)) {
                boolean truth = starts.contains(window.atoms.get(i).start());
                examples.add(new BoundaryClassifier.Example(window.featuresOf(i).copy(), window.rule(i), truth));
            }
        }
        return examples;
    }

    List<CharRange> tokens(String text, CharRange paragraph) {
        List<CharRange> atoms = Atoms.of(text, paragraph);
        Window window = new Window(text, atoms, dictionary);
        List<CharRange> tokens = new ArrayList<>();
        for (int first = 0, i = 1; i <= atoms.size(); i++) {
            int start = atoms.get(first).start();
            if (!window.touches(i)
                    || atoms.get(i).end() - start > Atoms.LONGEST
                    || (!Forms.isTitle(text.substring(start, atoms.get(i).end()))
                            && classifier.decide(window.featuresOf(i), window.rule(i)))) {
                tokens.add(new CharRange(start, atoms.get(i - 1).end()));
                first = i;
            }
        }
        return tokens;
    }

    /** The atoms around each boundary. Boundary i comes before atom i. */
    private static final class Window {
        private final Conjunctions f = new Conjunctions();
        private final String text;
        private final List<CharRange> atoms;
        private final TagDictionary dictionary;
        private final Token[] seen;

        Window(String text, List<CharRange> atoms, TagDictionary dictionary) {
            this.text = text;
            this.atoms = atoms;
            this.dictionary = dictionary;
            this.seen = new Token[atoms.size()];
        }

        boolean touches(int boundary) {
            return boundary > 0
                    && boundary < atoms.size()
                    && atoms.get(boundary - 1).end() == atoms.get(boundary).start();
        }

        private Token atom(int index) {
            if (index < 0 || index >= seen.length) {
                return SPACE;
            }
            if (seen[index] == null) {
                seen[index] = dictionary.token(atoms.get(index).in(text));
            }
            return seen[index];
        }

        /** The atom so many places after a boundary, or before it if negative, unless a space comes between. */
        private Token near(int boundary, int offset) {
            for (int i = 1; i < Math.abs(offset); i++) {
                if (!touches(boundary + i * Integer.signum(offset))) {
                    return SPACE;
                }
            }
            return atom(offset > 0 ? boundary + offset - 1 : boundary + offset);
        }

        /** Splits off punctuation, unless it is repeated or inside a word or number. */
        boolean rule(int i) {
            String left = near(i, -1).plain();
            String right = near(i, 1).plain();
            if (isWord(left) && isWord(right)) {
                return false;
            }
            if (isWord(left)) {
                String beyond = near(i, 2).plain();
                return (right.equals("'") && isWord(beyond))
                        ? beyond.length() <= 2 && !isElision(beyond)
                        : !binds(left, right, beyond) && !isInitial(near(i, -2), left, right);
            }
            if (isWord(right)) {
                String beyond = near(i, -2).plain();
                return (left.equals("'") && isWord(beyond)) ? isElision(right) : !binds(beyond, left, right);
            }
            return !(left.equals(right) && ".-!?*=_".contains(left));
        }

        private static boolean isWord(String atom) {
            return !atom.isEmpty() && (Character.isDigit(atom.charAt(0)) || Atoms.isSpacedLetter(atom.codePointAt(0)));
        }

        /** A word loses its last vowel before another vowel. */
        private static boolean isElision(String next) {
            return "aeiouyhàâéèêîôœ".indexOf(Character.toLowerCase(next.charAt(0))) >= 0;
        }

        private static boolean isInitial(Token before, String word, String mark) {
            return mark.equals(".")
                    && word.length() == 1
                    && Character.isLetter(word.charAt(0))
                    && (Forms.startsUpper(word) || before.plain().equals("."));
        }

        private static boolean binds(String left, String mark, String right) {
            if (!isWord(left) || !isWord(right)) {
                return false;
            }
            boolean number = Character.isDigit(left.charAt(0)) && Character.isDigit(right.charAt(0));
            boolean dotted = mark.equals(".") && (left.length() == 1 || !Forms.startsUpper(right));
            return dotted || (number ? ",:/".contains(mark) : "-_".contains(mark));
        }

        Conjunctions featuresOf(int i) {
            Token l1 = near(i, -1);
            Token l2 = near(i, -2);
            Token l3 = near(i, -3);
            Token r1 = near(i, 1);
            Token r2 = near(i, 2);
            Token r3 = near(i, 3);
            int left = isWord(l1.plain()) ? 0 : l1.word();
            int right = isWord(r1.plain()) ? 0 : r1.word();
            Token following = atom(i + 1);
            int size = Math.min(6, l1.key().length());
            f.start(31 * left + right)
                    .add(l1.shape(), r1.shape())
                    .add(l1.word())
                    .add(r1.word(), r2.shape());
            f.add(l1.word(), r1.word()).add(l1.word(), l1.shape(), r2.shape()).add(l1.word(), r1.word(), r2.word());
            f.add(l2.word(), l1.word()).add(l2.word(), l1.word(), r1.word()).add(r1.word(), r2.word());
            f.add(r1.word(), r2.word(), r3.shape()).add(l3.word(), l2.word(), l1.word());
            f.add(l2.shape(), l1.shape(), r1.shape(), r2.shape()).add(l3.shape(), l2.shape(), l1.shape());
            f.add(r1.shape(), r2.shape(), r3.shape()).add(l1.shape(), size, following.shape());
            f.add(l1.knownTags(), l1.shape(), size).add(TagDictionary.commonest(l1.knownTags()), r2.shape());
            f.add(TagDictionary.commonest(r2.knownTags()), r2.shape(), r3.shape())
                    .add(l1.suffix(2));
            f.add(TagDictionary.commonest(r1.knownTags()), TagDictionary.commonest(l2.knownTags()), r2.shape());
            f.add(l1.shape(), TagDictionary.commonest(following.knownTags()), following.shape());
            return f.add(isKnown(l1, r1, SPACE), isKnown(l1, r1, r2), isKnown(l2, l1, r1), l1.shape());
        }

        private int isKnown(Token first, Token second, Token third) {
            return Math.min(
                    1, dictionary.partsOfSpeech(first.key().concat(second.key()).concat(third.key())));
        }
    }
}
