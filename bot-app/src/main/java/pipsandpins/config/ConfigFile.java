package pipsandpins.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;

/** Reads the TOML file. No error quotes it, since any line might hold a token. */
final class ConfigFile {
    /** A token pasted bare, or between a word processor's quotes. */
    private static final Pattern LOOSE_TOKEN =
            Pattern.compile("(?m)^([ \\t]*(?:\\w+\\.)?token[ \\t]*=)[ \\t\"'“”‘’]*([\\w.:-]+)[ \\t\"'“”‘’]*(?=$|#)");

    private ConfigFile() {}

    static Map<Key, Value> read(Path file) {
        TomlParseResult toml =
                Toml.parse(LOOSE_TOKEN.matcher(text(file, file.toString())).replaceAll("$1 \"$2\""));
        if (toml.hasErrors()) {
            throw new BadSettings(
                    file + ", line " + toml.errors().get(0).position().line()
                            + ": this is not valid TOML. Write each key once, as key = \"text\" or key = 123, and put a Windows path in 'single quotes'.");
        }
        Map<Key, Value> values = new EnumMap<>(Key.class);
        for (String name : toml.dottedKeySet()) {
            String line = file + ", line "
                    + requireNonNull(toml.inputPositionOf(name)).line();
            Key key = Stream.of(Key.values())
                    .filter(known -> known.inFile().equals(name))
                    .findFirst()
                    .orElseThrow(() -> unknown(line, name));
            Object value = toml.get(name);
            if (value instanceof TomlArray) {
                throw new BadSettings(line + ", " + name + ": give one value, not a list.");
            }
            values.put(key, new Value(String.valueOf(value).strip(), line + ", " + name));
        }
        return values;
    }

    /** A file as Notepad may have saved it. */
    static String text(Path file, String origin) {
        try {
            return IOUtils.toString(ReaderFactory.createBufferedReader(Files.readAllBytes(file), UTF_8));
        } catch (IOException | UnsupportedCharsetException e) {
            throw new BadSettings(
                    origin
                            + ": cannot read that file as text. Check its path, that this user may read it, and that it is saved as UTF-8.");
        }
    }

    private static BadSettings unknown(String line, String name) {
        String shown = name.matches("[A-Za-z_.-]{1,32}") ? " " + name : "";
        return new BadSettings(line + ": unknown key" + shown + ". The keys are "
                + Stream.of(Key.values()).map(Key::inFile).collect(joining(", "))
                + "; those without a dot go above the first [section].");
    }
}
