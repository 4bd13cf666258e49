package pipsandpins.bowling.bot.records;

import java.util.List;

/**
 * A line over time, and the single values behind it.
 *
 * @param standIn for a name that cannot be drawn
 * @param dots as many as there are points on the line, or none
 * @param labels spread evenly under the chart, from its first point to its last
 */
record Trend(
        String name, String standIn, String subtitle, List<Double> line, List<Integer> dots, List<String> labels) {}
