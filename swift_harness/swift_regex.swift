// The `swift-regex` engine: Swift's own Regex with scalar semantics. It has no lookbehind, so a pattern comes as
// branches, applied by the loop that morphrex/emit/parts.py describes.

import RegexBuilder

private func scalarRegex(_ pattern: String) throws -> Regex<AnyRegexOutput> {
    try Regex(pattern).matchingSemantics(.unicodeScalar)
}

/// A test of the text around one index. As a regex component it consumes nothing, and failing makes the body backtrack.
private struct ContextTest: CustomConsumingRegexComponent {
    typealias RegexOutput = Substring

    let contexts: [(regex: Regex<AnyRegexOutput>, shape: QueryContext)]

    init(_ shapes: [QueryContext]) throws {
        contexts = try shapes.map { (try scalarRegex($0.regex), $0) }
    }

    func holds(in padded: String, at index: String.Index) throws -> Bool {
        let scalars = padded.unicodeScalars
        return try contexts.allSatisfy { regex, shape in
            let before = scalars[..<index].suffix(shape.before)
            let after = scalars[index...].prefix(shape.after)
            let window =
                String(repeating: "\n", count: shape.before - before.count) + String(before) + String(after)
                + String(repeating: "\n", count: shape.after - after.count)
            return try (regex.firstMatch(in: window) != nil) == shape.wanted
        }
    }

    func consuming(
        _ input: String, startingAt index: String.Index, in bounds: Range<String.Index>
    ) throws -> (upperBound: String.Index, output: Substring)? {
        try holds(in: input, at: index) ? (index, "") : nil
    }
}

private struct CompiledBranch {
    let body: Regex<Substring>
    let atStart: ContextTest

    init(_ branch: QueryBranch) throws {
        let bare = try Regex<Substring>(branch.body).matchingSemantics(.unicodeScalar)
        let atEnd = try ContextTest(branch.atEnd)
        let tested = Regex {
            bare
            atEnd
        }
        body = branch.atEnd.isEmpty ? bare : tested.matchingSemantics(.unicodeScalar)
        atStart = try ContextTest(branch.atStart)
    }

    /// The next match that starts at `index` or later, without the one character that the body consumes before it.
    func nextMatch(in padded: String, from index: String.Index) throws -> Range<String.Index>? {
        let scalars = padded.unicodeScalars
        var from = scalars.index(before: index)
        while let found = try body.firstMatch(in: Substring(scalars[from...])) {
            let start = scalars.index(after: found.range.lowerBound)
            if try atStart.holds(in: padded, at: start) { return start..<found.range.upperBound }
            from = start
        }
        return nil
    }
}

private let disguiseOffset: UInt32 = 0x100000

/// The text with each character moved to a private plane that one of the disguises matches.
private func disguised(_ text: String, by disguises: [CompiledBranch]) throws -> String {
    let padded = "\n" + text
    let scalars = padded.unicodeScalars
    let origin = scalars.index(after: scalars.startIndex)
    var result = text.unicodeScalars.map { $0.value < disguiseOffset ? $0 : "\u{fffd}" }
    var places: Set<Int> = []
    for disguise in disguises {
        var ranges: [Range<String.Index>] = []
        while let found = try disguise.nextMatch(in: padded, from: ranges.last?.upperBound ?? origin) {
            ranges.append(found)
        }
        places.formUnion(spans(of: ranges, in: padded, from: origin).map(\.start))
    }
    for place in places { result[place] = Unicode.Scalar(result[place].value + disguiseOffset) ?? "\u{fffd}" }
    return String(String.UnicodeScalarView(result))
}

private func apply(_ branches: [CompiledBranch], to text: String) throws -> [Span] {
    let padded = "\n" + text
    let origin = padded.unicodeScalars.index(after: padded.startIndex)
    var upcoming = try branches.map { try $0.nextMatch(in: padded, from: origin) }
    var ranges: [Range<String.Index>] = []
    // Of equal starts `min` keeps the first, which is the earlier branch.
    while let winner = upcoming.compactMap({ $0 }).min(by: { $0.lowerBound < $1.lowerBound }) {
        precondition(!winner.isEmpty, "a branch matched the empty string")
        ranges.append(winner)
        for (index, range) in upcoming.enumerated() {
            if let range, range.lowerBound < winner.upperBound {
                upcoming[index] = try branches[index].nextMatch(in: padded, from: winner.upperBound)
            }
        }
    }
    return spans(of: ranges, in: padded, from: origin)
}

private func spans(of ranges: [Range<String.Index>], in text: String, from origin: String.Index) -> [Span] {
    var (counted, points) = (origin, 0)
    func count(upTo index: String.Index) -> Int {
        points += text.unicodeScalars.distance(from: counted, to: index)
        counted = index
        return points
    }
    return ranges.map { (start: count(upTo: $0.lowerBound), end: count(upTo: $0.upperBound)) }
}

func makeFinder(_ query: Query) throws -> (String) throws -> [Span] {
    if query.branches.isEmpty {
        let regex = try scalarRegex(query.regex)
        // Some patterns parse and are refused only at the first search, where ranges(of:) would end the process.
        _ = try regex.firstMatch(in: "")
        return { text in spans(of: text.ranges(of: regex), in: text, from: text.startIndex) }
    }
    let branches = try query.branches.map(CompiledBranch.init)
    let disguises = try query.disguises.map(CompiledBranch.init)
    return { text in try apply(branches, to: disguises.isEmpty ? text : disguised(text, by: disguises)) }
}
