package pipsandpins.chat;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * A small picture, which a front end can show without knowing what it is of.
 *
 * @param emoji stands for it where there are emojis
 * @param plain stands for it where there are none
 */
@API(status = INTERNAL)
public record Icon(String name, String emoji, String plain) {}
