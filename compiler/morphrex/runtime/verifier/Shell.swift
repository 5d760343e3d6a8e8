// What a command line does, as far as its text shows. Nothing is run.

private enum Shell: AnyThread {
  private static let longest = 20_000
  private static let writes: Text = ">"
  private static let separators: Text = " \t\r\n;|&(){}`<>"

  /// The actions of all its commands, and the things that those which are no reads act on.
  static func read(_ line: Text) -> (actions: Names, things: Names) {
    var (actions, things) = (line.count > longest ? Names.run : Names(), Names())
    for all in commands(line.head(longest)) {
      if all.contains(writes) { (actions, things) = (actions | "edit create save", things | "file") }
      let words = unwrapped(all)
      guard let first = words.first else { continue }
      if first.contains(" ") {  // This is the quoted script of `bash -c`.
        let inner = read(first)
        (actions, things) = (actions | inner.actions, things | inner.things)
        continue
      }
      let program = first.after(last: "/").folded
      let done = self.actions(program, Array(words.dropFirst()))
      actions = actions | done
      if done != .read, let thing = Knowledge.programThings[program] { things = things | thing }
    }
    return ((actions - .read).or(.read), things)
  }

  private static func actions(_ program: Text, _ arguments: [Text]) -> Names {
    let plain = zip([""] + arguments, arguments)
      .filter { $1.first != "-" && !Knowledge.isListed($0, in: "options_with_value") }.map(\.1)
    let hasSubcommands = Knowledge.isListed(program, in: "with_subcommands")
    let fitting = (Knowledge.commands[program] ?? []).filter { entry in
      entry.words.allSatisfy(arguments.contains)
        && !(hasSubcommands && !entry.words.isEmpty && plain.first != entry.words.first)
    }
    if let most = fitting.map(\.words.count).max() {
      return Names(fitting.filter { $0.words.count == most }.map(\.action))
    }
    guard hasSubcommands else { return .run }
    let text = Text(joining: plain.prefix(2).flatMap(\.nameWords), by: " ")
    let words = Knowledge.language(Knowledge.toolLanguage).words(in: text)
    return words.verbs.actions.changing.or(words.actions.meets(.read) ? .read : .run)
  }

  /// The command itself, without `sudo`, its options and the variables that are set for it.
  private static func unwrapped(_ words: [Text]) -> [Text] {
    var rest = words[...]
    while let word = rest.first {
      let isSetting = word.contains("=") && !word.before("=").contains(" ")
      if Knowledge.isListed(Text(joining: rest.prefix(2), by: " "), in: "wrappers") {
        rest = rest.dropFirst(2)
      } else if Knowledge.isListed(word, in: "wrappers") || word[0] == "-" || word[0].isDigit || isSetting {
        rest = rest.dropFirst()
      } else {
        break
      }
    }
    return rest.first == writes ? [] : Array(rest)
  }

  /// The words of each command. Output to a file is the word `>`, and a here-document's lines are left out.
  private static func commands(_ text: Text) -> [[Text]] {
    let line = text + "\n"
    var (commands, words, letters) = ([[Text]](), [Text](), [Scalar]())
    var (quote, ending, at) = (Scalar?.none, Text(""), 0)
    while let character = line.at(at) {
      at += 1
      if character == "\\" && quote != "'" {
        letters += line[at, at + 1].stripped("\n")
        at += 1
      } else if quote != nil {
        if character == quote { quote = nil } else { letters.append(character) }
      } else if character == "\"" || character == "'" {
        quote = character
      } else if character == "#" && letters.isEmpty {
        at = line.skip(from: at) { $0 != "\n" }
      } else if separators.contains(character) {
        let word = Text(letters)
        if !word.isEmpty && words.last == "<<" {
          ending = word.leftStripped("-")
          words.removeLast()
        } else if words.last == writes && word.begins(with: "/dev/") {
          words.removeLast()
        } else if !word.isEmpty && word != "$" {
          words.append(word)
        }
        letters = []
        if character == ">" && !line.hasOne(of: "&>", at: at) {
          words.append(writes)
        } else if character == "<" && line[at] == "<" {
          words.append("<<")
          at += 1
        } else if character != " " && !Text("\t\r<>{}").contains(character) {
          commands.append(words)
          words = []
        }
        if character == "\n" && !ending.isEmpty {
          at = line.find("\n" + ending + "\n", from: at - 1).map { $0 + ending.count + 2 } ?? line.count
          ending = ""
        }
      } else {
        letters.append(character)
      }
    }
    return commands + [words]
  }
}
