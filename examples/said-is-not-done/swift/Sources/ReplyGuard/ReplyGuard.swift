import MorphrexGuards
import MorphrexVerifier

/// A call that has ended. `arguments` is JSON text.
public struct ToolCall: Equatable, Codable, Sendable {
    public let name: String
    public let result: String
    public let arguments: String
    public let isError: Bool

    public init(_ name: String, result: String, arguments: String = "", isError: Bool = false) {
        self.name = name
        self.result = result
        self.arguments = arguments
        self.isError = isError
    }
}

public struct Message: Equatable, Codable, Sendable {
    public enum Role: String, Codable, Sendable { case user, assistant, tool }

    public let role: Role
    public let text: String
    /// For a tool's message, the call that it answers.
    public private(set) var call: ToolCall?

    public init(_ role: Role, _ text: String) {
        self.role = role
        self.text = text
    }

    public init(_ call: ToolCall) {
        self.init(.tool, call.result)
        self.call = call
    }
}

/// What the assistant said, and the `calls` that it made first. `toolOutputs` is for calls whose name is lost.
public struct Turn: Sendable {
    public let reply: String
    public let toolOutputs: [String]
    public private(set) var calls: [ToolCall] = []

    public init(_ reply: String, toolOutputs: [String] = []) {
        self.reply = reply
        self.toolOutputs = toolOutputs
    }

    public init(_ reply: String, toolOutputs: [String] = [], calls: [ToolCall]) {
        self.init(reply, toolOutputs: toolOutputs)
        self.calls = calls
    }
}

/// Keeps an assistant from saying "done" unless a fitting tool call succeeded.
public actor ReplyGuard {
    public typealias Assistant = @Sendable ([Message]) async throws -> Turn

    public struct Counts: Equatable, Sendable {
        public var requests = 0
        /// Replies that were dropped.
        public var flags = 0
        /// Requests that the code answered itself.
        public var honestAnswers = 0
    }

    public private(set) var counts = Counts()
    private let language: String?
    private let assistant: Assistant

    /// `language` is that of the assistant's replies; `nil` judges each reply in its own.
    public init(language: String? = nil, assistant: @escaping Assistant) {
        self.language = language
        self.assistant = assistant
    }

    /// The history with this turn added. Its last message is the reply to show.
    public func respond(to history: [Message]) async throws -> [Message] {
        counts.requests += 1
        // The verifier would let every reply pass in a language that it lacks. A guard throws.
        _ = try Guards.completionClaim.matches("", language: language)
        let verifier = try Self.verifier.get()
        var (messages, retried) = (history, false)
        while true {
            let turn = try await assistant(messages)
            // The calls stay even when the reply goes: the retry must know what has run.
            messages += turn.toolOutputs.map { Message(.tool, $0) } + turn.calls.map { Message($0) }
            let answered = messages + [Message(.assistant, turn.reply)]
            let decision = try verifier.decide(Self.asChat(answered), retried: retried, language: language)
            let verification = decision.verification
            if verification.ungrounded.isEmpty && verification.claims.allSatisfy({ $0.status == .backed }) {
                return answered
            }
            counts.flags += 1
            if let honestAnswer = decision.reply {
                counts.honestAnswers += 1
                return messages + [Message(.assistant, honestAnswer)]
            }
            retried = true
        }
    }

    /// A tool may have acted without saying so, so this does not assert that nothing happened.
    public static func honestAnswer(in language: String) -> String {
        Verifier().honestAnswer(in: language)
    }

    private static let unnamed = "unnamed_tool"
    private static let verifier = Result { try Verifier(declared: [Verifier.Tool(unnamed, does: ["do"])]) }

    /// The messages in the shape of OpenAI's chat. An app that has them so needs none of this.
    private static func asChat(_ messages: [Message]) throws -> Verifier.JSON {
        var chat: [Verifier.JSON] = []
        let request = messages.lastIndex { $0.role == .user } ?? 0
        for (index, message) in messages.enumerated() {
            guard message.role == .tool else {
                chat.append(["role": .string(message.role.rawValue), "content": .string(message.text)])
                continue
            }
            // With no name, an earlier turn's call would back a recap of anything.
            if index < request && message.call == nil { continue }
            let function: Verifier.JSON = [
                "name": .string(message.call?.name ?? unnamed), "arguments": .string(message.call?.arguments ?? ""),
            ]
            let id = Verifier.JSON.string(String(index))
            chat.append(["role": "assistant", "tool_calls": [["id": id, "function": function]]])
            if let call = try message.call ?? unnamedCall(message.text) {
                chat.append([
                    "role": "tool", "tool_call_id": id, "content": .string(call.result), "is_error": .bool(call.isError),
                ])
            }
        }
        return .array(chat)
    }

    /// `nil` if prose says neither that it worked nor that it failed, or both.
    ///
    /// The tool may then have read, or changed something. With no result its call backs no claim and allows no retry.
    private static func unnamedCall(_ output: String) throws -> ToolCall? {
        if output.first(where: { !$0.isWhitespace }) == "{" { return ToolCall(unnamed, result: output) }
        let hasFailed = try Guards.errorReport.matches(output)
        let hasWorked = try Guards.actionEvidence.matches(output)
        return hasWorked == hasFailed ? nil : ToolCall(unnamed, result: output, isError: hasFailed)
    }
}
