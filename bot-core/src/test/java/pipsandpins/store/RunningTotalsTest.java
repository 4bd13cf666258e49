package pipsandpins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.GameKind;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Marks;
import pipsandpins.bowling.Tally;
import pipsandpins.bowling.bot.records.BowlerTotals;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.BowlingSettings;
import pipsandpins.bowling.bot.records.Careers;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.table.bot.records.DiceResults;
import pipsandpins.table.bot.records.DiceTotals;
import pipsandpins.text.Ids;

/** Whatever has happened, the running totals equal a recount of the stored results. */
public class RunningTotalsTest extends ChatTest {
    private static final List<String> MEMBERS = List.of("Ann", "Bo", "Cy");
    private static final List<String> BOWLERS = List.of("Ann", "Bo", "Ned", "Uma");

    private Random random = new Random(0);
    private int mostSharedGames;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyUndoImportLinkOrErasure(long seed) {
        random = new Random(seed);
        List<Runnable> steps = List.of(
                this::bowl,
                this::bowl,
                this::bowl,
                this::bowl,
                this::playDice,
                this::playDice,
                this::playDice,
                this::importSheet,
                this::bowlOnALane,
                () -> sayAndTap("Admin", "/bowl 150 160 for=" + any(BOWLERS), "Undo"),
                () -> chat.say(
                        "Admin",
                        "/correct %s %d %s"
                                .formatted(
                                        any(BOWLERS), 1 + random.nextInt(3), any(List.of("222", "date=2026-02-20")))),
                () -> sayAndTap("Admin", "/remove " + any(BOWLERS), "Remove"),
                () -> sayAndTap("Admin", "/link %s %s".formatted(any(List.of("Ned", "Uma")), any(BOWLERS)), "Confirm"),
                () -> sayAndTap(any(MEMBERS), "/forget", "Confirm"),
                () -> chat.say(
                        "Admin",
                        any(List.of("/settings mingames 1", "/settings mingames 5", "/settings handicap 80 210"))),
                () -> chat.clock.pass(Duration.ofDays(1 + random.nextInt(9))),
                () -> {
                    chat.database()
                            .write(
                                    Jobs.starting(Job.erasing(chat.server(), "id-" + Ids.of(any(MEMBERS))), "")
                                            ::applyTo);
                    chat.bot().finishJobs();
                },
                this::playElsewhereAndMoveHere);
        Stream.of(steps, steps, steps, steps).flatMap(this::shuffled).forEach(step -> {
            step.run();
            chat.database().read(store -> {
                checkBowling(store);
                checkDice(store);
                return store;
            });
        });
        assertThat(mostSharedGames).isGreaterThan(1);
    }

    @Test
    void aNewResultIsAddedWithoutARecount() {
        bowlAndWin();
        chat.say("Ann", "/stats");
        chat.clock.pass(Duration.ofMinutes(10));
        bowlAndWin();
        Jdbi.create(location.url())
                .useHandle(handle -> List.of("dice_results", "bowling_reports", "daily_rounds")
                        .forEach(table -> handle.execute("DELETE FROM " + table)));
        assertThat(answer("Ann", "/stats")).contains("300 pins in 2 games", "2 wins in 2 games");
    }

    @Test
    void aRecountIsNotKeptIfAResultCameMeanwhile() {
        chat.say("Ann", "/bowl 100");
        chat.database().read(store -> {
            new Careers(BowlingBook.PART.apply(store), chat.server(), Handicap.STANDARD, 3).ofAllTime(GameKind.ALL);
            return chat.say("Ann", "/bowl 200");
        });
        assertThat(answer("Ann", "/stats")).contains("300 pins in 2 games");
    }

    @Test
    void totalsWorkedOutAheadAreNotKeptIfAResultCameMeanwhile() {
        chat.say("Ann", "/bowl 100");
        BowlerTotals before = chat.database()
                .read(store -> new Careers(BowlingBook.PART.apply(store), chat.server(), Handicap.STANDARD, 3)
                        .of(Chat.id("Ann")));
        chat.say("Ann", "/bowl 200");

        for (Optional<BowlerTotals> outdated : List.of(Optional.of(before), Optional.<BowlerTotals>empty())) {
            chat.database()
                    .write(store -> BowlingBook.PART
                            .apply(store)
                            .runningTotals(chat.server())
                            .advance(Chat.id("Ann"), outdated, before));
            assertThat(answer("Ann", "/stats")).contains("300 pins in 2 games");
        }
    }

