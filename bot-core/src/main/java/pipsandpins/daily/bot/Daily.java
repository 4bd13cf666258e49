package pipsandpins.daily.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.daily.DailyRound;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.Category;
import pipsandpins.feature.Days;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.HasDeadlines;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.HasProofs;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.HasStarters;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Prunes;
import pipsandpins.feature.Setting;
import pipsandpins.feature.Takeover;
import pipsandpins.ladder.bot.Contests;
import pipsandpins.ladder.bot.HasContests;
import pipsandpins.ladder.bot.LadderFeature;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.Reads;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** Once a day, the same dice for everyone in a server. */
public final class Daily
        implements Feature,
                KeepsPeople,
                Prunes,
                HasSettings,
                FollowsTimeZone,
                HasDeadlines,
                HasGames,
                HasStats,
                HasHighlights,
                HasProofs,
                HasStarters,
                HasTables,
                HasContests {
    private static final Duration SECRETS_KEPT = Duration.ofDays(30);
    private static final int PIECE = 500;

    private final MorningNews news;
    private final DailyCommand command;
    private final DailyBoards boards = new DailyBoards();

    /** Monday's post tells of the past week's {@code highlights}. */
    public Daily(LadderFeature ladder, Supplier<List<HasHighlights>> highlights, Painter painter) {
        news = new MorningNews(ladder, highlights, painter);
        command = new DailyCommand(news);
    }

    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        return List.of(command, MorningSetting.STOP);
    }

    @Override
    public List<Setting> settings() {
        return List.of(MorningSetting.SETTING);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return new MorningPost(news).due(reads, now, owned, most);
    }

    @Override
    public List<Takeover> takeovers() {
        return List.of(
                new TypedDailyMove(command, "roll", DailyRound.ROLL),
                new TypedDailyMove(command, "hold", DailyRound.HOLD));
    }

    @Override
    public List<ListedGame> listedGames() {
        return List.of(boards);
    }

    @Override
    public List<Button> starters(Call call) {
        return List.of(boards.starter(call));
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        LocalDate today = Today.of(call).date();
        return figures(call, call.read(DailyBook.PART, book -> book.total(call.server(), player.id(), today)).stream());
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        LocalDate today = Today.of(call).date();
        return figures(
                call,
                call.read(DailyBook.PART, book -> book.totals(call.server(), period.days(today), today)).stream()
                        .filter(total -> total.player().equals(player.id())));
    }

    private static List<Block> figures(Call call, Stream<DailyBook.Total> totals) {
        return totals.map(total -> Block.paragraph(call.words()
                        .text(
                                "daily.stats",
                                total.days(),
                                total.high(),
                                DailyBoards.signed(total.score() - total.par()),
                                total.longestStreak())))
                .toList();
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        Words words = call.words();
        LocalDate today = Today.of(call).date();
        List<DailyBook.Total> week = call.read(DailyBook.PART, book -> book.totals(call.server(), days, today));
        int record = call
                .read(
                        DailyBook.PART,
                        book -> book.totals(
                                call.server(),
                                new Days(Days.ALL.first(), days.first().minusDays(1)),
                                today))
                .stream()
                .mapToInt(DailyBook.Total::high)
                .max()
                .orElse(0);
        return Stream.of(
                        Highlight.ofTheBest(
                                "daily",
                                week.stream()
                                        .collect(Collectors.toMap(DailyBook.Total::player, DailyBook.Total::score)),
                                score -> words.text("daily.points", score)),
                        Highlight.ofTheBest(
                                Highlight.RECORD,
                                week.stream()
                                        .filter(total -> record > 0 && total.high() > record)
                                        .collect(Collectors.toMap(DailyBook.Total::player, DailyBook.Total::high)),
                                high -> words.text(
                                        "recap.in-game", words.text("daily.points", high), words.text("game.daily"))))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public List<Block> proofs(Call call) {
        return call.read(DailyBook.PART, book -> book.days().lastEnded(call.server(), call.now()))
                .map(day -> {
                    Secret secret = day.secret();
                    String json = JsonNodeFactory.instance
                                    .objectNode()
                                    .put("day", day.date().toString())
                                    .put("commitment", secret.commitment())
                                    .put("secret", secret.hex())
                                    .putPOJO(
                                            "turns",
                                            DailyRound.allDice(secret).stream()
                                                    .map(turn -> turn.stream()
                                                            .map(Die::face)
                                                            .toList())
                                                    .toList())
                            + "\n";
                    return List.of(
                            Block.paragraph(
                                    call.words().text("daily.proof", day.date(), secret.commitment(), secret.hex())),
                            Attaching.file(call, new Attachment("daily.json", () -> json.getBytes(UTF_8))));
                })
                .orElse(List.of());
    }

    /** Begins the day under way, so that it keeps the end that players expect. */
    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        boolean played = call.read(DailyBook.PART, book -> book.days().latest(call.server()))
                .isPresent();
        return played
                ? Today.of(call)
                        .beginning(call)
                        .and(Change.to(Mornings.PART, mornings -> mornings.reconsider(call.server())))
                : Change.NONE;
    }

    /** The store erases their rounds itself. This only marks them, so that they cannot replay dice they have seen. */
    @Override
    public Change forget(Call call, String player) {
        List<Server> servers = call.read(
                Store::players, players -> players.serversOf(call.server().platform(), player));
        return Change.to(
                DailyBook.PART, book -> servers.forEach(server -> book.days().noteErasure(server, player, call.now())));
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        if (reads.read(DailyBook.PART, book -> book.days().notesErasuresEndedBy(now))) {
            return Change.to(DailyBook.PART, book -> book.days().deleteErasuresEndedBy(now));
        }
        Instant expired = now.minus(SECRETS_KEPT);
        return Change.all(reads.read(DailyBook.PART, book -> book.days().withSecretsBefore(expired, PIECE)).stream()
                .distinct()
                .map(server -> Change.to(DailyBook.PART, book -> book.days().deleteSecretsBefore(server, expired)))
                .toList());
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(SqlTable.ofServer("daily_dice", "day"), SqlTable.ofResults("daily_rounds", "player", "day"));
    }

    @Override
    public int dropBeforeMove(Sql sql, Server from, Server to) {
        return new DailyBook(sql).dropRoundsOnDaysOf(to, from);
    }

    @Override
    public Contests contests(Sql sql, Server server, ZonedDateTime now) {
        return new DailyContests(sql, server, now.toInstant());
    }
}
