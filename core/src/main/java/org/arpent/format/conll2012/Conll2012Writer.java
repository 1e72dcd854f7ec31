package org.arpent.format.conll2012;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.BracketCells;
import org.arpent.format.conll.DocumentPart;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;

/** Writes the full columns of CoNLL-2012, between tabs, which alone the reference scorer splits on. */
public final class Conll2012Writer {
    private static final Pattern SPACE = Pattern.compile("\\p{Z}");

    private Conll2012Writer() {}

    /** Whether a MISC column holds the arguments of propositions. */
    public static boolean hasArguments(String misc) {
        return !MiscColumn.get(misc, Conll2012Columns.ARGUMENTS).isEmpty();
    }

    /** Whether all that a MISC column says has a column of its own. */
    public static boolean holds(String misc) {
        String rest = misc;
        for (String key :
                List.of(Conll2012Columns.FRAMESET, Conll2012Columns.SENSE, Conll2012Columns.ARGUMENTS, "NER")) {
            rest = MiscColumn.without(rest, key);
        }
        return rest.isEmpty();
    }

    /** The spans must have no gaps, and count no empty nodes. {@code losses} is told of what is changed. */
    public static void write(Annotated annotated, Writer out, Consumer<String> losses) throws IOException {
        Document document = annotated.document();
        DocumentPart part = DocumentPart.of(document).orElse(new DocumentPart(document.id(), 0));
        String name = Row.flatten(part.name());
        BracketCells brackets = brackets(annotated.chains());
        out.write(String.format(Locale.ROOT, "#begin document (%s); part %03d\n", name, part.number()));
        int position = 0;
        for (Sentence sentence : document.sentences()) {
            List<Word> words =
                    sentence.words().stream().filter(word -> !word.empty()).toList();
            boolean parsed = sentence.brackets().size() == words.size();
            for (int i = 0; i < words.size(); i++) {
                Word word = words.get(i);
                List<String> cells = new ArrayList<>(List.of(
                        SPACE.matcher(name).replaceAll("_"),
                        Integer.toString(part.number()),
                        Integer.toString(i),
                        word.form(),
                        word.xpos().isEmpty() ? word.upos() : word.xpos(),
                        parsed ? sentence.brackets().get(i) : "",
                        word.lemma(),
                        kept(word, Conll2012Columns.FRAMESET),
                        kept(word, Conll2012Columns.SENSE),
                        sentence.speaker(),
                        name(words, i)));
                String arguments = kept(word, Conll2012Columns.ARGUMENTS);
                cells.addAll(arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")));
                cells.add(brackets.at(position++, "|"));
                cells.replaceAll(cell -> unspaced(cell, losses));
                out.write(Row.line("-", cells));
            }
            out.write(words.isEmpty() ? "" : "\n");
        }
        out.write("#end document\n");
    }

    /** Most readers split a line at any space. */
    private static String unspaced(String cell, Consumer<String> losses) {
        String flat = Row.flatten(cell);
        Matcher space = SPACE.matcher(flat);
        if (!space.find()) {
            return flat;
        }
        losses.accept("conll2012 cannot hold a space in a word or a speaker's name, so it is written as _");
        return space.replaceAll("_");
    }

    private static BracketCells brackets(List<Chain> chains) {
        boolean numbered = chains.stream().allMatch(chain -> Row.number(chain.id()) >= 0);
        BracketCells brackets = new BracketCells();
        for (int i = 0; i < chains.size(); i++) {
            String id = numbered ? chains.get(i).id() : Integer.toString(i + 1);
            chains.get(i).mentions().forEach(mention -> brackets.add(mention.span(), id, id));
        }
        return brackets;
    }

    private static String kept(Word word, String key) {
        return MiscColumn.unescape(MiscColumn.get(word.misc(), key));
    }

    /** Turns BIO tags into {@code (PERSON*}, {@code *}, {@code *)}. */
    private static String name(List<Word> words, int i) {
        String tag = words.get(i).name();
        if (tag.length() < 3) {
            return "*";
        }
        boolean opens = i == 0 || !continues(words.get(i - 1).name(), tag);
        boolean closes =
                i == words.size() - 1 || !continues(tag, words.get(i + 1).name());
        return (opens ? "(" + tag.substring(2) : "") + (opens && closes ? "" : "*") + (closes ? ")" : "");
    }

    private static boolean continues(String previous, String tag) {
        return previous.length() > 2 && tag.equals("I" + previous.substring(1));
    }
}
