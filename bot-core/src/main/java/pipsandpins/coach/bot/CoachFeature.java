package pipsandpins.coach.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.User;
import pipsandpins.coach.Grade;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.ListedGame;
import pipsandpins.picture.Painter;
import pipsandpins.store.HasTables;
import pipsandpins.store.SqlTable;

/** The trend of a player's grades, and practice in these games. It changes no ranking. */
public record CoachFeature(List<ListedGame> games) implements Feature, HasStats, HasTables {
    /** One game's grade varies a lot, so the trend compares this many latest games with the earlier ones. */
    private static final int LATELY = 5;

    private static final String BARS = "▁▃▅▆█";

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new Practice(games).command());
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        List<Grade> grades = call.read(CoachBook.of(call.server(), player.id()), CoachBook::grades);
        if (grades.isEmpty()) {
            return List.of();
        }
        int split = Math.max(0, grades.size() - LATELY);
        Grade lately = Grade.typical(grades.subList(split, grades.size()));
        Grade before = split == 0 ? lately : Grade.typical(grades.subList(0, split));
        String trend =
                lately == before ? "coach.steady" : lately.compareTo(before) > 0 ? "coach.rising" : "coach.falling";
        String bars = grades.stream()
                .map(grade -> "" + BARS.charAt(List.of(Grade.values()).indexOf(grade)))
                .collect(joining());
        return List.of(Block.paragraph(call.words()
                .text(trend, Coaching.name(lately, call.words()), Coaching.name(before, call.words()), bars)));
    }

    @Override
    public List<Button> statsButtons(Call call, User player) {
        boolean coached = call.read(
                CoachBook.of(call.server(), player.id()),
                book -> !book.grades().isEmpty() || !book.puzzles().isEmpty());
        return coached ? List.of(Coaching.practiseButton(call.words())) : List.of();
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(
                SqlTable.ofPlayer("grades", "player", "graded_at"), SqlTable.ofPlayer("puzzles", "player", "id"));
    }
}
