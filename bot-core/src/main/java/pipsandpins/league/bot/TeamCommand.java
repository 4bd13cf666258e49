package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.league.Season;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Shows a team, or for an admin sets its roster. */
record TeamCommand() implements Command {
    private static final int MOST_TEAMS = 32;
    private static final int MOST_PLACES = 12;
    private static final Pattern WITH_AVERAGE = Pattern.compile("(.*?\\S) +\\(?(-?\\d+(?:\\.\\d+)?)\\)?\\.?");

    /** Typed without option names: a name up to a colon or the first space, and then a roster. */
    private static final Pattern NAME_THEN_ROSTER = Pattern.compile("(?s)([^:]++):(.+)|(\\S++)\\s++(\\D.*[,\\d].*)");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "team", Declaration.Access.ANYONE, Option.text("name").needed(), Option.text("bowlers"));
    }

    @Override
    public boolean forAdmins() {
        return true;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "name",
                OpenSeason.suggestingTeams(),
                "bowlers",
                Roster.suggesting(user -> true).inAList());
    }

    @Override
    public Reply run(Call call) {
        OpenSeason league = OpenSeason.current(call);
        String name = call.arguments().text("name").orElseThrow();
        Optional<String> bowlers = call.arguments().text("bowlers");
        if (bowlers.isPresent()) {
            return set(league, name, bowlers.get());
        }
        Matcher both = NAME_THEN_ROSTER.matcher(name);
        return league.teams()
                .find(name)
                .map(team -> Reply.of(Reply.Simply.PUBLIC, LeagueView.team(league, team, Text.EMPTY)))
                .orElseGet(() -> {
                    if (!both.matches()) {
                        throw new Refusal("team.unknown", Names.quote(name));
                    }
                    if (both.group(1) != null) {
                        return set(league, both.group(1), both.group(2));
                    }
                    return league.teams()
                            .starting(name)
                            .map(team -> set(
                                    league,
                                    league.season().teams().get(team).name(),
                                    league.teams().textAfter(team, name)))
                            .orElseGet(() -> set(league, both.group(3), both.group(4)));
                });
    }

    private static Reply set(OpenSeason league, String name, String text) {
        OpenSeason.requireAdmin(league.call);
        Season season = league.season();
        int team = league.teams().find(name).orElse(season.teams().size());
        boolean isNew = team == season.teams().size();
        boolean withdrawn = Words.lists("league.typed.none", text);
        if (Names.clean(name).isEmpty() || (isNew && withdrawn)) {
            throw league.teams().unknown(name);
        }
        if (season.begun() && (isNew || withdrawn)) {
            throw new Refusal("team.fixed");
        }
        if (withdrawn) {
            league.save(season.withoutTeam(team));
            return Reply.publicly(
                    league.words.text("team.removed", league.teams().shown(team)));
        }
        if (team == MOST_TEAMS) {
            throw new Refusal("team.too-many", MOST_TEAMS);
        }
        OpenSeason saved = league.save(withRoster(league, team, Names.clean(name), text));
        return Reply.of(
                Reply.Simply.PUBLIC,
                LeagueView.team(
                        saved,
                        team,
                        season.begun() ? league.words.text("team.from", season.nextWeek(team)) : Text.EMPTY));
    }

    private static Season withRoster(OpenSeason league, int team, String name, String text) {
        Season season = league.season();
        List<String> entries = Stream.of(text.split("[,;\\n]"))
                .map(Names::clean)
                .filter(entry -> !entry.isEmpty())
                .toList();
        int most = season.begun() ? season.size() : MOST_PLACES;
        if (entries.isEmpty() || entries.size() > most) {
            throw new Refusal("team.size", most, entries.size());
        }
        List<String> bowlers = new ArrayList<>();
        Map<String, Integer> averages = new HashMap<>();
        for (String entry : entries) {
            Matcher rated = WITH_AVERAGE.matcher(entry);
            String typed = rated.matches() ? rated.group(1) : entry;
            if (Words.lists("league.typed.vacant", typed)) {
                continue;
            }
            String bowler = league.people.bowler(typed);
            Optional<Integer> elsewhere = season.teamOf(bowler).filter(other -> other != team);
            if (elsewhere.isPresent()) {
                throw new Refusal(
                        "team.taken", league.people.name(bowler), league.teams().shown(elsewhere.get()));
            }
            if (bowlers.contains(bowler)) {
                throw new Refusal("team.twice", league.people.name(bowler));
            }
            bowlers.add(bowler);
            if (rated.matches()) {
                averages.put(bowler, average(rated.group(2), league.people.name(bowler)));
            }
        }
        return season.withTeam(team, name, bowlers, averages);
    }

    private static int average(String typed, String bowler) {
        return Option.number("", 0, Card.PERFECT)
                .accept(typed.replaceFirst("\\.\\d+$", ""))
                .map(Integer::valueOf)
                .orElseThrow(() -> new Refusal("team.average", bowler, Names.quote(typed)));
    }
}
