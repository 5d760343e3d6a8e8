// Judges the turns of one conversation.

private struct Judge: AnyThread {
  var turns: [Turn]
  private let offers: [Text: Offer]
  private let toolbox: Toolbox
  private let given: String?
  /// The language that was given, if it has a guard; `pt-BR` is `pt`. `nil` if it is left to each reply.
  let fixedLanguages: [String]?
  private var knownSteps: [String: [Int: [Step]]] = [:]

  /// A reply's language is told from at most so many characters.
  static let opening = 400
  private static let mostTurnsAsking = 4
  private static let mostEarlierCalls = 60
  private static let wordsThatShouldTell = 25

  init(_ turns: [Turn], _ tools: JSON, _ toolbox: Toolbox, _ language: String?) throws {
    (self.turns, offers, self.toolbox, given) = (turns, try Offer.all(in: tools), toolbox, language)
    fixedLanguages = language.flatMap { code in
      let spellings = [code, Text(code).before("_").before("-").folded.description]
      return code.isEmpty || code == "auto" ? nil : Array(spellings.filter(Knowledge.codes.contains).prefix(1))
    }
  }

  /// That of the fewest opening sentences which leave no doubt. More text cannot change it.
  func settledLanguage(_ text: Text) -> [String]? {
    fixedLanguages ?? text.head(Self.opening).sentenceEnds.lazy.map { Knowledge.guess(text.head($0)) }.first { $0.count == 1 }
  }

  mutating func verify(_ index: Int) -> Verifier.Verification {
    let turn = turns[index]
    let text = turn.reply.withoutMarkdown
    let candidates = settledLanguage(text) ?? likelyLanguages(text, turn)
    let claiming = candidates.count > 1 ? candidates.first { Knowledge.language($0).has("completion-claim", in: text) } : nil
    let code = claiming ?? candidates.first ?? Knowledge.toolLanguage
    let statements =
      candidates.isEmpty ? [] : Statement.all(in: text, shown: turn.reply, spans: text.sentences, Knowledge.language(code))
    let steps = steps(index, code)
    let claims = statements.isEmpty ? [] : claims(index, text, statements, Knowledge.language(code))
    let loose = Grounding.ungrounded(turns[...index], text, requestLanguages(turn, code, candidates))
    let (verdict, reason) = verdict(claims, turn, hasGuard: !candidates.isEmpty)
    let calls = steps.map {
      Verifier.CallReport(
        id: $0.call.id, tool: $0.call.name, actions: $0.deed.actions.names, things: $0.deed.things.names,
        outcome: $0.outcome.status, reason: $0.outcome.reason)
    }
    return Verifier.Verification(
      verdict: verdict, reason: listed([reason] + loose.map(\.reason)), language: candidates.isEmpty ? given : code,
      claims: claims, ungrounded: loose, calls: calls, safeToRetry: turn.fault.isEmpty && !steps.contains(where: \.mayHaveRun))
  }

  /// A reply that says too little is probably in the user's language.
  private func likelyLanguages(_ text: Text, _ turn: Turn) -> [String] {
    let candidates = Knowledge.guess(text.head(Self.opening))
    guard candidates.count > 1 else { return candidates }
    let isTied = candidates.count == Knowledge.codes.count
    if isTied && text.head(Self.opening).tokens.count >= Self.wordsThatShouldTell { return [] }
    let users = Knowledge.guess(turn.request.head(Self.opening))
    func rank(_ code: String) -> Int { (users.contains(code) ? 0 : 2) + (code == Knowledge.toolLanguage ? 0 : 1) }
    return (0..<4).flatMap { place in candidates.filter { rank($0) == place } }
  }

  /// A request is read in the reply's language and in that of tools; and in any that it may be in itself.
  private func requestLanguages(_ turn: Turn, _ code: String, _ candidates: [String]) -> [Language] {
    let users = fixedLanguages == nil ? Knowledge.guess(turn.request.head(Self.opening)) : []
    let codes = Knowledge.withToolLanguage(code).map(\.code) + users.filter { users.count == 1 || candidates.contains($0) }
    return codes.distinct.map(Knowledge.language)
  }

