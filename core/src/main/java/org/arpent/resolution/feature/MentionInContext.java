package org.arpent.resolution.feature;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** A mention in its document: the subject of the templates that look at one mention. */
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
