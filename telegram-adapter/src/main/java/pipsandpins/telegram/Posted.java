package pipsandpins.telegram;

/** A message in a chat. One with a picture or file has a caption instead of text, and is edited differently. */
record Posted(int id, boolean media) {}
