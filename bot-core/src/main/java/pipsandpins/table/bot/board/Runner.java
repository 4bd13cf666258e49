package pipsandpins.table.bot.board;

import java.util.List;

/**
 * One player in the picture of a race.
 *
 * @param standIn shown in place of a name that no font here can draw
 * @param totals at the start, and after each turn
 */
record Runner(String name, String standIn, List<Integer> totals, boolean won) {
    int total() {
        return totals.get(totals.size() - 1);
    }
}
