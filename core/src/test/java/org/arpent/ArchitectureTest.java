package org.arpent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.arpent");
    private static final String[] FEATURE_CODE = {"..language..", "..analysis..", "..resolution..", "..pairwise.model.."
    };

    @Test
    void importsGoOneWay() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void learningKnowsNoLinguistics() {
        classes()
                .that()
                .resideInAnyPackage("..learn..", "..inspect..", "..hierarchy..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "..learn..",
                        "..inspect..",
                        "..hierarchy..",
                        "..binary..",
                        "..progress..",
                        "org.arpent.support",
                        "java..",
                        "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void featuresCannotReachGoldAnnotation() {
        noClasses()
                .that()
                .resideInAnyPackage(FEATURE_CODE)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(Annotated.class, Chain.class, Markable.class))
                .orShould()
                .callMethod(Sentence.class, "comments")
                .orShould()
                .callMethod(Document.class, "attributes")
                .check(CLASSES);
        // Some treebanks keep a word's gender and number in MISC, and those are labels for the tagger to learn.
        noClasses()
                .that()
                .resideInAnyPackage(FEATURE_CODE)
                .and()
                .doNotHaveSimpleName("Treebank")
                .should()
                .callMethod(Word.class, "misc")
                .check(CLASSES);
    }
}
