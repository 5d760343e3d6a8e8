import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One pattern, across its languages.
 *
 * <p>A language is one of {@link #getLanguages}, "auto" for the text's own, or null for all of them. Any other throws
 * an IllegalArgumentException. With {@code markdown}, code, quotations and whatever else the writer does not assert are
 * passed over.
 */
public final class Guard {
    private final String name;
    private final String about;
    private final List<String> languages;
    private final List<String> drafts;
    private final TableMatcher votes;
    private final TableMatcher[] matchers;

    Guard(String name, String about, String[] languages, String[] drafts, TableMatcher votes, TableMatcher... matchers) {
        this.name = name;
        this.about = about;
        this.languages = Arrays.asList(languages);
        this.drafts = Arrays.asList(drafts);
        this.votes = votes;
        this.matchers = matchers;
    }

    /** {@return the pattern's name} */
    public String getName() {
        return name;
    }

    /** {@return what a match means} */
    public String getAbout() {
        return about;
    }

    /** {@return the codes of its languages, sorted} */
    public List<String> getLanguages() {
        return new ArrayList<>(languages);
    }

    /** {@return the languages in which the pattern is still a draft} */
    public List<String> getDrafts() {
        return new ArrayList<>(drafts);
    }

    /**
     * {@return whether the text has a match in any language}
     *
     * @param text the text to search
     */
    public boolean matches(String text) {
        return matches(text, null, false);
    }

    /**
     * {@return whether the text has a match}
     *
     * @param text the text to search
     * @param language the language to search it in
     */
    public boolean matches(String text, String language) {
        return matches(text, language, false);
    }

    /**
     * {@return whether the text has a match}
     *
     * @param text the text to search
     * @param language the language to search it in
     * @param markdown whether to read it as Markdown
     */
    public boolean matches(String text, String language, boolean markdown) {
        int[] read = codePoints(text, markdown);
        for (String code : chosen(language, read)) {
            if (matchers[languages.indexOf(code)].matches(read)) return true;
        }
        return false;
    }

    /**
     * {@return every match in all languages; only matches of different languages can overlap}
     *
     * @param text the text to search
     */
    public List<Match> find(String text) {
        return find(text, null, false);
    }

    /**
     * {@return every match, by start, then end, then language}
     *
     * @param text the text to search
     * @param language the language to search it in
     */
    public List<Match> find(String text, String language) {
        return find(text, language, false);
    }

    /**
     * {@return every match, by start, then end, then language}
     *
     * @param text the text to search
     * @param language the language to search it in
     * @param markdown whether to read it as Markdown
     */
    public List<Match> find(String text, String language, boolean markdown) {
        int[] read = codePoints(text, markdown);
        List<Match> found = new ArrayList<>();
        for (String code : chosen(language, read)) {
            TextPlace previous = null;
            for (TableMatcher.TableHit hit : matchers[languages.indexOf(code)].find(read)) {
                Match match = new Match(name, code, text, previous, hit);
                found.add(match);
                previous = match;
            }
        }
        // The sort is stable, and the languages are in order.
        found.sort(Comparator.comparingInt(Match::getStart).thenComparingInt(Match::getEnd));
        return found;
    }

    @Override
    public String toString() {
        return name + " " + languages;
    }

    private static int[] codePoints(String text, boolean markdown) {
        int[] codes = new int[text.codePointCount(0, text.length())];
        for (int index = 0, at = 0; index < codes.length; at += Character.charCount(codes[index++])) {
            codes[index] = text.codePointAt(at);
        }
        return markdown ? Markdown.blank(codes) : codes;
    }

    private List<String> chosen(String language, int[] text) {
        if (language == null) return languages;
        if (languages.contains(language)) return Collections.singletonList(language);
        if (!language.equals("auto")) {
            throw new IllegalArgumentException(name + " has no language '" + language + "'; it has " + languages);
        }
        List<String> likeliest = votes.likeliestRules(text);
        likeliest.retainAll(languages);
        return likeliest.isEmpty() ? languages : likeliest;
    }
}
