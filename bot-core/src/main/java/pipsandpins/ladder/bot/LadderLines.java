package pipsandpins.ladder.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.Ladder;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Store;
import pipsandpins.text.Labels;
import pipsandpins.text.Words;

/** The ladder in a line or a picture, for other subjects' messages. */
public record LadderLines(Call call, Words words, List<HasContests> sources) {
    private static final int MOST_NAMED = 3;
    private static final int MOST_AT_THE_TOP = 8;

    /** Half points as text, such as 7½ for 15. */
    static String points(int halves) {
        return halves == 1 ? "½" : halves / 2 + (halves % 2 == 1 ? "½" : "");
    }

    /** What a table that has just ended does to the ladder. Ask before its results are saved. */
    public Text after(Contest table) {
        if (table.standings().size() < 2) {
            return Text.EMPTY;
        }
        Text change = change(
                table.day(),
                contests -> Stream.concat(contests.stream(), Stream.of(table)).toList());
        return change.empty()
                ? words.text(table.hinted().isEmpty() ? "ladder.limit" : "ladder.hinted", Ladder.MOST_A_DAY)
                : change;
    }

    /** What the caller's score in a contest that lasts all day does to it. Ask before the score is saved. */
    public Text afterScore(String id, LocalDate day, int score) {
        Predicate<Contest> todays =
                contest -> contest.id().equals(id) && contest.day().equals(day);
        return change(day, contests -> {
            Map<String, Integer> standings = new HashMap<>(Map.of(call.callerId(), score));
            contests.stream().filter(todays).forEach(round -> standings.putAll(round.standings()));
            return Stream.concat(contests.stream().filter(todays.negate()), Stream.of(new Contest(id, day, standings)))
                    .toList();
        });
    }

    /** This month's first eight; empty if nobody has a point. */
    public Text top() {
        Ladder ladder = ladders().of(YearMonth.from(call.today()));
        return ladder.inOrder().isEmpty()
                ? Text.EMPTY
                : words.text(
                        "ladder.top",
                        listed(ladder.everyone(), MOST_AT_THE_TOP, player -> points(ladder.halvesOf(player))));
    }

    /** Empty if last month had none. */
    public Text champion() {
        Ladder ladder = ladders().of(lastMonth());
        List<String> leaders = ladder.leaders();
        return leaders.isEmpty()
                ? Text.EMPTY
                : words.text(
                        "ladder.champion",
                        month(lastMonth(), words),
                        names(leaders),
                        points(ladder.halvesOf(leaders.get(0))),
                        leaders.size());
    }

    /** Last month's champion and runners-up. */
    public Optional<Attachment> crown(Painter painter) {
        Ladder ladder = ladders().of(lastMonth());
        List<String> leaders = ladder.leaders();
        if (leaders.isEmpty()) {
            return Optional.empty();
        }
        String title = words.plain("ladder.picture.title", month(lastMonth(), words), leaders.size());
        String champions = painter.legible(names(leaders), "★");
        String points = words.plain("ladder.picture.points", points(ladder.halvesOf(leaders.get(0))));
        String others = painter.legible(
                listed(
                        ladder.inOrder().stream().skip(leaders.size()).toList(),
                        MOST_NAMED,
                        player -> points(ladder.halvesOf(player))),
                "");
        return painter.png("champion.png", font -> CrownPicture.draw(font, title, champions, points, others));
    }

    static String month(YearMonth month, Words words) {
        return month.getMonth().getDisplayName(TextStyle.FULL, Locale.forLanguageTag(words.language()));
    }

    private YearMonth lastMonth() {
        return YearMonth.from(call.today()).minusMonths(1);
    }

    private Text change(LocalDate day, UnaryOperator<List<Contest>> adding) {
        Ladder before = ladders().of(YearMonth.from(day));
        Ladder after = ladders().of(YearMonth.from(day), adding);
        ToIntFunction<String> gain = player -> after.halvesOf(player) - before.halvesOf(player);
        List<String> gainers = after.inOrder().stream()
                .filter(player -> gain.applyAsInt(player) > 0)
                .sorted(Comparator.comparingInt(gain).reversed())
                .toList();
        return gainers.isEmpty()
                ? Text.EMPTY
                : words.text(
                        "ladder.change",
                        listed(
                                gainers,
                                MOST_NAMED,
                                player -> "+" + points(gain.applyAsInt(player)) + " = "
                                        + points(after.halvesOf(player))));
    }

    private String listed(List<String> players, int most, UnaryOperator<String> figure) {
        List<String> named = players.stream().limit(most).toList();
        Labels labels = labels(named);
        return IntStream.range(0, named.size())
                .mapToObj(index -> labels.cell(index) + " " + figure.apply(named.get(index)))
                .collect(joining(" · "));
    }

    private String names(List<String> players) {
        Labels labels = labels(players.stream().limit(MOST_NAMED).toList());
        return IntStream.range(0, Math.min(MOST_NAMED, players.size()))
                        .mapToObj(labels::full)
                        .collect(joining(", "))
                + (players.size() > MOST_NAMED ? " +" + (players.size() - MOST_NAMED) : "");
    }

    /** A caller's name is not stored until their first save. */
    private Labels labels(List<String> players) {
        return new Labels(call.read(
                Store::players,
                known -> players.stream()
                        .map(player -> player.equals(call.callerId())
                                ? call.user().name()
                                : Roster.forgotten(player)
                                        ? words.plain("player.forgotten")
                                        : known.name(call.server(), player))
                        .toList()));
    }

    private Ladders ladders() {
        return Ladders.of(call, call.server(), call.settings().zone(), sources);
    }
}
