package pipsandpins.picture;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/**
 * One player in the picture of a race.
 *
 * @param standIn shown in place of a name that no font here can draw
 * @param totals at the start, and after each turn
 */
@API(status = INTERNAL)
public record Runner(String name, String standIn, List<Integer> totals, boolean won) {
    int total() {
        return totals.get(totals.size() - 1);
    }
}
