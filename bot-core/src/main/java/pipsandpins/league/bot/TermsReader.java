package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Handicap;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.DayOption;
import pipsandpins.league.Points;
import pipsandpins.league.Season;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Reads the options of {@code /league} as terms, and refuses those that a season cannot take. */
final class TermsReader {
    private static final Pattern POINTS = Pattern.compile("(\\d{1,2}(?: *\\+ *\\d{1,2}){1,3})\\.?");

    private TermsReader() {}

    static Terms amended(Call call, Terms stored) {
        Arguments given = call.arguments();
        Terms old = given.text("points")
                .map(TermsReader::points)
                .map(stored::withPoints)
                .orElse(stored);
        Optional<LocalDate> start = start(call, old.start());
        Terms terms = new Terms(
                given.text("name")
                        .map(Names::clean)
                        .filter(name -> !name.isEmpty())
                        .orElse(old.name()),
                given.number("weeks").orElse(old.weeks()),
                given.number("games").orElse(old.games()),
                old.points(),
                new Handicap(
                        given.number("percent").orElse(old.handicap().percent()),
                        given.number("basis").orElse(old.handicap().basis()),
                        given.number("cap").orElse(old.handicap().cap())),
                given.number("blind").orElse(old.blind()),
                given.number("vacancy").orElse(old.vacancy()),
                given.number("established").orElse(old.established()),
                given.number("position").orElse(old.position()),
                start,
                given.number("lineup").orElse(old.lineup()),
                given.text("skip")
                        .map(text -> skipped(call, text, start, old.skip()))
                        .orElse(old.skip()),
                given.number("lanes").orElse(old.lanes()),
                given.number("half").orElse(old.half()));
        if (given.text("skip").or(() -> given.text("start")).isPresent()) {
            requireLeagueNights(terms);
        }
        if (terms.position() > terms.weeks()) {
            throw new Refusal("league.position-outside", terms.position(), terms.weeks());
        }
        if (terms.half() >= terms.weeks()) {
            throw new Refusal("league.half-outside", terms.half(), terms.weeks());
        }
        if (!terms.lineupFits()) {
            throw new Refusal("league.swedish-lineup");
        }
        return terms;
    }

    static Optional<LocalDate> start(Call call, Optional<LocalDate> unlessGiven) {
        return call.arguments()
                        .text("start")
                        .filter(text -> Words.lists("league.typed.none", text))
                        .isPresent()
                ? Optional.empty()
                : DayOption.any(call, "start").or(() -> unlessGiven);
    }

    static void refuseWhatIsFixed(Season season, Terms terms) {
        if (!season.begun() && terms.lineup() == 0 && season.with(terms).size() > OpenSeason.MOST_PLACES) {
            throw new Refusal("league.lineup-needed", OpenSeason.MOST_PLACES);
        }

        if (season.begun() && terms.games() != season.terms().games()) {
            throw new Refusal("league.games-fixed", season.terms().games());
        }
        if (IntStream.rangeClosed(1, season.latestWeek())
                .anyMatch(week -> terms.positionRounds().contains(week)
                                != season.terms().positionRounds().contains(week)
                        && !season.schedule().given().containsKey(week))) {
            throw new Refusal("league.position-fixed", season.latestWeek());
        }
        if (season.terms().rollOff(season.latestWeek()) && !terms.rollOff(season.latestWeek())) {
            throw new Refusal("league.roll-off-bowled");
        }
        if (terms.weeks() < Math.min(season.latestWeek(), season.terms().weeks())) {
            throw new Refusal("league.weeks-bowled", season.latestWeek());
        }
    }

    /** A list that has new nights and lacks stored ones may be meant as an addition, so it is asked about unless it starts with "none". */
    private static List<LocalDate> skipped(Call call, String text, Optional<LocalDate> start, List<LocalDate> stored) {
        List<String> items = Stream.of(text.split("[,;]"))
                .map(String::strip)
                .filter(day -> !day.isEmpty())
                .toList();
        List<String> typed = items.stream()
                .filter(item -> !Words.lists("league.typed.none", item))
                .toList();
        if (typed.size() > OpenSeason.MOST_WEEKS) {
            throw new Refusal("league.too-many-skips", OpenSeason.MOST_WEEKS);
        }
        // A date without a year is in the twelve months from the start.
        List<LocalDate> days = DayOption.all(
                call,
                "skip",
                typed,
                start.map(first -> first.plusMonths(6).minusDays(2)).orElse(call.today()));
        String lacking = stored.stream()
                .filter(day -> !days.contains(day))
                .map(String::valueOf)
                .collect(joining(", "));
        if (!lacking.isEmpty()
                && !stored.containsAll(days)
                && typed.equals(items)
                && call.arguments().text("start").isEmpty()) {
            Words words = call.words();
            throw new Refusal("league.skip-too", lacking)
                    .offering(List.of(
                            new Refusal.Choice(words.plain("button.skip-all"), Map.of("skip", lacking + ", " + text)),
                            new Refusal.Choice(words.plain("button.skip-only"), Map.of("skip", "none, " + text))));
        }
        return days;
    }

    /** Refuses a skipped date that is no league night, since it would silently skip nothing. */
    private static void requireLeagueNights(Terms terms) {
        for (LocalDate day : terms.skip()) {
            LocalDate start = terms.start().orElseThrow(() -> new Refusal("league.skip-needs-start"));
            if (day.isBefore(start) || day.getDayOfWeek() != start.getDayOfWeek()) {
                throw new Refusal(
                        "league.skip-no-night",
                        day,
                        start,
                        day.isBefore(start) ? start : day.with(TemporalAdjusters.previous(start.getDayOfWeek())));
            }
        }
    }

    private static Points points(String text) {
        if (Words.lists("league.typed.swedish", text)) {
            return Points.SWEDISH;
        }
        Matcher points = POINTS.matcher(text);
        if (!points.matches()) {
            throw new Refusal("league.points", Names.quote(text));
        }
        int[] stakes = Arrays.copyOf(
                Stream.of(points.group(1).split(" *\\+ *"))
                        .mapToInt(Integer::parseInt)
                        .toArray(),
                4);
        return new Points(stakes[0], stakes[1], stakes[2], stakes[3], false);
    }
}
