// Uses the whole interface of the released Swift export.
import MorphrexGuards

func sendable<Value: Sendable>(_ value: Value) -> Value { value }

func same<Value: Equatable>(_ found: Value, _ expected: Value) {
    precondition(found == expected, "\(found), not \(expected)")
}

let done: Guards.Guard = sendable(Guards.done)
same(Guards.all.map(\.name), ["done", Guards.sketch.name])
same(Guards.named("done")?.about, "Something was done.")
same(done.languages, ["en", "eo"])
same(Guards.specsHash.count, 64)
same(try [done.matches("sendis"), done.matches("sendis", language: "en")], [true, false])

let text = "😀 sendis, ok"
let found: [Guards.Match] = sendable(try done.find(in: text))
same(found.map { "\($0.language)/\($0.pattern) \($0.text)" }, ["eo/done sendis", "en/done ok", "eo/done ok"])
same(found.map(\.codePointRange), [2..<8, 10..<12, 10..<12])
same(found.map(\.utf16Range), [3..<9, 11..<13, 11..<13])
same(found.map { String(text[$0.range]) }, found.map(\.text))
same(Set(found).isSuperset(of: try done.find(in: text, language: "eo")), true)

do {
    _ = try done.find(in: "ok", language: "xx")
    preconditionFailure("an unknown language passed for no match")
} catch let failure as Guards.Failure {
    same(failure, .unknownLanguage(pattern: "done", language: "xx"))
    same(failure.description.isEmpty, false)
    // An app may switch over every case, so none can be added or taken away.
    switch failure {
    case .unknownLanguage, .engine: break
    }
}
