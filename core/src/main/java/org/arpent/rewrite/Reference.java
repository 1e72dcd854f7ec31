package org.arpent.rewrite;

/** The pronoun at a position, the name that it stands for, and the weakest link between the two. */
record Reference(int pronoun, Name name, int entity, double confidence) {}
