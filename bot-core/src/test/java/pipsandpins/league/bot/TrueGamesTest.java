package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summarizingInt;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** Whatever the order of reports, links, corrections and Undos, each bowler has the games that someone still tells of. */
public class TrueGamesTest extends ChatTest {
    private static final int WEEKS = 3;
    private static final LocalDate START = LocalDate.of(2026, 2, 10);

    /** Each is on a roster as a guest, under the name with "ie" after it, and types their games as a member. */
    private static final List<String> MEMBERS = List.of("Ann", "Jo");

    /** So many of a night's first games, told under that name. */
    private record Told(String name, int bowler, int week, int games) {}

    private record Undoable(Reply reply, List<Told> told) {}

    private final List<Undoable> reports = new ArrayList<>();
    private final Map<List<Integer>, Told> sheets = new HashMap<>();
    private final Set<Integer> linked = new HashSet<>();
    private Random random = new Random(0);

    private static int pins(int bowler, int week, int game) {
        return 100 + 50 * bowler + 12 * week + 3 * game;
    }

    private static String scores(Told told, String separator) {
        return IntStream.range(0, told.games)
                .mapToObj(game -> "" + pins(told.bowler, told.week, game))
                .collect(joining(separator));
    }

    private static LocalDate day(int week) {
        return START.plusWeeks(week - 1);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void inAnyOrder(long seed) {
        random = new Random(seed);
        chat.expect("""
        Ann: /settings timezone UTC
        Jo: /roll 1d6
        Admin: /league Autumn start=%s
        Admin: /team T0 bowlers=Annie
        Admin: /team T1 bowlers=Joie
        """.formatted(START));
        List<Runnable> steps = List.of(
                this::bowl,
                this::bowl,
                this::bowlAndCorrect,
                this::match,
                this::match,
                this::matchAndUndo,
                this::removeSheet,
                this::importGames,
                this::importSheet,
                this::undo,
                this::undo,
                this::link);
        for (int step = 0; step < 30; step++) {
            steps.get(random.nextInt(steps.size())).run();
            chat.clock.pass(Duration.ofMinutes(11));
            assertThat(stored()).as("after step %d", step).containsExactlyInAnyOrderElementsOf(expected());
        }
        match();
        Reply export = chat.say("Admin", "/export");
        expected().stream()
                .collect(groupingBy(
                        game -> game.split(",", -1)[0],
                        summarizingInt(game -> Integer.parseInt(game.split(",", -1)[2]))))
                .forEach((name, recount) -> assertThat(answer("Admin", "/stats " + name))
                        .contains(recount.getSum() + " pins in " + recount.getCount() + " games"));
        chat.in("copy", "general")
                .upload(
                        "Admin",
                        export.files().get(export.files().size() - 1).bytes().get());
        chat.tap("Admin", "Confirm");
        assertThat(stored()).containsExactlyInAnyOrderElementsOf(expected());
        assertThat(Chat.file(chat.say("Admin", "/export"), "standings.csv"))
                .isEqualTo(Chat.file(export, "standings.csv"));
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("seeds", 6));
    }

    private Set<String> expected() {
        return Stream.concat(reports.stream().flatMap(report -> report.told.stream()), sheets.values().stream())
                .flatMap(told -> IntStream.range(0, told.games)
                        .mapToObj(game -> (linked.contains(told.bowler) ? MEMBERS.get(told.bowler) : told.name) + ","
                                + day(told.week) + "," + pins(told.bowler, told.week, game)))
                .collect(toSet());
    }

    private List<String> stored() {
        return Chat.file(chat.say("Admin", "/export"), "games.csv")
                .lines()
                .skip(1)
                .map(line -> String.join(",", List.of(line.split(",", -1)).subList(0, 3)))
                .toList();
    }

    private Told any(boolean asGuest, int games) {
        int bowler = random.nextInt(MEMBERS.size());
        return new Told(MEMBERS.get(bowler) + (asGuest ? "ie" : ""), bowler, 1 + random.nextInt(WEEKS), games);
    }

