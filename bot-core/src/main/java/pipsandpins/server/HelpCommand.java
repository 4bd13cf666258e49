package pipsandpins.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Catalog;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.SharedCommand;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;

/** Shows the first screen, or explains a command, a topic or a game. */
public final class HelpCommand implements Command {
    /** Commands that are listed together, under the sentences {@code topic.<key>} and {@code help.<key>}. */
    private record Topic(String key, List<Command> commands) {}

    private final List<Topic> topics;
    private final List<ListedGame> listed;

    /** By command name. */
    private final Map<String, Category> categories = new HashMap<>();

    private final StartCommand start;
    private final Catalog catalog;

    /** Completes the features' commands with those that explain them. */
    public HelpCommand(FeatureList features, Optional<String> privacyPage) {
        Map<String, List<Command>> byTopic = new LinkedHashMap<>();
        for (Feature feature : features.all()) {
            List<Command> commands = SharedCommand.of(feature, features.all());
            byTopic.computeIfAbsent(feature.topic(), key -> new ArrayList<>()).addAll(commands);
            commands.forEach(command -> categories.put(command.declaration().name(), feature.category()));
        }
        topics = byTopic.entrySet().stream()
                .map(topic -> new Topic(topic.getKey(), topic.getValue()))
                .toList();
        listed = ListedGame.of(features.taking(HasGames.class));
        start = new StartCommand(features);
        catalog = new Catalog(Stream.concat(
                        topics.stream().flatMap(topic -> topic.commands().stream()),
                        Stream.of(
                                new RulesCommand(features.taking(HasGames.class)),
                                this,
                                new PrivacyCommand(privacyPage),
                                start))
                .toList());
    }

    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("help", Declaration.Access.ANYONE, Option.text("command"))
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "command",
                Suggester.among(call -> Stream.of(
                                listed.stream()
                                        .filter(game -> game.category().shownIn(call))
                                        .map(game ->
                                                new Suggestion(call.words().plain("game." + game.key()), game.key())),
                                topics.stream()
                                        .filter(topic -> !shown(call, topic).isEmpty())
                                        .map(topic -> new Suggestion(
                                                call.words().plain("topic." + topic.key()), topic.key())),
                                catalog.commands().stream()
                                        .filter(command -> shown(call, command))
                                        .map(command -> Suggestion.of("/" + command.name())))
                        .flatMap(each -> each)
                        .distinct()));
    }

    @Override
    public Reply run(Call call) {
        Optional<String> asked = call.arguments().text("command");
        if (asked.isEmpty()) {
            return start.screen(call, Reply.Simply.PRIVATE);
        }
        String name = asked.get().replaceFirst("^/", "");
        HelpPages pages = new HelpPages(call, catalog);
        return catalog.find(name)
                .map(command -> pages.of(command.declaration()))
                .or(() -> topic(name).map(topic -> page(call, topic)))
                .or(() -> Vocabulary.accept(ListedGame.option(listed), name)
                        .flatMap(key -> ListedGame.named(key, listed))
                        .map(pages::of))
                .orElseThrow(() -> unknown(name));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return page(call, topic(data.text(0)).orElseThrow(ButtonData::unknown));
    }

    /** Someone who asks for a topic that is hidden as a whole gets all of it. */
    private Reply page(Call call, Topic topic) {
        List<Declaration> shown = shown(call, topic);
        return new HelpPages(call, catalog)
                .of(topic.key(), shown.isEmpty() ? typed(topic).toList() : shown);
    }

    private List<Declaration> shown(Call call, Topic topic) {
        return typed(topic).filter(command -> shown(call, command)).toList();
    }

    private boolean shown(Call call, Declaration command) {
        return categories.getOrDefault(command.name(), Category.ALL).shownIn(call);
    }

    private Stream<Declaration> typed(Topic topic) {
        return topic.commands().stream()
                .map(Command::declaration)
                .filter(command -> catalog.find(command.name()).isPresent());
    }

    private Optional<Topic> topic(String name) {
        return Vocabulary.accept(
                        Option.choice("topic", topics.stream().map(Topic::key).toList(), Map.of()), name)
                .flatMap(key ->
                        topics.stream().filter(topic -> topic.key().equals(key)).findFirst());
    }

    private Refusal unknown(String name) {
        List<String> known = Stream.of(
                        listed.stream().map(ListedGame::key), topics.stream().map(Topic::key), catalog.names().stream())
                .flatMap(each -> each)
                .toList();
        return Spelling.nearest(name, known)
                .map(near -> new Refusal("help.did-you-mean", Names.quote(name), near))
                .orElseGet(() -> new Refusal("help.unknown", Names.quote(name)));
    }
}
