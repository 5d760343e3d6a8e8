import Foundation
import MorphrexGuards
import XCTest

final class AppTests: XCTestCase {
    func testAllLanguagesAtOnceAndARangeThatEndsInsideAGrapheme() throws {
        let text = "😀 kuruldu\u{fe0f}, all done, ok"
        let found = try Guards.done.find(in: text)
        XCTAssertEqual(Guards.done.languages, ["en", "tr"])
        XCTAssertEqual(found.map { "\($0.language)/\($0.pattern)" }, ["tr/done", "en/done", "en/done", "tr/done"])
        XCTAssertEqual(found.map(\.codePointRange), [2..<9, 12..<20, 22..<24, 22..<24])
        XCTAssertEqual(found.map(\.utf16Range), [3..<10, 13..<21, 23..<25, 23..<25])
        XCTAssertEqual(found.map(\.text), ["kuruldu", "all done", "ok", "ok"])
        XCTAssertEqual(found.map { String(text[$0.range]) }, found.map(\.text))
        XCTAssertTrue(try Guards.done.matches("kuruldu"))
        XCTAssertFalse(try Guards.done.matches("kuruldu", language: "en"))
    }

    func testWhatAMatchTells() throws {
        let text = "😀 I sent 3 and called it off"
        let found = try Guards.sent.find(in: text)
        XCTAssertEqual(found.map(\.rule), ["counted", "2"])
        XCTAssertEqual(found.map(\.lemma), ["send", "call off"])
        XCTAssertEqual(found[0].data["action"], "send")
        XCTAssertEqual(found[0].terms.map { "\($0.term) \($0.start) \(text[$0.range])" }, ["sent 4 sent", "number 9 3"])
        XCTAssertEqual(found[0].terms.map(\.lemma), ["send", nil])
    }

    func testMarkdownAndTheTextsOwnLanguage() throws {
        XCTAssertEqual(try Guards.done.find(in: "`ok` [all done](ok)", markdown: true).map(\.text), ["all done"])
        XCTAssertEqual(Guards.likelyLanguages(of: "The alarm that you set is ok"), ["en"])
        XCTAssertEqual(try Guards.done.find(in: "The alarm that you set is ok", language: "auto").count, 1)
        XCTAssertEqual(try Guards.done.find(in: "ok", language: "auto").count, 2)
        XCTAssertEqual(Guards.sketch.drafts, ["en"])
    }

    func testAwkwardTextStaysText() throws {
        let about = try Data(contentsOf: URL(fileURLWithPath: "about.txt"))
        for name in try String(contentsOfFile: "names.txt", encoding: .utf8).split(separator: "\n") {
            XCTAssertEqual(Guards.named(String(name)).map { Data($0.about.utf8) }, about)
        }
        XCTAssertEqual(Guards.classGuard.name, "class")
    }

    func testFailuresAreThrown() {
        XCTAssertThrowsError(try Guards.done.matches("ok", language: "xx")) {
            XCTAssertEqual($0 as? Guards.Failure, .unknownLanguage(pattern: "done", language: "xx"))
        }
    }

    func testFirstUseFromManyTasks() async throws {
        let subject = Guards.sketch
        let count = try await withThrowingTaskGroup(of: Int.self) { group in
            for _ in 0..<20 { group.addTask { try subject.find(in: "maybe, maybe").count } }
            return try await group.reduce(0, +)
        }
        XCTAssertEqual(count, 40)
    }
}
