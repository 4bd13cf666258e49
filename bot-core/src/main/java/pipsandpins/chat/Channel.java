package pipsandpins.chat;

/** A channel, thread or forum topic. The id is empty where a server has just the one. */
public record Channel(Server server, String id) {}