    private void bowl() {
        Told told = any(random.nextBoolean(), 2 + random.nextInt(2));
        reports.add(new Undoable(
                chat.say("Admin", "/bowl %s for=%s date=%s".formatted(scores(told, " "), told.name, day(told.week))),
                List.of(told)));
    }

    /** The last game is mistyped. If a sheet has that night, its score counts, and the report is taken back instead. */
    private void bowlAndCorrect() {
        Told told = any(false, 2);
        Reply reply = chat.say(
                "Admin", "/bowl %s 299 for=%s date=%s".formatted(scores(told, " "), told.name, day(told.week)));
        Matcher listed = Pattern.compile("#(\\d) +\\S+ 299").matcher(answer("Admin", "/games " + told.name));
        if (listed.find()) {
            chat.say(
                    "Admin",
                    "/correct %s %s %d".formatted(told.name, listed.group(1), pins(told.bowler, told.week, 2)));
            reports.add(new Undoable(reply, List.of(new Told(told.name, told.bowler, told.week, 3))));
        } else {
            chat.tap("Admin", reply, "Undo");
        }
    }

    private Reply send(Told told, String scores) {
        return chat.say("Admin", "/match T%d %d %s %s".formatted(told.bowler, told.week, told.name, scores));
    }

    /** Half the time it is first sent off by a pin. */
    private void match() {
        Told told = any(true, 3);
        if (random.nextBoolean()) {
            send(told, scores(told, " ").replaceFirst("\\d+$", "" + (pins(told.bowler, told.week, 2) + 1)));
        }
        send(told, scores(told, " "));
        sheets.put(List.of(told.bowler, told.week), told);
    }

    private void matchAndUndo() {
        Told told = any(true, 3);
        chat.tap("Admin", send(told, random.nextBoolean() ? scores(told, " ") : "11 22 33 66"), "Undo");
    }

    private void removeSheet() {
        Told told = any(true, 3);
        chat.say("Admin", "/match T%d %d none".formatted(told.bowler, told.week));
        sheets.remove(List.of(told.bowler, told.week));
    }

    private void importGames() {
        List<Told> rows = Stream.generate(() -> any(random.nextBoolean(), 3))
                .limit(2)
                .collect(toMap(told -> List.of(told.bowler, told.week), told -> told, (a, b) -> a))
                .values()
                .stream()
                .toList();
        String csv = rows.stream()
                .map(told -> told.name + "," + day(told.week) + "," + scores(told, ","))
                .collect(joining("\n", "name,date,g1,g2,g3\n", ""));
        confirm(csv, "Confirm").ifPresent(reply -> reports.add(new Undoable(reply, rows)));
    }

    private void importSheet() {
        Told told = any(true, 3);
        Optional<Reply> entered = confirm(
                "team,week,bowler,g1,g2,g3\nT%d,%d,%s,%s"
                        .formatted(told.bowler, told.week, told.name, scores(told, ",")),
                "league sheets");
        if (entered.isPresent() && random.nextBoolean()) {
            chat.tap("Admin", entered.get(), "Undo");
        } else {
            sheets.put(List.of(told.bowler, told.week), told);
        }
    }

    /** A file with nothing new has no such button. */
    private Optional<Reply> confirm(String csv, String label) {
        Reply preview = chat.upload("Admin", csv.getBytes(UTF_8));
        return preview.buttons().stream()
                .flatMap(List::stream)
                .filter(button -> button.label().contains(label))
                .findFirst()
                .map(button -> chat.tap("Admin", preview, label));
    }

    private void undo() {
        if (!reports.isEmpty()) {
            chat.tap("Admin", reports.remove(random.nextInt(reports.size())).reply, "Undo");
        }
    }

    private void link() {
        int bowler = random.nextInt(MEMBERS.size());
        if (linked.add(bowler)) {
            chat.expect("Admin: /link %1$sie %1$s\nAdmin taps [Confirm]".formatted(MEMBERS.get(bowler)));
        }
    }
}
