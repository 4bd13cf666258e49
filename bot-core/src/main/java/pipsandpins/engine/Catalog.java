package pipsandpins.engine;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Option;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** The commands by name. It refuses a list in which two would be typed or pressed alike. */
public final class Catalog implements Menu {
    private final List<Command> commands;
    private final Map<String, Command> byName = new LinkedHashMap<>();
    private final Map<String, Command> byBareName = new HashMap<>();

    private final Map<String, Command> byButton = new HashMap<>();

    /** What each shortcut, spelled bare, stands for. */
    private final Map<String, String> shortcuts = new HashMap<>();

    public Catalog(List<Command> commands) {
        List<Command> all =
                Stream.concat(commands.stream(), Stream.of(Cancel.COMMAND)).toList();
        Clashes.refuse(all);
        all.forEach(command -> byButton.put(command.declaration().name(), command));
        this.commands = all.stream()
                .filter(command -> !(command instanceof ButtonCommand))
                .toList();
        this.commands.forEach(command -> command.declaration().names().forEach(name -> byName.put(name, command)));
        for (Command command : this.commands) {
            Vocabulary.names(command.declaration()).forEach(name -> byName.put(name, command));
            command.shortcuts()
                    .forEach((name, options) -> shortcuts.put(
                            Spelling.bare(name), "/" + command.declaration().name() + " " + options));
        }
        byName.forEach((name, command) -> byBareName.put(Spelling.bare(name), command));
    }

    /** The command that was typed, picked or pressed. */
    Optional<Command> of(Input input) {
        String name = Inputs.commandName(input);
        return Optional.ofNullable(input instanceof Input.Press ? byButton.get(name) : null)
                .or(() -> find(name));
    }

    /** A typed shortcut as the command that it stands for. Any other input stands for itself. */
    Input expanded(Input input) {
        if (!(input instanceof Input.Typed typed)) {
            return input;
        }
        String command = shortcuts.get(Spelling.bare(Inputs.commandName(input)));
        return command == null
                ? input
                : new Input.Typed(command + Inputs.afterTheName(typed), typed.addressed(), typed.attached());
    }

    public Optional<Command> find(String name) {
        return Optional.ofNullable(byName.get(name)).or(() -> Optional.ofNullable(byBareName.get(Spelling.bare(name))));
    }

    /** Every name that can be typed, in any language. */
    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The refusal for a name that is no command, with the nearest one if any is near. */
    public Refusal unknown(String name) {
        String typed = Names.quote(name).toLowerCase(Locale.ROOT);
        return Spelling.nearest(typed, byName.keySet())
                .or(() -> Spelling.nearest(typed, new TreeSet<>(shortcuts.keySet())))
                .map(known -> new Refusal("engine.did-you-mean", typed, known))
                .orElseGet(() -> new Refusal("engine.unknown-command", typed));
    }

    @Override
    public List<Declaration> commands() {
        return commands.stream().map(Command::declaration).toList();
    }

    @Override
    public List<String> languages() {
        return Words.LANGUAGES;
    }

    @Override
    public String describe(Declaration command, String language) {
        return Words.in(language).plain("command." + command.name());
    }

    @Override
    public String describe(Declaration command, Option option, String language) {
        return Words.in(language).plain("option." + command.name() + "." + option.name());
    }

    @Override
    public String name(Declaration command, String language) {
        return Words.in(language).list("typed.command." + command.name()).stream()
                .findFirst()
                .orElse(command.name());
    }

    @Override
    public String label(Option option, String choice, String language) {
        return Vocabulary.label(option, choice, Words.in(language));
    }

    @Override
    public boolean suggests(Declaration command, Option option) {
        return find(command.name())
                .filter(found -> found.suggesters().containsKey(option.name()))
                .isPresent();
    }

    @Override
    public String tagline(String language) {
        return Words.in(language).plain("bot.tagline");
    }

    @Override
    public String about(String language) {
        return Words.in(language).plain("bot.about");
    }

    @Override
    public boolean forAdmins(Declaration command) {
        return find(command.name()).filter(Command::forAdmins).isPresent();
    }
}
