package org.arpent.feature;

import org.arpent.mention.Discourse;
import org.arpent.mention.Parse;
import org.arpent.mention.Phrase;
import org.arpent.mention.Relation;
import org.arpent.mention.Text;
import org.arpent.mention.Voices.Voice;

/** A mention in its discourse: the subject of the templates that look at one mention. */
public record Occurrence(Discourse discourse, int index) {
    Phrase phrase() {
        return discourse.phrase(index);
    }

    Text text() {
        return discourse.text();
    }

    Parse parse() {
        return discourse.parse();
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
