package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.NullNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn.Message;
import pipsandpins.standin.Yesterday;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;

/** One round of {@link CrashTest}: what its groups send, and what that must come to. */
final class CrashRound {
    private static final int BOWLED = 200;
    private static final int BIDS = 15;
    private static final int ERASED = 5000;
    private static final int TEAMS = 2;
    private static final int PLACES = 8;
    private static final int WEEKS = 60;
    private static final int GAMES = 5;
    private static final List<Group> IMPORTERS = List.of(Group.IMPORT, Group.UNDONE_IMPORT);

    private enum Group {
        YATZY(1),
        SNYD(2),
        MORNING(3),
        ERASURE(4),
        BOWLING(5),
        IMPORT(6),
        UNDONE_IMPORT(7);

        final int digit;

        Group(int digit) {
            this.digit = digit;
        }
    }

    private final int number;
    private final FakeTelegram telegram;
    private final Jdbi database;
    private final Map<Group, Message> previews = new EnumMap<>(Group.class);

    CrashRound(int number, FakeTelegram telegram, Jdbi database) {
        this.number = number;
        this.telegram = telegram;
        this.database = database;
    }

    private long chat(Group group) {
        return -10L * number - group.digit;
    }

    private String server(Group group) {
        return "telegram:" + chat(group);
    }

    /** Counted from 0. */
    private long player(int which) {
        return 1000 + 10L * number + which;
    }

    /** Before any kill, since the link to a private board is only in an answer, which a kill can lose. */
    void openYatzy() {
        telegram.say(chat(Group.YATZY), player(0), "/new yatzy pace=together");
        Message board = firstIn(chat(Group.YATZY));
        for (long player : List.of(player(0), player(1))) {
            telegram.follow(player, telegram.press(player, board, board.button("Play")));
            firstIn(player);
        }
    }

    private Message firstIn(long chat) {
        return telegram.await(() -> messagesIn(chat).findFirst());
    }

    private Stream<Message> messagesIn(long chat) {
        return telegram.messages().stream().filter(message -> message.channel().equals("" + chat));
    }

    /** One of so many equal parts of each group's updates. */
    List<Runnable> part(int index, int parts) {
        return Stream.of(yatzy(player(0)), snyd(), yatzy(player(1)), bowling())
                .flatMap(all -> all.subList(index * all.size() / parts, (index + 1) * all.size() / parts).stream())
                .toList();
    }

    private Runnable saying(long chat, long user, String text) {
        return () -> telegram.say(chat, user, text);
    }

    /** Each first throw goes in the next box. */
    private List<Runnable> yatzy(long player) {
        return Stream.of(Box.values())
                .flatMap(box -> Stream.of("/roll", "/score " + Words.key(box)))
                .map(move -> saying(player, player, move))
                .toList();
    }

    /** Once both have finished, which the order of two private chats and a group does not promise. */
    void endYatzy() {
        telegram.say(chat(Group.YATZY), player(0), "/reset");
    }

    /** With one die each, the first lift ends the game. */
    private List<Runnable> snyd() {
        List<String> moves = new ArrayList<>(List.of("/new snyd dice=1", "/join", "/roll"));
        IntStream.range(0, BIDS).forEach(bid -> moves.add("/bid " + (1 + bid / 5) + " " + (2 + bid % 5)));
        moves.add("/lift");
        // The opener also makes the first bid, and from then on they take turns.
        return IntStream.range(0, moves.size())
                .mapToObj(move ->
                        saying(chat(Group.SNYD), player(2 + (move < 3 ? move : move + 1) % 2), moves.get(move)))
                .toList();
    }

    private List<Runnable> bowling() {
        return IntStream.rangeClosed(1, BOWLED)
                .mapToObj(pins -> saying(chat(Group.BOWLING), player(4), "/bowl = " + pins))
                .toList();
    }

    /** Gives two bowlers more games than one write erases, and gives the first one's press on Confirm. */
    Runnable erasure() {
        database.useTransaction(handle -> List.of(player(5), player(6)).forEach(player -> {
            handle.execute(
                    "INSERT INTO players (server, player, name, handle) VALUES (?, ?, 'Bowler', '')",
                    server(Group.ERASURE),
                    "" + player);
            handle.execute("""
                WITH RECURSIVE game(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM game WHERE n < ?)
                INSERT INTO bowling_reports (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls, game, source)
                SELECT ?, 'old', '', ?, '', '', 'TRADITIONAL', 0, 1, 150, 150, 0, '', n, 'FILE' FROM game""", player == player(5) ? ERASED : 1, server(Group.ERASURE), "" + player);
        }));
        Message question = new Message(0, "" + chat(Group.ERASURE), "", Map.of(), "", false, NullNode.getInstance());
        return () -> telegram.press(player(5), question, "forget:" + Ids.of("" + player(5)));
    }

    boolean erasureBegun() {
        return numbers("SELECT COUNT(*) FROM bowling_games WHERE server = ?", Group.ERASURE)
                        .get(0)
                <= ERASED;
    }

