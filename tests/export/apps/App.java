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

        List<Checks.Match> sent = Checks.SENT.find("\ud83d\ude00 I sent 3 and called it off");
        assert sent.get(0).getRule().equals("counted") && sent.get(0).getData().get("action").equals("send");
        assert sent.get(0).getTerms().toString().equals("[sent at 5..9: sent, number at 10..11: 3]");
        assert sent.get(0).getTerms().get(1).getLemma() == null && sent.get(1).getLemma().equals("call off");
        assert Checks.DONE.find("`ok` [all done](ok)", "en", true).size() == 1;
        assert Checks.likelyLanguages("The alarm that you set is ok").equals(List.of("en"));
        assert Checks.DONE.find("The alarm that you set is ok", "auto").size() == 1;
        assert Checks.DONE.find("ok", "auto").size() == 2;
        assert Checks.SKETCH.getDrafts().equals(List.of("en"));

        String about = Files.readString(Path.of("about.txt"));
        for (String name : Files.readAllLines(Path.of("names.txt"))) {
            assert Checks.named(name).getAbout().equals(about) : Checks.named(name).getAbout();
        }

        assert thrownBy(() -> Checks.DONE.matches("ok", "xx")) instanceof IllegalArgumentException;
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
