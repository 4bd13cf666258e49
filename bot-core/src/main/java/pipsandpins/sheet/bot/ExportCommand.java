package pipsandpins.sheet.bot;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.BowlingSettings;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.Ranking;
import pipsandpins.people.Roster;
import pipsandpins.sheet.Export;
import pipsandpins.text.Names;

/** Sends bowling as CSV and as a workbook: an admin gets all of the server's, and a member their own. */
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
        boolean all = call.admin();
        OutgoingFiles files = new OutgoingFiles();
        Export export = new Export(files::add);
        Map<String, Bowler> bowlers = new HashMap<>();
        Map<String, Career> careers = new HashMap<>();
        Career none = Career.after(Career.Sum.NONE, BowlingSettings.handicap(settings), Ranking.minimumGames(settings));
        Set<String> taken = new HashSet<>();
        Consumer<BowlingBook.Row> add = row -> {
            Bowler bowler = bowlers.computeIfAbsent(
                    row.bowled().player(),
                    id -> new Bowler(unique(roster.name(id), taken), ImportPlan.key(call.server(), id)));
            careers.put(bowler.name(), careers.getOrDefault(bowler.name(), none).plus(row.bowled()));
            export.game(bowler.name(), bowler.key(), row.bowled());
        };
        call.read(BowlingBook.PART, book -> {
            if (all) {
                book.forEach(call.server(), add);
            } else {
                book.of(call.server(), call.user().id()).forEach(add);
            }
            return export;
        });
        Map<String, Map.Entry<String, Integer>> inLeague = new HashMap<>();
        league.ifPresent(teams -> teams.handicaps(call)
                .forEach((id, given) -> Optional.ofNullable(bowlers.get(id))
                        .ifPresent(bowler -> inLeague.put(bowler.name(), Map.entry(given.league(), given.pins())))));
        careers.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<String, Career> bowler) ->
                                -bowler.getValue().counted().average())
                        .thenComparing(Map.Entry::getKey))
                .forEach(bowler -> export.standing(
                        bowler.getKey(), bowler.getValue(), Optional.ofNullable(inLeague.get(bowler.getKey()))));

        Map<String, String> names = new HashMap<>();
        bowlers.forEach((id, bowler) -> names.put(id, bowler.name()));
        KeepsTeams.Exported seasons = league.filter(teams -> all)
                .map(teams -> teams.exported(
                        call, player -> names.computeIfAbsent(player, id -> unique(roster.name(id), taken))))
                .orElse(KeepsTeams.Exported.NOTHING);
        if (bowlers.isEmpty() && seasons.equals(KeepsTeams.Exported.NOTHING)) {
            throw new Refusal(all ? "export.empty" : "export.none-own");
        }
        boolean workbook = export.finish(seasons.current(), seasons.earlier());
        Reply reply = Reply.publicly(call.words().text(all ? "export.done" : "export.own", bowlers.size()));
        for (Attachment file : files.finish("bowling.zip")) {
            reply = reply.with(Attaching.file(call, file));
        }
        return reply.withLine(Text.lines(seasons.faults()))
                .with(Block.smallPrint(
                        workbook ? Text.EMPTY : call.words().text("export.no-workbook", Export.MOST_IN_A_WORKBOOK)));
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
