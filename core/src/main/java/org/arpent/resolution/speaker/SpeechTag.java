package org.arpent.resolution.speaker;

/**
 * The narrator's words that tell who says a quotation: "said Ann to Bob".
 *
 * @param subject the mention of the speaker
 * @param verb the position of the verb
 * @param hearer the mention of whoever is spoken to, or -1
 */
public record SpeechTag(int subject, int verb, int hearer) {
    static final SpeechTag NONE = new SpeechTag(-1, -1, -1);

    boolean exists() {
        return subject >= 0;
    }
}
