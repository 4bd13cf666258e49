package pipsandpins.commands.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Text;
import pipsandpins.dice100.Review;
import pipsandpins.dice100.Solver;
import pipsandpins.table.Decision;
import pipsandpins.table.Table;
import pipsandpins.text.Columns;
import pipsandpins.text.Words;

/** Skill and luck in a finished game. */
final class ReviewView {
    private ReviewView() {}

    /** Without a solver there is only luck to report. */
    static Text of(Table table, Optional<Solver> solver, SeatNames names, Words words) {
        Columns columns = new Columns("<>>");
        columns.row("", solver.isPresent() ? words.plain("review.best") : "", words.plain("review.luck"));
        List<Review.Slip> slips = new ArrayList<>();
        for (int seat : table.play().scores().playing()) {
            List<Decision> decisions = table.history().decisions().stream()
                    .filter(decision -> decision.seat() == seat)
                    .toList();
            Optional<Review> review =
                    solver.filter(found -> !decisions.isEmpty()).map(found -> Review.of(decisions, found));
            review.flatMap(Review::slip).ifPresent(slips::add);
            columns.row(
                    names.cell(seat),
                    review.map(found -> found.best() + "/" + found.decisions()).orElse(solver.isPresent() ? "–" : ""),
                    words.signed(table.seats().get(seat).luck()));
        }
        return Text.lines(
                columns.text(),
                slips.stream()
                        .max(Comparator.comparingDouble(Review.Slip::cost))
                        .map(slip -> slip(slip, names, words))
                        .orElse(Text.EMPTY));
    }

    private static Text slip(Review.Slip slip, SeatNames names, Words words) {
        Decision decision = slip.decision();
        Text cost = switch (decision.opponents().size()) {
            case 0 -> words.text("review.cost-rounds", Math.max(0.1, slip.cost()));
            case 1 -> words.text("review.cost-chance", Math.max(0.1, 100 * slip.cost()));
            default -> words.text("review.cost-estimate", Math.max(0.1, 100 * slip.cost()));
        };
        return words.text(
                decision.held() ? "review.held" : "review.rolled",
                names.full(decision.seat()),
                decision.stake(),
                decision.total(),
                cost);
    }
}
