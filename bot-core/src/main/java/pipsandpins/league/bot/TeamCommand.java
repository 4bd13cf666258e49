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
                Club.suggestingTeams(),
                "bowlers",
                Roster.suggesting(user -> true).inAList());
    }

    @Override
    public Reply run(Call call) {
        Club club = Club.current(call);
        String name = call.arguments().text("name").orElseThrow();
        Optional<String> bowlers = call.arguments().text("bowlers");
        if (bowlers.isPresent()) {
            return set(club, name, bowlers.get());
        }
        Matcher both = NAME_THEN_ROSTER.matcher(name);
        return club.findTeam(name)
                .map(team -> Reply.of(Reply.Simply.PUBLIC, LeagueView.team(club, team, Text.EMPTY)))
                .orElseGet(() -> {
                    if (!both.matches()) {
                        throw new Refusal("team.unknown", Names.quote(name));
                    }
                    if (both.group(1) != null) {
                        return set(club, both.group(1), both.group(2));
                    }
                    return club.teamStarting(name)
                            .map(team -> set(
                                    club, club.season().teams().get(team).name(), club.textAfterTeamName(team, name)))
                            .orElseGet(() -> set(club, both.group(3), both.group(4)));
                });
    }

    private static Reply set(Club club, String name, String text) {
        Club.requireAdmin(club.call);
        Season season = club.season();
        int team = club.findTeam(name).orElse(season.teams().size());
        boolean isNew = team == season.teams().size();
        boolean withdrawn = Club.says(text, "none");
        if (Names.clean(name).isEmpty() || (isNew && withdrawn)) {
            throw club.noTeam(name);
        }
        if (season.begun() && (isNew || withdrawn)) {
            throw new Refusal("team.fixed");
        }
        if (withdrawn) {
            club.save(season.withoutTeam(team));
            return Reply.publicly(club.words.text("team.removed", club.teamName(team)));
        }
        if (team == MOST_TEAMS) {
            throw new Refusal("team.too-many", MOST_TEAMS);
        }
        Club saved = club.save(withRoster(club, team, Names.clean(name), text));
        return Reply.of(
                Reply.Simply.PUBLIC,
                LeagueView.team(
                        saved,
                        team,
                        season.begun() ? club.words.text("team.from", season.nextWeek(team)) : Text.EMPTY));
    }

    private static Season withRoster(Club club, int team, String name, String text) {
        Season season = club.season();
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
            if (Club.says(typed, "vacant")) {
                continue;
            }
            String bowler = club.people.bowler(typed);
            Optional<Integer> elsewhere = season.teamOf(bowler).filter(other -> other != team);
            if (elsewhere.isPresent()) {
                throw new Refusal("team.taken", club.people.name(bowler), club.teamName(elsewhere.get()));
            }
            if (bowlers.contains(bowler)) {
                throw new Refusal("team.twice", club.people.name(bowler));
            }
            bowlers.add(bowler);
            if (rated.matches()) {
                averages.put(bowler, average(rated.group(2), club.people.name(bowler)));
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
