package pipsandpins.league.bot;

import pipsandpins.chat.TextTable;

/** One table on a poster. With {@code leader}, its first row stands out. */
record Panel(String title, TextTable table, boolean leader) {}
