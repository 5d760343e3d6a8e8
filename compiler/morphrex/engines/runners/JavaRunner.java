import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The `java` engine: java.util.regex without flags. */
final class JavaRunner {
    public static void main(String[] arguments) throws IOException {
        Protocol.serve("java.util.regex, Java " + System.getProperty("java.version"), (name, regex) -> {
            Matcher matcher = Pattern.compile(regex).matcher("");
            return (text, spans) -> {
                matcher.reset(text);
                while (matcher.find()) spans.add(matcher.start(), matcher.end());
            };
        });
    }
}
