// Stands in for an export, so that main.swift can time a hand-written regex. The guard's name is the regex.

import Foundation

enum Guards {
  struct Guard {
    let regex: NSRegularExpression

    func find(in text: String, language: String?) throws -> [NSTextCheckingResult] {
      regex.matches(in: text, range: NSRange(location: 0, length: text.utf16.count))
    }
  }

  static func named(_ regex: String) -> Guard? { try? Guard(regex: NSRegularExpression(pattern: regex)) }
}
