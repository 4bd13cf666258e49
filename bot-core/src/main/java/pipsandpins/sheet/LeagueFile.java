package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a spreadsheet says of a league. */
public record LeagueFile(List<TeamRow> rows, List<Member> members, List<Fixture> fixtures) {
    /**
     * A bowler as a list of teams has them, or as a row of scores adds to that.
     *
     * @param teamNumber as the file's schedule has it, or 0
     * @param average the one that they entered with
     * @param listed whether the row puts them on the roster, as one with scores may not
     */
    public record Member(String team, int teamNumber, String bowler, Optional<Integer> average, boolean listed) {}

    /**
     * What one row or cell says of who meets whom.
     *
     * @param team a team's name or number; with no opponent, it may be a whole pair such as "1-2"
     * @param opponent may be empty
     * @param lanes the first lane's number if it reads as one, or else the cell; may be empty
     */
    public record Fixture(int week, Optional<LocalDate> day, String team, String opponent, String lanes) {
        private static final Pattern LANES =
                Pattern.compile("\\p{L}*[ .]*(\\d{1,3})(?:[.,]0+|( ?[-–—/&+,] ?\\d{1,3}))?");

        /** A single lane stands for its pair, which begins on the odd one. */
        static String lanesIn(String cell) {
            Matcher lanes = LANES.matcher(cell);
            if (!lanes.matches()) {
                return Row.nothing(cell) ? "" : cell;
            }
            int first = Integer.parseInt(lanes.group(1));
            return "" + (lanes.group(2) == null && first % 2 == 0 ? first - 1 : first);
        }

        static boolean isPairOfLanes(String heading) {
            Matcher lanes = LANES.matcher(heading);
            return lanes.matches() && lanes.group(2) != null;
        }
    }

    static LeagueFile blank() {
        return new LeagueFile(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    public boolean empty() {
        return rows.isEmpty() && members.isEmpty();
    }
}