    void planMorning() {
        database.useTransaction(handle -> {
            Yesterday.play(handle, new Channel(Server.ofKey(server(Group.MORNING)), ""), Instant.now());
            handle.execute("UPDATE daily_dice SET morning_at = 1 WHERE server = ?", server(Group.MORNING));
        });
    }

    boolean morningTaken() {
        return numbers("SELECT COUNT(*) FROM daily_dice WHERE server = ? AND morning_at = 1", Group.MORNING)
                        .get(0)
                == 0;
    }

    long morningPosts() {
        return messagesIn(chat(Group.MORNING)).count();
    }

    /** Before any kill, like the Yatzy. Each preview then waits for its button. */
    void sendLeagueFiles() {
        StringBuilder file = new StringBuilder("team,week,bowler,game 1,game 2,game 3,game 4,game 5\n");
        Random random = new Random(1);
        for (int line = 0; line < WEEKS * TEAMS * PLACES; line++) {
            int bowler = line % (TEAMS * PLACES);
            file.append(
                    "T%d,%d,Bowler %c".formatted(bowler / PLACES, 1 + line / (TEAMS * PLACES), (char) ('A' + bowler)));
            random.ints(GAMES, 90, 260).forEach(pins -> file.append(',').append(pins));
            file.append('\n');
        }
        for (Group group : IMPORTERS) {
            telegram.push(
                    "message",
                    telegram.withFile(telegram.message(chat(group), FakeTelegram.ADMIN, "/import"), file.toString()));
            previews.put(group, firstIn(chat(group)));
        }
    }

    List<Runnable> leagueImports() {
        return IMPORTERS.stream()
                .map(group -> onPreview(group, UnaryOperator.identity()))
                .toList();
    }

    /** A kill can lose the answer that has the Undo button, so its data is made from the preview's. */
    Runnable undo() {
        return onPreview(Group.UNDONE_IMPORT, data -> data.replaceFirst("^(import:\\w+):\\w+", "$1:UNDO"));
    }

    private Runnable onPreview(Group group, UnaryOperator<String> data) {
        Message preview = previews.get(group);
        return () -> telegram.press(FakeTelegram.ADMIN, preview, data.apply(preview.button("league sheets")));
    }

    /** Whether rows are written, shown or not. */
    boolean importBegun() {
        return numbers("SELECT COUNT(*) FROM bowling_reports WHERE server = ?", Group.IMPORT)
                        .get(0)
                > 0;
    }

    /** Whatever the moment of a kill, each import is whole or absent. */
    void checkImportsAreWhole() {
        for (Group group : IMPORTERS) {
            assertThat(imported(group)).as(group.name()).isIn(0L, (long) WEEKS * TEAMS * PLACES * GAMES);
        }
    }

    private long imported(Group group) {
        return numbers("SELECT COUNT(*) FROM bowling_games WHERE server = ?", group)
                .get(0);
    }

    void check() {
        assertThat(IMPORTERS).map(this::imported).containsExactly((long) WEEKS * TEAMS * PLACES * GAMES, 0L);
        assertThat(IMPORTERS)
                .map(group -> numbers(
                                "SELECT COUNT(*) FROM league_seasons s WHERE server = ? AND entry NOT IN (SELECT entry FROM hidden_entries h WHERE h.server = s.server)",
                                group)
                        .get(0))
                .containsExactly(1L, 0L);
        assertThat(numbers("SELECT pins FROM bowling_games WHERE server = ? ORDER BY id", Group.BOWLING))
                .isEqualTo(LongStream.rangeClosed(1, BOWLED).boxed().toList());
        assertThat(numbers("SELECT winners FROM dice_results WHERE server = ?", Group.YATZY))
                .as("the same moves on the same dice make a tie")
                .containsExactly(2L, 2L);
        assertThat(numbers("SELECT drawn FROM proofs WHERE server = ?", Group.YATZY))
                .containsExactly(2L * 5 * Box.values().length);
        assertThat(numbers("SELECT won FROM dice_results WHERE server = ?", Group.SNYD))
                .containsExactlyInAnyOrder(0L, 1L);
        assertThat(numbers(
                        "SELECT json_array_length(state, '$.table.play.lifts[0].round.claims') FROM games WHERE server = ?",
                        Group.SNYD))
                .containsExactly((long) BIDS);
        assertThat(numbers("SELECT player FROM bowling_games WHERE server = ?", Group.ERASURE))
                .containsExactly(player(6));
        assertThat(numbers("SELECT player FROM players WHERE server = ?", Group.ERASURE))
                .containsExactly(player(6));
        assertThat(numbers("SELECT COUNT(*) FROM daily_dice WHERE server = ?", Group.MORNING))
                .as("yesterday, and the day that the post began")
                .containsExactly(2L);
        assertThat(morningPosts())
                .as("a kill can lose the post, but not repeat it")
                .isLessThanOrEqualTo(1);
    }

    private List<Long> numbers(String query, Group group) {
        return database.withHandle(
                handle -> handle.select(query, server(group)).mapTo(long.class).list());
    }
}
