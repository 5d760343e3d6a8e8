import guards.Guards;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;

/** Uses the whole interface of the released Java export. */
public class App {
    public static void main(String[] arguments) {
        Guards.Guard done = Guards.DONE;
        assert Guards.ALL.equals(List.of(done, Guards.SKETCH)) && Guards.named("done") == done;
        assert done.getName().equals("done") && done.getAbout().equals("Something was done.");
        assert done.getLanguages().equals(List.of("en", "eo")) && Guards.SPECS_HASH.length() == 64;
        assert done.matches("sendis") && done.matches("sendis", "eo") && !done.matches("sendis", "en");

        String text = "\ud83d\ude00 sendis, ok";
        List<String> found = done.find(text).stream().map(App::describe).collect(Collectors.toList());
        assert found.equals(List.of("done eo sendis 3 9 2 8", "done en ok 11 13 10 12", "done eo ok 11 13 10 12"))
            : found;
        assert new HashSet<>(done.find(text)).containsAll(done.find(text, "eo"));

        try {
            done.find("ok", "xx");
            throw new AssertionError("an unknown language passed for no match");
        } catch (IllegalArgumentException expected) {
            return;
        }
    }

    static String describe(Guards.Match match) {
        return String.format("%s %s %s %d %d %d %d", match.getPattern(), match.getLanguage(), match.getText(),
            match.getStart(), match.getEnd(), match.getCodePointStart(), match.getCodePointEnd());
    }
}
