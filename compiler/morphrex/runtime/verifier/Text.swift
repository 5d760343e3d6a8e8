// Plain operations on text. A `String` compares by canonical equivalence and counts graphemes, so none is used for it.

private typealias Scalar = Unicode.Scalar

/// Code points, counted from 0. A part of a text shares its storage, and its bounds are clamped as Python's are.
private struct Text: Hashable, RandomAccessCollection, ExpressibleByStringLiteral, CustomStringConvertible, AnyThread {
  private var scalars: ArraySlice<Scalar>

  init(_ scalars: [Scalar]) { self.scalars = scalars[...] }
  init(stringLiteral string: String) { self.init(string) }

  init(_ string: String) {
    var all: [Scalar] = []
    all.reserveCapacity(string.utf8.count)
    for scalar in string.unicodeScalars { all.append(scalar) }
    scalars = all[...]
  }

  init(joining parts: some Sequence<Text>, by separator: Text) {
    self.init(Array(parts.map(\.scalars).joined(separator: separator.scalars)))
  }

  var description: String { String(String.UnicodeScalarView(scalars)) }
  var startIndex: Int { 0 }
  var endIndex: Int { scalars.count }
  subscript(at: Int) -> Scalar { scalars[scalars.startIndex + at] }

  subscript(start: Int, end: Int) -> Text {
    let upper = Swift.max(Swift.min(end, count), 0)
    var part = self
    part.scalars = scalars[scalars.startIndex + Swift.min(Swift.max(start, 0), upper)..<scalars.startIndex + upper]
    return part
  }

  subscript(span span: Range<Int>) -> Text { self[span.lowerBound, span.upperBound] }
  func from(_ start: Int) -> Text { self[start, count] }
  func head(_ length: Int) -> Text { self[0, length] }
  func tail(_ length: Int) -> Text { self[count - length, count] }
  func at(_ offset: Int) -> Scalar? { indices.contains(offset) ? self[offset] : nil }
  func hasOne(of marks: Text, at offset: Int) -> Bool { at(offset).map(marks.contains) ?? false }
  func begins(with part: Text) -> Bool { head(part.count) == part }
  func ends(with part: Text) -> Bool { tail(part.count) == part }
  func has(_ part: Text) -> Bool { find(part) != nil }
  static func + (one: Text, other: Text) -> Text { Text(Array(one.scalars + other.scalars)) }

  func find(_ part: Text, from start: Int = 0) -> Int? {
    guard let first = part.first else { return start }
    return (start..<Swift.max(count - part.count + 1, start)).first { self[$0] == first && self[$0, $0 + part.count] == part }
  }

  /// The first place from `start` on whose character is not taken.
  func skip(from start: Int, while isTaken: (Scalar) -> Bool) -> Int {
    var at = start
    while at < count, isTaken(self[at]) { at += 1 }
    return at
  }

  static let blanks: Text = " \t\r\n"
  static let digits: Text = "0123456789"
  static let wordCharacters: Text = "0123456789abcdefghijklmnopqrstuvwxyz-_"

  func leftStripped(_ marks: Text = blanks) -> Text { from(skip(from: 0, while: marks.contains)) }
  func rightStripped(_ marks: Text = blanks) -> Text { head((lastIndex { !marks.contains($0) } ?? -1) + 1) }
  func stripped(_ marks: Text = blanks) -> Text { leftStripped(marks).rightStripped(marks) }
  func before(_ mark: Scalar) -> Text { head(firstIndex(of: mark) ?? count) }
  func after(last marks: Text) -> Text { from((lastIndex(where: marks.contains) ?? -1) + 1) }

  func parts(by separator: Text) -> [Text] {
    var (parts, start) = ([Text](), 0)
    while let end = find(separator, from: start) {
      parts.append(self[start, end])
      start = end + separator.count
    }
    return parts + [from(start)]
  }

  func replacing(_ old: Text, by new: Text) -> Text { Text(joining: parts(by: old), by: new) }

