package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The name under which a {@link ListedGame} stands in two released signatures. It has no other use. */
@API(status = INTERNAL)
public interface Pastime {}
