// What the verifier knows, compiled from patterns/: actions, things, commands and each language's words.
// `KnowledgeParts.part` gives each part as text, and "" for one that is not there.

/// Remembers what was worked out, for any thread.
private final class Memo<Key: Hashable, Value>: AnyThread, @unchecked Sendable {
  private let lock = NSLock()
  private var values: [Key: Value] = [:]

  func value(for key: Key, _ workOut: () -> Value) -> Value {
    if let known = lock.withLock({ values[key] }) { return known }
    let value = workOut()
    lock.withLock {
      if values.count > 5_000 { values = [:] }
      values[key] = value
    }
    return value
  }
}

/// A set of the names of actions or of things. As a literal, they stand with blanks between them.
private struct Names: Hashable, Sequence, ExpressibleByStringLiteral, AnyThread {
  private var bits = SIMD4<UInt64>.zero

  static let all = ["actions", "things"].flatMap { Knowledge.shared[$0].fields?.keys.map { $0 } ?? [] }.distinct.sorted()
  private static let numbers = Dictionary(uniqueKeysWithValues: zip(all, 0...))

  init() {}
  init(_ number: Int) { bits[number >> 6] = 1 << UInt64(number & 63) }
  init(_ sets: some Sequence<Names>) { for each in sets { bits |= each.bits } }
  init(named names: [String]) { self.init(names.compactMap { Names.numbers[$0] }.map { Names($0) }) }
  init(stringLiteral names: String) { self.init(named: names.split(separator: " ").map(String.init)) }

  static let read: Names = "read"
  static let anything: Names = "do"
  static let run: Names = "run"
  static let running: Names = "run test build"
  static let calling: Names = "run call"
  static let edit: Names = "edit"
  static let update: Names = "update"
  static let code: Names = "code"

  var isEmpty: Bool { bits == .zero }
  var names: [String] { map { Names.all[$0] } }
  func meets(_ other: Names) -> Bool { !(self & other).isEmpty }
  func isWithin(_ other: Names) -> Bool { (self - other).isEmpty }
  func or(_ other: @autoclosure () -> Names) -> Names { isEmpty ? other() : self }
  func those(_ isTaken: (Int) -> Bool) -> Names { Names(filter(isTaken).map { Names($0) }) }

  func makeIterator() -> AnyIterator<Int> {
    var rest = bits
    return AnyIterator {
      guard let word = (0..<4).first(where: { rest[$0] != 0 }) else { return nil }
      defer { rest[word] &= rest[word] - 1 }
      return word << 6 + rest[word].trailingZeroBitCount
    }
  }

  private init(bits: SIMD4<UInt64>) { self.bits = bits }
  static func | (one: Names, other: Names) -> Names { Names(bits: one.bits | other.bits) }
  static func & (one: Names, other: Names) -> Names { Names(bits: one.bits & other.bits) }
  static func - (one: Names, other: Names) -> Names { Names(bits: one.bits & ~other.bits) }

  var specific: Names { self & Knowledge.specific }
  var general: Names { self & Knowledge.general }
  var composing: Names { self & Knowledge.composing }
  var changing: Names { specific | general }
  /// Those that say what was done, in the world or in the reply.
  var named: Names { changing | composing }
  var light: Names { self & Knowledge.light }
  var backers: Names { Names(map { Knowledge.actions[$0].backedBy }) }
  var around: Names { self | Names(map { Knowledge.near[$0] }) }
  /// The things that exist outside the reply.
  var stored: Names { self - Knowledge.texts }

  /// What these actions amount to on these things: to send money is to pay.
  func implied(on things: Names) -> Names {
    Names(Knowledge.implications.lazy.filter { meets($0.action) && things.meets($0.thing) }.map(\.meaning))
  }
}

/// One entry of patterns/verifier/meanings.yaml, which explains the fields.
private struct Action: AnyThread {
  let rank: Int
  let backedBy, follows, followsAs, things, usualThing: Names

  init(_ data: JSON) {
    func names(_ key: String) -> Names { Names(named: data[key].strings) }
    rank = Int(data["rank"].serialized) ?? 0
    (backedBy, follows, followsAs, things) = (names("backed_by"), names("follows"), names("follows_as"), names("things"))
    usualThing = Names(named: Array(data["things"].strings.prefix(1)))
  }
}

private enum Knowledge: AnyThread {
  static let shared = json("shared")
  static let codes = json("codes").strings
  static let toolLanguage = shared.text("tool_language")
  static let actions = Names.all.map { Action(shared["actions"][$0]) }
  static let near = Names.all.map { Names(named: shared["things"][$0]["near"].strings) }
  static let specific = those("actions", "specific")
  static let general = those("actions", "general")
  static let composing = those("actions", "compose")
  static let vague = those("actions", "vague")
  static let saying = those("actions", "say")
  static let reading = those("actions", "read")
  static let asides = those("things", "aside")
  static let texts = those("things", "text")
  static let light = Names(named: Names.all.filter { shared["actions"][$0]["light"].isGiven })
  static let implications = Names.all.flatMap { name in
    (shared["actions"][name]["also"].items ?? []).map(\.strings).map {
      (meaning: Names(named: [name]), action: Names(named: [$0[0]]), thing: Names(named: [$0[1]]))
    }
  }
  private static let lists = (shared["lists"].fields ?? [:]).mapValues { Set($0.strings.map { Text($0) }) }
  /// For each program, its entries: an action, and the words that must follow the program.
  static let commands = byText(shared["commands"]) { entries in
    (entries.items ?? []).map(\.strings).map { (action: Names(named: [$0[0]]), words: $0.dropFirst().map { Text($0) }) }
  }
  static let programThings = byText(shared["program_things"]) { Names(named: [$0.asText]) }
  private static let voter = Matcher(KnowledgeParts.part("votes"))
  private static let languages = Memo<String, Language>()

