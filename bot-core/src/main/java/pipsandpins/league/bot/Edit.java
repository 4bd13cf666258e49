package pipsandpins.league.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.text.Ids;

/**
 * A change to a season that a button stands for: one that waits for Confirm, or the way back from one that was made.
 * Each says what it expects to find, so that an old button overwrites nothing newer.
 */
sealed interface Edit {
    /** Empty if the season has moved on. */
    Optional<Season> appliedTo(Season season);

    record OfTerms(Terms expected, Terms next) implements Edit {
        @Override
        public Optional<Season> appliedTo(Season season) {
            return Optional.of(season)
                    .filter(now -> now.terms().equals(expected))
                    .map(now -> now.with(next));
        }
    }

    /** A sheet from a member who only has the name of a guest on the roster. It waits until an admin links the two. */
    record Held(String member, int team, int week, LocalDate day, TeamSheetReader.Typed typed) implements Edit {
        /** How the ids of this member's held sheets for this guest start. */
        static String idFor(String guest, String member) {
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
     * @param pairings those of the position round, if this brings back its only sheet
     * @param undo whether it takes another edit back
     */
    record OfSheet(
            int team,
            int week,
            Optional<TeamSheet> expected,
            Optional<TeamSheet> next,
            Map<String, Integer> entering,
            List<List<Integer>> pairings,
            boolean undo)
            implements Edit {
        static final int NONE = -1;

        static OfSheet storing(Season season, TeamSheet sheet, Map<String, Integer> entering) {
            return new OfSheet(
                    sheet.team(),
                    sheet.week(),
                    season.sheet(sheet.team(), sheet.week()),
                    Optional.of(sheet),
                    entering,
                    List.of(),
                    false);
        }

        static OfSheet removing(Season season, int team, int week) {
            return new OfSheet(team, week, season.sheet(team, week), Optional.empty(), Map.of(), List.of(), false);
        }

        /** The edit that undoes this one, given the season as it was before it. */
        OfSheet reversed(Season before) {
            Map<String, Integer> averages = entering.keySet().stream()
                    .collect(Collectors.toMap(
                            bowler -> bowler, bowler -> before.entering().getOrDefault(bowler, NONE)));
            return new OfSheet(team, week, next, expected, averages, before.positionPairings(), true);
        }

        @Override
        public Optional<Season> appliedTo(Season season) {
            if (team >= season.teams().size()
                    || week > season.terms().weeks()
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
                    season.positionPairings().isEmpty() && !pairings.isEmpty()
                            ? changed.withPairings(pairings)
                            : changed);
        }
    }
}
