package pipsandpins.bowling.bot.records;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.SameGames;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.store.Change;
import pipsandpins.store.Conflict;
import pipsandpins.text.Words;

/** The reports that one request adds: it compares them with what is stored, saves them and says what was joined. */
public final class Reporting {
    private static final int GAMES_A_WRITE = 300;
    private static final int DIFFERENCES_SHOWN = 10;

    private final Call call;
    private final String request;
    private final List<Change> changes = new ArrayList<>();
    private final List<Change> checks = new ArrayList<>();
    private final Map<String, List<SameGames.Join>> joins = new LinkedHashMap<>();

    /** The request's id goes on the button that parts what it has joined. */
    public Reporting(Call call, String request) {
        this.call = call;
        this.request = request;
    }

    /** A report by the caller, now. */
    public static Origin origin(Call call, Origin.Source source, String entry, boolean botDated) {
        return new Origin(
                source,
                entry,
                call.caller().map(User::id).orElse(Reports.NOBODY),
                call.now().toEpochMilli(),
                call.today(),
                botDated,
                null);
    }

    /** The bowler's stored reports that could tell of games bowled on these days, or in this week of a league. */
    public List<Report> near(String player, Days days, Optional<String> week) {
        Days wider = new Days(
                days.first().minusDays(SameGames.NEAR_DAYS), days.last().plusDays(SameGames.NEAR_DAYS));
        long newest = call.read(Reports.PART, reports -> reports.newest(call.server(), player, wider));
        // Two reports of one night may come at once, in two channels. The later must see the earlier.
        checks.add(Change.to(
                Reports.PART, reports -> Conflict.unless(reports.newest(call.server(), player, wider) == newest)));
        return call.read(Reports.PART, reports -> reports.near(call.server(), player, wider, week));
    }

    /** Takes what was added to these, and gives the games that are new. */
    public List<Bowled> take(String player, SameGames games) {
        List<Report> added = games.added(request);
        List<Report> changed = games.changed(request);
        List<Bowled> news = added.stream()
                .filter(report -> games.savedWith(report).isEmpty())
                .map(Report::bowled)
                .toList();
        changes.add(Change.to(Reports.PART, reports -> {
            reports.change(call.server(), changed);
            reports.add(call.server(), added);
        }));
        if (!games.joins().isEmpty()) {
            joins.put(player, games.joins());
        }
        return news;
    }

    /** {@code first} makes room for the reports. */
    public Change saving(Change first) {
        return Change.all(checks).and(first).and(Change.all(changes));
    }

    /** The reply, with a line and a button for each bowler whose games were known. */
    public Reply toldIn(Reply reply, UnaryOperator<String> nameOf) {
        Words words = call.words();
        List<Text> lines = new ArrayList<>();
        List<Button> buttons = new ArrayList<>();
        joins.forEach((player, own) -> {
            String name = nameOf.apply(player);
            lines.add(words.text("joined.games", name, own.size()));
            lines.add(differing(own, words));
            buttons.add(PartCommand.button(
                    joins.size() == 1 ? words.plain("button.part") : words.plain("button.part-of", name),
                    request,
                    Optional.of(player)));
        });
        return reply.with(Block.smallPrint(Text.lines(lines)))
                .withRow(buttons.size() > 1 ? new Choice(words.plain("button.part-whose"), buttons).row() : buttons);
    }

    /** A line for each of the first few games whose reports have different scores. */
    static Text differing(List<SameGames.Join> joins, Words words) {
        return Text.lines(joins.stream()
                .filter(join -> join.report().pins() != join.known().pins())
                .limit(DIFFERENCES_SHOWN)
                .map(join -> join.report().onSheet()
                        ? words.text(
                                "joined.differs",
                                join.report().pins(),
                                join.known().pins())
                        : words.text(
                                "joined.differs",
                                join.known().pins(),
                                join.report().pins()))
                .toList());
    }

    /** Saves changes to any number of stored reports. Those of one game go in one write, so it is never seen torn. */
    public static void changeInPieces(Call call, List<Report> changed) {
        call.saveInPieces(
                List.copyOf(changed.stream().collect(groupingBy(Report::game)).values()),
                GAMES_A_WRITE,
                games -> Change.to(
                        Reports.PART,
                        reports -> reports.change(
                                call.server(),
                                games.stream().flatMap(List::stream).toList())));
    }
}
