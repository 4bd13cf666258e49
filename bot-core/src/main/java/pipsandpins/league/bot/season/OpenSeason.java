package pipsandpins.league.bot.season;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Option;
import pipsandpins.chat.Server;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.EarlierWeeks;
import pipsandpins.league.HalfPoints;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.TeamWeek;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.store.Conflict;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;

/** The season that a request works on: it is found, read and saved through this. */
public final class OpenSeason {
    public static final int MOST_WEEKS = 60;
    public static final int MOST_TEAMS = 32;
    public static final int MOST_PLACES = 12;
    public static final int MOST_GAMES = 10;
    public static final int MOST_LANES = 200;

    /** The most names on a roster, reserves included. */
    public static final int LONGEST_ROSTER = 20;

    /** The roll-off comes after the last week. */
    public static final Option WEEK = Option.number("week", 1, MOST_WEEKS + 1);

    public static final Option SEASON = Option.number("season", 1, 999);

    public final Call call;
    public final Words words;
    public final People people;

    private final Results results;

    /** New with each reading. It is the league's next stamp, and part of the entries that are saved. */
    public final String request = Ids.fresh();

    private final StoredSeason stored;

    private OpenSeason(Call call, StoredSeason stored, People people) {
        this.call = call;
        this.stored = stored;
        this.people = people;
        words = call.words();
        // A stored season may lack its position round's pairs, so they are worked out here.
        results = new Results(
                stored.earlier().last() == 0 ? stored.season().withPairingsFixed() : stored.season(), stored.earlier());
    }

    /** The running season's number, or 0. */
    public static int latestNumber(Call call) {
        return call.read(SeasonBook.PART, book -> book.numbers(call.server())).stream()
                .reduce(0, Math::max);
    }

    public static Optional<OpenSeason> latest(Call call) {
        return find(call, latestNumber(call));
    }

    public static Optional<OpenSeason> find(Call call, int number) {
        return find(call, number, 1);
    }

    private static Optional<OpenSeason> find(Call call, int number, int firstWeek) {
        try {
            return call.read(SeasonReader.PART, reader -> reader.read(call.server(), number, firstWeek))
                    .map(stored -> new OpenSeason(call, stored, new People(call)));
        } catch (SeasonReader.Unreadable e) {
            LoggerFactory.getLogger(OpenSeason.class)
                    .error("In {}: {}", call.server().key(), e.getMessage());
            throw new Refusal("league.unreadable", number)
                    .leadingTo(LeagueButtons.nextSeason(call, latestNumber(call)));
        }
    }

    public static OpenSeason current(Call call) {
        return latest(call).orElseThrow(() -> new Refusal("league.none"));
    }

    /** The current season with only its latest weeks' lines, which is all that most sheets need. Use {@link #from} before asking about a week. */
    public static OpenSeason recent(Call call) {
        int number = latestNumber(call);
        int latest = call.read(SeasonBook.PART, book -> book.latestWeek(call.server(), number));
        return find(call, number, Math.max(1, latest - 1)).orElseThrow(() -> new Refusal("league.none"));
    }

    /** The current season with no lines, but with the averages for its coming week. */
    public static Optional<OpenSeason> forAverages(Call call) {
        int number = latestNumber(call);
        return find(call, number, 1 + call.read(SeasonBook.PART, book -> book.latestWeek(call.server(), number)));
    }

    /** With all that the matches from this week on rest on. */
    public OpenSeason from(int week) {
        int last = stored.earlier().last();
        if (last == 0 || (week > last && !season().needsStandings(week))) {
            return this;
        }
        return new OpenSeason(call, find(call, number(), 1).orElseThrow(Conflict::new).stored, people);
    }

    /** The season of that number, or with none the current one. */
    public static OpenSeason of(Call call, Optional<Integer> number) {
        return number.map(asked -> find(call, asked).orElseThrow(() -> new Refusal("league.no-season", asked)))
                .orElseGet(() -> current(call));
    }

    /** An empty season that has not been saved. The server must have none of that number. */
    public static OpenSeason blank(Call call, int number) {
        String stamp = call.read(SeasonBook.PART, book -> book.stamp(call.server()));
        if (call.read(SeasonBook.PART, book -> book.numbers(call.server())).contains(number)) {
            throw new Conflict();
        }
        return new OpenSeason(
                call,
                new StoredSeason(
                        number,
                        Season.of(Terms.usual(call.words().plain("league.unnamed"))),
                        "",
                        Map.of(),
                        stamp,
                        EarlierWeeks.NONE),
                new People(call));
    }

