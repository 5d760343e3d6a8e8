import guards.Guards;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves the Java export. */
final class JavaDriver {
    public static void main(String[] arguments) throws IOException {
        Protocol.serve("exported class, Java " + System.getProperty("java.version"), (id, regex) -> {
            String[] parts = id.split("/", 2);
            Guards.Guard guard = Guards.named(parts[1]);
            if (guard == null) throw new IllegalArgumentException("the export has no guard " + parts[1]);
            guard.matches("", parts[0]);
            return (text, spans) -> find(guard, parts[0], text, spans);
        });
    }

    private static void find(Guards.Guard guard, String language, String text, Protocol.Spans spans) {
        List<Guards.Match> found = guard.find(text, language);
        if (guard.matches(text, language) == found.isEmpty()) {
            throw new IllegalStateException("matches and find disagree");
        }
        int units = 0;
        int codePoints = 0;
        for (Guards.Match match : found) {
            int start = codePoints + text.codePointCount(units, match.getStart());
            units = match.getEnd();
            codePoints = start + text.codePointCount(match.getStart(), units);
            boolean isNamed = match.getPattern().equals(guard.getName()) && match.getLanguage().equals(language);
            boolean isPlaced = match.getCodePointStart() == start && match.getCodePointEnd() == codePoints;
            if (!isNamed || !isPlaced || !match.getText().equals(text.substring(match.getStart(), units))) {
                throw new IllegalStateException("a match contradicts itself");
            }
            StringBuilder told = new StringBuilder(match.getRule());
            for (Guards.TermMatch term : match.getTerms()) told.append('\u001e').append(told(term, text));
            spans.add(match.getStart(), match.getEnd(), told.toString());
        }
    }

    private static String told(Guards.TermMatch term, String text) {
        if (!term.getText().equals(text.substring(term.getStart(), term.getEnd()))) {
            throw new IllegalStateException("a term contradicts itself");
        }
        String lemma = Objects.toString(term.getLemma(), "");
        Stream<String> data = term.getData().entrySet().stream()
            .map(Object::toString)
            .sorted(Comparator.comparing(pair -> pair.codePoints().toArray(), Arrays::compare));
        Stream<String> fields = Stream.of(term.getTerm(), "" + term.getCodePointStart(), "" + term.getCodePointEnd(), lemma);
        return Stream.concat(fields, data).collect(Collectors.joining("\u001f"));
    }
}
