// Serves the Swift export, which is built as a module of its own. The one argument is the version to report.

import MorphrexGuards

struct Fault: Error, CustomStringConvertible {
    let description: String
}

func told(by match: Guards.Match, in text: String) throws -> String {
    let terms = try match.terms.map { term in
        guard term.text.utf8.elementsEqual(text[term.range].utf8), term.utf16Range.count == term.text.utf16.count
        else { throw Fault(description: "a term contradicts itself") }
        let data = term.data.map { "\($0)=\($1)" }.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
        return ([term.term, "\(term.start)", "\(term.end)", term.lemma ?? ""] + data).joined(separator: "\u{1F}")
    }
    return ([match.rule] + terms).joined(separator: "\u{1E}")
}

func spans(of subject: Guards.Guard, in text: String, language: String) throws -> [(Int, Int, String)] {
    let found = try subject.find(in: text, language: language)
    if try subject.matches(text, language: language) == found.isEmpty {
        throw Fault(description: "matches and find disagree")
    }
    var (index, units, codePoints) = (text.startIndex, 0, 0)
    func count(to next: String.Index) -> (units: Int, codePoints: Int) {
        units += text.utf16.distance(from: index, to: next)
        codePoints += text.unicodeScalars.distance(from: index, to: next)
        index = next
        return (units, codePoints)
    }
    return try found.map { match in
        let (start, end) = (count(to: match.range.lowerBound), count(to: match.range.upperBound))
        guard match.pattern == subject.name, match.language == language,
            match.utf16Range == start.units..<end.units, match.codePointRange == start.codePoints..<end.codePoints,
            match.text.utf8.elementsEqual(text[match.range].utf8)
        else { throw Fault(description: "a match contradicts itself") }
        return (start.codePoints, end.codePoints, try told(by: match, in: text))
    }
}

serve(version: CommandLine.arguments[1]) { query in
    // By bytes: a slash and a combining mark after it would be one Character.
    let parts = query.name.utf8.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
    guard let subject = Guards.named(parts[1]) else { throw Fault(description: "the export has no guard \(parts[1])") }
    _ = try subject.matches("", language: parts[0])
    return { text in try spans(of: subject, in: text, language: parts[0]) }
}
