package pipsandpins.standings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.Call;
import pipsandpins.feature.Ranking;
import pipsandpins.people.Roster;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A stretch of a leaderboard as a table, with the caller's own row wherever it stands. */
final class RankingView {
    private final Roster roster;
    private final String caller;
    private final Words words;

    RankingView(Call call) {
        roster = Roster.of(call);
        words = call.words();
        caller = call.callerId();
    }

    String name(String player) {
        return Names.quote(known(player));
    }

    private String known(String player) {
        return Roster.forgotten(player) ? words.plain("player.forgotten") : roster.name(player);
    }

    Block table(Ranking ranking, int from, int count) {
        List<Ranking.Entry> entries = ranking.entries();
        // Numbered in the order of ids, so that a namesake has the same number on every page.
        List<String> players =
                entries.stream().map(Ranking.Entry::player).sorted().toList();
        Labels names = new Labels(players.stream().map(this::known).toList());
        TextTable.Builder table =
                TextTable.aligned("><" + ">".repeat(ranking.columns().size()) + "<");
        table.head(Stream.concat(Stream.of("", ""), ranking.columns().stream().map(key -> words.plain("column." + key)))
                .toList());
        for (int i = 0; i < entries.size(); i++) {
            Ranking.Entry entry = entries.get(i);
            boolean own = entry.player().equals(caller);
            if (own || (i >= from && i < from + count)) {
                List<Object> row = new ArrayList<>(List.of(
                        entry.qualified() ? "" + ranking.rank(i) : "–",
                        names.cell(Collections.binarySearch(players, entry.player()))));
                row.addAll(entry.cells());
                row.add(own ? "‹" : "");
                table.row(row);
            }
        }
        return table.build();
    }
}
