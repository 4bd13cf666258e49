package pipsandpins.benchmark;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The largest league allowed, as the last release stores it, with all its sheets but the last. */
final class LargestLeague {
    private static final int TEAMS = 32;
    private static final int WEEKS = 60;
    private static final int PLACES = 12;
    private static final int GAMES = 10;
    private static final String DATABASE = "data/pipsandpins.db";

    /** In milliseconds. The first match also loads the code. */
    record Outcome(double firstMatch, double match, double standings, String table) {}

    private final Path scratch;
    private final List<String> flags;
    private final Path stored;

    /** The sheets are written straight into the season, since the release would take most of an hour over them. */
    LargestLeague(Path scratch, List<String> flags, String release) throws IOException, SQLException {
        this.scratch = scratch;
        this.flags = flags;
        stored = Files.createTempDirectory(scratch, "league");
        try (TerminalChat chat = new TerminalChat(stored, flags, release)) {
            chat.say("/league Largest weeks=%d games=%d position=30".formatted(WEEKS, GAMES), "Largest");
            for (int team = 0; team < TEAMS; team++) {
                chat.say("/team name=T%d bowlers=%s".formatted(team, String.join(", ", bowlers(team))), "hcp");
            }
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + stored.resolve(DATABASE));
                PreparedStatement update = database.prepareStatement(
                        "UPDATE games SET state = json_set(state, '$.sheets', json(?), '$.pairings', json(?)) WHERE kind = 'season'")) {
            update.setString(1, sheets());
            // The release stores who met whom in the position round with that week's first sheet.
            update.setString(
                    2,
                    IntStream.range(0, TEAMS / 2)
                            .mapToObj(pair -> List.of(2 * pair, 2 * pair + 1))
                            .toList()
                            .toString());
            update.executeUpdate();
        }
    }

    Outcome play(String jar) throws IOException {
        Path home = Files.createTempDirectory(scratch, "home");
        Files.createDirectory(home.resolve("data"));
        Files.copy(stored.resolve(DATABASE), home.resolve(DATABASE));
        double first;
        double match;
        double standings;
        try (TerminalChat chat = new TerminalChat(home, flags, jar)) {
            chat.say("/roll 3+4000", "4003");
            first = match(chat, 150);
            match(chat, 151);
            match = match(chat, 152);
            standings = chat.say("/standings", "Prizes");
            // The last release sends its files with the standings.
            if (!Files.exists(home.resolve("data/bowlers.csv"))) {
                chat.say("files", "bowlers.csv");
            }
        }
        return new Outcome(first, match, standings, Files.readString(home.resolve("data/league.csv")));
    }

    /** The whole season as a secretary's file, with so many pins more in each line's first game. */
    static String file(int pinsMore) {
        Random random = new Random(1);
        StringBuilder file = new StringBuilder(IntStream.rangeClosed(1, GAMES)
                .mapToObj(game -> ",game " + game)
                .collect(joining("", "team,week,bowler", "\n")));
        for (int week = 1; week <= WEEKS; week++) {
            for (int team = 0; team < TEAMS; team++) {
                for (String bowler : bowlers(team)) {
                    file.append("T%d,%d,%s,%d".formatted(team, week, bowler, random.nextInt(90, 260) + pinsMore));
                    random.ints(GAMES - 1, 90, 260)
                            .forEach(pins -> file.append(',').append(pins));
                    file.append('\n');
                }
            }
        }
        return file.toString();
    }

    private static double match(TerminalChat chat, int pins) {
        return chat.say(
                "/match team=T0 week=%d scores=%s"
                        .formatted(
                                WEEKS,
                                bowlers(0).stream()
                                        .map(name -> name + (" " + pins).repeat(GAMES))
                                        .collect(joining("; "))),
                "Entered by");
    }

    private static List<String> bowlers(int team) {
        return IntStream.range(0, PLACES)
                .mapToObj(place -> "b" + (char) ('a' + team / 26) + (char) ('a' + team % 26) + (char) ('a' + place))
                .toList();
    }

    private static String sheets() {
        Random random = new Random(1);
        ArrayNode sheets = JsonNodeFactory.instance.arrayNode();
        for (int week = 1; week <= WEEKS; week++) {
            for (int team = week == WEEKS ? 1 : 0; team < TEAMS; team++) {
                ArrayNode lines = sheets.addObject()
                        .put("team", team)
                        .put("week", week)
                        .put("day", "2026-01-05")
                        .putArray("lines");
                List<String> bowlers = bowlers(team);
                for (int place = 0; place < PLACES; place++) {
                    random.ints(GAMES, 90, 260)
                            .forEach(lines.addArray()
                                    .add("guest:" + bowlers.get(place))
                                    .add(place)
                                    .addArray()::add);
                }
            }
        }
        return sheets.toString();
    }
}
