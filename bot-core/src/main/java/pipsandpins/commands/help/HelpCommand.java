package pipsandpins.commands.help;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Catalog;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.text.Words;

/** Lists the commands, or explains one. */
public final class HelpCommand implements Command {
    /** Commands that are listed together, under the sentence {@code help.<key>}. */
    public record Topic(String key, List<Command> commands) {}

    private final List<Topic> topics;
    private final Catalog catalog;

    /** @deprecated use {@link #of} */
    @Deprecated
    public HelpCommand(List<Topic> features, Optional<String> privacyPage) {
        this(features, new RulesCommand(pipsandpins.bot.FirstRelease.features()), privacyPage);
    }

    /** Completes the features' commands with those that explain them. */
    public static HelpCommand of(List<Feature> features, Optional<String> privacyPage) {
        Map<String, List<Command>> byTopic = new LinkedHashMap<>();
        features.forEach(feature -> byTopic.computeIfAbsent(feature.topic(), key -> new ArrayList<>())
                .addAll(feature.commands()));
        return new HelpCommand(
                byTopic.entrySet().stream()
                        .map(topic -> new Topic(topic.getKey(), topic.getValue()))
                        .toList(),
                new RulesCommand(features),
                privacyPage);
    }

    private HelpCommand(List<Topic> features, RulesCommand rules, Optional<String> privacyPage) {
        topics = Stream.concat(
                        features.stream(),
                        Stream.of(new Topic(
                                "more", List.of(rules, this, new PrivacyCommand(privacyPage), new StartCommand()))))
                .toList();
        catalog = new Catalog(
                topics.stream().flatMap(topic -> topic.commands().stream()).toList());
    }

    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("help", Declaration.Access.ANYONE, Option.text("command"));
    }

    @Override
    public Reply run(Call call) {
        Optional<String> name = call.arguments().text("command").map(text -> text.replaceFirst("^/", ""));
        return Reply.privately(name.map(typed -> explain(
                        catalog.find(typed)
                                .orElseThrow(() -> catalog.unknown(typed))
                                .declaration(),
                        call.words()))
                .orElseGet(() -> overview(call)));
    }

    private Text overview(Call call) {
        Words words = call.words();
        List<Text> parts = new ArrayList<>();
        for (Topic topic : topics) {
            parts.add(words.text(
                    "help." + topic.key(),
                    topic.commands().stream()
                            .map(command -> "/" + command.declaration().name())
                            .collect(joining(" "))));
        }
        if (call.server().platform() == Platform.TELEGRAM && !call.server().privateChat()) {
            parts.add(words.text("help.privacy-mode"));
        }
        return Text.lines(parts);
    }

    private Text explain(Declaration command, Words words) {
        List<Text> lines = new ArrayList<>();
        lines.add(words.text(
                "help.command",
                command.names().stream().map(name -> "/" + name).collect(joining(", ")),
                catalog.describe(command, words.language())));
        for (Option option : command.options()) {
            String values = option.type() == Option.Type.NUMBER
                    ? option.min() + "–" + option.max()
                    : String.join(", ", option.choices());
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
        return Text.lines(lines);
    }
}
