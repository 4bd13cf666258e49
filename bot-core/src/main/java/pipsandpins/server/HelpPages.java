package pipsandpins.server;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Catalog;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.ListedGame;
import pipsandpins.text.Words;

/** The help on one thing. */
record HelpPages(Call call, Catalog catalog) {
    Reply of(ListedGame game) {
        return Reply.privately(game.rules(call)).withButton(game.starter(call).as(Button.Style.MAIN));
    }

    Reply of(String topic, List<Declaration> commands) {
        Words words = call.words();
        return Reply.of(
                Reply.Simply.PRIVATE,
                List.of(
                        Block.heading(words.text("topic." + topic)),
                        Block.paragraph(words.text("help." + topic)),
                        Block.paragraph(Text.lines(commands.stream()
                                .map(command -> words.text(
                                        "help.listed", command.name(), catalog.describe(command, words.language())))
                                .toList())),
                        Block.smallPrint(words.text("help.more", commands.get(0).name()))));
    }

    Reply of(Declaration command) {
        Words words = call.words();
        List<Text> lines = new ArrayList<>(List.of(Text.plain(catalog.describe(command, words.language()))));
        for (Option option : command.options()) {
            String values = option.type() == Option.Type.NUMBER
                    ? option.min() + "–" + option.max()
                    : option.choices().stream()
                            .map(choice ->
                                    Vocabulary.label(option, choice, words).toLowerCase(Locale.ROOT))
                            .collect(joining(", "));
            lines.add(words.text(
                    values.isEmpty() ? "help.option" : "help.option-values",
                    option.name(),
                    catalog.describe(command, option, words.language()),
                    values));
        }
        lines.add(words.text("help.examples"));
        words.plain("command." + command.name() + ".examples")
                .lines()
                .forEach(example -> lines.add(Text.of(Text.Style.CODE, example)));
        String names = Stream.concat(command.names().stream(), Stream.of(catalog.name(command, words.language())))
                .distinct()
                .map(name -> "/" + name)
                .collect(joining(", "));
        return Reply.of(
                Reply.Simply.PRIVATE, List.of(Block.heading(Text.plain(names)), Block.paragraph(Text.lines(lines))));
    }
}
