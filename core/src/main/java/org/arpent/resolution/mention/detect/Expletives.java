package org.arpent.resolution.mention.detect;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList;
import org.arpent.language.WordList.WordClass;

/** The empty subject of an impersonal verb. A corpus holds too few of these verbs to teach them all. */
final class Expletives {
    private Expletives() {}

    static boolean isEmptySubject(AnalysedText text, int word) {
        Parse parse = text.parse();
        WordList words = text.lexicon().words();
        Relation relation = parse.relation(word);
        if ((relation != Relation.NSUBJ && relation != Relation.EXPL)
                || !words.get(WordClass.EXPLETIVE, parse.form(word)).isListed()) {
            return false;
        }
        int verb = parse.tree().head(word);
        WordList.Entry entry = words.get(WordClass.IMPERSONAL, parse.lemma(verb));
        boolean hasClause = relation == Relation.EXPL
                || parse.tag(verb + 1) == Tag.SCONJ
                || parse.child(verb, Relation.CCOMP) >= 0
                || parse.child(verb, Relation.CSUBJ) >= 0;
        return entry.isListed() && (hasClause || !entry.traits().contains("Clausal"));
    }
}
