package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.ServiceLoader;
import org.apiguardian.api.API;

/**
 * The features in {@code bot.Features}, for the released constructors that take none. Their packages may not depend on
 * {@code bot}, so they load this as a service.
 */
@API(status = INTERNAL)
public interface StandardFeatures {
    /** Creates the features, with pictures turned off. */
    List<Feature> create();

    static List<Feature> load() {
        return ServiceLoader.load(StandardFeatures.class, StandardFeatures.class.getClassLoader())
                .findFirst()
                .orElseThrow()
                .create();
    }
}
