package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** One season and its teams, as a request finds and saves them. */
final class OpenSeason {
    static final int MOST_WEEKS = 60;
    static final Option WEEK = Option.number("week", 1, MOST_WEEKS);
    static final Option SEASON = Option.number("season", 1, 999);

    final Call call;
    final Words words;
    final People people;
    private final Saved<StoredSeason> saved;

    OpenSeason(Call call, Saved<StoredSeason> saved) {
        this.call = call;
        this.saved = saved;
        words = call.words();
        people = new People(call);
    }

    static Optional<Saved<StoredSeason>> latest(Call call) {
        call.needs(Weight.HEAVY);
        return call.read(SeasonForm.SEASONS::in, seasons -> seasons.in(StoredSeason.channel(call.server())));
    }

    static OpenSeason current(Call call) {
        return new OpenSeason(call, latest(call).orElseThrow(() -> new Refusal("league.none")));
    }

    /** The season of that number, or with none the current one. */
    static OpenSeason of(Call call, Optional<Integer> number) {
        call.needs(Weight.HEAVY);
        return number.map(asked -> new OpenSeason(
                        call,
                        call.read(SeasonForm.SEASONS::in, seasons -> seasons.withId(call.server(), "" + asked))
                                .orElseThrow(() -> new Refusal("league.no-season", asked))))
                .orElseGet(() -> current(call));
    }

    static void requireAdmin(Call call) {
        if (!call.admin()) {
            throw new Refusal("league.admins-only");
        }
    }

    static Suggester suggestingTeams() {
        return Suggester.among(call -> latest(call).stream()
                .flatMap(saved -> saved.game().season().teams().stream())
                .map(team -> Suggestion.of(team.name())));
    }

    /** Whether this is one of the words that the sentence {@code league.typed.<key>} lists, in any language. */
    static boolean says(String text, String key) {
        return Words.inEveryLanguage("league.typed." + key).stream()
                .anyMatch(word -> Spelling.bare(word).equals(Spelling.bare(text)));
    }

    Season season() {
        return saved.game().season();
    }

    Terms terms() {
        return season().terms();
    }

    int number() {
        return saved.game().number();
    }

    /** The same request, after it has saved this. */
    OpenSeason save(Season next, Change... more) {
        Saved<StoredSeason> changed = saved.next(saved.game().with(next));
        call.save(SeasonForm.saving(changed), people.introducing(), Change.all(List.of(more)));
        return new OpenSeason(call, changed);
    }

    int week(int week) {
        if (week > terms().weeks()) {
            throw new Refusal("league.no-week", week, terms().weeks());
        }
        return week;
    }

    Optional<Integer> findTeam(String name) {
        return IntStream.range(0, season().teams().size())
                .boxed()
                .filter(team -> Names.key(season().teams().get(team).name()).equals(Names.key(name)))
                .findFirst();
    }

    /** The team whose name a text starts with, the longest if several do. */
    Optional<Integer> teamStarting(String text) {
        return IntStream.range(0, season().teams().size())
                .boxed()
                .filter(team -> Names.key(text)
                        .startsWith(Names.key(season().teams().get(team).name()) + " "))
                .max(Comparator.comparingInt(
                        team -> season().teams().get(team).name().length()));
    }

    /** What follows that name. */
    String textAfterTeamName(int team, String text) {
        int words = season().teams().get(team).name().split(" ", -1).length;
        String[] parts = text.strip().split("[\\s\\p{Z}]+", words + 1);
        return parts[parts.length - 1];
    }

    Refusal noTeam(String name) {
        return season().teams().isEmpty()
                ? new Refusal("league.no-teams")
                : new Refusal(
                        "league.no-team",
                        Names.quote(name),
                        Names.shorten(season().teams().stream().map(Team::name).collect(joining(", ")), 200));
    }

    String teamName(int team) {
        return Names.quote(fullTeamName(team));
    }

    String fullTeamName(int team) {
        return season().teams().get(team).name();
    }
}
