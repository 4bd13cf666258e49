package pipsandpins.engine;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Option;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The commands by name. */
public final class Catalog implements Menu {
    private static final int MOST_TYPOS = 2;
    private final List<Command> commands;
    private final Map<String, Command> byName = new LinkedHashMap<>();

    public Catalog(List<Command> commands) {
        this.commands = List.copyOf(commands);
        commands.forEach(command -> command.declaration().names().forEach(name -> byName.put(name, command)));
    }

    public Optional<Command> find(String name) {
        return Optional.ofNullable(byName.get(name.toLowerCase(Locale.ROOT)));
    }

    /** The refusal for a name that is no command, with the nearest one if any is near. */
    public Refusal unknown(String name) {
        String typed = Names.quote(name).toLowerCase(Locale.ROOT);
        return byName.keySet().stream()
                .min(Comparator.comparingInt(known -> distance(typed, known)))
                .filter(known -> distance(typed, known) <= MOST_TYPOS)
                .or(() -> byName.keySet().stream()
                        .filter(known -> typed.length() > 2 && (known.startsWith(typed) || typed.startsWith(known)))
                        .findFirst())
                .map(known -> new Refusal("engine.did-you-mean", typed, known))
                .orElseGet(() -> new Refusal("engine.unknown-command", typed));
    }

    /** Letters to add, drop, change or swap with a neighbour to turn one word into the other. */
    private static int distance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                d[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                Math.min(d[i - 1][j], d[i][j - 1]) + 1,
                                d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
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
}
