// Whether a call succeeded: by the structure of its result, and else by the opening of its prose.

/// How a call ended. `said` is what a success says of itself, such as its status.
private struct Outcome: AnyThread {
  let status: Verifier.CallReport.Outcome
  let reason: String
  var said: Text = ""

  static func of(_ step: Step) -> Outcome {
    if step.call.isError { return Outcome(status: .failed, reason: "its result is marked as an error") }
    guard let result = step.result else { return Outcome(status: .unknown, reason: "its result is missing") }
    var reader = ResultReader(step: step)
    do {
      if let failure = try reader.value(result, depth: 0) {
        return Outcome(status: .failed, reason: "its result says: \(failure)")
      }
    } catch {
      return Outcome(status: .unknown, reason: "its result is nested too deeply to read")
    }
    return Outcome(status: .succeeded, reason: "its result shows no failure", said: Text(joining: reader.said, by: "\n"))
  }
}

/// Each method gives the words that show a failure, or `nil`.
private struct ResultReader: AnyThread {
  let step: Step
  var said: [Text] = []

  private static let empty: Set<Text> = ["", "null", "none", "nil", "false", "0", "[]", "{}", "ok", "success"]
  private static let mostWrappings = 4
  private static let mostItems = 20
  private static let mostLines = 12

  private func isA(_ role: String, _ key: Text) -> Bool {
    step.languages.contains { $0.results[role]?.contains(key) == true }
  }

  mutating func value(_ text: Text, depth: Int) throws -> Text? {
    guard let found = try text.members() else { return prose(depth == 0 && text.last == text.first ? text.unquoted : text) }
    if depth > Self.mostWrappings { return nil }
    let keyed = found.filter { !$0.key.isEmpty }.map { (shown: $0.key, key: $0.key.key, value: $0.value) }
    if keyed.isEmpty {
      for (index, item) in found.prefix(Self.mostItems).enumerated() where index == 0 || item.value[0] == "{" {
        if let failure = try value(item.value.unquoted, depth: depth + 1) { return failure }
      }
      return nil
    }
    for each in keyed where isFailure(each.key, each.value) {
      return each.shown.head(40) + " is " + each.value.unquoted.head(80)
    }
    let isSettled = keyed.contains { isSuccess($0.key, $0.value) }
    // Beside an id, a text is the content of what was made.
    let id: Text = "id"
    let isRecord = keyed.contains { $0.key == id }
    for each in keyed where isA("message_keys", each.key) {
      let text = each.value.unquoted
      if !text.leftStripped().hasOne(of: "{[", at: 0) && (isSettled || isRecord) {
        if !isRecord { said.append(text.firstSentence(most: 200)) }
      } else if let failure = try value(text, depth: depth + 1) {
        return failure
      }
    }
    return nil
  }

  private func isSuccess(_ key: Text, _ value: Text) -> Bool {
    if isA("exit_keys", key) { return value == "0" }
    guard isA("success_keys", key) || isA("status_keys", key) else { return false }
    let word = value.head(40).unquoted.key
    return word == "true" || isA("success_keys", word)
  }

  private mutating func isFailure(_ key: Text, _ value: Text) -> Bool {
    if isA("error_keys", key) { return !Self.empty.contains(value.head(40).unquoted.key) }
    if isA("success_keys", key) {
      let word = value.head(40).unquoted.key
      return ["0", "no", "f", "fa", "fal", "fals"].contains(word) || isA("failed", word)
    }
    if isA("exit_keys", key) {
      let digits = value.head(40).unquoted.leftStripped("-")
      return digits.isNumber && digits != "0"
    }
    if value.count == 5 && (value == "false" || value == "False") && !isEcho(key) && isOwnVerb(key) { return true }
    guard isA("status_keys", key), value.count <= 80 else { return false }
    let text = value.unquoted
    if text.isNumber { return text.count == 3 && text.hasOne(of: "45", at: 0) && !isA("message_keys", key) }
    if isEcho(text) { return false }
    if isA("failed", text.key) { return true }
    if step.deed.actions == .read {
      said.append(text)  // It is the status of what was looked up.
      return false
    }
    return value.isQuoted && !isA("message_keys", key) && opening(Text(joining: text.nameWords, by: " ")) != nil
  }

