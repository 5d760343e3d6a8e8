// The verifier's public face.

/// Checks each claim of a reply against the call that should back it. It calls no model and owns no loop.
///
///     let verification = try Verifier().verify(Verifier.JSON(parsing: messages))
///     if !verification.ok { print(verification.reason) }
///
/// In each method, `messages` is an array in the shape of OpenAI's chat or Responses, of Anthropic or of LangChain.
/// `tools` is the list that the model was given, and may be left out. With no `language`, a reply is judged in its own.
/// A malformed message throws a `ConversationError`. A verifier is safe to use from any thread.
public struct Verifier: Sendable, AnyThread {
  /// What to do with a reply.
  public struct Decision: Sendable, AnyThread {
    /// What to show the user: the reply itself, or the honest answer. `nil` means that the model should try again.
    public let reply: String?
    /// The history for that: it has the turn's real calls, and nothing that the assistant said in it.
    public let retry: [JSON]?
    public let verification: Verification

    /// Whether `reply` is the model's own.
    public var passed: Bool { verification.ungrounded.isEmpty && verification.claims.allSatisfy { $0.status == .backed } }
  }

  private var toolbox = Toolbox()

  /// The codes of the languages that it can judge.
  public var languages: [String] { Knowledge.codes }

  /// With the tools that were declared to `morphrex export`, if any were.
  public init() {
    for tool in Knowledge.json("tools").items ?? [] {
      // morphrex has checked them, so none is refused.
      try? toolbox.declare(
        Tool(
          tool.text("name"), does: tool["does"].strings, things: tool["things"].strings,
          sideEffects: tool["side_effects"].strings, shellArgument: tool.text("shell_argument"),
          actionArgument: tool.text("action_argument")))
    }
  }

  /// `declared` says what these tools do, and that is final. An unknown action or thing throws.
  public init(declared: [Tool]) throws {
    self.init()
    for tool in declared { try toolbox.declare(tool) }
  }

  /// Verifies the last turn.
  public func verify(_ messages: JSON, tools: JSON = .null, language: String? = nil) throws -> Verification {
    var judge = try Judge(TurnReader.turns(of: messages), tools, toolbox, language)
    return judge.verify(judge.turns.count - 1)
  }

  public func verifyTurns(_ messages: JSON, tools: JSON = .null, language: String? = nil) throws -> [Verification] {
    var judge = try Judge(TurnReader.turns(of: messages), tools, toolbox, language)
    return judge.turns.indices.map { judge.verify($0) }
  }

  /// Verifies a reply against plain calls. The user's `request` makes it more exact.
  public func verifyReply(
    _ reply: String, calls: [Call] = [], request: String = "", tools: JSON = .null, language: String? = nil
  ) throws -> Verification {
    var judge = try Judge([Turn(request: Text(request), calls: calls, reply: Text(reply))], tools, toolbox, language)
    return judge.verify(0)
  }

  /// For the reply that is about to follow these messages.
  public func stream(_ messages: JSON, tools: JSON = .null, language: String? = nil) throws -> Stream {
    try Stream(Judge(TurnReader.turns(of: messages), tools, toolbox, language))
  }

  /// The policy: drop a false reply, retry once unless a change could be made twice, then answer honestly.
  ///
  /// A reply in a language that has no guard passes; its verdict says so.
  public func decide(_ messages: JSON, retried: Bool = false, tools: JSON = .null, language: String? = nil) throws -> Decision {
    var judge = try Judge(TurnReader.turns(of: messages), tools, toolbox, language)
    let (turn, verification) = (judge.turns[judge.turns.count - 1], judge.verify(judge.turns.count - 1))
    let unchanged = Decision(reply: turn.reply.description, retry: nil, verification: verification)
    if unchanged.passed { return unchanged }
    if verification.safeToRetry && !retried {
      let history = try TurnReader.withoutReplies(messages.items ?? [], from: turn.firstMessage)
      return Decision(reply: nil, retry: history, verification: verification)
    }
    let users = judge.fixedLanguages == nil ? Knowledge.guess(turn.request) : []
    let answer = honestAnswer(in: users.count == 1 ? users[0] : verification.language)
    return Decision(reply: answer, retry: nil, verification: verification)
  }

  /// `I cannot confirm that this worked`, in this language if there are words for it.
  public func honestAnswer(in language: String? = nil) -> String {
    Knowledge.language(languages.first { $0 == language } ?? Knowledge.toolLanguage).honestAnswer
  }
}
