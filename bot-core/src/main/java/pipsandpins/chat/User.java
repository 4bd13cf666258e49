package pipsandpins.chat;

/**
 * A person on a platform. The name is only their latest label.
 *
 * @param handle what others type after {@code @}; may be empty
 */
public record User(String id, String name, String handle) {}
