package pipsandpins.league.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pipsandpins.chat.Option;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.HalfPoints;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.text.Words;

/** The season that a request works on: it is found, read and saved through this. */
final class OpenSeason {
    static final int MOST_WEEKS = 60;
    static final int MOST_TEAMS = 32;
    static final int MOST_PLACES = 12;
    static final int MOST_GAMES = 10;

    /** The most names on a roster, reserves included. */
    static final int LONGEST_ROSTER = 20;

    static final Option WEEK = Option.number("week", 1, MOST_WEEKS);
    static final Option SEASON = Option.number("season", 1, 999);

    final Call call;
    final Words words;
    final People people;
    private final Saved<StoredSeason> saved;

    private final Results results;

    OpenSeason(Call call, Saved<StoredSeason> saved) {
        this(call, saved, new People(call));
    }

    private OpenSeason(Call call, Saved<StoredSeason> saved, People people) {
        this.call = call;
        this.saved = saved;
        this.people = people;
        words = call.words();
        results = new Results(saved.game().season());
    }

    static Optional<Saved<StoredSeason>> latest(Call call) {
        return call.read(StoredSeason.FORM::in, seasons -> seasons.in(StoredSeason.channel(call.server())));
    }

    static OpenSeason current(Call call) {
        return new OpenSeason(call, latest(call).orElseThrow(() -> new Refusal("league.none")));
    }

    /** With no league yet, an empty first season that has not been saved. */
    static OpenSeason currentOrFirst(Call call) {
        return new OpenSeason(call, latest(call).orElseGet(() -> blank(call, 1, true)));
    }

    /** Where there is no such season, an empty one that has not been saved. It is running unless a later one is. */
    static OpenSeason storedOrNew(Call call, int number) {
        return new OpenSeason(
                call,
                call.read(StoredSeason.FORM::in, seasons -> seasons.withId(call.server(), "" + number))
                        .orElseGet(() -> blank(
                                call,
                                number,
                                latest(call)
                                        .filter(saved -> saved.game().number() > number)
                                        .isEmpty())));
    }

    private static Saved<StoredSeason> blank(Call call, int number, boolean running) {
        return new Saved<>(
                StoredSeason.channel(call.server()),
                0,
                new StoredSeason(
                        number, running, Season.of(Terms.usual(call.words().plain("league.unnamed")))));
    }

    /** The running season that must end when this one is saved, if this is a later one that is not stored yet. */
    Optional<Saved<StoredSeason>> succeeds() {
        return stored() || !saved.game().running() ? Optional.empty() : latest(call);
    }

    boolean stored() {
        return saved.version() > 0;
    }

    /** The season of that number, or with none the current one. */
    static OpenSeason of(Call call, Optional<Integer> number) {
        return number.map(asked -> new OpenSeason(
                        call,
                        call.read(StoredSeason.FORM::in, seasons -> seasons.withId(call.server(), "" + asked))
                                .orElseThrow(() -> new Refusal("league.no-season", asked))))
                .orElseGet(() -> current(call));
    }

    static void requireAdmin(Call call) {
        if (!call.admin()) {
            throw new Refusal("league.admins-only");
        }
    }

    static Suggester suggestingTeams() {
        return Suggester.among(call -> {
            call.needs(Weight.HEAVY);
            return latest(call).stream()
                    .flatMap(saved -> saved.game().season().teams().stream())
                    .map(team -> Suggestion.of(team.name()));
        });
    }

    Season season() {
        return saved.game().season();
    }

    Terms terms() {
        return season().terms();
    }

    TeamNames teams() {
        return new TeamNames(season());
    }

    /** With the language's decimal mark. */
    String shown(HalfPoints points) {
        return words.hundredths(points.halves() / 2.0);
    }

    int number() {
        return saved.game().number();
    }

    Results results() {
        return results;
    }

    Optional<Edit> edit(String id) {
        return Optional.ofNullable(saved.game().edits().get(id));
    }

    /** Saves the season, and gives an OpenSeason that reads the saved one. */
    OpenSeason save(Season next, Change... more) {
        return save(stored -> stored.with(next), more);
    }

    OpenSeason save(UnaryOperator<StoredSeason> change, Change... more) {
        Saved<StoredSeason> changed = saved.next(change.apply(saved.game()));
        call.save(StoredSeason.saving(changed), people.introducing(), Change.all(List.of(more)));
        return new OpenSeason(call, changed, people);
    }

    int week(int week) {
        if (week > terms().weeks()) {
            throw new Refusal("league.no-week", week, terms().weeks());
        }
        return week;
    }

    /** The day to give a sheet: the scheduled one if that is past, or else the stored sheet's, or else today. */
    LocalDate dayOfSheet(Terms terms, int team, int week) {
        return terms.day(week)
                .filter(call.today()::isAfter)
                .or(() -> season().sheet(team, week).map(TeamSheet::day))
                .orElseGet(call::today);
    }
}
