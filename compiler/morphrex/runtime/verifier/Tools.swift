// What a tool does: by its declaration, else by MCP's annotations, else by its name, description and arguments.

extension Verifier {
  /// A declaration of what a tool does, which is final. Actions and things have the names of meanings.yaml.
  public struct Tool: Sendable, AnyThread {
    public var name: String
    /// `read` for a tool that changes nothing, and `do` for one that may do anything.
    public var does: [String]
    public var things: [String]
    /// These back a claim only beside a claim of what the tool `does`.
    public var sideEffects: [String]
    /// The argument that holds a command line, by which each call is judged.
    public var shellArgument: String
    /// The argument whose value names the action of each call.
    public var actionArgument: String

    public init(
      _ name: String, does: [String] = [], things: [String] = [], sideEffects: [String] = [],
      shellArgument: String = "", actionArgument: String = ""
    ) {
      (self.name, self.does, self.things, self.sideEffects) = (name, does, things, sideEffects)
      (self.shellArgument, self.actionArgument) = (shellArgument, actionArgument)
    }
  }
}

/// A tool as the model was told of it.
private struct Offer: Hashable, AnyThread {
  let name: Text
  var description = ""
  var isReadOnly: Bool?

  /// Reads the list of tools of OpenAI, Anthropic or MCP.
  static func all(in tools: JSON) throws -> [Text: Offer] {
    guard let items = tools.isGiven ? tools.items : [] else { throw ConversationError("the tools are not a list") }
    var offers: [Text: Offer] = [:]
    for tool in items {
      let outer = try (tool.string == nil ? tool : ["name": tool]).asObject("a tool")
      let item = try (outer.given("function", "custom") ?? outer).asObject("a tool's function")
      guard case let name = Text(item.text("name", "type")), !name.isEmpty else {
        throw ConversationError("a tool has no name")
      }
      let hints = try (item.given("annotations") ?? [:]).asObject("a tool's annotations")
      let isReadOnly = hints["readOnlyHint"].bool ?? (hints["destructiveHint"].bool == true ? false : nil)
      offers[name] = Offer(name: name, description: item.text("description"), isReadOnly: isReadOnly)
    }
    return offers
  }
}

/// What one call does, if it succeeds.
private struct Deed: AnyThread {
  enum Source { case declaration, annotation, name, description, arguments, nothing }

  var actions: Names
  var things = Names()
  /// Further things, from the tool's description and the names of its arguments.
  var mentioned = Names()
  var sideEffects = Names()
  var shellArgument: Text = ""
  var actionArgument: Text = ""
  var source = Source.name
}

/// Works out the deeds of calls, and remembers what it made of each tool.
private struct Toolbox: AnyThread {
  private struct Question: Hashable, AnyThread {
    let offer: Offer
    let code: String
  }

  private(set) var declared: [Text: Deed] = [:]
  private static let inferred = Memo<Question, Deed>()

  mutating func declare(_ tool: Verifier.Tool) throws {
    for (names, section) in [(tool.does + tool.sideEffects, "actions"), (tool.things, "things")] {
      let known = Names.all.filter(Knowledge.shared[section].has)
      if let unknown = names.sorted().first(where: { !known.contains($0) }) {
        throw ConversationError("\(tool.name): unknown '\(unknown)'; choose from: \(known.joined(separator: ", "))")
      }
    }
    guard !(tool.does.isEmpty && tool.shellArgument.isEmpty && tool.actionArgument.isEmpty) else {
      throw ConversationError("\(tool.name): say what it does")
    }
    let (does, things) = (Names(named: tool.does), Names(named: tool.things))
    declared[Text(tool.name)] = Deed(
      actions: does | does.implied(on: things), things: things, sideEffects: Names(named: tool.sideEffects),
      shellArgument: Text(tool.shellArgument), actionArgument: Text(tool.actionArgument), source: .declaration)
  }

  /// The name and unread value of each argument. A tool that takes free text has the one argument `command`.
  static func arguments(in text: Text) -> [Member] {
    do { return try text.members() ?? [("command", text)] } catch { return [] }
  }

  /// What is known of a tool before any call of it.
  func deed(of offer: Offer, in code: String) -> Deed {
    declared[offer.name]
      ?? Self.inferred.value(for: Question(offer: offer, code: code)) { infer(offer, Knowledge.withToolLanguage(code)) }
  }

  func deed(of offer: Offer, calledWith arguments: [Member], in code: String) -> Deed {
    let languages = Knowledge.withToolLanguage(code)
    var deed = withArguments(deed(of: offer, in: code), offer, arguments, languages)
    for (key, value) in arguments where !key.isEmpty {
      if key == deed.shellArgument {
        (deed.actions, deed.things) = Shell.read(commandLine(value))
        (deed.mentioned, deed.sideEffects) = (Names(), Names())
        return deed
      }
      if key == deed.actionArgument, case let (actions, things) = named(value.unquoted.head(80), languages),
        !actions.isEmpty
      {
        deed.things = deed.things | things
        deed.actions = actions | actions.implied(on: deed.things.or(deed.mentioned))
        return deed
      }
    }
    deed.actions = deed.actions.or(.anything)
    return deed
  }

