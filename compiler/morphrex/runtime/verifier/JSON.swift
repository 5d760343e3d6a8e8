// The values in which messages and tools are given.

extension Verifier {
  /// A JSON value. Write it as a literal, or make it from text, from `[String: Any]` or from what is `Encodable`.
  public enum JSON: Sendable, AnyThread, ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
  {
    case null
    case bool(Bool)
    /// As it is written.
    case number(String)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    public init(stringLiteral value: String) { self = .string(value) }
    public init(integerLiteral value: Int) { self = .number(String(value)) }
    public init(floatLiteral value: Double) { self = .number(String(value)) }
    public init(booleanLiteral value: Bool) { self = .bool(value) }
    public init(arrayLiteral items: JSON...) { self = .array(items) }
    public init(dictionaryLiteral pairs: (String, JSON)...) { self = .object(Dictionary(pairs) { $1 }) }

    public init(parsing text: String) throws {
      var parser = JSONParser(text: Text(text))
      self = try parser.document()
    }

    /// From an SDK's own message types.
    public init(encoding value: some Encodable) throws {
      try self.init(parsing: String(decoding: JSONEncoder().encode(value), as: UTF8.self))
    }

    /// From arrays and dictionaries as `JSONSerialization` takes them.
    public init(object: Any) throws {
      guard JSONSerialization.isValidJSONObject(object) else { throw ConversationError("the value is not JSON") }
      try self.init(parsing: String(decoding: JSONSerialization.data(withJSONObject: object), as: UTF8.self))
    }

    /// An object's value for a key. It is `null` where there is none.
    public subscript(key: String) -> JSON { fields?[key] ?? .null }

    /// As JSON text, with its keys sorted.
    public var serialized: String {
      switch self {
      case .null: return "null"
      case .bool(let value): return String(value)
      case .number(let digits): return digits
      case .string(let text): return JSON.quoted(text)
      case .array(let items): return "[" + items.map(\.serialized).joined(separator: ",") + "]"
      case .object(let fields):
        let sorted = fields.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
        return "{" + sorted.map { JSON.quoted($0.key) + ":" + $0.value.serialized }.joined(separator: ",") + "}"
      }
    }

    private static func quoted(_ text: String) -> String {
      var bytes: [UInt8] = [34]
      for byte in text.utf8 {
        switch byte {
        case 34, 92: bytes += [92, byte]
        case 8, 9, 10, 12, 13: bytes += [92, Array("btn-fr".utf8)[Int(byte) - 8]]
        case ..<32: bytes += "\\u00\(byte < 16 ? "0" : "")\(String(byte, radix: 16))".utf8
        default: bytes.append(byte)
        }
      }
      return String(decoding: bytes + [34], as: UTF8.self)
    }

    fileprivate var fields: [String: JSON]? { if case .object(let fields) = self { fields } else { nil } }
    fileprivate var items: [JSON]? { if case .array(let items) = self { items } else { nil } }
    fileprivate var string: String? { if case .string(let text) = self { text } else { nil } }
    fileprivate var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    fileprivate var isNull: Bool { if case .null = self { true } else { false } }
    fileprivate var strings: [String] { items?.compactMap(\.string) ?? [] }
    fileprivate var asText: String { string ?? serialized }
    fileprivate func has(_ key: String) -> Bool { fields?[key] != nil }

    /// Whether it is none of null, false, zero and empty.
    fileprivate var isGiven: Bool {
      switch self {
      case .null: false
      case .bool(let value): value
      case .number(let digits): Double(digits) != 0
      case .string(let text): !text.isEmpty
      case .array(let items): !items.isEmpty
      case .object(let fields): !fields.isEmpty
      }
    }

    /// The first of these fields that is given.
    fileprivate func given(_ keys: String...) -> JSON? { keys.lazy.map { self[$0] }.first(where: \.isGiven) }

    /// The first of these fields that holds text.
    fileprivate func text(_ keys: String...) -> String {
      keys.lazy.compactMap { self[$0].string }.first { !$0.isEmpty } ?? ""
    }

    fileprivate func asObject(_ what: String) throws -> JSON {
      guard fields != nil else { throw ConversationError("\(what) is not an object") }
      return self
    }
  }
}

private typealias JSON = Verifier.JSON

private struct JSONParser: AnyThread {
  let text: Text
  var at = 0
  private static let deepest = 200

  mutating func document() throws -> JSON {
    let whole = try value(depth: 0)
    guard peek() == nil else { throw broken }
    return whole
  }

  private var broken: Verifier.ConversationError { .init("broken JSON at character \(at + 1)") }

  private mutating func peek() -> Scalar? {
    at = text.skip(from: at) { $0.value <= 32 || $0 == "\u{FEFF}" }
    return text.at(at)
  }

  private mutating func take(_ mark: Scalar) -> Bool {
    guard peek() == mark else { return false }
    at += 1
    return true
  }

  private mutating func value(depth: Int) throws -> JSON {
    guard depth <= JSONParser.deepest else { throw Verifier.ConversationError("a value is nested too deeply") }
    if take("[") {
      var items: [JSON] = []
      while !take("]") {
        guard items.isEmpty || take(",") else { throw broken }
        items.append(try value(depth: depth + 1))
      }
      return .array(items)
    }
    if take("{") {
      var fields: [String: JSON] = [:]
      while !take("}") {
        guard fields.isEmpty || take(","), take("\""), case let key = try string(), take(":") else { throw broken }
        fields[key] = try value(depth: depth + 1)
      }
      return .object(fields)
    }
    if take("\"") { return .string(try string()) }
    let start = at
    at = text.skip(from: at) { $0.isLetter || $0 == "+" || $0 == "-" || $0 == "." }
    switch text[start, at].description {
    case "null": return .null
    case "true": return .bool(true)
    case "false": return .bool(false)
    case let digits where Double(digits) != nil: return .number(digits)
    default: throw broken
    }
  }

  private mutating func string() throws -> String {
    var scalars = String.UnicodeScalarView()
    while let scalar = text.at(at) {
      if let (escaped, end) = text.unicodeEscape(at: at) {
        scalars.append(escaped)
        at = end
      } else if scalar == "\\" {
        guard let code = text.at(at + 1), let index = Text("\"\\/bfnrt").firstIndex(of: code) else { throw broken }
        scalars.append(Text("\"\\/\u{8}\u{C}\n\r\t")[index])
        at += 2
      } else {
        at += 1
        if scalar == "\"" { return String(scalars) }
        scalars.append(scalar)
      }
    }
    throw broken
  }
}
