package pipsandpins.picture;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;
import pipsandpins.chat.TextTable;

/** One table on a poster. With {@code leader}, its first row stands out. */
@API(status = INTERNAL)
public record Panel(String title, TextTable table, boolean leader) {}