  private mutating func prose(_ whole: Text) -> Text? {
    let text = whole.stripped()
    if text.count < 40 && isA("failed", text.rightStripped(".!").key) { return text }
    let lines = text.head(2000).parts(by: "\n").prefix(Self.mostLines)
    let last = step.deed.shellArgument.isEmpty ? [] : text.tail(600).parts(by: "\n").suffix(3)
    for (index, line) in (lines + last).enumerated() {
      guard let (label, rest) = Self.labelled(line) else { continue }
      if isA("exit_keys", label.key) && rest == "0" { return nil }
      if let word = label.nameWords.last, !label.contains(" "), isA("error_keys", word) {
        // This takes in `ValueError:` and `<tool_error>`. Further down, such a line is content.
        let isFault = rest.isEmpty || !Self.empty.contains(rest.key)
        if (index == 0 || index >= lines.count) && isFault { return line.stripped().head(120) }
      } else if isFailure(label.key, rest.before(" ").rightStripped(",.")) {
        return line.stripped().head(120)
      }
    }
    // A page of HTML has its title some lines down.
    return opening((text.first == "<" ? text.head(200).replacing("\n", by: " ") : text).firstSentence(most: 200))
  }

  /// The label and the rest of a line such as `status: failed`, `<error>` or `exit code 1`.
  private static func labelled(_ line: Text) -> (label: Text, rest: Text)? {
    let start = line.first == "<" || line.first == "[" ? 1 : 0
    for end in start + 1...start + 40 {
      guard let letter = line.at(end - 1) else { break }
      let isInner = end > start + 1 && (letter == " " || letter == "-")
      guard letter.isSmall || letter.isCapital || letter == "_" || letter == "." || isInner else { break }
      for at in (end...end + (line.at(end) == " " ? 1 : 0)).reversed() {
        let (mark, next) = (line.at(at), line.at(at + 1))
        if mark == ":" || mark == "=" || mark == ">" || mark == "]" { return (line[start, end], line.from(at + 1).stripped()) }
        if mark == nil || (mark == " " && (next == "-" || next?.isDigit == true)) {
          return (line[start, end], line.from(at).stripped())
        }
      }
    }
    return nil
  }

  private mutating func opening(_ sentence: Text) -> Text? {
    let text = Self.withoutQuotations(sentence)
    for language in step.languages {
      let refusals = language.find("refusal", in: text).filter { !isOwnAction(text[$0.start, $0.end], language) }
      for hit in language.find("error-report", in: text) + refusals
      where !isEcho(text[hit.start, hit.end]) && !followsSuccess(text, hit, language) {
        return sentence.stripped().head(120)
      }
    }
    said.append(text)
    return nil
  }

  private static func withoutQuotations(_ sentence: Text) -> Text {
    var (plain, at) = (Array(sentence), 0)
    while let mark = sentence.at(at) {
      let isApostrophe = mark == "'" && at > 0 && sentence[at - 1] != " " && sentence[at - 1] != "("
      let opens = (mark == "\"" || mark == "“" || mark == "`" || mark == "'") && !isApostrophe
      if opens, let end = sentence.find(Text([mark == "“" ? "”" : mark]), from: at + 1) {
        for inside in at...end { plain[inside] = " " }
        at = end
      }
      at += 1
    }
    return Text(plain)
  }

  private func isEcho(_ text: Text) -> Bool { !text.isEmpty && step.argumentText.has(text.folded) }

  /// As in `{"sent": false}` from a tool that sends.
  private func isOwnVerb(_ key: Text) -> Bool {
    let words = step.languages.flatMap { $0.words(in: key) }
    return words.verbs.contains { $0.actions.meets(step.deed.actions.changing) && $0.lemma.folded != key }
  }

  /// A tool that cancels may well answer `cancelled`.
  private func isOwnAction(_ refusal: Text, _ language: Language) -> Bool {
    language.words(in: refusal).contains {
      $0.end - $0.start == refusal.count && ($0.actions | $0.actions.backers).meets(step.deed.actions - .edit)
    }
  }

  /// In `Sent the report on the failed build` the fault is what the work was about. After `but` it is not.
  private func followsSuccess(_ text: Text, _ fault: Found, _ language: Language) -> Bool {
    guard let end = language.find("completion-claim", in: text).first?.end, end <= fault.start else { return false }
    return !language.find("reply-cues", in: text).contains { $0.rule == "joining" && end <= $0.start && $0.start < fault.start }
  }
}
