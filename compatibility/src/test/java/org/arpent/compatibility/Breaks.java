package org.arpent.compatibility;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiMethod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javassist.CtClass;
import javassist.CtField;
import javassist.CtMember;
import javassist.Modifier;
import javassist.NotFoundException;

/** What a later API would break in a program that is written, or compiled, against an earlier one. */
final class Breaks {
    /** The enums that programs get back and may switch on without a default. */
    private static final Set<String> CLOSED_ENUMS = Set.of(
            "org.arpent.Mention$Kind",
            "org.arpent.evaluate.Mistake$Kind",
            "org.arpent.audit.Answer",
            "org.arpent.audit.Factor",
            "org.arpent.audit.Property");

    private final List<String> found = new ArrayList<>();

    private Breaks() {}

    /** A line for each break between two jars. */
    static List<String> between(Path earlier, Path later, List<String> libraries) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.getClassPathEntries().addAll(libraries);
        // Classes that are not public may extend those of packages that are not exported.
        options.getIgnoreMissingClasses()
                .setIgnoreMissingClassRegularExpression(List.of(Pattern.compile("org\\.arpent\\..*")));
        Breaks breaks = new Breaks();
        new JarArchiveComparator(options)
                        .compare(
                                new JApiCmpArchive(earlier.toFile(), "earlier"),
                                new JApiCmpArchive(later.toFile(), "later"))
                        .stream()
                        .filter(type ->
                                type.getOldClass().filter(Breaks::isVisible).isPresent())
                        .forEach(breaks::check);
        return breaks.found;
    }

    private void check(JApiClass type) {
        String name = type.getFullyQualifiedName();
        note(name, type);
        if (type.getChangeStatus() == JApiChangeStatus.REMOVED) {
            return;
        }
        note(name + " (superclass)", type.getSuperclass());
        type.getInterfaces().forEach(parent -> note(name + " (" + parent.getFullyQualifiedName() + ")", parent));
        type.getConstructors().stream()
                .filter(constructor -> !wasHidden(constructor.getOldConstructor()))
                .forEach(constructor -> noteCall(name + " (constructor)", constructor));
        for (JApiMethod method : type.getMethods()) {
            if (!wasHidden(method.getOldMethod())) {
                noteCall(name + "." + method.getName(), method);
                note(name + "." + method.getName(), method.getReturnType());
            }
        }
        type.getFields().stream()
                .filter(field -> !wasHidden(field.getOldFieldOptional()))
                .forEach(field -> note(name + "." + field.getName(), field));
        List<String> before = parts(type.getOldClass().orElseThrow());
        List<String> after = parts(type.getNewClass().orElseThrow());
        if (!before.isEmpty() && !before.equals(after)) {
            found.add(name + ": CLOSED_TYPE_CHANGED from " + before + " to " + after);
        }
    }

    /** japicmp also reports on private and package-private members, which no program could use. */
    private static boolean wasHidden(Optional<? extends CtMember> earlier) {
        return earlier.map(CtMember::getModifiers)
                .filter(flags -> !Modifier.isPublic(flags) && !Modifier.isProtected(flags))
                .isPresent();
    }

    private void noteCall(String name, JApiBehavior call) {
        note(name, call);
        call.getParameters().forEach(parameter -> note(name, parameter));
    }

    private void note(String name, JApiCompatibility element) {
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> found.add(name + ": " + change.getType()));
    }

    /** The components of a record, or the constants of a closed enum. Patterns and switches name them all. */
    private static List<String> parts(CtClass type) {
        boolean record = type.getClassFile2().getSuperclass().equals(Record.class.getName());
        boolean closed = CLOSED_ENUMS.contains(type.getName());
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> record
                        ? !Modifier.isStatic(field.getModifiers())
                        : closed && Modifier.isEnum(field.getModifiers()))
                .map(CtField::getName)
                .toList();
    }

    /** A public class inside one that is not public is out of reach. */
    private static boolean isVisible(CtClass type) {
        try {
            CtClass outer = type.getDeclaringClass();
            boolean open = Modifier.isPublic(type.getModifiers()) || Modifier.isProtected(type.getModifiers());
            return open && (outer == null || isVisible(outer));
        } catch (NotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
