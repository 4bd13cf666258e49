package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.Season;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.RatedName;
import pipsandpins.league.bot.views.LeagueView;
import pipsandpins.league.bot.views.Rescoring;
import pipsandpins.people.Roster;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Shows a team, or for an admin sets its roster. */
record TeamCommand() implements Command {
    /** Typed on one line without option names: a name up to a colon or the first space, and then a roster. */
    private static final Pattern NAME_THEN_ROSTER = Pattern.compile("(?s)([^:]++):(.+)|(\\S++)\\s++(\\D.*[,\\d].*)");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "team",
                Declaration.Access.ANYONE,
                Option.text("name").needed(),
                Option.text("bowlers"),
                Option.text("rename"));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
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
        if (call.arguments().text("rename").isPresent()) {
            return rename(league, name, call.arguments().text("rename").orElseThrow(), bowlers.isPresent());
        }
        if (bowlers.isPresent()) {
            return set(league, name, bowlers.get());
        }
        String[] lines = name.split("\\n", 2);
        if (lines.length == 2 && !lines[0].matches(".*:.*\\S.*")) {
            return set(league, lines[0].replaceFirst(":\\s*$", ""), lines[1]);
        }
        Matcher both = NAME_THEN_ROSTER.matcher(name);
        return league.teams()
                .find(name)
                .map(team -> LeagueView.team(league, team, Text.EMPTY))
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

    private static Reply rename(OpenSeason league, String name, String typed, boolean withRoster) {
        OpenSeason.requireAdmin(league.call);
        int team = league.teams().find(name).orElseThrow(() -> league.teams().unknown(name));
        String next = Names.clean(typed);
        if (withRoster || next.isEmpty()) {
            throw new Refusal("team.rename-alone", league.teams().shown(team));
        }
        if (league.teams().find(next).filter(other -> other != team).isPresent()) {
            throw new Refusal("team.name-taken", Names.quote(next));
        }
        OpenSeason saved = league.save(
                league.season().with(team, league.season().teams().get(team).named(next)));
        return LeagueView.team(
                saved, team, league.words.text("team.renamed", league.teams().shown(team)));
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
        boolean away = !isNew && season.teams().get(team).withdrawn();
        if (season.begun() && withdrawn) {
            return away ? LeagueView.team(league, team, Text.EMPTY) : new Edits(league).withdraw(team);
        }
        if (season.begun() && (isNew ? season.freePlace().isEmpty() : away && !season.mayReturn(team))) {
            throw new Refusal("team.no-place", Names.quote(name));
        }
        if (withdrawn) {
            league.save(season.withoutTeam(team));
            return Reply.publicly(
                    league.words.text("team.removed", league.teams().shown(team)));
        }
        if (isNew && team == (season.begun() ? 2 : 1) * OpenSeason.MOST_TEAMS) {
            throw new Refusal("team.too-many", team);
        }
        OpenSeason saved = league.save(withRoster(league, team, Names.clean(name), text));
        int from = IntStream.iterate(saved.season().nextWeek(team), week -> week + 1)
                .filter(saved.season().tenure(team)::plays)
                .findFirst()
                .orElseThrow();
        Reply shown = LeagueView.team(
                saved,
                team,
                season.begun()
                        ? league.words.text(isNew || away ? "team.plays-from" : "team.from", from)
                        : LeagueView.nextStep(saved));
        return new Rescoring(saved, saved.results().rescoredSince(league.results(), 1)).toldIn(shown);
    }

    private static Season withRoster(OpenSeason league, int team, String name, String text) {
        Season season = league.season();
        List<String> entries = Stream.of(text.split("[,;\\n]"))
                .map(Names::clean)
                .filter(entry -> !entry.isEmpty())
                .toList();
        int most = season.begun() || season.terms().lineup() > 0 ? OpenSeason.LONGEST_ROSTER : OpenSeason.MOST_PLACES;
        if (entries.isEmpty() || entries.size() > most) {
            throw new Refusal("team.size", most, entries.size());
        }
        List<String> bowlers = new ArrayList<>();
        Map<String, Integer> averages = new HashMap<>();
        for (String entry : entries) {
            RatedName rated = RatedName.read(entry);
            String typed = rated.name();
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
            rated.average().ifPresent(average -> averages.put(bowler, average));
        }
        return season.withTeam(team, name, bowlers, averages);
    }
}
