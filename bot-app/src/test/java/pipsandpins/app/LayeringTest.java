package pipsandpins.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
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

    private static final String[] GROUND = Stream.of("engine", "store", "chat", "text", "picture", "feature")
            .map(name -> "pipsandpins." + name + "..")
            .toArray(String[]::new);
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
                        "store..")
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
    void aCommandIsNeverHandedTheWholeStore() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "pipsandpins.standings", "pipsandpins.server", "pipsandpins.people", "pipsandpins.*.bot..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "of the store", call -> call.getTargetOwner().isEquivalentTo(Store.class)))
                .check(ALL);
    }

    @Test
    void theGroundKnowsNoSubject() {
        classes()
                .that()
                .resideInAnyPackage(GROUND)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(GROUND).or(resideOutsideOfPackage("pipsandpins..")))
                .check(ALL);
    }

    @Test
    void whatServesEverySubjectKnowsNone() {
        String[] serving = {"pipsandpins.standings", "pipsandpins.server", "pipsandpins.people"};
        classes()
                .that()
                .resideInAnyPackage(serving)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(GROUND)
                        .or(resideInAnyPackage(serving))
                        .or(resideOutsideOfPackage("pipsandpins..")))
                .check(ALL);
    }

    /** A released migration is never edited, so nothing that it uses may change. */
    @Test
    void migrationsUseNoneOfTheBotsClasses() {
        String migrations = "pipsandpins.store.migrations";
        classes()
                .that()
                .resideInAPackage(migrations)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(migrations).or(resideOutsideOfPackage("pipsandpins..")))
                .check(ALL);
    }

    /** So each can be deleted together with its line in a list. */
    @Test
    void onlyTheListsNameAGameTheLeagueOrTheDailyRound() {
        for (String subject : Stream.concat(GAMES.stream(), Stream.of("pipsandpins.league", "pipsandpins.daily.bot"))
                .toList()) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(subject + "..")
                    .and()
                    .haveNameNotMatching("pipsandpins.bot.(DiceGames|Features)")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(subject + "..")
                    .check(ALL);
        }
    }

    /** The package {@code daily} holds the round of Dice100, which the chat side reaches through the seam like any other. */
    @Test
    void theDailyRoundsChatSideKnowsNoGamesRules() {
        noClasses()
                .that()
                .resideInAPackage("pipsandpins.daily.bot")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("pipsandpins.daily")
                .check(ALL);
    }
}