  static func json(_ name: String) -> JSON { (try? JSON(parsing: KnowledgeParts.part(name))) ?? .null }
  static func isListed(_ word: Text, in list: String) -> Bool { lists[list]?.contains(word) ?? false }
  static func language(_ code: String) -> Language { languages.value(for: code) { Language(code) } }

  /// The languages that the text could be in.
  static func guess(_ text: Text) -> [String] { voter.likeliestRules(of: text).filter(codes.contains) }

  /// The languages in which tools, results and requests are read.
  static func withToolLanguage(_ code: String) -> [Language] {
    (code == toolLanguage ? [code] : [toolLanguage, code]).filter(codes.contains).map(language)
  }

  static func byText<Value>(_ object: JSON, _ value: (JSON) -> Value) -> [Text: Value] {
    Dictionary((object.fields ?? [:]).map { (Text($0.key), value($0.value)) }) { $1 }
  }

  private static func those(_ section: String, _ kind: String) -> Names {
    Names(named: Names.all.filter { shared[section][$0].text("kind") == kind })
  }
}

/// A word of the vocabulary, where it stands in a text. A phrase counts as a verb.
private struct Word: Equatable, AnyThread {
  let start, end: Int
  let lemma: Text
  let isVerb: Bool
  let actions, things: Names
}

/// A match, with the name of its line.
private struct Found: AnyThread {
  let start, end: Int
  var rule: String
}

/// One language's patterns, and what their words mean.
private final class Language: AnyThread {
  let code, honestAnswer: String
  let results: [String: Set<Text>]
  private let meanings: [Text: [Names]]
  private let matchers = Memo<String, Matcher?>()
  private let lemmas = Memo<Text, Text>()

  init(_ code: String) {
    let data = Knowledge.json(code)
    (self.code, honestAnswer) = (code, data.text("honest_answer"))
    results = (data["results"].fields ?? [:]).mapValues { Set($0.strings.map { Text($0) }) }
    meanings = Knowledge.byText(data["meanings"]) { ($0.items ?? []).map { Names(named: $0.strings) } }
  }

  func find(_ pattern: String, in text: Text) -> [Found] {
    hits(pattern, text).map { Found(start: $0.place.lowerBound, end: $0.place.upperBound, rule: $0.rule) }
  }

  func has(_ pattern: String, in text: Text) -> Bool { !hits(pattern, text).isEmpty }

  private func hits(_ pattern: String, _ text: Text) -> [Hit] {
    let matcher = matchers.value(for: pattern) {
      let tables = KnowledgeParts.part("\(code)/\(pattern)")
      return tables.isEmpty ? nil : Matcher(tables)
    }
    return text.isEmpty ? [] : matcher?.find(in: text) ?? []
  }

  /// In order. A word that is a verb and a noun comes twice, first as the verb.
  func words(in text: Text) -> [Word] {
    let others = words("other-words", text)
    let verbs = words("verbs", text).filter { verb in
      !others.contains { $0.isVerb && $0.start <= verb.start && verb.start < $0.end }
    }
    return (verbs + others).enumerated().sorted { ($0.1.start, $0.0) < ($1.1.start, $1.0) }.map(\.1)
  }

  private func words(_ pattern: String, _ text: Text) -> [Word] {
    hits(pattern, text).compactMap { hit in
      let rule = Text(hit.rule)
      let isPhrase = rule.contains(":")
      let lemma =
        isPhrase
        ? ""
        : lemmas.value(for: rule + text[span: hit.place]) { Text(hit.terms.lazy.compactMap { $0.lookUp().lemma }.first ?? "") }
      guard let meaning = meanings[isPhrase ? rule : rule + " " + lemma] else { return nil }
      let isVerb = !meaning[0].isEmpty && (isPhrase || pattern == "verbs")
      let (start, end) = (hit.place.lowerBound, hit.place.upperBound)
      return Word(start: start, end: end, lemma: lemma, isVerb: isVerb, actions: meaning[0], things: meaning[1])
    }
  }
}

extension [Word] {
  fileprivate nonisolated var actions: Names { Names(map(\.actions)) }
  fileprivate nonisolated var things: Names { Names(map(\.things)) }
  fileprivate nonisolated var verbs: [Word] { filter(\.isVerb) }
  fileprivate nonisolated var nouns: [Word] { filter { !$0.isVerb } }

  /// Whether the name of a thing starts where this word does.
  fileprivate nonisolated func isThing(_ word: Word) -> Bool { contains { $0.start == word.start && !$0.things.isEmpty } }
}
