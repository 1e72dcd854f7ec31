package org.arpent.feature;

import org.arpent.mention.CandidateMention;
import org.arpent.mention.CandidateMentions;
import org.arpent.text.AnalysedText;
import org.arpent.text.speech.Voices.Voice;
import org.arpent.text.tree.Parse;
import org.arpent.text.tree.Relation;

/** A mention in its discourse: the subject of the templates that look at one mention. */
public record MentionInContext(CandidateMentions mentions, int index) {
    CandidateMention phrase() {
        return mentions.get(index);
    }

    AnalysedText text() {
        return mentions.text();
    }

    Parse parse() {
        return mentions.parse();
    }

    int head() {
        return phrase().head();
    }

    int start() {
        return phrase().span().start();
    }

    int end() {
        return phrase().span().end();
    }

    int governor() {
        return parse().tree().head(head());
    }

    int child(Relation relation) {
        return parse().child(head(), relation);
    }

    Voice voice() {
        return text().voice(head());
    }
}