    public static void requireAdmin(Call call) {
        if (!call.admin()) {
            throw new Refusal("league.admins-only");
        }
    }

    public static Suggester suggestingTeams() {
        return Suggester.among(call -> {
            call.needs(Weight.HEAVY);
            return latest(call).stream()
                    .flatMap(league -> league.season().teams().stream())
                    .map(team -> Suggestion.of(team.name()));
        });
    }

    public StoredSeason stored() {
        return stored;
    }

    public int number() {
        return stored.number();
    }

    public Season season() {
        return results.season();
    }

    public Terms terms() {
        return season().terms();
    }

    public TeamNames teams() {
        return new TeamNames(season());
    }

    /** With the language's decimal mark. */
    public String shown(HalfPoints points) {
        return words.hundredths(points.halves() / 2.0);
    }

    public Results results() {
        return results;
    }

    public Lineup lineup(Season season, int team, int week) {
        return new Lineup(season, team, week, people::name);
    }

    public Optional<Edit> edit(String id) {
        return call.read(EditBook.PART, edits -> edits.find(call.server(), number(), id));
    }

    public Season after(Edit edit) {
        return edit.appliedTo(season()).orElseThrow(() -> new Refusal("league.edit-gone"));
    }

    /** The entry that a sheet gets if this request saves it. */
    public String newEntry(TeamWeek sheet) {
        return request + ":" + sheet.team() + ":" + sheet.week();
    }

    /** A sheet keeps its entry, and so its reports, for as long as its games stay the same. */
    private String entryOf(TeamSheet sheet) {
        return hasGamesOf(sheet) ? requireNonNull(stored.sheets().get(sheet.teamWeek())) : newEntry(sheet.teamWeek());
    }

    public boolean hasGamesOf(TeamSheet sheet) {
        return season().sheet(sheet.team(), sheet.week())
                .filter(sheet::sameGames)
                .isPresent();
    }

    /** The same league with another season, to show it. */
    public OpenSeason showing(Season next) {
        return new OpenSeason(
                call,
                new StoredSeason(number(), next, stored.entry(), stored.sheets(), request, stored.earlier()),
                people);
    }

    /** Saves the rows that differ, and gives the season to show. A sheet's reports are for the caller to see to. */
    public OpenSeason save(Season changed, Change... more) {
        Server server = call.server();
        Season next = changed.withPairingsFixed();
        List<TeamSheet> gone = onlyIn(season(), next);
        List<TeamSheet> added = onlyIn(next, season());
        call.save(
                Change.to(SeasonBook.PART, book -> book.restamp(server, stored.stamp(), request)),
                Change.to(Store::servers, servers -> servers.register(server)),
                Change.to(SeasonWriter.PART, writer -> {
                    if (!stored.saved() || !SeasonWriter.setupOf(next).equals(SeasonWriter.setupOf(stored.season()))) {
                        writer.writeSetup(server, stored.saved() ? stored.entry() : request, number(), next);
                    }
                    gone.forEach(sheet -> writer.deleteSheet(
                            server, requireNonNull(stored.sheets().get(sheet.teamWeek()))));
                    writer.addSheets(
                            server,
                            number(),
                            added,
                            sheet -> entryOf(
                                    next.sheet(sheet.team(), sheet.week()).orElseThrow()));
                }),
                // Edits know teams by their numbers, which shift when a team goes.
                next.teams().size() < season().teams().size()
                        ? Change.to(EditBook.PART, edits -> edits.dropAll(server))
                        : Change.NONE,
                people.introducing(),
                Change.all(List.of(more)));
        return showing(next);
    }

    private static List<TeamSheet> onlyIn(Season one, Season other) {
        Set<TeamSheet> others = new HashSet<>(other.sheets());
        return one.sheets().stream().filter(sheet -> !others.contains(sheet)).toList();
    }

    public int week(int week) {
        if (week > terms().lastWeek()) {
            throw new Refusal("league.no-week", week, terms().weeks());
        }
        return week;
    }

    /** The day to give a sheet: the scheduled one if that has come, or else the stored sheet's, or else this one. */
    public Optional<LocalDate> dayOfSheet(Terms terms, int team, int week, Optional<LocalDate> otherwise) {
        return terms.day(week)
                .filter(day -> !day.isAfter(call.today()))
                .or(() -> season().sheet(team, week).map(TeamSheet::day).orElse(otherwise));
    }

    /** Whether a sheet of that week and day has the date of its sending, for want of another. */
    public boolean botDated(Terms terms, TeamSheet sheet) {
        return sheet.day().equals(Optional.of(call.today()))
                && !terms.day(sheet.week()).equals(sheet.day());
    }
}
