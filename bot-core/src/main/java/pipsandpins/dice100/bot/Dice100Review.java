package pipsandpins.dice100.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.dice100.Review;
import pipsandpins.dice100.Solver;
import pipsandpins.table.Decision;
import pipsandpins.table.bot.game.ReviewTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** How well each player chose between rolling and holding, and the game's costliest slip. */
final class Dice100Review {
    private Dice100Review() {}

    static List<Block> of(ShownTable shown, Solver solver) {
        Map<Integer, Review> reviews = new TreeMap<>();
        for (int seat : shown.table().play().scores().playing()) {
            List<Decision> own = shown.table().history().decisions().stream()
                    .filter(decision -> decision.seat() == seat)
                    .toList();
            if (!own.isEmpty()) {
                reviews.put(seat, Review.of(own, solver));
            }
        }
        return List.of(
                ReviewTable.of(
                        shown,
                        shown.words().plain("review.best"),
                        seat -> Optional.ofNullable(reviews.get(seat))
                                .map(review -> review.best() + "/" + review.decisions())
                                .orElse("–")),
                Block.paragraph(reviews.values().stream()
                        .flatMap(review -> review.slip().stream())
                        .max(Comparator.comparingDouble(Review.Slip::cost))
                        .map(slip -> slip(slip, shown))
                        .orElse(Text.EMPTY)));
    }

    private static Text slip(Review.Slip slip, ShownTable shown) {
        Words words = shown.words();
        Decision decision = slip.decision();
        Text cost = switch (decision.opponents().size()) {
            case 0 -> words.text("review.cost-rounds", Math.max(0.1, slip.cost()));
            case 1 -> words.text("review.cost-chance", Math.max(0.1, 100 * slip.cost()));
            default -> words.text("review.cost-estimate", Math.max(0.1, 100 * slip.cost()));
        };
        return words.text(
                decision.held() ? "review.held" : "review.rolled",
                shown.names().full(decision.seat()),
                decision.stake(),
                decision.total(),
                cost);
    }
}
