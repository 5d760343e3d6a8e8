// The public face of the guards: a pattern across its languages, and its matches as places in a `String`.

extension Guards {
  /// One place where a pattern matched.
  public struct Match: Hashable, Sendable, AnyThread {
    /// The pattern's name, which is also the guard's.
    public let pattern: String
    /// The code of the language whose pattern matched.
    public let language: String
    /// The matched text.
    public let text: String
    /// The place in the searched string. It is exact to the scalar, so it can end inside a `Character`.
    public let range: Range<String.Index>
    /// The place in UTF-16 units, as `NSRange` counts.
    public let utf16Range: Range<Int>
    /// The place in Unicode scalars (code points), as morphrex counts.
    public let codePointRange: Range<Int>
    /// The name of the `match` line, or else its number from 1.
    public let rule: String
    /// Each term of that line that took part, in order.
    public let terms: [TermMatch]

    /// The lemma of the first term that has one.
    public var lemma: String? { terms.lazy.compactMap(\.lemma).first }
    /// The data of all its terms. Where two have the same key, the first counts.
    public var data: [String: String] { terms.reduce([:]) { $0.merging($1.data) { first, _ in first } } }
  }

  /// One term of a line, where it took part in a match. Its places are in the searched string, as a match's are.
  public struct TermMatch: Hashable, Sendable, AnyThread {
    /// The term's name.
    public let term: String
    public let text: String
    public let range: Range<String.Index>
    public let utf16Range: Range<Int>
    public let codePointRange: Range<Int>
    fileprivate let lookUp: @Sendable () -> (lemma: String?, data: [String: String])

    /// The start of `codePointRange`.
    public var start: Int { codePointRange.lowerBound }
    /// The end of `codePointRange`.
    public var end: Int { codePointRange.upperBound }
    /// The dictionary form as the spec gives it; under `<any>` the best guess. It is worked out when it is asked for.
    public var lemma: String? { lookUp().lemma }
    /// What the term's `data`, or the lemma's row in a termbase, carries.
    public var data: [String: String] { lookUp().data }

    public static func == (one: TermMatch, other: TermMatch) -> Bool {
      (one.term, one.codePointRange, one.text) == (other.term, other.codePointRange, other.text)
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(codePointRange) }
  }

  /// Why a guard has no answer. It never stands for "no match".
  public enum Failure: Error, Hashable, Sendable, CustomStringConvertible {
    /// The guard has no pattern in this language.
    case unknownLanguage(pattern: String, language: String)
    /// Never thrown, since the guards use no regex engine. It is here for code that handles it.
    case engine(pattern: String, language: String, reason: String)

    /// A line for a log.
    public var description: String {
      switch self {
      case .unknownLanguage(let pattern, let language): return "\(pattern) has no language '\(language)'"
      case .engine(let pattern, let language, let reason): return "\(language)/\(pattern): \(reason)"
      }
    }
  }

  /// One pattern, across its languages.
  ///
  /// `language` is one of `languages`, `"auto"` for the text's own, or `nil` for all. Any other throws a `Failure`.
  public struct Guard: Sendable, AnyThread {
    /// The pattern's name.
    public let name: String
    /// What a match means.
    public let about: String
    /// The languages in which the pattern is still a draft.
    public let drafts: [String]
    fileprivate let matchers: [Language]

    fileprivate struct Language: Sendable {
      let code: String
      let matcher: @Sendable () -> Matcher
    }

    /// The codes of its languages, sorted.
    public var languages: [String] { matchers.map(\.code) }

    /// Whether the text has a match. It stops at the first.
    public func matches(_ text: String, language: String? = nil) throws -> Bool {
      let scalars = codePoints(of: text)
      return try matchers(for: language, scalars).contains { $0.matcher().matches(scalars) }
    }

    /// The same. With `markdown`, code, quotations and whatever else the writer does not assert are passed over.
    public func matches(_ text: String, language: String? = nil, markdown: Bool) throws -> Bool {
      try markdown ? !find(in: text, language: language, markdown: true).isEmpty : matches(text, language: language)
    }

    /// Every match, by start, then end, then language. Only matches of different languages can overlap.
    public func find(in text: String, language: String? = nil) throws -> [Match] {
      try find(in: codePoints(of: text), quoting: text, language: language)
    }

    /// The same. With `markdown`, code, quotations and whatever else the writer does not assert are passed over.
    public func find(in text: String, language: String? = nil, markdown: Bool) throws -> [Match] {
      guard markdown else { return try find(in: text, language: language) }
      return try find(in: blankMarkdown(codePoints(of: text)), quoting: text, language: language)
    }

    private func find(in scalars: [Unicode.Scalar], quoting text: String, language: String?) throws -> [Match] {
      var found: [Match] = []
      for language in try matchers(for: language, scalars) {
        var cursor = Cursor(scalars: text.unicodeScalars, index: text.startIndex)
        for hit in language.matcher().find(in: scalars) {
          cursor.advance(to: hit.place.lowerBound)
          let terms = hit.terms.map { term in
            let (text, range, units) = cursor.quote(term.place)
            return TermMatch(
              term: term.term, text: text, range: range, utf16Range: units, codePointRange: term.place,
              lookUp: term.lookUp)
          }
          let (text, range, units) = cursor.quote(hit.place)
          found.append(
            Match(
              pattern: name, language: language.code, text: text, range: range, utf16Range: units,
              codePointRange: hit.place, rule: hit.rule, terms: terms))
        }
      }
      return found.sorted {
        ($0.utf16Range.lowerBound, $0.utf16Range.upperBound, $0.language)
          < ($1.utf16Range.lowerBound, $1.utf16Range.upperBound, $1.language)
      }
    }

    private func matchers(for language: String?, _ text: some Sequence<Unicode.Scalar>) throws -> [Language] {
      guard let language else { return matchers }
      if let own = matchers.first(where: { $0.code == language }) { return [own] }
      guard language == "auto" else { throw Failure.unknownLanguage(pattern: name, language: language) }
      let likeliest = Patterns.languageVotes.likeliestRules(of: text)
      let own = matchers.filter { likeliest.contains($0.code) }
      return own.isEmpty ? matchers : own
    }
  }

  /// The guard whose pattern has this name, if there is one.
  public nonisolated static func named(_ name: String) -> Guard? {
    // Unlike ==, this keeps composed and decomposed names apart.
    all.first { $0.name.utf8.elementsEqual(name.utf8) }
  }

  /// The export's languages that the text may be in: mostly one, and several where its words say little.
  public nonisolated static func likelyLanguages(of text: String) -> [String] {
    Patterns.languageVotes.likeliestRules(of: text.unicodeScalars)
  }
}

/// Converts offsets by counting, because a `String` is indexed by neither code points nor UTF-16 units.
private struct Cursor: AnyThread {
  let scalars: String.UnicodeScalarView
  var index: String.Index
  var units = 0
  var codePoints = 0

  mutating func advance(to offset: Int) {
    while codePoints < offset {
      units += UTF16.width(scalars[index])
      codePoints += 1
      index = scalars.index(after: index)
    }
  }

  /// The text at a place that starts here or later.
  func quote(_ place: Range<Int>) -> (text: String, range: Range<String.Index>, units: Range<Int>) {
    var start = self
    start.advance(to: place.lowerBound)
    var end = start
    end.advance(to: place.upperBound)
    return (String(scalars[start.index..<end.index]), start.index..<end.index, start.units..<end.units)
  }
}
