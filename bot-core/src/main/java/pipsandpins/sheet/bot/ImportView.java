package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.Call;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Skip;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What an import would do, or why it cannot be read. */
final class ImportView {
    private static final int BOWLERS_SHOWN = 10;
    private static final int LINES_SHOWN = 4;

    private ImportView() {}

    static Text problem(BadSheet problem, Words words) {
        if (problem.why() == BadSheet.Cause.NO_HEADER) {
            String found = problem.details().get(1).toString();
            return Text.lines(
                    words.text("sheet.no-header"),
                    found.isEmpty() ? Text.EMPTY : words.text("sheet.found", Names.shorten(found, 200)),
                    words.text("sheet.missing."
                            + Words.key((BadSheet.Missing) problem.details().get(0))));
        }
        return words.text(
                "sheet." + Words.key(problem.why()),
                problem.details().stream()
                        .map(detail -> Names.quote(detail.toString()))
                        .toArray());
    }

    static Reply preview(ImportPlan plan, Call call) {
        Words words = call.words();
        boolean news = !plan.gains.isEmpty();
        List<Text> lines = new ArrayList<>(news ? details(plan, words) : List.of());
        boolean tabs = plan.sheet.several();
        lines.add(
                plan.sheet.unread().isEmpty() ? Text.EMPTY : words.text("import.unread", listed(plan.sheet.unread())));
        plan.skipped.values().forEach(alike -> lines.add(skipped(alike, LINES_SHOWN, tabs, words)));
        lines.add(corrections(plan, words));
        lines.add(news ? words.text("import.confirm") : Text.EMPTY);
        Reply preview = Reply.of(
                Reply.Simply.PUBLIC,
                List.of(
                        Block.paragraph(
                                news
                                        ? words.text("import.preview", plan.games(), plan.gains.size())
                                        : words.text("import.nothing-new")),
                        news ? bowlers(plan, words) : Block.NOTHING,
                        Block.paragraph(Text.lines(lines))));
        List<ImportPlan.Skipped> faults = plan.skipped.values().stream()
                .filter(alike -> alike.first.get(0).reason() != Skip.Reason.ALREADY_RECORDED)
                .toList();
        if (faults.stream().allMatch(alike -> alike.count <= LINES_SHOWN)) {
            return preview;
        }
        byte[] all = faults.stream()
                .map(alike -> skipped(alike, alike.first.size(), tabs, words) + "\n\n")
                .collect(joining())
                .getBytes(UTF_8);
        return preview.with(call.attach(new Attachment("skipped.txt", () -> all)));
    }

    private static List<Text> details(ImportPlan plan, Words words) {
        int unshown = plan.gains.size() - BOWLERS_SHOWN;
        return List.of(
                unshown > 0 ? words.text("import.more-bowlers", unshown) : Text.EMPTY,
                words.text("import.columns", listed(plan.sheet.sources())),
                plan.days.isEmpty()
                        ? Text.EMPTY
                        : words.text(
                                "import.dates",
                                Stream.of(plan.days.first(), plan.days.last())
                                        .distinct()
                                        .map(words::date)
                                        .collect(joining(" – "))),
                plan.carried ? words.text("import.carried") : Text.EMPTY,
                plan.replaced.isEmpty() ? Text.EMPTY : words.text("import.replaces", plan.replaced.size()));
    }

    private static String listed(List<String> names) {
        return Names.shorten(Names.clean(String.join(", ", names)), 80);
    }

    private static Text corrections(ImportPlan plan, Words words) {
        if (plan.corrections.isEmpty()) {
            return Text.EMPTY;
        }
        Stream<Text> first = plan.corrections.stream()
                .limit(LINES_SHOWN)
                .map(correction -> words.text(
                        "import.correction",
                        Names.quote(requireNonNull(plan.bowlers.get(
                                                correction.stored().player()))
                                        .name())
                                + (correction.stored().day() == null
                                        ? ""
                                        : ", " + correction.stored().day()),
                        correction.stored().pins(),
                        correction.corrected().pins()));
        int more = plan.corrections.size() - LINES_SHOWN;
        return Text.lines(
                words.text("import.corrections", plan.corrections.size()),
                Text.lines(first.toList()),
                more > 0 ? words.text("import.more-bowlers", more) : Text.EMPTY);
    }

    private static Block bowlers(ImportPlan plan, Words words) {
        List<String> ids = plan.gains.keySet().stream().limit(BOWLERS_SHOWN).toList();
        Labels names = new Labels(ids.stream()
                .map(id -> requireNonNull(plan.bowlers.get(id)).name())
                .toList());
        TextTable.Builder table = TextTable.aligned("<>>>");
        table.head(List.of("", words.plain("column.games"), words.plain("column.average"), words.plain("column.high")));
        for (int i = 0; i < ids.size(); i++) {
            ImportPlan.Gain gain = requireNonNull(plan.gains.get(ids.get(i)));
            table.row(List.of(names.cell(i), gain.games, gain.sum.average(), gain.high));
        }
        return table.build();
    }

    private static Text skipped(ImportPlan.Skipped alike, int most, boolean tabs, Words words) {
        String lines = alike.first.stream()
                .limit(most)
                .map(skip -> (tabs ? Names.shorten(skip.tab(), 12) + ":" : "")
                        + skip.line()
                        + (skip.value().isEmpty() ? "" : " (" + Names.shorten(skip.value(), 12) + ")"))
                .collect(joining(", "));
        return words.text(
                alike.count > most ? "import.skipped-more" : "import.skipped",
                alike.count,
                lines,
                words.text("skip." + Words.key(alike.first.get(0).reason())),
                alike.count - most);
    }
}
