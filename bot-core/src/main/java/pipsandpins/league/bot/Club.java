package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Server;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** One season together with the people in it, as a request sees them. */
final class Club {
    static final int MOST_WEEKS = 60;
    static final Option WEEK = Option.number("week", 1, MOST_WEEKS);
    static final Option SEASON = Option.number("season", 1, 999);

    final Call call;
    final Words words;
    final Roster roster;
    private final Saved<StoredSeason> saved;
    private final Map<String, User> byTypedName = new HashMap<>();
    private final Map<String, User> met = new HashMap<>();

    Club(Call call, Saved<StoredSeason> saved) {
        this.call = call;
        this.saved = saved;
        words = call.words();
        roster = Roster.of(call);
    }

    static Optional<Saved<StoredSeason>> latest(Call call) {
        call.needs(Weight.HEAVY);
        return call.read(SeasonForm.SEASONS::in, seasons -> seasons.in(StoredSeason.channel(call.server())));
    }

    static Club current(Call call) {
        return new Club(call, latest(call).orElseThrow(() -> new Refusal("league.none")));
    }

    /** The season of that number, or with none the current one. */
    static Club of(Call call, Optional<Integer> number) {
        call.needs(Weight.HEAVY);
        return number.map(asked -> new Club(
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
    Club save(Season next, Change... more) {
        Saved<StoredSeason> changed = saved.next(saved.game().with(next));
        Server server = call.server();
        call.save(
                SeasonForm.saving(changed),
                Change.to(Store::players, players -> {
                    met.values().forEach(user -> players.introduce(server, user));
                    // As in an import, a name that was taken for a member still is after they change theirs.
                    byTypedName.forEach((guest, member) -> players.link(server, guest, member.id()));
                }),
                Change.all(List.of(more)));
        return new Club(call, changed);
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
        return Names.quote(season().teams().get(team).name());
    }

    /** Who a typed name stands for, as in an import, or a mention. They are made known by {@link #save}. */
    String bowler(String name) {
        boolean mention = name.startsWith("@")
                || name.startsWith("<@")
                || call.arguments().attached().mentions().containsKey(name);
        User user = mention ? roster.meant(call, name) : roster.named(name);
        met.putIfAbsent(user.id(), user);
        if (!mention && !Roster.guest(user.id())) {
            byTypedName.put(Roster.guestNamed(name).id(), user);
        }
        return user.id();
    }

    /** In full, as for a file. */
    String fullName(String bowler) {
        return Roster.forgotten(bowler)
                ? words.plain("player.forgotten")
                : met.containsKey(bowler) ? met.get(bowler).name() : roster.name(bowler);
    }

    String name(String bowler) {
        return Names.quote(fullName(bowler));
    }

    /** Outside the league a member comes before a guest of the same name, as for {@code /bowl}. */
    String idInStatistics(String bowler) {
        return Roster.guest(bowler)
                ? roster.member(call, fullName(bowler)).map(User::id).orElse(bowler)
                : bowler;
    }

    /** Points out the first of these who is a guest with a member's name, since their statistics are kept apart. */
    Text namesakeNote(List<String> bowlers) {
        return bowlers.stream()
                .filter(bowler -> !idInStatistics(bowler).equals(bowler))
                .findFirst()
                .map(bowler -> words.text("league.namesake", name(bowler)))
                .orElse(Text.EMPTY);
    }

    /** Whether the caller is this bowler, or has the name of a guest whom nobody has been linked to. */
    boolean isCaller(String bowler) {
        return call.caller()
                .filter(caller -> caller.id().equals(bowler)
                        || (Roster.guest(bowler) && Names.key(fullName(bowler)).equals(Names.key(caller.name()))))
                .isPresent();
    }
}
