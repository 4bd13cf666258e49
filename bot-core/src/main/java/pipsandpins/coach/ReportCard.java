package pipsandpins.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One player's choices in one game, leaving out those that a hint made for them.
 *
 * @param earlier how many choices came before the latest
 * @param earlierCost what those gave away together
 * @param earlierSlips the costliest of those, the costliest first
 * @param latest kept apart, so that it can be taken back
 * @param hinted the position of the player's latest hint; empty if they have had none
 */
public record ReportCard(
        int earlier, double earlierCost, List<Judgement> earlierSlips, Optional<Judgement> latest, String hinted) {
    public static final ReportCard EMPTY = new ReportCard(0, 0, List.of(), Optional.empty(), "");

    private static final int SLIPS_KEPT = 3;

    public ReportCard {
        earlierSlips = List.copyOf(earlierSlips);
    }

    public ReportCard after(Judgement choice) {
        return new ReportCard(
                choices(),
                cost(),
                slips(),
                Optional.of(choice).filter(made -> !made.position().equals(hinted)),
                hinted);
    }

    public ReportCard hintedAt(String position) {
        return new ReportCard(earlier, earlierCost, earlierSlips, latest, position);
    }

    public ReportCard withoutLatest() {
        return new ReportCard(earlier, earlierCost, earlierSlips, Optional.empty(), hinted);
    }

    public int choices() {
        return earlier + (latest.isPresent() ? 1 : 0);
    }

    public double cost() {
        return earlierCost + latest.map(Judgement::cost).orElse(0.0);
    }

    /** The few costliest, the costliest first. */
    public List<Judgement> slips() {
        return Stream.concat(earlierSlips.stream(), latest.stream())
                .filter(choice -> choice.cost() > 0)
                .distinct()
                .sorted(Comparator.comparingDouble(Judgement::cost).reversed())
                .limit(SLIPS_KEPT)
                .toList();
    }
}