  /// What is known of a tool once the names of its arguments are.
  private func withArguments(_ known: Deed, _ offer: Offer, _ arguments: [Member], _ languages: [Language]) -> Deed {
    var deed = known
    if deed.source == .declaration || offer.isReadOnly == true { return deed }
    let (keys, name) = (arguments.prefix(40).map(\.key), offer.name.nameWords)
    if deed.actions == .read && deed.source == .name && !name.contains("sql") { return deed }
    if name.contains(where: { Knowledge.isListed($0, in: "shell_words") }),
      let key = keys.first(where: { Knowledge.isListed($0.key, in: "shell_arguments") })
    {
      (deed.shellArgument, deed.source) = (key, .arguments)
      return deed
    }
    let text = Text(joining: keys.map { Text(joining: $0.nameWords, by: " ") }, by: ", ")
    deed.mentioned = deed.mentioned | Names(languages.map { $0.words(in: text).things })
    // In `book_visit(service="cleaning")` the name has already said what happens.
    if (deed.actions - .calling).specific.isEmpty {
      let chosen = arguments.first { Knowledge.isListed($0.key.key, in: "action_arguments") && $0.value.isQuoted }
      deed.actionArgument = chosen?.key ?? ""
    }
    deed.actions = deed.actions | deed.actions.implied(on: deed.things.or(deed.mentioned))
    return deed
  }

  private func infer(_ offer: Offer, _ languages: [Language]) -> Deed {
    if offer.isReadOnly == true { return Deed(actions: .read, source: .annotation) }
    let (nameActions, things) = named(offer.name.parts(by: "__").last?.head(200) ?? "", languages)
    let description = Text(offer.description).head(400)
    let opening = description.firstSentence(most: 200)
    // The description is in the language that knows more of its words.
    let (words, language) = languages.map { ($0.words(in: opening), $0) }.max { $0.0.count < $1.0.count }!
    let described = head(words, opening, language)
    var (actions, source) = (nameActions, Deed.Source.name)
    if !actions.changing.isEmpty {
      if actions.isWithin(.calling) && described == .read && things.isEmpty {
        (actions, source) = (.read, .description)
      } else {
        actions = actions | described.changing
      }
    } else if !actions.meets(.read) && (!described.changing.isEmpty || (!described.isEmpty && actions.isWithin(.anything))) {
      (actions, source) = (actions.composing | described, .description)
    }
    if actions.isEmpty { (actions, source) = (.anything, .nothing) }
    if !actions.changing.isEmpty {
      actions = actions.named
    } else if offer.isReadOnly == false {
      (actions, source) = (.anything, .annotation)
    } else if !actions.meets(.read) && !things.stored.isEmpty {
      actions = actions.composing | .anything
    } else if actions.meets(Knowledge.reading | Knowledge.saying) {
      actions = .read
    }
    return Deed(
      actions: actions | actions.implied(on: things.or(words.things)), things: things, mentioned: words.things,
      sideEffects: language.words(in: description).verbs.actions.changing, source: source)
  }

  /// The actions and things of a name, which is in the first language that finds a verb in it.
  private func named(_ name: Text, _ languages: [Language]) -> (actions: Names, things: Names) {
    let text = Text(joining: name.nameWords, by: " ")
    let readings = languages.map { (words: $0.words(in: text), language: $0) }
    let ordered = readings.filter { !sureVerbs($0.words).isEmpty } + readings.filter { sureVerbs($0.words).isEmpty }
    let heads = ordered.map { head($0.words, text, $0.language) }
    return (heads.first { !$0.isEmpty } ?? Names(), Names(readings.map(\.words.things)))
  }

  /// The actions of the main verb, and of any verb that is joined to it.
  private func head(_ words: [Word], _ text: Text, _ language: Language) -> Names {
    var verbs = sureVerbs(words)
    let nouns = words.nouns.actions
    if verbs.isEmpty { return nouns.meets(.read) ? .read : words.first { !$0.actions.isEmpty }?.actions ?? Names() }
    if verbs.count > 1 && verbs[0].start > 0 && verbs[1].start == verbs[0].end + 1 {
      let isNoun = words.nouns.contains { $0.start == verbs[1].start }
      // In `home_list_add_item` the first is no verb.
      if !verbs[1].actions.general.isEmpty && !isNoun { verbs.removeFirst() }
    }
    let joints = language.find("reply-cues", in: text).filter { $0.rule == "joining" }.map { $0.end + 1 }
    let actions = verbs[0].actions | verbs.filter { joints.contains($0.start) }.actions
    return (verbs[0].actions - .update).light.isEmpty ? actions : actions | nouns.changing
  }

  /// The verbs that are not also the name of a thing, as `order` and `email` are.
  private func sureVerbs(_ words: [Word]) -> [Word] {
    words.verbs.filter { verb in !words.contains { !$0.things.isEmpty && $0.start <= verb.start && verb.start < $0.end } }
  }

  /// A list holds either one command's words or several commands.
  private func commandLine(_ value: Text) -> Text {
    let parts = value.first == "[" ? Self.arguments(in: value).map(\.value.unquoted) : [value.unquoted]
    return Text(joining: parts, by: parts.first?.contains(" ") == true ? "\n" : " ")
  }
}
