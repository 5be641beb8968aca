package pct.workspace.apply;

import java.util.Optional;

/**
 * A file or a link whose content is in the {@link ContentStore}.
 *
 * @param digest the SHA-256 of the content, which for a link is its target
 * @param permissions written as {@code rw-r--r--}; absent for a link
 */
public record StoredFile(String digest, Optional<String> permissions) {
    /** Whether the two have the same content and kind. Of the permissions only the one to execute counts, as in git. */
    public boolean sameAs(StoredFile other) {
        return digest.equals(other.digest) && executable().equals(other.executable());
    }

    Optional<Boolean> executable() {
        return permissions.map(bits -> bits.charAt(2) == 'x');
    }

    /** With another file's permissions, if git would see no difference. */
    public StoredFile withPermissionsOf(StoredFile other) {
        return executable().equals(other.executable()) ? new StoredFile(digest, other.permissions) : this;
    }
}
