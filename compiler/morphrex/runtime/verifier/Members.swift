// Reads one level of JSON or of a Python repr. Nothing is evaluated, and text that was cut short gives what it has.

private typealias Member = (key: Text, value: Text)

/// The text is nested more than `limit` deep.
private struct TooDeep: Error, AnyThread {
  static let limit = 100
}

extension Text {
  /// The keys and unread values of a mapping, a list or `Name(key=value)`. In a list the keys are empty.
  ///
  /// `nil` means that the text is prose.
  fileprivate nonisolated func members() throws -> [Member]? {
    let text = stripped()
    let name = text.head(60).skip(from: 0) { $0.isSmall || $0.isCapital || $0 == "_" }
    guard text.at(name) == "(" || text.hasOne(of: "[{", at: 0) else { return nil }
    var (found, key, depth) = ([Member](), Text?.none, 1)
    var (start, at) = (name + 1, name + 1)
    while depth > 0 {
      at = text.nextMark(from: at, isOuter: depth == 1)
      let mark = text.at(at)
      switch mark {
      case nil: depth = 0
      case "[", "{", "(": depth += 1
      case "]", "}", ")": depth -= 1
      case ":", "=": if key == nil { (key, start) = (text[start, at].stripped().unquoted, at + 1) }
      default: break
      }
      if depth > TooDeep.limit { throw TooDeep() }
      if depth == 0 || mark == "," {
        if case let value = text[start, at].stripped(), !value.isEmpty { found.append((key ?? "", value)) }
        (key, start) = (nil, at + 1)
      }
      at += 1
    }
    return at >= text.count || text[0] == "{" ? found : nil
  }

  /// The next bracket outside quotes; in the outer level, also the next separator.
  private nonisolated func nextMark(from start: Int, isOuter: Bool) -> Int {
    var at = start
    while at < count {
      let scalar = self[at]
      switch scalar {
      case "[", "]", "{", "}", "(", ")":
        return at
      case ",", ":", "=":
        if isOuter { return at }
      case "\"", "'":
        at += 1
        while at < count, self[at] != scalar { at += self[at] == "\\" ? 2 : 1 }
      default:
        break
      }
      at += 1
    }
    return count
  }

  fileprivate nonisolated var isQuoted: Bool { first == "\"" || first == "'" }

  /// The text of a quoted value. Any other value stays as it is.
  fileprivate nonisolated var unquoted: Text {
    isQuoted ? self[1, count > 1 && last == first ? count - 1 : count].unescaped : self
  }

  fileprivate nonisolated var unescaped: Text {
    guard contains("\\") else { return self }
    var (plain, at) = ([Scalar](), 0)
    while at < count {
      if self[at] != "\\" || at + 1 == count {
        plain.append(self[at])
        at += 1
      } else if let (scalar, end) = unicodeEscape(at: at) {
        plain.append(scalar)
        at = end
      } else {
        let code = self[at + 1]
        plain.append(code == "n" ? "\n" : code == "t" ? "\t" : code == "r" ? "\r" : code)
        at += 2
      }
    }
    return Text(plain)
  }

  /// The character of the `\uXXXX`, or of the pair of them, that stands here, and where that ends.
  fileprivate nonisolated func unicodeEscape(at start: Int) -> (Scalar, Int)? {
    func unit(_ at: Int) -> UInt32? {
      guard self.at(at) == "\\", self.at(at + 1) == "u", at + 6 <= count, self[at + 2].isLetter else { return nil }
      return UInt32(self[at + 2, at + 6].description, radix: 16)
    }
    guard let high = unit(start) else { return nil }
    if high >> 10 == 0x36, let low = unit(start + 6), low >> 10 == 0x37 {
      return (Scalar(0x10000 + (high & 0x3FF) << 10 + low & 0x3FF) ?? "\u{FFFD}", start + 12)
    }
    return (Scalar(high) ?? "\u{FFFD}", start + 6)
  }
}
