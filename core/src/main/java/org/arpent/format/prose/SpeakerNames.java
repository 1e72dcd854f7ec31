package org.arpent.format.prose;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the name in a display name: "Ana Ruiz" in "Ruiz, Ana (Acme)", "Ana Ruiz | Acme" and "ANA RUIZ (laughing)". */
final class SpeakerNames {
    /** How much some words look like a name, from least to most. */
    enum Likeness {
        NONE,
        /** A few words of any kind: "Ana's laptop", "Lea shouted". */
        PHRASE,
        /** One word with no capital, or a common one: "carla", "+15550100", "Me". */
        HANDLE,
        NAME
    }

    private static final Pattern WRAPPED =
            Pattern.compile("(?:[*_\"]{1,2}+(?=\\S))?+(?:(\\[[^\\[\\]]++]|\\([^()]++\\)|<[^<>]++>)|(.+?))[*_\"]{0,2}");
    private static final Pattern SPACES = Pattern.compile("\\h++");
    private static final Pattern ASIDE =
            Pattern.compile("\\h*+(?:\\([^()]*+\\)|\\[[^\\[\\]]*+]|<[^<>]*@[^<>]*>|</\\w++>)");
    private static final Pattern AFFILIATION = Pattern.compile("\\h*+\\|.*|\\h[-–—@/]\\h.*");
    private static final String GIVEN_NAMES = ",\\h(\\p{Lu}[^\\s,]*+(?:\\h[^\\s,]++)?)";
    private static final Pattern SURNAME_FIRST = Pattern.compile("((?:\\p{Ll}++\\h){0,2}[^\\s,]++)" + GIVEN_NAMES);
    private static final Pattern SURNAMES_FIRST = Pattern.compile("([^,.]++)" + GIVEN_NAMES);
    private static final Pattern SENTENCE =
            Pattern.compile("[!?;()\\[\\]<>\"“”«»]|\\.\\.|…|\\S/\\p{Ll}|^[^\\p{L}\\d+@~#]");
    private static final int MOST_WORDS = 6;

    private SpeakerNames() {}

    /**
     * The name to use for each label of one text. Labels that differ only in letter case, or in an aside, are one speaker's.
     * Namesakes, such as "Ana (Acme)" and "Ana (Brill)", keep their whole labels.
     */
    static Map<String, String> of(Collection<String> labels) {
        Map<String, Set<String>> qualified = new HashMap<>();
        for (String label : labels) {
            if (isQualified(label)) {
                qualified.computeIfAbsent(key(label), any -> new HashSet<>()).add(unwrapped(label));
            }
        }
        // "García López, María" may be a name and a role, unless others in the text put the surname first.
        boolean inverts = labels.stream().anyMatch(label -> isInverted(SURNAME_FIRST.matcher(withoutAsides(label))));
        Pattern order = inverts ? SURNAMES_FIRST : SURNAME_FIRST;
        Map<String, String> spellings = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (String label : labels) {
            boolean namesake = qualified.getOrDefault(key(label), Set.of()).size() > 1 && isQualified(label);
            names.put(
                    label,
                    namesake ? unwrapped(label) : spellings.computeIfAbsent(key(label), any -> name(label, order)));
        }
        return names;
    }

    /** What the labels of one speaker have in common. */
    static String key(String label) {
        return name(label).toLowerCase(Locale.ROOT);
    }

    static String name(String label) {
        return name(label, SURNAME_FIRST);
    }

    private static String name(String label, Pattern order) {
        String bare = withoutAsides(label);
        Matcher inverted = order.matcher(bare);
        if (isInverted(inverted)) {
            return inverted.group(2) + " " + inverted.group(1);
        }
        String name = bare.split(",", 2)[0].strip();
        return name.isEmpty() ? unwrapped(label) : name;
    }

    /** "Ana, CEO" has a role after its comma. */
    private static boolean isInverted(Matcher name) {
        return name.matches() && (!isCapitals(name.group(2)) || isCapitals(name.group(1)));
    }

    static Likeness likeness(String label) {
        String bare = withoutAsides(label);
        List<String> words = Arrays.asList(name(label).split("\\h++"));
        String first = words.get(0);
        boolean field = LayoutWords.has("field", first) || (words.size() == 1 && QuotedMail.isField(first));
        boolean opensSentence = bare.contains(",") && LayoutWords.has("common", bare.split(",", 2)[0]);
        if (bare.isEmpty() || field || opensSentence || words.size() > MOST_WORDS || isSentence(bare)) {
            return Likeness.NONE;
        }
        if (words.size() == 1) {
            boolean number = first.chars().noneMatch(Character::isLetter);
            boolean name = !number && Character.isLetter(first.charAt(0)) && !isLower(first) && !isCommon(first);
            return name ? Likeness.NAME : number && first.length() < 7 ? Likeness.NONE : Likeness.HANDLE;
        }
        boolean titleCase = words.stream().allMatch(word -> !isLower(word) || LayoutWords.has("particle", word));
        return titleCase && !isLower(first) ? Likeness.NAME : Likeness.PHRASE;
    }

    static boolean isCapitals(String words) {
        return words.chars().filter(Character::isUpperCase).count()
                > 2L * words.chars().filter(Character::isLowerCase).count();
    }

    /** Whether the words have the marks or the small words of a sentence. A particle may stand between two others. */
    private static boolean isSentence(String bare) {
        String[] words = bare.split("[\\h,]++", -1);
        for (int i = 0; i < words.length && words.length > 1; i++) {
            boolean inner = i > 0 && i < words.length - 1;
            boolean small =
                    isLower(words[i]) && isCommon(words[i]) && !(inner && LayoutWords.has("particle", words[i]));
            boolean stop = i < words.length - 1 && words[i].matches("\\p{L}{3,}\\.") && !LayoutWords.isTitle(words[i]);
            if (small || stop || (i == 0 && words[i].matches("I(['’].*)?"))) {
                return true;
            }
        }
        return SENTENCE.matcher(bare).find();
    }

    private static boolean isCommon(String word) {
        return LayoutWords.has("common", word) || LayoutWords.has("personal", word);
    }

    /** Whether a word has small letters and no capital or digit, so "iPhone" and "2" are not. */
    private static boolean isLower(String word) {
        return word.chars().anyMatch(Character::isLowerCase)
                && word.chars().noneMatch(c -> Character.isUpperCase(c) || Character.isDigit(c));
    }

    /** Whether what a label adds to the name could tell two people apart, as "(Acme)" could and "(laughing)" cannot. */
    private static boolean isQualified(String label) {
        String added = unwrapped(label);
        for (String word : name(label).split("\\h++", -1)) {
            added = added.replace(word, "");
        }
        return added.matches("[^\\p{L}\\d]*+(\\p{Lu}\\p{Ll}|\\d)[^/]*");
    }

    private static String withoutAsides(String label) {
        return AFFILIATION
                .matcher(ASIDE.matcher(unwrapped(label)).replaceAll(""))
                .replaceFirst("")
                .strip();
    }

    private static String unwrapped(String label) {
        String spaced = SPACES.matcher(label).replaceAll(" ").strip();
        Matcher wrapped = WRAPPED.matcher(spaced);
        if (!wrapped.matches()) {
            return spaced;
        }
        String brackets = wrapped.group(1);
        return (brackets == null ? wrapped.group(2) : brackets.substring(1, brackets.length() - 1)).strip();
    }
}
