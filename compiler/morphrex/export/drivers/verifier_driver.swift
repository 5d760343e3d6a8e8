// Runs the verifier for `morphrex verify` and `check`. The argument is a folder with one file for each part of its
// knowledge. Each line of standard input is a conversation, and gets one line back: its turns, or what is wrong with it.

private enum KnowledgeParts: AnyThread {
  static func part(_ name: String) -> String {
    let path = "\(CommandLine.arguments[1])/\(name.replacingOccurrences(of: "/", with: "."))"
    return FileManager.default.contents(atPath: path).map { String(decoding: $0, as: UTF8.self) } ?? ""
  }
}

/// With `pieces`, the reply is streamed; with `repeat`, the answer is the processor seconds of one verification.
private func answer(_ job: JSON, _ verifier: Verifier) throws -> JSON {
  guard job["language"].isNull || job["language"].string != nil else { throw ConversationError("the language is not text") }
  let (messages, tools, language) = (job["messages"], job["tools"], job["language"].string)
  if job.has("pieces") {
    var stream = try verifier.stream(messages, tools: tools, language: language)
    let released = job["pieces"].strings.map { stream.feed($0) }
    let (rest, verification) = stream.finish()
    return ["released": .array((released + [rest]).map(JSON.string)), "turns": [verification.json]]
  }
  if let retried = job["retried"].bool {
    let decision = try verifier.decide(messages, retried: retried, tools: tools, language: language)
    return ["reply": decision.reply.map(JSON.string) ?? .null, "retry": decision.retry.map(JSON.array) ?? .null]
  }
  if let times = Int(job["repeat"].serialized) {
    let start = clock()
    for _ in 0..<times { _ = try verifier.verify(messages, tools: tools, language: language) }
    return ["seconds": .number(String(Double(clock() - start) / 1e6 / Double(times)))]
  }
  return ["turns": .array(try verifier.verifyTurns(messages, tools: tools, language: language).map(\.json))]
}

private let verifier = Verifier()
while let line = readLine() {
  do {
    print(try answer(JSON(parsing: line), verifier).serialized)
  } catch {
    print(JSON.object(["error": .string("\(error)")]).serialized)
  }
}
