package pipsandpins.sheet.bot;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.BowlingSettings;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.Ranking;
import pipsandpins.people.Roster;
import pipsandpins.sheet.CsvFile;
import pipsandpins.sheet.Export;
import pipsandpins.text.Names;

/** Sends the server's bowling as CSV and as a workbook. */
record ExportCommand(Optional<KeepsTeams> league) implements Command {

    @Override
    public Declaration declaration() {
        return Declaration.of("export", Declaration.Access.ANYONE);
    }

    @Override
    public Weight weight() {
        return Weight.BULK;
    }

    @Override
    public Reply run(Call call) {
        Attaching.require(call);
        Roster roster = Roster.of(call);
        Settings settings = call.settings();
        OutgoingFile games = new OutgoingFile("games.csv");
        Export export = new Export(games);
        Map<String, Bowler> bowlers = new HashMap<>();
        Map<String, Career> careers = new HashMap<>();
        Career none = Career.after(Career.Sum.NONE, BowlingSettings.handicap(settings), Ranking.minimumGames(settings));
        Set<String> taken = new HashSet<>();
        call.read(BowlingBook.PART, book -> {
            book.forEach(call.server(), row -> {
                Bowler bowler = bowlers.computeIfAbsent(
                        row.bowled().player(),
                        id -> new Bowler(unique(roster.name(id), taken), ImportPlan.key(call.server(), id)));
                careers.put(
                        bowler.name(), careers.getOrDefault(bowler.name(), none).plus(row.bowled()));
                export.game(bowler.name(), bowler.key(), row.bowled());
            });
            return export;
        });
        if (bowlers.isEmpty()) {
            throw new Refusal("export.empty");
        }
        careers.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<String, Career> bowler) ->
                                -bowler.getValue().counted().average())
                        .thenComparing(Map.Entry::getKey))
                .forEach(bowler -> export.standing(bowler.getKey(), bowler.getValue()));
        byte[] standings = export.standings();
        Map<String, String> names = new HashMap<>();
        bowlers.forEach((id, bowler) -> names.put(id, bowler.name()));
        List<Export.Table> tables = league.map(teams -> teams.exported(
                        call, player -> names.computeIfAbsent(player, id -> unique(roster.name(id), taken))))
                .orElse(List.of());
        Block workbook = export.workbook(tables)
                .map(bytes -> Attaching.file(call, new Attachment("bowling.xlsx", () -> bytes)))
                .orElseGet(() -> Block.smallPrint(call.words().text("export.no-workbook", Export.MOST_IN_A_WORKBOOK)));
        Reply reply = Reply.publicly(call.words().text("export.done", bowlers.size()))
                .with(Attaching.file(call, games.finish()))
                .with(Attaching.file(call, new Attachment("standings.csv", () -> standings)));
        for (Export.Table table : tables) {
            byte[] bytes = CsvFile.of(table.headings(), table.rows());
            reply = reply.with(Attaching.file(call, new Attachment(table.name() + ".csv", () -> bytes)));
        }
        return reply.with(workbook);
    }

    private record Bowler(String name, String key) {}

    /** Namesakes are numbered, or another server would import them as one. */
    private static String unique(String name, Set<String> taken) {
        String shown = name.isEmpty() ? "?" : name;
        String candidate = shown;
        for (int number = 2; !taken.add(Names.key(candidate)); number++) {
            candidate = shown + " (" + number + ")";
        }
        return candidate;
    }
}
