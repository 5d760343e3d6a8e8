import com.acme.Checks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

public class App {
    public static void main(String[] arguments) throws Exception {
        String text = "\ud83d\ude00 kuruldu\ufe0f, all done, ok";
        List<String> found = Checks.DONE.find(text).stream().map(App::describe).collect(Collectors.toList());
        assert Checks.DONE.getLanguages().equals(List.of("en", "tr"));
        assert found.equals(List.of(
            "done tr kuruldu 3 10 2 9", "done en all done 13 21 12 20",
            "done en ok 23 25 22 24", "done tr ok 23 25 22 24"
        )) : found;
        assert Checks.DONE.find(text).equals(Checks.DONE.find(text));
        assert Checks.DONE.matches("kuruldu") && !Checks.DONE.matches("kuruldu", "en");
        assert Checks.LONG.matches("last");

        String about = Files.readString(Path.of("about.txt"));
        for (String name : Files.readAllLines(Path.of("names.txt"))) {
            assert Checks.named(name).getAbout().equals(about) : Checks.named(name).getAbout();
        }

        assert thrownBy(() -> Checks.DONE.matches("ok", "xx")) instanceof IllegalArgumentException;
        assert thrownBy(() -> Checks.GREEDY.find("abc".repeat(200_000) + "x")) instanceof IllegalStateException;
    }

    static String describe(Checks.Match match) {
        return String.format("%s %s %s %d %d %d %d", match.getPattern(), match.getLanguage(), match.getText(),
            match.getStart(), match.getEnd(), match.getCodePointStart(), match.getCodePointEnd());
    }

    static RuntimeException thrownBy(Runnable action) {
        try {
            action.run();
            return null;
        } catch (RuntimeException error) {
            return error;
        }
    }
}
