package pct.system.confine;

import java.nio.file.Path;

/** What a confined program finds at one path, and below it as far as no other mount says otherwise. */
sealed interface Mount {
    /** A folder of its own, which starts empty and is gone afterwards. */
    record Empty() implements Mount {}

    /** A file or a socket that cannot be used. */
    record Masked() implements Mount {}

    record ReadOnly() implements Mount {}

    record Writable() implements Mount {}

    /** A package cache. What is written goes to {@code own}. */
    record Cache(Path own) implements Mount {}

    /** A folder of pct's that lasts, in the place of this one. */
    record Private(Path own) implements Mount {}

    /** Another file, read-only, in the place of this one. */
    record Replaced(Path copy) implements Mount {}

    /** One of the user's links, made again in an empty folder. */
    record Link(Path target) implements Mount {}

    default boolean hides() {
        return this instanceof Empty || this instanceof Masked;
    }
}
