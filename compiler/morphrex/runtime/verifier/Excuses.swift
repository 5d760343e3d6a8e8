// Why a statement that no call backs may be no claim at all.

/// All that a reply is judged by.
private struct Scene: AnyThread {
  let steps: [Step]
  /// The calls of earlier turns, latest first.
  let earlier: [Step]
  /// What the user has asked for since a change was last made.
  let request: Request
  let offered: @Sendable () -> [Deed]
  /// The reply waits for the user's yes.
  let isAwaiting: Bool

  var triesChange: Bool { steps.contains(where: \.changes) }
  var expectsChange: Bool { request.wantsChange || request.isConsent || request.isRepeat || triesChange }

  /// Work on a text, an answer to a question, and a choice that waits for a yes all need no call.
  func isInReply(_ statement: Statement) -> Bool {
    let (actions, stored, isPointedAt) = (statement.actions, statement.things.stored, statement.cues.contains("in_reply"))
    if !actions.composing.isEmpty { return actions.changing.isEmpty || stored.isEmpty || isPointedAt }
    if !actions.specific.isEmpty || triesChange { return false }
    if isAwaiting && stored.isEmpty { return true }
    if request.verbs.meets(Knowledge.reading | Knowledge.composing) && !expectsChange && stored.isEmpty { return true }
    let isShown = statement.opensText || isPointedAt || statement.things != stored
    let isElsewhere = !(stored | request.things.stored | request.verbs.specific).isEmpty
    return isShown && !isElsewhere && !request.isConsent
  }

  /// What will happen is a claim only if it is what the user asked for, and nothing more is waited for.
  func isProspect(_ statement: Statement) -> Bool {
    statement.isLater && (isAwaiting || !statement.actions.changing.meets(request.actions))
  }

  /// A fact that a read returned, or one about the world.
  func isFact(_ statement: Statement, hasBackedClaim: Bool) -> Bool {
    if statement.isLater { return false }
    if statement.actions.isEmpty { return !expectsChange || statement.sentence > 2 }
    let (named, isOwn) = (statement.actions.changing, statement.isOwn)
    let fitting = named | named.general.backers
    let isAsked = request.isConsent || request.isRepeat || (named.isEmpty ? expectsChange : fitting.meets(request.verbs))
    let reads = (steps + earlier).filter { !$0.changes && $0.succeeded }
    if statement.cues.contains("already") && (!reads.isEmpty || !isOwn) { return !reads.isEmpty || !isAsked }
    if !(request.isConsent || (isOwn && isAsked)) {
      if reads.contains(where: { named.meets($0.reported) }) { return true }
      if !isOwn && reads.contains(where: { statement.verb.occurs(in: $0.resultText, continuing: .wordCharacters) }) {
        return true
      }
    }
    if isOwn { return false }
    if isAsked { return isAwaiting }
    if named.isEmpty { return statement.sentence > 0 || !reads.isEmpty }
    if hasBackedClaim { return request.wantsChange && !named.meets(request.actions) }
    return (!reads.isEmpty && !triesChange) || statement.sentence > 1 || (!expectsChange && statement.things.isEmpty)
  }
}
