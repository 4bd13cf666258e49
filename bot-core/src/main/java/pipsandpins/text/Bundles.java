package pipsandpins.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/**
 * Where the sentences are: a {@code words.properties} in each subject's folder, with a {@code words_xx.properties} for
 * each other language. A jar's folders cannot be listed, so the build writes an index of them.
 */
public final class Bundles {
    private static final String INDEX = "pipsandpins/text/bundles.txt";
    private static final String FILE = "words.properties";
    private static final ResourceBundle.Control NOT_THE_MACHINES_LANGUAGE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Bundles() {}

    /** Lists the folders below {@code resources} that have sentences. */
    public static void writeIndex(Path resources, Path classes) throws IOException {
        try (Stream<Path> files = Files.walk(resources)) {
            Files.write(
                    classes.resolve(INDEX),
                    files.filter(file -> file.endsWith(FILE))
                            .map(file -> resources
                                    .relativize(file.resolve("..").normalize())
                                    .toString()
                                    .replace(File.separatorChar, '.'))
                            .sorted()
                            .toList());
        }
    }

    /** Package names, from every index on the class path. */
    static List<String> folders() {
        return Bundles.class
                .getClassLoader()
                .resources(INDEX)
                .flatMap(Bundles::lines)
                .toList();
    }

    private static Stream<String> lines(URL index) {
        try (InputStream in = index.openStream()) {
            return new String(in.readAllBytes(), UTF_8).lines();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every sentence of these folders, by key. Throws if two have one key. */
    static Map<String, String> read(List<String> folders, String language) {
        Map<String, String> sentences = new HashMap<>();
        UniqueNames keys = new UniqueNames("sentence key");
        for (String folder : folders) {
            ResourceBundle bundle = ResourceBundle.getBundle(
                    folder + ".words", Locale.forLanguageTag(language), NOT_THE_MACHINES_LANGUAGE);
            keys.claim(folder, bundle.keySet());
            bundle.keySet().forEach(key -> sentences.put(key, bundle.getString(key)));
        }
        return sentences;
    }
}
