// Names and ids, which tell apart two calls of one tool.

extension Statement {
  /// A name that the claim lists beside an argument of its call, but which no call has: `to Ann and Bob`.
  fileprivate nonisolated func leftOut(backing: [Step], steps: [Step]) -> Text? {
    func isKnown(_ name: Text) -> Bool { steps.contains { $0.changes && $0.succeeded && $0.mentions(name.folded) } }
    func isSameShape(_ one: Text, _ other: Text) -> Bool { one.count == other.count && one.isID == other.isID }
    let values = Set(backing.flatMap(\.values).map { $0.leftStripped("#@") })
    for names in lists {
      for known in names where values.contains(known) {
        for name in names where isSameShape(name, known) || !(name + known).contains(where: \.isDigit) {
          if !isKnown(name) { return name }
        }
      }
    }
    let ids = ids
    guard values.isDisjoint(with: ids), let name = ids.first(where: { id in values.contains { isSameShape($0, id) } })
    else { return nil }
    return ids.contains(where: isKnown) ? nil : name
  }

  /// Whether the claim can be about this earlier call. After a new request, only its own id shows that.
  fileprivate nonisolated func recalls(_ step: Step, _ request: Request, isNew: Bool) -> Bool {
    let ids = ids.map(\.folded)
    if isNew { return ids.contains { step.argumentText.has($0) && !request.text.has($0) } && !request.isConsent }
    return ids.contains(where: step.mentions) || !ids.contains(where: request.text.has)
  }

  private nonisolated var ids: [Text] { clause.tokens.map { clause[span: $0] }.filter(\.isID) }

  /// Each run of names that commas and at least one joining word hold together.
  private nonisolated var lists: [[Text]] {
    var (found, names, last, isJoined) = ([[Text]](), [Text](), 0, false)
    for span in joints.isEmpty ? [] : clause.tokens {
      let (name, start) = (clause[span: span], span.lowerBound)
      if name.count < 3 || (name.head(1).folded == name.head(1) && !name.isID) { continue }
      let joint = joints.first { last <= $0.lowerBound && $0.upperBound <= start }
      let between = joint.map { clause[last, $0.lowerBound] + clause[$0.upperBound, start] } ?? clause[last, start]
      if names.isEmpty || !between.stripped(" ,*`'\"#@").isEmpty || (joint == nil && !between.contains(",")) {
        (names, isJoined) = ([], false)
      }
      names.append(name)
      (last, isJoined) = (span.upperBound, isJoined || (names.count > 1 && joint != nil))
      if isJoined { found.append(names) }
    }
    return found
  }
}

extension Text {
  fileprivate nonisolated var isID: Bool { count >= 4 && contains(where: \.isDigit) && contains(where: \.isCapital) }
}
