package pipsandpins.league.bot.season;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Reads pairs as people type them and as tables print them: {@code Owls v Foxes, Hares v Moles} or {@code 1-2 3-4}. */
public final class PairsReader {
    private static final String BYE = Words.anyOf("league.typed.bye");
    private static final Pattern WEEK = Pattern.compile(
            "(?:" + Words.anyOf("league.typed.week") + "\\.? ?(\\d{1,2})\\b[:.]?|(\\d{1,2})[:.](?!\\d))\\s*");

    /** A number that stands alone before a row's pairs. */
    private static final Pattern NUMBER_FIRST = Pattern.compile("(\\d{1,2}) (?=\\d)");

    private static final Pattern DATE =
            Pattern.compile("(?<!\\S)(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{1,2}/\\d{1,2})\\s*");

    private final Season season;
    private final List<String> names;
    private final Pattern pair;

    public PairsReader(Season season) {
        if (season.teams().isEmpty()) {
            throw new Refusal("league.no-teams");
        }
        this.season = season;
        names = season.teams().stream().map(team -> Names.key(team.name())).toList();
        String known = names.stream()
                .sorted(Comparator.comparingInt(name -> -name.length()))
                .map(Pattern::quote)
                .collect(joining("|"));
        String team = "((?:" + known + "|" + BYE + ")(?![\\p{L}\\d])|\\d{1,2}(?!\\d))";
        pair = Pattern.compile(
                "[ ,]*" + team + "(?: ?(?:[-–—]|" + Words.anyOf("league.typed.versus") + "\\.?) ?" + team + ")?[ ,.]*");
    }

    /** Each line, or each part between semicolons, is the week after the last, unless it begins with its own. */
    public Map<Integer, List<List<Integer>>> weeks(int first, String text) {
        Map<Integer, List<List<Integer>>> weeks = new TreeMap<>();
        int week = first;
        for (String line : Stream.of(text.split("[;\\n]"))
                .map(PairsReader::plain)
                .filter(each -> !each.isEmpty())
                .toList()) {
            Matcher label = WEEK.matcher(line);
            boolean named = names.stream().anyMatch(line::startsWith);
            boolean labelled = !named
                    && (label.lookingAt()
                            || (label.usePattern(NUMBER_FIRST).reset().lookingAt()
                                    && (!isBye(line, label) || label.group(1).equals("" + week))));
            week = labelled ? Integer.parseInt(label.group().replaceAll("\\D", "")) : week;
            if (week < 1 || week > season.terms().lastWeek()) {
                throw new Refusal("league.no-week", week, season.terms().weeks());
            }
            String rest = named
                    ? line
                    : DATE.matcher(labelled ? line.substring(label.end()) : line)
                            .replaceFirst("");
            if (!rest.isEmpty() && !isPositionRound(rest)) {
                weeks.put(
                        week,
                        checked(
                                week,
                                Stream.concat(weeks.getOrDefault(week, List.of()).stream(), pairs(rest).stream())
                                        .toList()));
            }
            week += rest.isEmpty() ? 0 : 1;
        }
        if (weeks.isEmpty()) {
            throw unreadable(text);
        }
        return weeks;
    }

    public static boolean hasDates(String text) {
        return DATE.matcher(text).find();
    }

    public static boolean isPositionRound(String text) {
        return Words.lists("league.typed.position", text);
    }

    /** A team that stands alone has the bye, but several such are more likely pairs that lack their dashes. */
    public List<List<Integer>> pairs(String text) {
        String line = plain(text);
        List<List<Integer>> pairs = new ArrayList<>();
        int alone = 0;
        for (Matcher next = pair.matcher(line);
                next.regionStart() < line.length();
                next.region(next.end(), line.length())) {
            if (!next.lookingAt() || (next.group(2) == null && ++alone > 1)) {
                throw unreadable(line.substring(next.regionStart()));
            }
            pairs.add(Stream.of(next.group(1), next.group(2))
                    .flatMap(Stream::ofNullable)
                    .flatMap(name -> team(name).stream())
                    .toList());
        }
        return pairs.stream().filter(teams -> !teams.isEmpty()).toList();
    }

    /** By its name or its number. Empty for the bye, which printed tables give the number after an odd last one. */
    public Optional<Integer> team(String text) {
        String name = Names.key(text);
        int number = name.matches("\\d{1,2}") ? Integer.parseInt(name) : 0;
        if (names.contains(name) || (number >= 1 && number <= names.size())) {
            return Optional.of(names.contains(name) ? names.indexOf(name) : number - 1);
        }
        if (name.matches(BYE) || (number == names.size() + 1 && number % 2 == 0)) {
            return Optional.empty();
        }
        throw new TeamNames(season).unknown(text);
    }

    /** Refuses a team that is in two pairs. */
    public List<List<Integer>> checked(int week, List<List<Integer>> pairs) {
        Set<Integer> seen = new HashSet<>();
        for (int team : pairs.stream().flatMap(List::stream).toList()) {
            if (!seen.add(season.tenure(team).place())) {
                throw new Refusal("pairs.twice", new TeamNames(season).shown(team), week);
            }
        }
        return pairs;
    }

    /** Whether the number that a line begins with is a team's that no pair on it has. */
    private boolean isBye(String line, Matcher number) {
        return Integer.parseInt(number.group(1)) <= names.size()
                && !Pattern.compile("(?<!\\d)" + number.group(1) + "(?!\\d)")
                        .matcher(line.substring(number.end()))
                        .find();
    }

    private Refusal unreadable(String text) {
        return new Refusal(
                "pairs.unreadable",
                Names.quote(text),
                Names.shorten(String.join(", ", new TeamNames(season).all()), 200));
    }

    /** Word by word, since a key is cut to the length of a name. */
    private static String plain(String line) {
        return Stream.of(line.split("[\\s\\p{Z}|]+"))
                .map(Names::key)
                .collect(joining(" "))
                .strip();
    }
}
