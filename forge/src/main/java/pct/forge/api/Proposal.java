package pct.forge.api;

/** A pull request that is yet to be opened. {@code headRepository} is the path of the one that has the branch. */
public record Proposal(String headRepository, String branch, String base, String title, String body, boolean draft) {}
