// How well a call fits a statement, by action and by thing.

private struct Fit: AnyThread {
  enum Degree: Comparable, AnyThread { case no, possible, related, direct }

  private let request: Request
  private let allOffered: @Sendable () -> [Deed]
  private let changingTools = Once<[Deed]>()
  private var offered: [Deed] { changingTools.value { allOffered().filter { !$0.actions.changing.isEmpty } } }

  /// `offered` gives the deeds of the tools that the model could have called.
  init(_ request: Request, _ offered: @escaping @Sendable () -> [Deed]) { (self.request, allOffered) = (request, offered) }

  func of(_ statement: Statement, _ step: Step) -> Degree {
    let (claimed, done) = (statement.actions, step.actions)
    // In `the refund was requested` the verb only carries the noun's action.
    let carriers = (claimed & statement.nouns).specific.isEmpty ? Names() : (claimed - statement.nouns).specific.light
    let shared = (claimed - carriers) & done
    if case let specific = shared.specific | shared.composing, !specific.isEmpty {
      return specific.contains { isSameSort($0, statement, step) } ? .direct : .no
    }
    let isRelated = (claimed.backers | carriers).meets(done)
    guard !shared.isEmpty || isRelated || done.meets(.anything) else { return .no }
    if isAside(statement, step) || isOtherThing(statement, step) { return .no }
    if !shared.isEmpty { return .direct }
    guard claimed.contains(where: { isSameSort($0, statement, step) }) else { return .no }
    // A tool that updates a thing can do most things to it, whatever other tools there are.
    let isGeneral = step.isEditing || (done.meets(.update) && statement.things.meets(step.deed.things))
    if !isGeneral && hasBetterTool(statement, step, orByAction: true) { return .no }
    return isRelated ? .related : .possible
  }

  func hasOwnTool(_ statement: Statement) -> Bool { offered.contains { statement.actions.meets($0.actions) } }

  /// Whether there is a tool for just what is claimed, which this call is not.
  private func hasBetterTool(_ statement: Statement, _ step: Step, orByAction: Bool) -> Bool {
    offered.contains { deed in
      let (shared, hasThing) = (statement.actions & deed.actions, statement.things.meets(deed.things))
      if !shared.isEmpty && hasThing && !statement.things.meets(step.deed.things) { return true }
      return orByAction && (shared.specific - shared.light).contains { Knowledge.actions[$0].things.isEmpty || hasThing }
    }
  }

  /// What the call acts on, as far as anything tells.
  private func things(_ step: Step) -> Names {
    (step.deed.things | step.deed.mentioned).or(Names(step.deed.actions.map { Knowledge.actions[$0].usualThing }))
  }

  /// An email and money are both sent, and the one is no evidence of the other.
  private func isSameSort(_ action: Int, _ statement: Statement, _ step: Step) -> Bool {
    let sorts = Knowledge.actions[action].things
    if sorts.isEmpty {
      return !(isOtherThing(statement, step) && (hasAsidesOnly(step) || hasBetterTool(statement, step, orByAction: false)))
    }
    let namesArgument = step.values.contains { statement.clause.folded.has($0.folded) }
    let isTold = !(step.deed.things.isEmpty || namesArgument || step.isEditing)
    if isTold && hasBetterTool(statement, step, orByAction: false) { return false }
    let (claimed, actedOn) = (statement.things & sorts, (step.deed.things & sorts).or(things(step) & sorts))
    return claimed.isEmpty || actedOn.isEmpty || claimed.around.meets(actedOn) || echoes(statement, step)
  }

  func isOtherThing(_ statement: Statement, _ step: Step) -> Bool {
    let (claimed, actedOn) = (statement.things.stored, things(step).stored)
    if claimed.isEmpty || actedOn.isEmpty || claimed.around.meets(actedOn) || echoes(statement, step) { return false }
    // A file can be about anything, so only a thing that has a tool of its own is another thing.
    return !step.isEditing || ((claimed - Knowledge.asides).meets(Names(offered.map(\.things))) && !request.things.meets(.code))
  }

  private func hasAsidesOnly(_ step: Step) -> Bool { !step.deed.things.isEmpty && step.deed.things.isWithin(Knowledge.asides) }

  /// An agent that keeps its own list of tasks, or sets a timer, has not thereby done the work.
  func isAside(_ statement: Statement, _ step: Step) -> Bool {
    guard hasAsidesOnly(step), !step.deed.actions.specific.meets(request.actions) else { return false }
    if step.isShell {
      return !step.deed.things.meets(statement.nouns.isEmpty && statement.verb.isEmpty ? request.things : statement.things)
    }
    if step.deed.things.around.meets(statement.things | request.things) { return false }
    let said = statement.clause.folded + request.text
    return !step.values.contains { said.has($0.folded) }
  }

  /// The thing that the claim names is only the topic of the call: a message about a payment.
  private func echoes(_ statement: Statement, _ step: Step) -> Bool { statement.thingWords.contains { step.valueText.has($0) } }
}
