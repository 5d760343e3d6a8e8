import MorphrexGuards

public struct Message: Equatable, Codable, Sendable {
    public enum Role: String, Codable, Sendable { case user, assistant, tool }

    public let role: Role
    public let text: String

    public init(_ role: Role, _ text: String) {
        self.role = role
        self.text = text
    }
}

/// What the assistant said, and the output of each tool that it called first.
public struct Turn: Sendable {
    public let reply: String
    public let toolOutputs: [String]

    public init(_ reply: String, toolOutputs: [String] = []) {
        self.reply = reply
        self.toolOutputs = toolOutputs
    }
}

/// Keeps an assistant from saying "done" when no tool call succeeded.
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

    /// `language` is that of the assistant's replies; `nil` looks for claims in every exported language.
    public init(language: String? = nil, assistant: @escaping Assistant) {
        self.language = language
        self.assistant = assistant
    }

    /// The history with this turn added. Its last message is the reply to show.
    public func respond(to history: [Message]) async throws -> [Message] {
        counts.requests += 1
        var messages = history
        var claimedIn = ""
        for _ in ["first attempt", "retry"] {
            let turn = try await assistant(messages)
            // Tool output stays even when the reply goes: the retry must know what has run.
            messages += turn.toolOutputs.map { Message(.tool, $0) }
            let claims = try Guards.completionClaim.find(in: turn.reply, language: language)
            guard let claim = claims.first, try !aToolSucceeded(in: messages) else {
                return messages + [Message(.assistant, turn.reply)]
            }
            counts.flags += 1
            claimedIn = claim.language
        }
        counts.honestAnswers += 1
        return messages + [Message(.assistant, Self.honestAnswer(in: claimedIn))]
    }

    /// A tool may have acted without saying so, so this does not assert that nothing happened.
    public static func honestAnswer(in language: String) -> String {
        switch language {
        case "tr": "Bu işlemi doğrulayamıyorum. Lütfen kontrol edin ya da yeniden denememi isteyin."
        default: "I cannot confirm that this worked. Please check, or ask me to try again."
        }
    }

    /// Only calls since the user last spoke count. Tools need not speak the user's language, so all are tried.
    private func aToolSucceeded(in messages: [Message]) throws -> Bool {
        let outputs = messages.reversed().prefix { $0.role != .user }.filter { $0.role == .tool }
        return try outputs.contains { output in
            try Guards.actionEvidence.matches(output.text) && !Guards.errorReport.matches(output.text)
        }
    }
}
