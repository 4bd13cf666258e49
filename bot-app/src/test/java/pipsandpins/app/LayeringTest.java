package pipsandpins.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.sql.Connection;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pipsandpins");
    private static final String[] RULES = {
        "pipsandpins.dice", "pipsandpins.table", "pipsandpins.dice100", "pipsandpins.twos", "pipsandpins.bowling"
    };

    @Test
    void rulesKnowNothingButEachOtherAndNoClock() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        Stream.concat(Stream.of(RULES), Stream.of("java..", "javax.crypto..", "org.jspecify.."))
                                .toArray(String[]::new))
                .check(ALL);
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, Instant.class, System.class, Connection.class)
                .check(ALL);
    }

    @Test
    void adaptersKnowOnlyTheChatVocabulary() {
        for (String adapter : List.of("discord", "telegram")) {
            noClasses()
                    .that()
                    .resideInAPackage("pipsandpins." + adapter)
                    .should()
                    .dependOnClassesThat()
                    .haveNameMatching("pipsandpins\\.(?!chat\\.|" + adapter + "\\.).*")
                    .check(ALL);
        }
        noClasses()
                .that()
                .resideInAPackage("pipsandpins.chat")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("pipsandpins\\.(?!chat\\.).*")
                .check(ALL);
    }

    @Test
    void eachLibraryStaysInItsPackage() {
        Map.of(
                        "net.dv8tion..",
                        "discord",
                        "org.telegram..",
                        "telegram",
                        "org.jline..",
                        "terminal",
                        "org.jdbi..",
                        "store",
                        "java.sql..",
                        "store",
                        "java.awt..",
                        "picture")
                .forEach((library, home) -> noClasses()
                        .that()
                        .resideOutsideOfPackage("pipsandpins." + home)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(library)
                        .check(ALL));
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {
        slices().matching("pipsandpins.(**)").should().beFreeOfCycles().check(ALL);
    }
}
