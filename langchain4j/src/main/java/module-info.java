/** Arpent in LangChain4j. Start at {@link org.arpent.langchain4j.CoreferenceSplitter}. */
// LangChain4j declares no module, so its name comes from its jar's.
@SuppressWarnings({"module", "requires-automatic", "requires-transitive-automatic"})
module org.arpent.langchain4j {
    requires transitive langchain4j.core;
    requires transitive org.arpent.core;
    requires com.fasterxml.jackson.jr.ob;
    requires static org.jspecify;

    exports org.arpent.langchain4j;
}
