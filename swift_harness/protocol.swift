// The child's side of the protocol that morphrex/engines/process.py describes.

import Foundation

/// Code point offsets, end exclusive.
typealias Span = (start: Int, end: Int)

/// A throw fails this one text. A regex's matches tell nothing.
typealias Finder = (String) throws -> [(start: Int, end: Int, told: String)]

func telling(nothing finder: @escaping (String) throws -> [Span]) -> Finder {
    { try finder($0).map { ($0.start, $0.end, "") } }
}

struct QueryContext {
    let regex: String
    let before: Int
    let after: Int
    let wanted: Bool
}

struct QueryBranch {
    let body: String
    let atStart: [QueryContext]
    let atEnd: [QueryContext]
}

struct Query {
    let name: String
    let regex: String
    let branches: [QueryBranch]
    let disguises: [QueryBranch]
}

private struct Reader {
    private var buffer = [UInt8](repeating: 0, count: 1 << 16)
    private var taken = 0
    private var filled = 0

    /// Where the next `size` bytes are in the buffer. Ends the process when the input has ended.
    private mutating func take(_ size: Int) -> Range<Int> {
        if filled - taken < size {
            buffer.replaceSubrange(0..<filled - taken, with: Array(buffer[taken..<filled]))
            (taken, filled) = (0, filled - taken)
            buffer.append(contentsOf: repeatElement(0, count: max(0, size - buffer.count)))
            while filled < size {
                let offset = filled
                let count = buffer.withUnsafeMutableBytes { read(0, $0.baseAddress! + offset, $0.count - offset) }
                if count == 0 || (count < 0 && errno != EINTR) { exit(0) }
                filled += max(0, count)
            }
        }
        taken += size
        return taken - size..<taken
    }

    mutating func number() -> Int {
        let range = take(4)
        return range.reversed().reduce(0) { $0 << 8 | Int(buffer[$1]) }
    }

    /// Unlike Foundation's decoders, this one keeps a leading U+FEFF on every system.
    mutating func string() -> String {
        let size = number()
        let range = take(size)
        return String(decoding: buffer[range], as: UTF8.self)
    }

    mutating func list<Item>(_ item: (inout Reader) -> Item) -> [Item] {
        let count = number()
        return (0..<count).map { _ in item(&self) }
    }

    mutating func contexts() -> [QueryContext] {
        list { QueryContext(regex: $0.string(), before: $0.number(), after: $0.number(), wanted: $0.number() != 0) }
    }

    mutating func branches() -> [QueryBranch] {
        list { QueryBranch(body: $0.string(), atStart: $0.contexts(), atEnd: $0.contexts()) }
    }

    mutating func query() -> Query {
        let (name, regex) = (string(), string())
        let parts = branches()
        return Query(name: name, regex: regex, branches: parts, disguises: parts.isEmpty ? [] : branches())
    }
}

private struct Writer {
    private var bytes: [UInt8] = []

    mutating func number(_ value: Int) {
        withUnsafeBytes(of: UInt32(value).littleEndian) { bytes.append(contentsOf: $0) }
    }

    mutating func string(_ text: String) {
        number(text.utf8.count)
        bytes.append(contentsOf: text.utf8)
    }

    mutating func flush() {
        FileHandle.standardOutput.write(Data(bytes))
        bytes.removeAll(keepingCapacity: true)
    }

    mutating func answer(_ finder: Finder, _ texts: [String]) {
        var failures: [(index: Int, reason: String)] = []
        var triples: [UInt32] = []
        var told: [String] = []
        for (index, text) in texts.enumerated() {
            do {
                for span in try finder(text) {
                    triples.append(contentsOf: [UInt32(index), UInt32(span.start), UInt32(span.end)])
                    if !span.told.isEmpty { told.append(span.told) }
                }
            } catch {
                failures.append((index, "\(error)"))
            }
        }
        number(failures.count)
        for failure in failures {
            number(failure.index)
            string(failure.reason)
        }
        number(triples.count / 3)
        for value in triples { number(Int(value)) }
        number(told.count)
        for each in told { string(each) }
        flush()
    }
}

/// Without a pool, Apple's Foundation keeps every match result until the process ends.
private func releasingObjects(_ work: () -> Void) {
    #if canImport(ObjectiveC)
        autoreleasepool(invoking: work)
    #else
        work()
    #endif
}

/// Answers until the input ends. A throw from `compile` rejects the query.
func serve(version: String, compile: (Query) throws -> Finder) {
    var input = Reader()
    var output = Writer()
    let queries = input.list { $0.query() }
    output.string(version)
    let finders: [Finder?] = queries.map { query in
        do {
            let finder = try compile(query)
            output.string("")
            return finder
        } catch {
            output.string("\(error)")
            return nil
        }
    }
    output.flush()
    while true {
        let wanted = input.list { $0.number() }
        let texts = input.list { $0.string() }
        output.number(texts.count)
        for text in texts { output.number(text.unicodeScalars.count) }
        output.flush()
        for index in wanted { releasingObjects { output.answer(finders[index]!, texts) } }
    }
}
