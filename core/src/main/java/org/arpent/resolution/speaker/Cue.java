package org.arpent.resolution.speaker;

/** A mention that bears on who says a turn. */
record Cue(Role role, int mention) {
    /** What the mention is to the turn. Stored weights depend on these names. */
    enum Role {
        /** "…," said Ann. */
        TAG_AFTER,
        /** Ann said, "…" */
        TAG_BEFORE,
        /** Ann turned away: "…" */
        LEAD_IN,
        /** The subject of the sentence before: Ann smiled. "…" */
        ACTOR_BEFORE,
        /** The subject of the sentence before that. */
        EARLIER_ACTOR,
        /** The subject of the sentence after. */
        ACTOR_AFTER,
        /** Anyone else in the sentence before. */
        BYSTANDER,
        /** …, said Ann to Bob. */
        HEARER,
        /** "Come in, Bob." */
        VOCATIVE,
        /** "I am Ann." */
        OWN_NAME,
        /** Someone spoken of. */
        TOPIC;

        boolean isTag() {
            return this == TAG_AFTER || this == TAG_BEFORE;
        }
    }
}
