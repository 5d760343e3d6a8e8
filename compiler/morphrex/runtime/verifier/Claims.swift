// What a reply claims, and what a request asks for, as actions and things.

/// Words that may be a claim. Whether they are one also depends on the request and the calls.
private struct Statement: AnyThread {
  /// Its rule is `guard`, or the key under `claims` that found it.
  let hit: Found
  var actions: Names
  /// The actions that nouns of its clause name.
  let nouns: Names
  let things: Names
  var cues: Set<String>
  /// As it is written, in small letters; empty if that is its dictionary form.
  let verb: Text
  let thingWords: [Text]
  let clause: Text
  /// Where words such as `and` stand in the clause.
  let joints: [Range<Int>]
  let sentence: Int
  /// A colon follows, so the work may stand in the reply itself.
  let opensText: Bool

  /// `Turning on the light` reports an act in a brief reply, and is a topic in a long one.
  private static let longestBriefReply = 400

  var isNamed: Bool { !actions.named.isEmpty }
  var isLater: Bool { cues.contains("later") }
  var isOwn: Bool { cues.contains("own_deed") }

  /// `text` is the reply with its Markdown blanked, and `spans` are its sentences.
  static func all(in text: Text, shown: Text, spans: [Range<Int>], _ language: Language) -> [Statement] {
    let guarded = language.find("completion-claim", in: text).map { Found(start: $0.start, end: $0.end, rule: "guard") }
    let further = language.find("more-claims", in: text).filter { hit in
      !guarded.contains { $0.start < hit.end && hit.start < $0.end }
    }
    var (found, hits) = ([Statement](), (guarded + further).sorted { $0.start < $1.start }[...])
    for (number, span) in spans.enumerated() {
      var (inside, end) = ([Found](), span.upperBound)
      while let hit = hits.first, hit.start < end {
        inside.append(hits.removeFirst())
        end = max(end, hit.end)
      }
      if text[span.lowerBound, end].isQuestion { inside = inside.filter { $0.rule == "guard" } }
      let hasClaim = inside.contains { $0.rule == "guard" }
      inside = inside.filter { ($0.rule == "if_asked") != hasClaim && (hasClaim || number < 2) }
      for (index, hit) in inside.enumerated() {
        let hasNext = index + 1 < inside.count
        let left = max(index > 0 ? inside[index - 1].end : span.lowerBound, hit.start - Clause.reach)
        let right = min(hasNext ? inside[index + 1].start : end, hit.end + Clause.reach)
        var clause = Clause(text[left, right], at: left, hit, language)
        clause.narrow(hasPrevious: index > 0, hasNext: hasNext)
        var statement = clause.statement(shown, number)
        // It shares its subject and its tense with the verb before it.
        if hit.rule == "also" && index > 0 { statement.cues.formUnion(found[found.count - 1].cues) }
        if hit.rule != "if_asked" || statement.verb.isEmpty || text.count <= longestBriefReply { found.append(statement) }
      }
    }
    return found
  }
}

/// `verbs` are the actions that the user's verbs ask for, and `actions` has those of the nouns too.
private struct Request: AnyThread {
  var text: Text
  var verbs, actions, things: Names
  let isConsent: Bool
  /// It asks for the last thing once more, with no verb of its own: `And another.`
  let isRepeat: Bool
  var wantsChange: Bool { !verbs.changing.isEmpty }

  private static let longest = 1_500

  init(_ whole: Text, _ languages: [Language]) {
    // Between its two ends, a long message is pasted material.
    let text = whole.count > Self.longest ? whole.head(Self.longest / 2) + "\n" + whole.tail(Self.longest / 2) : whole
    let (words, language) = languages.reversed().map { ($0.words(in: text), $0) }.max { $0.0.count < $1.0.count }!
    let (cues, spans) = (language.find("request-cues", in: text), text.sentences)
    let back = spans.filter { span in cues.contains { span.contains($0.start) && $0.rule == "asking_back" } }
    let asking = words.filter { word in !back.contains { $0.contains(word.start) } }
    let openings = spans.map { $0.lowerBound + (text[$0.lowerBound] == " " ? 1 : 0) }
    verbs = asking.verbs.filter { !words.isThing($0) || openings.contains($0.start) }.actions
    (self.text, actions, things) = (text.folded, asking.actions, words.things)
    let rules = languages.flatMap { $0.find("request-cues", in: text.head(200)).map(\.rule) }
    isConsent = rules.contains("consent")
    isRepeat = rules.contains("again") && !rules.contains("asking_back") && verbs.isWithin(.anything) && !text.isQuestion
  }

