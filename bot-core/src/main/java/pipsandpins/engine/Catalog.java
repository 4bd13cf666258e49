package pipsandpins.engine;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;
import pipsandpins.chat.Declaration;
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

    public Catalog(List<Command> commands) {
        this.commands = List.copyOf(commands);
        Clashes.refuse(commands.stream().map(Command::declaration).toList());
        commands.forEach(command -> command.declaration().names().forEach(name -> byName.put(name, command)));
        commands.forEach(command -> Vocabulary.names(command.declaration()).forEach(name -> byName.put(name, command)));
        byName.forEach((name, command) -> byBareName.put(Spelling.bare(name), command));
    }

    public Optional<Command> find(String name) {
        return Optional.ofNullable(byName.get(name)).or(() -> Optional.ofNullable(byBareName.get(Spelling.bare(name))));
    }

    /** Every name that can be typed, in any language. */
    @API(status = INTERNAL)
    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The refusal for a name that is no command, with the nearest one if any is near. */
    public Refusal unknown(String name) {
        String typed = Names.quote(name).toLowerCase(Locale.ROOT);
        return Spelling.nearest(typed, byName.keySet())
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
