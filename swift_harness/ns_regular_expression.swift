// The `swift` engine: NSRegularExpression without options.

import Foundation

struct MatchesDropped: Error, CustomStringConvertible {
    let description = "NSRegularExpression gave up part way and dropped matches (its stack overflowed)"
}

struct RegexRejected: Error, CustomStringConvertible {
    let description = "NSRegularExpression finds the pattern invalid"
}

func makeFinder(_ pattern: String) throws -> (String) throws -> [(start: Int, end: Int)] {
    // Foundation's own error repeats the whole pattern and gives no reason.
    guard let regex = try? NSRegularExpression(pattern: pattern) else { throw RegexRejected() }
    return { text in
        var ranges: [NSRange] = []
        var gaveUp = false
        // Only this call shows an internal error; matches(in:range:) returns a short list as if it were whole.
        let whole = NSRange(location: 0, length: text.utf16.count)
        regex.enumerateMatches(in: text, options: .reportCompletion, range: whole) { match, flags, _ in
            if let match { ranges.append(match.range) }
            if flags.contains(.internalError) { gaveUp = true }
        }
        if gaveUp { throw MatchesDropped() }
        return codePointSpans(ranges, in: text)
    }
}

/// Counts, because Range(_:in:) is nil for an end that lies inside a grapheme.
private func codePointSpans(_ ranges: [NSRange], in text: String) -> [(start: Int, end: Int)] {
    var scalars = text.unicodeScalars.makeIterator()
    var (units, points) = (0, 0)
    func count(upTo offset: Int) -> Int {
        while units < offset, let scalar = scalars.next() {
            units += UTF16.width(scalar)
            points += 1
        }
        return points
    }
    return ranges.map { (start: count(upTo: $0.location), end: count(upTo: NSMaxRange($0))) }
}
