package pipsandpins.picture;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** One fact on a poster: what it is, whom it is about, and its figure. */
@API(status = INTERNAL)
public record Tile(String title, String name, String figure) {}
