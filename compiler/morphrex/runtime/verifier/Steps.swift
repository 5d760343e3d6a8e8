// A call together with what it did and how it ended. Each is worked out when it is first needed.

/// A value that is worked out at most once, as a `lazy var` would be if a nonisolated type could have one.
///
/// One verification makes it and alone uses it, so it needs no lock.
private final class Once<Value>: AnyThread, @unchecked Sendable {
  private var known: Value?

  func value(_ workOut: () -> Value) -> Value {
    if let known { return known }
    let value = workOut()
    known = .some(value)
    return value
  }
}

private final class Step: AnyThread {
  let call: Call
  let name: Text
  let languages: [Language]
  let arguments: [Member]
  let deed: Deed
  let mayChange: Bool
  /// Running a program may change something, but it is no evidence of a change.
  let changes: Bool

  init(_ call: Call, _ offers: [Text: Offer], _ toolbox: Toolbox, _ code: String) {
    (self.call, name, languages) = (call, Text(call.name), Knowledge.withToolLanguage(code))
    arguments = Toolbox.arguments(in: Text(call.arguments))
    deed = toolbox.deed(of: offers[name] ?? Offer(name: name), calledWith: arguments, in: code)
    mayChange = !deed.actions.changing.isEmpty || deed.actions.meets(Knowledge.vague)
    changes = mayChange && !deed.actions.isWithin(.running)
  }

  private let texts = (result: Once<Text?>(), arguments: Once<Text>(), folded: Once<Text>(), values: Once<Text>())
  private let findings = (outcome: Once<Outcome>(), reported: Once<Names>())

  var result: Text? { texts.result.value { call.result.map { Text($0) } } }
  var outcome: Outcome { findings.outcome.value { Outcome.of(self) } }
  var argumentText: Text { texts.arguments.value { Text(call.arguments).unescaped.folded } }
  var resultText: Text { texts.folded.value { (result ?? "").unescaped.folded } }
  var valueText: Text { texts.values.value { Text(joining: arguments.map(\.value.unquoted), by: "\n").folded } }

  /// Its short arguments that are text: names, ids and titles.
  var values: [Text] {
    arguments.map(\.value).filter { $0.isQuoted && $0.count <= 80 }.map(\.unquoted).filter { $0.count >= 3 }
  }

  /// The actions that its result reports: `Order cancelled`.
  var reported: Names {
    findings.reported.value {
      let said = outcome.said.head(400)
      let words = languages.flatMap { $0.words(in: said) }
      return words.verbs.filter { word in
        let form = said[word.start, word.end].folded
        return !words.isThing(word) && form != word.lemma.folded && !argumentText.has(form)
      }.actions.changing
    }
  }

  var succeeded: Bool { outcome.status == .succeeded }
  var isShell: Bool { !deed.shellArgument.isEmpty }
  var isEditing: Bool { deed.actions.meets(.edit) || isShell }
  var actions: Names { !changes || deed.source == .declaration || isShell ? deed.actions : deed.actions | reported }

  func mentions(_ folded: Text) -> Bool { argumentText.has(folded) || resultText.has(folded) }

  /// A failure rules that out, unless it is one that can come after the work, as a timeout can.
  var mayHaveRun: Bool {
    guard mayChange, outcome.status == .failed else { return mayChange }
    let opening = (result ?? "").head(300).folded
    return isShell || languages.contains { $0.results["uncertain"]?.contains(where: opening.has) == true }
  }
}