    @Test
    void totalsInAnotherReleasesFormAreCountedAfresh() {
        chat.expect("Ann: /bowl 100\nAnn: /stats");

        Jdbi.create(location.url())
                .useHandle(handle -> handle.execute("UPDATE totals SET state = REPLACE(state, ',\"pins\":100', '')"));
        assertThat(answer("Ann", "/stats")).contains("100 pins in 1 game");
    }

    private void bowlAndWin() {
        chat.dice(6, 1, 6)
                .expect("Ann: /bowl 150\nAnn: /new pig 10\nBo: /join\nAnn: /roll\nAnn: /hold\nBo: /roll\nAnn: /roll");
    }

    private void checkBowling(Store store) {
        Settings settings =
                new Settings(store.servers().visit(chat.server(), "").settings(), Map.of());
        Careers careers = new Careers(
                BowlingBook.PART.apply(store),
                chat.server(),
                BowlingSettings.handicap(settings),
                Ranking.minimumGames(settings));
        for (Period period : Period.values()) {
            Days days = period.days(LocalDate.ofInstant(chat.clock.instant(), ZoneOffset.UTC));
            Map<String, Tally> recount = new HashMap<>();
            BowlingBook.PART
                    .apply(store)
                    .forEach(
                            chat.server(),
                            row -> recount.computeIfAbsent(
                                            row.bowled().player(),
                                            player -> new Tally(
                                                    BowlingSettings.handicap(settings), Ranking.minimumGames(settings)))
                                    .add(
                                            row.bowled(),
                                            period == Period.ALL
                                                    || within(days, row.bowled().day())));
            assertThat((period == Period.ALL
                                    ? careers.ofAllTime(GameKind.ALL)
                                    : careers.between(days.first(), days.last(), GameKind.ALL))
                            .entrySet().stream()
                                    .filter(each -> each.getValue().counted().games() > 0)
                                    .map(each -> figures(each.getKey(), each.getValue())))
                    .as("%s", period)
                    .containsExactlyInAnyOrderElementsOf(recount.entrySet().stream()
                            .filter(each -> each.getValue().games() > 0)
                            .map(each -> figures(each.getKey(), each.getValue()))
                            .toList());
        }
        for (User bowler : store.players().all(chat.server())) {
            List<Bowled> games = BowlingBook.PART.apply(store).of(chat.server(), bowler.id()).stream()
                    .map(BowlingBook.Row::bowled)
                    .filter(game -> game.format() == Format.TRADITIONAL)
                    .toList();
            BowlerTotals totals = careers.of(bowler.id());
            assertThat(totals.all().marks())
                    .isEqualTo(games.stream()
                            .flatMap(game -> game.card().stream())
                            .reduce(Marks.NONE, Marks::plus, (a, b) -> a));
            assertThat(List.of(totals.league(), totals.other()))
                    .map(figures -> figures.career().counted().pins())
                    .isEqualTo(Stream.of(GameKind.LEAGUE, GameKind.OTHER)
                            .map(kind -> games.stream()
                                    .filter(kind::includes)
                                    .mapToLong(Bowled::pins)
                                    .sum())
                            .toList());
        }
    }

    private static boolean within(Days days, LocalDate day) {
        return day != null && !day.isBefore(days.first()) && !day.isAfter(days.last());
    }

    private static List<Object> figures(String player, Career career) {
        return List.of(
                player,
                career.counted().games(),
                career.counted().pins(),
                career.high(),
                career.highSeries(),
                career.bestWithHandicap().score());
    }

    private static List<Object> figures(String player, Tally tally) {
        return List.of(player, tally.games(), tally.pins(), tally.high(), tally.highSeries(), tally.highWithHandicap());
    }

