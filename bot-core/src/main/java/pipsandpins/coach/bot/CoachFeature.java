package pipsandpins.coach.bot;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.picture.Painter;
import pipsandpins.store.HasTables;
import pipsandpins.store.SqlTable;

/** The trend of a player's grades, and practice in these games. It changes no ranking. */
public record CoachFeature(List<ListedGame> games) implements Feature, HasStats, HasTables {

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new Practice(games).command(), GradeTrend.COMMAND);
    }

    /** Grades are private, and this page is not. */
    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        return List.of();
    }

    @Override
    public List<Button> statsButtons(Period period, Call call, User player) {
        boolean coached = call.read(
                CoachBook.of(call.server(), player.id()),
                book -> !book.grades().isEmpty() || !book.puzzles().isEmpty());
        return coached ? Coaching.buttons(call.words()) : List.of();
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(
                SqlTable.ofPlayer("grades", "player", "graded_at"), SqlTable.ofPlayer("puzzles", "player", "id"));
    }
}
