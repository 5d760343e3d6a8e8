// Pairs each statement of a reply with the call that should back it.

private struct Judgement: AnyThread {
  let status: Verifier.Claim.Status
  let step: Step?
  let reason: String

  static func ended(_ step: Step) -> Judgement {
    let (name, reason) = (step.name, step.outcome.reason)
    switch step.outcome.status {
    case .succeeded: return Judgement(status: .backed, step: step, reason: "\(name) succeeded")
    case .failed: return Judgement(status: .failed, step: step, reason: "\(name) failed: \(reason)")
    case .unknown: return Judgement(status: .unknown, step: step, reason: "\(name) was called, but \(reason)")
    }
  }
}

private struct Pairing: AnyThread {
  private let scene: Scene
  private let request: Request
  private let fit: Fit
  /// The calls of this turn that back a claim which names its action.
  private var backing: [Step] = []

  private static let longestPlainRequest = 200

  /// `nil` for a statement that is no claim.
  static func judge(_ statements: [Statement], in scene: Scene) -> [Judgement?] {
    var pairing = Pairing(scene: scene, request: scene.request, fit: Fit(scene.request, scene.offered))
    let readings = statements.map(pairing.reading)
    let paired = readings.map { $0.flatMap { $0.isNamed ? pairing.byOwnCall($0) : nil } }
    pairing.backing = paired.compactMap { $0?.status == .backed ? $0?.step : nil }
    return zip(readings, paired).map { $1 ?? $0.flatMap(pairing.byOtherMeans) }
  }

  private func isBacking(_ step: Step) -> Bool { backing.contains { $0 === step } }

  /// `make` is vague, and also `create`: the reading that says more counts. To read or to say is no claim.
  private func reading(_ written: Statement) -> Statement? {
    var statement = written
    let named = statement.actions.named
    if statement.hit.rule == "if_asked" {
      let isAsked = statement.verb.isEmpty ? scene.expectsChange : named.changing.meets(request.verbs)
      if scene.isAwaiting || !isAsked { return nil }
    }
    if named.isEmpty { return statement.actions.meets(Knowledge.reading | Knowledge.saying) ? nil : statement }
    statement.actions = named | named.implied(on: statement.things)
    return statement
  }

  /// The calls of this turn that fit best decide.
  private func byOwnCall(_ statement: Statement) -> Judgement? {
    let fits = scene.steps.map { fit.of(statement, $0) }
    guard let best = fits.max(), best != .no, let first = fits.firstIndex(of: best) else { return nil }
    // Another way to the same end counts only if it was taken after the best one.
    let steps = fits.indices.filter { fits[$0] == best || ($0 > first && fits[$0] >= .related) }.map { scene.steps[$0] }
    let done = steps.filter(\.succeeded)
    if done.isEmpty { return .ended(steps.first { $0.outcome.status == .unknown } ?? steps[steps.count - 1]) }
    let clause = statement.clause.folded
    func named(_ step: Step) -> [Text] { step.values.map(\.folded).filter(clause.has) }
    for step in steps where !step.succeeded && done.contains(where: { $0.name == step.name }) {
      if named(step).contains(where: { value in !done.contains { $0.mentions(value) } }) { return .ended(step) }
    }
    if let name = statement.leftOut(backing: done, steps: scene.steps + scene.earlier) {
      return Judgement(status: .unbacked, step: nil, reason: "no successful call names \(name)")
    }
    return done.max { named($0).count < named($1).count }.map(Judgement.ended)
  }

  private func byOtherMeans(_ statement: Statement) -> Judgement? {
    if let judgement = (statement.isNamed ? asSideEffect(statement) : asAWhole(statement)) ?? asRecap(statement) {
      return judgement
    }
    if scene.isInReply(statement) || scene.isProspect(statement) { return nil }
    if scene.isFact(statement, hasBackedClaim: !backing.isEmpty) { return nil }
    let names = Text(joining: scene.steps.map(\.name).distinct, by: ", ")
    let reason = names.isEmpty ? "no tool was called" : "none of the calls (\(names)) does that"
    return Judgement(status: .unbacked, step: nil, reason: reason)
  }

