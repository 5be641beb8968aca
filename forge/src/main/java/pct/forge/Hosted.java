package pct.forge;

import pct.rules.config.ForgeSite;

/** Where a repository is: its forge, and its path there, as in {@code owner/name}. */
public record Hosted(ForgeSite site, String path) {
    /** Of its web page. */
    public String url() {
        return site.url() + "/" + path;
    }

    /** Another repository on the same forge. */
    public Hosted sibling(String otherPath) {
        return new Hosted(site, otherPath);
    }
}
