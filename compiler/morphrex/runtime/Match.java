import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** One place where a pattern matched. */
public final class Match extends TextPlace {
    private final String pattern;
    private final String language;
    private final String rule;
    private final List<TermMatch> terms = new ArrayList<>();

    Match(String pattern, String language, String searched, TextPlace previous, TableMatcher.TableHit hit) {
        super(searched, previous, hit.start, hit.end);
        this.pattern = pattern;
        this.language = language;
        this.rule = hit.rule;
        for (TableMatcher.TableTerm term : hit.terms) terms.add(new TermMatch(searched, this, term));
    }

    /** {@return the pattern's name, which is also the guard's} */
    public String getPattern() {
        return pattern;
    }

    /** {@return the code of the language whose pattern matched} */
    public String getLanguage() {
        return language;
    }

    /** {@return the name of the match line, or else its number from 1} */
    public String getRule() {
        return rule;
    }

    /** {@return each term of that line that took part, in order} */
    public List<TermMatch> getTerms() {
        return Collections.unmodifiableList(terms);
    }

    /** {@return the lemma of the first term that has one, or null} */
    public String getLemma() {
        return terms.stream().map(TermMatch::getLemma).filter(Objects::nonNull).findFirst().orElse(null);
    }

    /** {@return the data of all its terms; where two have the same key, the first counts} */
    public Map<String, String> getData() {
        Map<String, String> data = new TreeMap<>();
        for (TermMatch term : terms) term.getData().forEach(data::putIfAbsent);
        return data;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Match)) return false;
        Match match = (Match) other;
        return isSamePlace(match) && pattern.equals(match.pattern) && language.equals(match.language);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pattern, language, getText(), getStart());
    }

    @Override
    public String toString() {
        return language + "/" + pattern + " at " + getStart() + ".." + getEnd() + ": " + getText();
    }
}
