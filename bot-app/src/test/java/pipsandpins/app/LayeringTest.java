package pipsandpins.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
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
import pipsandpins.bot.DiceGames;
import pipsandpins.store.Store;

class LayeringTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pipsandpins");
    /** Each listed game's own package, whose rules are in it and whose plug-in is below it. */
    private static final List<String> GAMES = DiceGames.ALL.all().stream()
            .map(game -> game.standard().getClass().getPackageName())
            .distinct()
            .toList();

    private static final String[] RULES = Stream.concat(
                    Stream.of(
                            "pipsandpins.dice",
                            "pipsandpins.table",
                            "pipsandpins.daily",
                            "pipsandpins.ladder",
                            "pipsandpins.coach",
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
                        "org.jline.reader..",
                        "terminal",
                        "org.jline.terminal..",
                        "terminal",
                        "com.zaxxer..",
                        "store",
                        "java.sql..",
                        "store")
                .forEach((library, home) -> noClasses()
                        .that()
                        .resideOutsideOfPackage("pipsandpins." + home)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(library)
                        .check(ALL));
        noClasses()
                .that()
                .resideOutsideOfPackage("pipsandpins.picture")
                .and()
                .haveSimpleNameNotEndingWith("Picture")
                .should()
                .accessClassesThat()
                .resideInAPackage("java.awt..")
                .check(ALL);
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {

        slices().matching("pipsandpins.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void onlyTheListNamesAGame() {
        for (String game : GAMES) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(game + "..")
                    .and()
                    .doNotHaveSimpleName("DiceGames")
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
                .resideInAnyPackage("pipsandpins.commands..", "pipsandpins.*.bot")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "of the store", call -> call.getTargetOwner().isEquivalentTo(Store.class)))
                .check(ALL);
    }

    /** So each can be deleted together with its line in a list. */
    @Test
    void onlyTheListNamesTheLeagueAndTheDailyRound() {
        for (String subject : List.of("pipsandpins.league..", "pipsandpins.daily..")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(subject)
                    .and()
                    .doNotHaveSimpleName("Features")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(subject)
                    .check(ALL);
        }
    }
}
