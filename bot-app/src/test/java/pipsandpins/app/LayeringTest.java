package pipsandpins.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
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
import pipsandpins.games.GameList;
import pipsandpins.store.Store;

class LayeringTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pipsandpins");
    /** Each listed game's own package, whose rules are in it and whose plug-in is below it. */
    private static final List<String> GAMES = GameList.standard().all().stream()
            .map(game -> game.standard().getClass().getPackageName())
            .distinct()
            .toList();

    private static final String[] RULES = Stream.concat(
                    Stream.of(
                            "pipsandpins.dice",
                            "pipsandpins.table",
                            "pipsandpins.daily",
                            "pipsandpins.bowling",
                            "pipsandpins.league",
                            "pipsandpins.notation"),
                    GAMES.stream())
            .toArray(String[]::new);

    @Test
    void rulesKnowNothingButEachOtherAndNoClock() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(
                                Stream.of(RULES),
                                Stream.of("java..", "javax.crypto..", "org.jspecify..", "org.apiguardian.."))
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
                        "com.zaxxer..",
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
        // Deprecated members of 1.0.0 reach up through this one class. The compiler keeps all other code from it.
        slices().matching("pipsandpins.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(DescribedPredicate.alwaysTrue(), JavaClass.Predicates.simpleName("FirstRelease"))
                .check(ALL);
    }

    @Test
    void onlyTheListNamesAGame() {
        for (String game : GAMES) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(game + "..")
                    .and()
                    .doNotBelongToAnyOf(GameList.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game + "..")
                    .check(ALL);
        }
    }

    @Test
    void aCommandIsNeverHandedTheWholeStore() {
        noClasses()
                .that()
                .resideInAPackage("pipsandpins.commands..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "of the store", call -> call.getTargetOwner().isEquivalentTo(Store.class)))
                .check(ALL);
    }
}
