// A program written against the guard of morphrex 0.1.0. It is frozen: fix the guard, never this file.

import Foundation
import MorphrexGuards
import ReplyGuard
import XCTest

final class ReleasedTests: XCTestCase {
    func testARetrySeesTheFailureAndNotTheClaim() async throws {
        let (claim, worked, failed) = ("Your timer has been set.", "Timer created successfully.", "Error: permission denied.")
        let assistant: ReplyGuard.Assistant = { Turn(claim, toolOutputs: [$0.count == 1 ? failed : worked]) }
        let replyGuard = ReplyGuard(language: "en", assistant: assistant)
        let history = try await replyGuard.respond(to: [Message(.user, "Set a timer.")])
        let counts: ReplyGuard.Counts = await replyGuard.counts
        XCTAssertEqual(history.dropFirst(), [Message(.tool, failed), Message(.tool, worked), Message(.assistant, claim)])
        XCTAssertEqual([counts.requests, counts.flags, counts.honestAnswers], [1, 1, 0])
    }

    func testTheHonestAnswer() async throws {
        let history = try await ReplyGuard { _ in Turn("Your timer has been set.") }.respond(to: [Message(.user, "Set a timer.")])
        XCTAssertEqual(history.last?.text, "I cannot confirm that this worked. Please check, or ask me to try again.")
        XCTAssertEqual(history.last?.text, ReplyGuard.honestAnswer(in: "xx"))
    }

    func testASavedMessageIsReadAndWrittenAsItWas() throws {
        let saved = Data(#"{"role":"tool","text":"Done."}"#.utf8)
        let (message, encoder) = (try JSONDecoder().decode(Message.self, from: saved), JSONEncoder())
        encoder.outputFormatting = .sortedKeys
        XCTAssertEqual(message, Message(.tool, "Done."))
        XCTAssertEqual(try encoder.encode(message), saved)
    }

    func testAnUnknownLanguageIsAnError() async {
        do {
            _ = try await ReplyGuard(language: "xx") { _ in Turn("Hello.") }.respond(to: [])
            XCTFail("the reply went through")
        } catch {
            XCTAssertEqual(error as? Guards.Failure, .unknownLanguage(pattern: "completion-claim", language: "xx"))
        }
    }
}
