// Turns, read from messages in the shapes of OpenAI's chat and Responses, of Anthropic and of LangChain.

extension Verifier {
  /// A message or a tool is malformed, or of an unknown shape.
  public struct ConversationError: Error, Hashable, CustomStringConvertible, AnyThread {
    public let description: String

    fileprivate init(_ description: String) { self.description = description }
  }

  /// One call of a tool. `arguments` is JSON text, and a `result` of `nil` has not come yet.
  public struct Call: Sendable, AnyThread {
    public var name: String
    public var arguments: String
    public var result: String?
    public var isError: Bool
    public var id: String

    public init(_ name: String, arguments: String = "", result: String?, isError: Bool = false, id: String = "") {
      (self.name, self.arguments, self.result, self.isError, self.id) = (name, arguments, result, isError, id)
    }
  }
}

private typealias Call = Verifier.Call
private typealias ConversationError = Verifier.ConversationError

/// A user's message, and all that happened up to the last reply before the next one.
private struct Turn: AnyThread {
  var request: Text = ""
  var calls: [Call] = []
  var reply: Text = ""
  /// System messages and citations, in which a link may also be found.
  var context: [String] = []
  /// Why the turn cannot be trusted to be whole.
  var fault = ""
  var firstMessage = 0
}

private struct TurnReader: AnyThread {
  private var turns = [Turn()]
  private var index = 0
  private var hasAnswered = false
  private var last: Int { turns.count - 1 }

  private static let roles = ["human": "user", "ai": "assistant", "developer": "system", "function": "tool"]
  private static let textBlocks = ["text", "input_text", "output_text", "refusal"]
  private static let silentBlocks = ["thinking", "redacted_thinking", "reasoning", "image", "audio", "compaction"]
  private static let silentItems = ["reasoning", "item_reference", "compaction", "mcp_list_tools"]

  static func turns(of messages: JSON) throws -> [Turn] {
    guard let items = messages.items else { throw ConversationError("there is no list of messages") }
    var reader = TurnReader()
    for (index, message) in items.enumerated() {
      reader.index = index
      do { try reader.read(message.asObject("it")) } catch { throw ConversationError("message \(index + 1): \(error)") }
    }
    return reader.turns
  }

  /// The messages, less all that the assistant said from `start` on. Its calls and their results stay.
  static func withoutReplies(_ messages: [JSON], from start: Int) throws -> [JSON] {
    try messages[..<start]
      + messages[start...].compactMap { item in
        guard role(item) == "assistant", var fields = item.fields else { return item }
        let kept = try blocks(item["content"]).filter { !textBlocks.contains($0.text("type")) }
        guard item.given("tool_calls", "function_call") != nil || kept.contains(where: isCall) else { return nil }
        fields["content"] = kept.isEmpty ? "" : .array(kept)
        return .object(fields)
      }
  }

  private static func role(_ item: JSON) -> String {
    let role = item.text("role", "type")
    return roles[role] ?? role
  }

  private static func blocks(_ content: JSON) throws -> [JSON] {
    try (content.isNull ? [] : content.items ?? [content]).map {
      $0.string == nil ? try $0.asObject("content") : ["type": "text", "text": $0]
    }
  }

  private static func isCall(_ block: JSON) -> Bool { block.text("type").hasSuffix("tool_use") }

  /// Text blocks are only a wrapping.
  private static func resultText(_ content: JSON) -> String {
    guard let parts = content.items, parts.allSatisfy({ textBlocks.contains($0.text("type")) }) else {
      return content.asText
    }
    return parts.map { $0.text("text") }.joined(separator: "\n")
  }

  private mutating func read(_ item: JSON) throws {
    switch Self.role(item) {
    case "user": try user(item)
    case "assistant": try assistant(item)
    case "system": turns[last].context += try Self.blocks(item["content"]).map { $0.text("text") }
    case "tool": result(item.text("tool_call_id"), item, "content")
    case let role where role.hasSuffix("_call_output"): result(item.text("call_id", "id"), item, "output")
    case let role where role.hasSuffix("_call"): try callItem(item, role)
    case "": throw ConversationError("it has no role and no type")
    case let role where !Self.silentItems.contains(role):
      throw ConversationError("unknown role or type '\(Text(role).head(40))'")
    default: break
    }
  }