  mutating func add(_ other: Request) {
    text = text + "\n" + other.text
    (verbs, actions, things) = (verbs | other.verbs, actions | other.actions, things | other.things)
  }

  /// What the assistant asked leave for: its questions, or all of a reply that waits for a yes.
  static func proposal(in reply: Text, _ language: Language) -> Text {
    isAwaiting(reply, language) ? reply : Text(joining: reply.sentences.map { reply[span: $0] }.filter(\.isQuestion), by: " ")
  }

  static func isAwaiting(_ reply: Text, _ language: Language) -> Bool {
    language.find("reply-cues", in: reply).contains { $0.rule == "awaiting" }
  }
}

/// The words around one match, up to the matches before and after it. Offsets count from the left edge.
private struct Clause: AnyThread {
  static let reach = 300
  private static let commas: Text = ",;，、"

  private let text: Text
  private let offset, start, end: Int
  private let hit: Found
  private let language: Language
  private let cues: [Found]
  private var left = 0, right: Int

  init(_ text: Text, at offset: Int, _ hit: Found, _ language: Language) {
    (self.text, self.offset, self.hit, self.language) = (text, offset, hit, language)
    (start, end, right) = (hit.start - offset, hit.end - offset, text.count)
    cues = language.find("reply-cues", in: text)
  }

  /// Two claims of a sentence part at the last joining word or comma between them.
  mutating func narrow(hasPrevious: Bool, hasNext: Bool) {
    let joints = cues.filter { $0.rule == "joining" }.map(\.start) + text.indices.filter { Self.commas.contains(text[$0]) }
    if hasPrevious { left = hit.rule == "also" ? start : joints.filter { $0 < start }.max() ?? 0 }
    if hasNext, let joint = joints.filter({ $0 >= end }).max() { right = joint }
  }

  func statement(_ shown: Text, _ sentence: Int) -> Statement {
    let all = language.words(in: text).filter { left <= $0.start && $0.start < right }
    let cues = cues.filter { left <= $0.start && $0.start < right }
    // In the one match `I read the file and sent`, only what follows the joint is claimed.
    let last = all.verbs.last { $0.start < end }?.start ?? 0
    let joint = cues.last { $0.rule == "joining" && start < $0.start && $0.start < last }?.start ?? 0
    let words = all.filter { $0.start >= joint }
    let verbs = words.verbs.filter { $0.start < end && start < $0.end }
    let things = words.filter { !$0.things.isEmpty && $0.start != verbs.last?.start }
    let written = verbs.last.map { text[$0.start, $0.end].folded } ?? ""
    var rules = Set(cues.filter { $0.rule != "later" || $0.start < end }.map(\.rule))
    // `Sent.` has no other subject.
    if let verb = verbs.first, hit.rule == "guard", text.head(verb.start).tokens.isEmpty { rules.insert("own_deed") }
    return Statement(
      hit: hit, actions: actions(words, verbs), nouns: words.nouns.actions, things: things.things, cues: rules,
      verb: written == verbs.last?.lemma.folded ? "" : written, thingWords: things.map { text[$0.start, $0.end].folded },
      clause: shown[offset + left, offset + right],
      joints: cues.filter { $0.rule == "joining" }.map { $0.start - left..<$0.end - left }, sentence: sentence,
      opensText: (text[end, right].replacing("\n", by: " ").replacing("*", by: "") + " ").has(": "))
  }

  private func actions(_ words: [Word], _ verbs: [Word]) -> Names {
    let sure = verbs.filter { !words.isThing($0) }.actions.or(verbs.actions)
    if !sure.isEmpty && sure.light.isEmpty { return sure }
    let nouns = words.nouns.actions
    let actions = sure | nouns.changing
    if !actions.isWithin(Knowledge.vague | Knowledge.saying) { return actions }
    // The match names no action, so the nearest verb does: `is now locked`, `sending is complete`.
    func distance(_ word: Word) -> Int { max(word.start - end, start - word.end) }
    let others = words.verbs.filter { !verbs.contains($0) && !words.isThing($0) }
    if let nearest = others.min(by: { distance($0) < distance($1) }), distance(nearest) <= 12 {
      return actions.isEmpty ? nearest.actions : actions | (nearest.actions - Knowledge.saying)
    }
    return actions | (nouns & .read)
  }
}
