package pipsandpins.feature;

import java.util.Map;
import java.util.function.Supplier;

/** A feature whose replies have icons. */
public interface HasIcons {

    /** The pictures of the icons that its replies use. */
    Map<String, Supplier<byte[]>> icons();
}