  var folded: Text {
    var small: [Scalar] = []
    small.reserveCapacity(count)
    for scalar in scalars {
      if scalar.isASCII {
        small.append(scalar.isCapital ? Scalar(UInt8(scalar.value + 32)) : scalar)
      } else {
        small += scalar.properties.lowercaseMapping.unicodeScalars.map { $0 == "ς" ? "σ" : $0 }
      }
    }
    return Text(small)
  }

  /// What `isError`, `is_error` and `is error` have in common.
  var key: Text { Text(folded.scalars.filter { $0 != " " && $0 != "_" && $0 != "-" }) }

  /// The words of a name such as `light.turn_on` or `sendEmail`, in small letters.
  var nameWords: [Text] {
    var (words, start) = ([Text](), 0)
    for end in 0...count {
      let isLetter = at(end)?.isLetter ?? false
      guard !isLetter || (end > start && isCamelJoint(end)) else { continue }
      if end > start { words.append(self[start, end].folded) }
      start = isLetter ? end : end + 1
    }
    return words
  }

  private func isCamelJoint(_ offset: Int) -> Bool {
    let before = self[offset - 1]
    let endsAbbreviation = before.isCapital && at(offset + 1)?.isSmall == true
    return self[offset].isCapital && (before.isSmall || before.isDigit || endsAbbreviation)
  }

  /// Words and identifiers. `ORD-17` is one.
  var tokens: [Range<Int>] {
    var (found, end) = ([Range<Int>](), 0)
    while case let start = skip(from: end, while: { !$0.isLetter }), start < count {
      end = skip(from: start, while: \.isLetter)
      while hasOne(of: "-_", at: end), at(end + 1)?.isLetter == true { end = skip(from: end + 1, while: \.isLetter) }
      found.append(start..<end)
    }
    return found
  }

  private func sentenceEnd(from start: Int) -> Int? {
    for offset in start..<count {
      switch self[offset] {
      case "\n", "。", "！", "？", "।", "؟":
        return offset + 1
      case ".", "!", "?", "…":
        let end = skip(from: offset + 1, while: Text.closers.contains)
        if hasOne(of: .blanks, at: end) { return end }
      default:
        break
      }
    }
    return nil
  }

  private static let closers: Text = "*_\"')”"

  /// Where each sentence ends that more text cannot lengthen.
  var sentenceEnds: [Int] { Array(sequence(first: 0, next: sentenceEnd).dropFirst()) }

  var sentences: [Range<Int>] {
    let ends = sentenceEnds
    return zip([0] + ends, ends + [count]).map { $0..<$1 }.filter { !$0.isEmpty }
  }

  func firstSentence(most: Int) -> Text {
    let text = leftStripped().head(most)
    return text.head(text.sentenceEnd(from: 0) ?? most)
  }

  var isNumber: Bool { !isEmpty && allSatisfy(\.isDigit) }
  var isQuestion: Bool { contains { $0 == "?" || $0 == "？" || $0 == "؟" } }
  var withoutMarkdown: Text { Text(blankMarkdown(Array(scalars))) }

  /// Whether it occurs whole, and not as a part of a longer name or number.
  func occurs(in text: Text, continuing: Text) -> Bool {
    var next = 0
    while !isEmpty, let at = text.find(self, from: next) {
      if !text.hasOne(of: continuing, at: at - 1) && !text.hasOne(of: continuing, at: at + count) { return true }
      next = at + 1
    }
    return false
  }
}

extension Unicode.Scalar {
  fileprivate nonisolated var isDigit: Bool { ("0"..."9").contains(self) }
  fileprivate nonisolated var isSmall: Bool { ("a"..."z").contains(self) }
  fileprivate nonisolated var isCapital: Bool { ("A"..."Z").contains(self) }
  fileprivate nonisolated var isLetter: Bool {
    isDigit || isSmall || isCapital || (0xC0...0x1FFF).contains(value) || (0x3040...0xFDFF).contains(value)
  }
}

extension Sequence where Element: Hashable {
  /// Each element once, in order.
  fileprivate nonisolated var distinct: [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}
