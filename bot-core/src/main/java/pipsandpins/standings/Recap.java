package pipsandpins.standings;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Days;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.HasDeadlines;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.Setting;
import pipsandpins.feature.UnaskedPosts;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.Reads;
import pipsandpins.store.SqlTable;
import pipsandpins.text.Words;

/** The week's highlights of the given features. */
public final class Recap implements Feature, HasSettings, FollowsTimeZone, HasDeadlines, HasTables {
    private static final String SETTING = "recap";
    private static final LocalTime MORNING = LocalTime.of(9, 0);

    private final RecapView view;

    public Recap(List<HasHighlights> features, Painter painter) {
        view = new RecapView(features, painter);
    }

    /** Last week in a few lines, for another post to carry. Empty except on Mondays, and where it has a post of its own. */
    public static Text forMonday(Call call, LocalDate day, List<HasHighlights> features, Predicate<Highlight> wanted) {
        if (day.getDayOfWeek() != DayOfWeek.MONDAY
                || call.settings().get(SETTING).isPresent()) {
            return Text.EMPTY;
        }
        List<Tile> tiles = new RecapView(
                        features.stream()
                                .<HasHighlights>map(feature -> (same, days) -> feature.highlights(same, days).stream()
                                        .filter(wanted)
                                        .toList())
                                .toList(),
                        Painter.NONE)
                .tiles(call, Days.weekUpTo(day.minusDays(1)));
        return tiles.isEmpty()
                ? Text.EMPTY
                : Text.lines(call.words().text("recap.last-week"), RecapView.lines(tiles, call.words()));
    }

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new RecapCommand(view));
    }

    /**
     * Stored as {@code language:channel}. Only the current channel can be chosen, since a typed id might belong to
     * another server.
     */
    @Override
    public List<Setting> settings() {
        return List.of(new Setting(
                SETTING,
                List.of("weekly"),
                (call, text) -> (Words.lists("typed.here", text) ? Optional.of(true) : Setting.onOrOff(text))
                        .map(on -> on ? here(call) : ""),
                (settings, words) -> Setting.word(settings.get(SETTING).isPresent(), words),
                List.of(),
                () -> Stream.of("here", "off")));
    }

    private static String here(Call call) {
        UnaskedPosts.obstacle(call, call.words()).ifPresent(why -> {
            throw new Refusal("recap.cannot-post", why);
        });
        return call.words().language() + ":" + call.channel().id();
    }

    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        return Change.to(RecapSchedule.PART, mondays -> mondays.lookAgainAt(call.server(), Instant.EPOCH));
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return reads.read(RecapSchedule.PART, mondays -> mondays.due(now, owned, most)).stream()
                .map(due -> {
                    String[] chosen = due.setting().split(":", 2);
                    return new Deadline(
                            new Channel(due.server(), chosen[1]),
                            SETTING + due.server().key(),
                            chosen[0],
                            (call, upSince) -> post(call),
                            // A refused recap needs no note, since the next one is simply tried a week later.
                            Optional.of(new Deadline.Routine(
                                    (call, permission) -> {},
                                    Change.to(RecapSchedule.PART, mondays -> mondays.moveBack(due.server())))));
                })
                .toList();
    }

    /** The next Monday is saved first, so that no week is posted twice. One that is over a week late is skipped. */
    private Optional<Reply> post(Call call) {
        if (call.settings().get(SETTING).isEmpty()) {
            return Optional.empty();
        }
        Optional<LocalDate> planned = call.read(RecapSchedule.PART, mondays -> mondays.next(call.server()));
        Optional<Instant> later = planned.map(day -> morning(call, day)).filter(call.now()::isBefore);
        if (later.isPresent()) {
            call.save(Change.to(RecapSchedule.PART, mondays -> mondays.lookAgainAt(call.server(), later.get())));
            return Optional.empty();
        }
        Optional<LocalDate> monday = planned.filter(day -> day.plusWeeks(1).isAfter(call.today()));
        Optional<Reply> recap = monday.flatMap(day -> view.of(
                call,
                Days.weekUpTo(day.minusDays(1)),
                new Reply.Board(
                        call.channel(), SETTING + call.server().key() + day, Reply.Stage.FRESH, Optional.empty())));
        LocalDate next = monday.orElse(call.today().with(DayOfWeek.MONDAY)).plusWeeks(1);
        call.save(Change.to(RecapSchedule.PART, mondays -> mondays.moveOn(call.server(), next, morning(call, next))));
        return recap;
    }

    private static Instant morning(Call call, LocalDate day) {
        return day.atTime(MORNING).atZone(call.settings().zone()).toInstant();
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(SqlTable.ofServer("recaps"));
    }
}