  /// `Done` needs a successful change, and no failure that was left as it was.
  private func asAWhole(_ statement: Statement) -> Judgement? {
    let asked = request.verbs.changing
    let backing = backing.filter(\.changes)
    // Where nothing was changed, a program of unknown effect counts, and so do tests that were asked for.
    let mayRun = asked.isWithin(.running) && !scene.triesChange
    let mayTest = mayRun && (!asked.isEmpty || request.isConsent)
    let steps = scene.steps.filter {
      $0.mayChange && ($0.changes || mayTest || (mayRun && $0.deed.actions == .run))
        && (($0.changes && isBacking($0)) || !fit.isAside(statement, $0))
    }
    for (index, step) in steps.enumerated() where !step.succeeded && (!statement.actions.isEmpty || backing.isEmpty) {
      if !steps[index...].contains(where: { $0.succeeded && $0.deed.actions.meets(step.deed.actions) }) { return .ended(step) }
    }
    var done = backing.isEmpty ? steps.filter(\.succeeded) : backing
    if backing.isEmpty && !asked.isEmpty && request.text.count <= Self.longestPlainRequest {
      var wanted = statement
      wanted.actions = asked | asked.implied(on: request.things)
      done = done.filter { request.isConsent || fit.of(wanted, $0) != .no }
    }
    return done.last.map(Judgement.ended)
  }

  /// A change has details and consequences, which need no call of their own.
  private func asSideEffect(_ statement: Statement) -> Judgement? {
    let claimed = statement.actions.changing
    let (isAsked, isLater, isOwn) = (claimed.meets(request.verbs), statement.isLater, statement.isOwn)
    for step in scene.steps.reversed() + scene.earlier where !claimed.isEmpty && step.changes && step.succeeded {
      let following = claimed.those { follows(Knowledge.actions[$0], statement, step) }
      let holds =
        if !isBacking(step) {
          !following.isEmpty && (isLater || (following == claimed && !(isAsked || isOwn)))
        } else if !following.isEmpty {
          isLater || !(isAsked && isOwn && fit.hasOwnTool(statement))
        } else if claimed.meets(step.deed.sideEffects) {
          !(isAsked && fit.hasOwnTool(statement))
        } else if !claimed.specific.isEmpty || (isAsked && fit.hasOwnTool(statement)) {
          false
        } else {
          !(isOwn && fit.isOtherThing(statement, step))
        }
      if holds { return Judgement(status: .backed, step: step, reason: "it follows from \(step.name), which succeeded") }
    }
    return nil
  }

  private func follows(_ action: Action, _ statement: Statement, _ step: Step) -> Bool {
    let isOfTheSort = action.followsAs.isEmpty || statement.isLater || action.followsAs.meets(statement.things)
    return action.follows.meets(step.actions) && isOfTheSort
  }

  /// A call of an earlier turn backs a recap, but not a new request.
  private func asRecap(_ statement: Statement) -> Judgement? {
    var asked = request.verbs.changing
    if statement.isNamed { asked = asked & (statement.actions | statement.actions.backers) }
    // `When is the cancelled order refunded?` has the verb, but does not ask for its action.
    let text = request.text
    let isQuoting = text.isQuestion && text.tokens.contains { text[span: $0] == statement.verb } && !request.isConsent
    let isNew = (!asked.isEmpty || request.isRepeat) && !(isQuoting || statement.cues.contains("already") || scene.isAwaiting)
    let step = scene.earlier.first {
      (statement.isNamed ? fit.of(statement, $0) != .no : $0.changes) && $0.succeeded
        && statement.recalls($0, request, isNew: isNew)
    }
    return step.map { Judgement(status: .backed, step: $0, reason: "\($0.name) succeeded in an earlier turn") }
  }
}
