package pipsandpins.daily.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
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
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.GameList;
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
    private final DailyGames games;
    private final DailyBoards boards;

    /** Monday's post tells of the past week's {@code highlights}. */
    public Daily(GameList listed, LadderFeature ladder, Supplier<List<HasHighlights>> highlights, Painter painter) {
        news = new MorningNews(ladder, highlights, painter);
        games = DailyGames.among(listed);
        boards = new DailyBoards(games);
        command = new DailyCommand(games, news);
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
        return List.of(command, MorningSetting.STOP, DailyView.SQUARES, EveningBell.COMMAND);
    }

    @Override
    public List<Setting> settings() {
        return List.of(games.setting(), MorningSetting.SETTING);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return Stream.concat(
                        new MorningPost(games, news).due(reads, now, owned, most).stream(),
                        new EveningBell(games).due(reads, now, owned, most).stream())
                .limit(most)
                .toList();
    }

    @Override
    public List<Takeover> takeovers() {
        Stream<String> typed = Stream.concat(
                        games.all().stream().flatMap(game -> game.commands().stream()), Stream.of(TypedDailyMove.UNDO))
                .distinct();
        return Stream.<Takeover>concat(
                        typed.map(name -> new TypedDailyMove(command, games, name)),
                        Stream.of(new NoDailyHints(command, games)))
                .toList();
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
        LocalDate today = Today.of(call, games).date();
        return figures(
                call,
                Days.ALL,
                today,
                call.read(DailyBook.PART, book -> book.total(call.server(), player.id(), today)).stream());
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        LocalDate today = Today.of(call, games).date();
        return figures(
                call,
                period.days(today),
                today,
                call.read(DailyBook.PART, book -> book.totals(call.server(), period.days(today), today)).stream()
                        .filter(total -> total.player().equals(player.id())));
    }

    private List<Block> figures(Call call, Days days, LocalDate today, Stream<DailyBook.Total> totals) {
        return totals.map(total -> Block.paragraph(call.words()
                        .text(
                                "daily.stats",
                                total.days(),
                                highs(call, total.player(), days, today),
                                DailyBoards.signed(total.score() - total.par()),
                                total.longestStreak())))
                .toList();
    }

    private Text highs(Call call, String player, Days days, LocalDate today) {
        List<Text> highs = new ArrayList<>();
        for (DailyGame game : games.all()) {
            int high = call.read(DailyBook.PART, book -> book.high(call.server(), player, game.key(), days, today));
            if (high > 0) {
                highs.add(call.words().text("daily.high", high, DailyGames.title(game, call.words())));
            }
        }
        return highs.isEmpty() ? Text.plain("0") : Text.join(", ", highs);
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        LocalDate today = Today.of(call, games).date();
        Map<String, Integer> sums = call.read(DailyBook.PART, book -> book.totals(call.server(), days, today)).stream()
                .collect(Collectors.toMap(DailyBook.Total::player, DailyBook.Total::score));
        return Stream.concat(
                        Highlight.ofTheBest(
                                DailyBoards.KEY, sums, score -> call.words().text("daily.points", score))
                                .stream(),
                        games.all().stream().flatMap(game -> newRecord(call, game, days, today).stream()))
                .toList();
    }

    private static Optional<Highlight> newRecord(Call call, DailyGame game, Days days, LocalDate today) {
        Words words = call.words();
        Function<Days, Map<String, Integer>> highs =
                some -> call.read(DailyBook.PART, book -> book.highs(call.server(), game.key(), some, today));
        int record = highs.apply(new Days(Days.ALL.first(), days.first().minusDays(1))).values().stream()
                .reduce(0, Math::max);
        Map<String, Integer> better = new HashMap<>(highs.apply(days));
        better.values().removeIf(high -> record == 0 || high <= record);
        return Highlight.ofTheBest(
                Highlight.RECORD,
                better,
                high -> words.text("recap.in-game", words.text("daily.points", high), words.text("game.daily")));
    }

    @Override
    public List<Block> proofs(Call call) {
        return call.read(DailyBook.PART, book -> book.days().lastEnded(call.server(), call.now()))
                .filter(day -> games.find(day.game()).isPresent())
                .map(day -> {
                    Secret secret = day.secret();
                    ObjectNode json = JsonNodeFactory.instance
                            .objectNode()
                            .put("day", day.date().toString())
                            .put("game", day.game())
                            .put("commitment", secret.commitment())
                            .put("secret", secret.hex());
                    new TreeMap<>(games.of(day).proof(secret)).forEach(json::putPOJO);
                    return List.of(
                            Block.paragraph(
                                    call.words().text("daily.proof", day.date(), secret.commitment(), secret.hex())),
                            Attaching.file(call, new Attachment("daily.json", () -> (json + "\n").getBytes(UTF_8))));
                })
                .orElse(List.of());
    }

    /** Begins the day under way, so that it keeps the end that players expect. */
    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        boolean played = call.read(DailyBook.PART, book -> book.days().latest(call.server()))
                .isPresent();
        return played
                ? Today.of(call, games)
                        .beginning(call)
                        .and(Change.to(Mornings.PART, mornings -> mornings.reconsider(call.server())))
                        .and(Change.to(Evenings.PART, evenings -> evenings.move(call.server(), call.now())))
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
        return List.of(
                SqlTable.ofServer("daily_dice", "day"),
                SqlTable.ofServer("evenings"),
                SqlTable.ofResults("daily_rounds", "player", "day"));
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