    private void checkDice(Store store) {
        DiceResults results = DiceResults.PART.apply(store);
        assertThat(results.ofAllTime(chat.server()))
                .usingRecursiveComparison()
                .ignoringCollectionOrder()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(chat.diceGames().stream()
                        .flatMap(
                                game -> results
                                        .standings(
                                                chat.server(),
                                                game,
                                                Instant.EPOCH,
                                                Instant.ofEpochMilli(Long.MAX_VALUE))
                                        .stream())
                        .toList());
        List<String> ids = MEMBERS.stream().map(name -> "id-" + Ids.of(name)).toList();
        for (String player : ids) {
            List<String> streaks = List.of(results.outcomes(chat.server(), player).stream()
                    .map(won -> won ? "w" : " ")
                    .collect(joining())
                    .split(" ", -1));
            mostSharedGames = Math.max(
                    mostSharedGames,
                    results.headToHead(chat.server(), player, ids.get(0)).games());
            assertThat(results.totals(chat.server(), player))
                    .returns(streaks.get(streaks.size() - 1).length(), DiceTotals::streak)
                    .returns(Collections.max(streaks).length(), DiceTotals::longestStreak);
            ids.stream()
                    .filter(other -> !other.equals(player))
                    .forEach(other -> assertThat(results.headToHead(chat.server(), player, other))
                            .isEqualTo(store.sql()
                                    .query(chat.server(), """
                    SELECT COUNT(*) AS games,
                    COUNT(*) FILTER (WHERE COALESCE(a.score, a.won - 1) > COALESCE(b.score, b.won - 1)) AS mine,
                    COUNT(*) FILTER (WHERE COALESCE(a.score, a.won - 1) < COALESCE(b.score, b.won - 1)) AS theirs
                    FROM dice_results a JOIN dice_results b ON a.table_id = b.table_id
                    WHERE a.server = :server AND a.player = :player AND b.player = :other""")
                                    .bind("player", player)
                                    .bind("other", other)
                                    .mapTo(DiceResults.HeadToHead.class)
                                    .findFirst()
                                    .orElseThrow()));
        }
    }

    private void bowl() {
        chat.say(
                "Admin",
                "/bowl %s for=%s %s"
                        .formatted(
                                any(List.of("X 7/ 9- X -8 8/ -6 X X X81", score() + " " + score(), score())),
                                any(BOWLERS),
                                any(List.of("", "", "", "date=yesterday", "date=2026-02-10", "format=world"))));
    }

    private void bowlOnALane() {
        chat.say("Cy", "/lane Cy");
        IntStream.range(0, 10).forEach(frame -> chat.say("Cy", "/ball 9-"));
        chat.say("Cy", any(List.of("/undo", "/close")));
        chat.say("Cy", "/close");
    }

    private void importSheet() {
        Reply preview = chat.upload(
                "Admin",
                Stream.generate(() ->
                                String.join(",", any(BOWLERS), any(List.of("", "2026-02-10", "2026-03-03")), score()))
                        .limit(6)
                        .collect(joining("\n", "name,date,score\n", ""))
                        .getBytes(UTF_8));
        tap("Admin", preview, any(List.of("Confirm", "Confirm", "Cancel")));
    }

    private void playDice() {
        List<String> players = shuffled(MEMBERS).limit(1 + random.nextInt(3)).toList();
        chat.say(players.get(0), any(List.of("/new pig 10", "/new pig", "/new dice100 dice=1 goal=10")));
        players.stream().skip(1).forEach(player -> chat.say(player, "/join"));
        if (random.nextInt(3) == 0) {
            chat.say(players.get(0), "/computer");
        }
        for (int move = 0; move < 25; move++) {
            chat.dice(random.ints(4, 1, 7).toArray());
            for (String player : players) {
                if (answer(player, "/status").contains("Again")) {
                    return;
                }
                chat.say(player, "/roll");
            }
            chat.say(any(players), "/hold");
        }
        players.forEach(player -> chat.say(player, "/leave"));
    }

    private void playElsewhereAndMoveHere() {
        Server here = chat.server();
        Server there = chat.in("old", "old").server();
        bowl();
        playDice();
        chat.say("Ann", "/top");
        chat.in(here.id(), "general").bot().moved(there, here).join();
    }

    private void sayAndTap(String who, String command, String label) {
        tap(who, chat.say(who, command), label);
    }

    /** A command that has nothing to act on offers no button. */
    private void tap(String who, Reply reply, String label) {
        if (reply.buttons().stream()
                .flatMap(List::stream)
                .anyMatch(button -> button.label().contains(label))) {
            chat.tap(who, reply, label);
        }
    }

    private String score() {
        return "" + (100 + random.nextInt(150));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> Stream<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy.stream();
    }
}
