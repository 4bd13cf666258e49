package pipsandpins.picture;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** One bar of a chart: what it stands for, its height in any unit and in words, and whether it stands out. */
@API(status = INTERNAL)
public record Bar(String label, double height, String figure, boolean marked) {}