  private mutating func user(_ item: JSON) throws {
    guard !item["content"].isNull else { throw ConversationError("it has no content") }
    let blocks = try Self.blocks(item["content"])
    let results = blocks.filter { $0.text("type") == "tool_result" }
    for block in results { result(block.text("tool_use_id"), block, "content") }
    if hasAnswered && results.isEmpty {
      turns.append(Turn(firstMessage: index))
      hasAnswered = false
    }
    let said = [turns[last].request] + blocks.map { Text($0.text("text")) }
    turns[last].request = Text(joining: said.filter { !$0.isEmpty }, by: "\n")
  }

  private mutating func assistant(_ item: JSON) throws {
    guard ["content", "tool_calls", "function_call", "refusal"].contains(where: item.has) else {
      throw ConversationError("it has no content and no calls")
    }
    hasAnswered = true
    var said = ""
    guard let listed = (item.given("tool_calls") ?? item.given("function_call").map { [$0] } ?? []).items else {
      throw ConversationError("tool_calls is not a list")
    }
    for block in try Self.blocks(item["content"]) {
      let kind = block.text("type")
      if Self.textBlocks.contains(kind) {
        guard block[block.has("text") ? "text" : "refusal"].string != nil else {
          throw ConversationError("a text block has no text")
        }
        said += block.text("text", "refusal")
        turns[last].context += ["annotations", "citations"].compactMap { block.given($0)?.asText }
      } else if kind.hasSuffix("tool_result") {
        result(block.text("tool_use_id"), block, "content")
      } else if Self.isCall(block) || kind.hasSuffix("_call") {
        // LangChain has each call in both places.
        if listed.isEmpty { turns[last].calls.append(try call(block.text("id"), block.text("name"), block)) }
      } else if !Self.silentBlocks.contains(kind) {
        throw ConversationError("unknown type of content '\(Text(kind).head(40))'")
      }
    }
    for each in listed {
      let outer = try each.asObject("a call")
      let inner = try (outer.given("function", "custom") ?? outer).asObject("a call's function")
      turns[last].calls.append(try call(outer.text("id"), inner.text("name"), inner))
    }
    if case let reply = Text(said), !reply.stripped().isEmpty { turns[last].reply = reply }
  }

  /// An item of Responses. A tool that the provider runs has its result in the same item.
  private mutating func callItem(_ item: JSON, _ kind: String) throws {
    hasAnswered = true
    let isOwn = kind == "function_call" || kind == "custom_tool_call"
    let name = item.text("name").isEmpty && !isOwn ? String(kind.dropLast("_call".count)) : item.text("name")
    var made = try call(item.text("call_id", "id"), name, item)
    let status = item.text("status")
    if !isOwn && !item.has("call_id") && (item["status"].isNull || status == "completed" || status == "failed") {
      made.isError = status == "failed" || item["error"].isGiven
      made.result = item.given("error", "output", "results")?.asText ?? ""
    }
    turns[last].calls.append(made)
  }

  private func call(_ id: String, _ name: String, _ item: JSON) throws -> Call {
    guard !name.isEmpty else { throw ConversationError("a call has no name") }
    let given = ["arguments", "input", "args", "action", "operation"].lazy.map { item[$0] }.first { !$0.isNull }
    return Call(name, arguments: given?.asText ?? "", result: nil, id: id)
  }

  /// Some providers use one id many times, or none, so a result goes to the first such call that still waits.
  private mutating func result(_ id: String, _ item: JSON, _ key: String) {
    let name = item.text("name")
    func waits(_ call: Call) -> Bool {
      guard call.result == nil else { return false }
      return id.isEmpty ? Text(call.name) == Text(name) || (name + call.id).isEmpty : Text(call.id) == Text(id)
    }
    for turn in turns.indices.suffix(2).reversed() {
      guard let at = turns[turn].calls.firstIndex(where: waits) else { continue }
      let isMarked = item["is_error"].bool == true || item["isError"].bool == true
      let isError = isMarked || ["error", "failed"].contains(item.text("status"))
      turns[turn].calls[at].isError = isError
      if item.has(key) || isError || item.text("type") == "tool_result" {
        turns[turn].calls[at].result = Self.resultText(item.fields?[key] ?? "")
      }
      return
    }
    turns[last].fault = "message \(index + 1) is a result without its call"
  }
}
