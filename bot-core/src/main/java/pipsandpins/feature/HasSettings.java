package pipsandpins.feature;

import java.util.List;

/** A feature with a part in {@code /settings}. */
public interface HasSettings {

    List<Setting> settings();
}
