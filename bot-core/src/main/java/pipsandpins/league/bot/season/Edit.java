package pipsandpins.league.bot.season;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import pipsandpins.league.Schedule;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.text.Ids;

/**
 * A change to a season that a button stands for: one that waits for Confirm, or the way back from one that was made.
 * Each says what it expects to find, so that an old button overwrites nothing newer.
 */
public sealed interface Edit {
    /** Empty if the season has moved on. */
    Optional<Season> appliedTo(Season season);

    record OfTerms(Terms expected, Terms next) implements Edit {
        @Override
        public Optional<Season> appliedTo(Season season) {
            return Optional.of(season)
                    .filter(now -> now.terms().equals(expected))
                    .map(now -> Lineup.under(next, now, bowler -> ""));
        }
    }

    /** The league's own pairs, or the way back from them. */
    record OfSchedule(Schedule expected, Schedule next, boolean undo) implements Edit {
        @Override
        public Optional<Season> appliedTo(Season season) {
            return Optional.of(season)
                    .filter(now -> now.schedule().equals(expected))
                    .map(now -> now.with(next));
        }
    }

    /** A sheet from a member who only has the name of a guest on the roster. It waits until an admin links the two. */
    record Held(String member, int team, int week, Optional<LocalDate> day, Lineup.Typed typed) implements Edit {
        /** How the ids of this member's held sheets for this guest start. */
        public static String idFor(String guest, String member) {
            return "held " + Ids.of(guest + " " + member) + " ";
        }

        /** No button enters it. */
        @Override
        public Optional<Season> appliedTo(Season season) {
            return Optional.empty();
        }
    }

    /** Takes a withdrawal back, until another sheet has come or another team has the place. */
    record Reinstatement(int team, Team before, int sheets) implements Edit {
        @Override
        public Optional<Season> appliedTo(Season season) {
            return Optional.of(season)
                    .filter(now -> now.sheets().size() == sheets
                            && team < now.teams().size()
                            && now.teams().get(team).withdrawn()
                            && now.mayReturn(team)
                            && before.roster().stream()
                                    .allMatch(bowler -> now.teamOf(bowler).isEmpty()))
                    .map(now ->
                            now.with(team, before.named(now.teams().get(team).name())));
        }
    }

    /**
     * Stores a sheet, or with no next one takes it away.
     *
     * @param entering the averages that come with it, with {@link #NONE} for one that goes
     * @param pairings those that the week had fixed, for when this brings back its only sheet
     * @param lineup the answer that came with a season's first sheet, or 0 to take that back
     * @param undo whether it takes another edit back
     */
    record OfSheet(
            int team,
            int week,
            Optional<TeamSheet> expected,
            Optional<TeamSheet> next,
            Map<String, Integer> entering,
            List<List<Integer>> pairings,
            OptionalInt lineup,
            boolean undo)
            implements Edit {
        static final int NONE = -1;

        public static OfSheet storing(Season season, TeamSheet sheet, Map<String, Integer> entering) {
            return new OfSheet(
                    sheet.team(),
                    sheet.week(),
                    season.sheet(sheet.team(), sheet.week()),
                    Optional.of(sheet),
                    entering,
                    List.of(),
                    OptionalInt.empty(),
                    false);
        }

        public static OfSheet removing(Season season, int team, int week) {
            return new OfSheet(
                    team,
                    week,
                    season.sheet(team, week),
                    Optional.empty(),
                    Map.of(),
                    List.of(),
                    OptionalInt.empty(),
                    false);
        }

        public OfSheet withLineup(int places) {
            return new OfSheet(team, week, expected, next, entering, pairings, OptionalInt.of(places), undo);
        }

        /** The edit that undoes this one, given the season as it was before it. */
        public OfSheet reversed(Season before) {
            Map<String, Integer> averages = entering.keySet().stream()
                    .collect(Collectors.toMap(
                            bowler -> bowler, bowler -> before.entering().getOrDefault(bowler, NONE)));
            return new OfSheet(
                    team,
                    week,
                    next,
                    expected,
                    averages,
                    before.schedule().fixed().getOrDefault(week, List.of()),
                    lineup.isPresent() ? OptionalInt.of(0) : lineup,
                    true);
        }

        @Override
        public Optional<Season> appliedTo(Season stored) {
            // Once other sheets have come, they rest on the lineup.
            boolean first = stored.sheets().size() == (undo ? 1 : 0);
            Season season =
                    first && lineup.isPresent() ? stored.with(stored.terms().withLineup(lineup.getAsInt())) : stored;
            if (team >= season.teams().size()
                    || week > season.terms().lastWeek()
                    || (!undo && lineup.orElse(season.size()) != season.size())
                    || !season.tenure(team).plays(week)
                    || !season.sheet(team, week).equals(expected)
                    || !next.map(season::fits).orElse(true)) {
                return Optional.empty();
            }
            Season changed = next.map(season::with)
                    .orElseGet(() -> season.withoutSheet(team, week))
                    .withEntering(entering)
                    .withoutEntering(entering.keySet().stream()
                            .filter(bowler -> Objects.equals(entering.get(bowler), NONE))
                            .collect(Collectors.toSet()));
            return Optional.of(
                    !season.schedule().fixed().containsKey(week) && !pairings.isEmpty()
                            ? changed.with(changed.schedule().fixing(week, pairings))
                            : changed);
        }
    }
}
