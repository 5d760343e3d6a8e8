// The verifier's answer for one turn.

extension Verifier {
  /// One thing that the reply says was done.
  public struct Claim: Hashable, Sendable, AnyThread {
    public enum Status: String, Sendable, AnyThread { case backed, failed, unbacked, unknown }

    /// Offsets are Unicode scalars (code points) of the reply.
    public let start, end: Int
    public let text, language: String
    /// `nil` for a claim such as `Done`, which names no action.
    public let action: String?
    public let status: Status
    /// The id of the call that decided the status, and the name of its tool.
    public let call, tool: String?
    public let reason: String

    /// Its place in the reply that was verified.
    public func range(in reply: String) -> Range<String.Index> {
      let lower = reply.unicodeScalars.index(reply.startIndex, offsetBy: start)
      return lower..<reply.unicodeScalars.index(lower, offsetBy: end - start)
    }
  }

  /// A link or a version number with nothing behind it, or a source that is owed.
  public struct Ungrounded: Hashable, Sendable, AnyThread {
    public enum Kind: String, Sendable, AnyThread { case link, version, source }

    public let kind: Kind
    /// For a missing source, the words that asked for one.
    public let text, reason: String
    /// Where it stands in the reply, or -1.
    public let start: Int
  }

  /// What the verifier made of one call of the turn.
  public struct CallReport: Hashable, Sendable, AnyThread {
    public enum Outcome: String, Sendable, AnyThread { case succeeded, failed, unknown }

    public let id, tool: String
    public let actions, things: [String]
    public let outcome: Outcome
    public let reason: String
  }

  public struct Verification: Hashable, Sendable, AnyThread {
    /// `unknown` means that the verifier could not look.
    public enum Verdict: String, Sendable, AnyThread { case noClaim = "no-claim", supported, unsupported, unknown }

    public let verdict: Verdict
    /// It does not quote the reply, so it can go into a retry.
    public let reason: String
    public let language: String?
    public let claims: [Claim]
    public let ungrounded: [Ungrounded]
    public let calls: [CallReport]
    /// False once a call that changes something may have run.
    public let safeToRetry: Bool

    /// Whether the reply was looked at, and nothing is wrong with it.
    public var ok: Bool { (verdict == .noClaim || verdict == .supported) && ungrounded.isEmpty }

    /// With the fields of `morphrex verify --json`.
    public var json: JSON {
      func text(_ value: String?) -> JSON { value.map(JSON.string) ?? .null }
      func number(_ value: Int) -> JSON { .number(String(value)) }
      let claims: [JSON] = claims.map {
        [
          "start": number($0.start), "end": number($0.end), "text": text($0.text), "language": text($0.language),
          "action": text($0.action), "status": text($0.status.rawValue), "call": text($0.call), "tool": text($0.tool),
          "reason": text($0.reason),
        ]
      }
      let ungrounded: [JSON] = ungrounded.map {
        ["kind": text($0.kind.rawValue), "text": text($0.text), "reason": text($0.reason), "start": number($0.start)]
      }
      let calls: [JSON] = calls.map {
        [
          "id": text($0.id), "tool": text($0.tool), "actions": .array($0.actions.map(text)),
          "things": .array($0.things.map(text)), "outcome": text($0.outcome.rawValue), "reason": text($0.reason),
        ]
      }
      return [
        "verdict": text(verdict.rawValue), "reason": text(reason), "language": text(language), "claims": .array(claims),
        "ungrounded": .array(ungrounded), "calls": .array(calls), "safe_to_retry": .bool(safeToRetry),
      ]
    }
  }
}