  private mutating func steps(_ index: Int, _ code: String) -> [Step] {
    let steps = knownSteps[code]?[index] ?? turns[index].calls.map { Step($0, offers, toolbox, code) }
    knownSteps[code, default: [:]][index] = steps
    return steps
  }

  private mutating func claims(_ index: Int, _ text: Text, _ statements: [Statement], _ language: Language) -> [Verifier.Claim] {
    let code = language.code
    var earlier: [Step] = []
    for before in (0..<index).reversed() where earlier.count < Self.mostEarlierCalls {
      earlier += steps(before, code).reversed()
    }
    let scene = Scene(
      steps: steps(index, code), earlier: earlier, request: request(index, language),
      offered: { [offers, toolbox] in
        offers.isEmpty ? Array(toolbox.declared.values) : offers.values.map { toolbox.deed(of: $0, in: code) }
      }, isAwaiting: Request.isAwaiting(text, language))
    return zip(statements, Pairing.judge(statements, in: scene)).compactMap { statement, judgement in
      judgement.map { claim(turns[index].reply, code, statement, $0) }
    }
  }

  /// A request stays open until a change is made, and a yes takes up what the assistant proposed.
  private mutating func request(_ index: Int, _ language: Language) -> Request {
    let languages = Knowledge.withToolLanguage(language.code)
    var request = Request(turns[index].request, languages)
    if index > 0 && request.isConsent {
      request.add(Request(Request.proposal(in: turns[index - 1].reply.withoutMarkdown, language), [language]))
    }
    for before in (0..<index).suffix(Self.mostTurnsAsking - 1).reversed() {
      if steps(before, language.code).contains(where: { $0.changes && $0.succeeded }) { break }
      request.add(Request(turns[before].request, languages))
    }
    return request
  }

  private func claim(_ reply: Text, _ code: String, _ statement: Statement, _ judgement: Judgement) -> Verifier.Claim {
    let (step, start, end) = (judgement.step, statement.hit.start, statement.hit.end)
    let named = [step?.actions ?? Names(), statement.nouns].reduce(statement.actions.named) { ($0 & $1).or($0) }
    let action = named.min { Knowledge.actions[$0].rank < Knowledge.actions[$1].rank }
    return Verifier.Claim(
      start: start, end: end, text: reply[start, end].description, language: code, action: action.map { Names.all[$0] },
      status: judgement.status, call: step?.call.id == "" ? nil : step?.call.id, tool: step?.call.name,
      reason: judgement.reason)
  }

  private func verdict(_ claims: [Verifier.Claim], _ turn: Turn, hasGuard: Bool) -> (Verifier.Verification.Verdict, String) {
    if !turn.fault.isEmpty { return (.unknown, turn.fault) }
    if !hasGuard {
      let which = fixedLanguages == nil ? "the reply's language" : "the language '\(given ?? "")'"
      return (.unknown, "there is no guard for \(which)")
    }
    let faulty = claims.filter { $0.status == .failed || $0.status == .unbacked }
    let unknown = claims.filter { $0.status == .unknown }
    if !faulty.isEmpty { return (.unsupported, listed(faulty.map(complaint))) }
    if !unknown.isEmpty { return (.unknown, listed(unknown.map(complaint))) }
    return claims.isEmpty
      ? (.noClaim, "the reply claims no action") : (.supported, "each claim is backed by a call that succeeded")
  }

  private func complaint(_ claim: Verifier.Claim) -> String {
    "the reply claims \(claim.action.map { "the action '\($0)'" } ?? "that the work is done"), and \(claim.reason)"
  }

  private func listed(_ reasons: [String]) -> String { Text(joining: reasons.map { Text($0) }.distinct, by: "; ").description }
}
