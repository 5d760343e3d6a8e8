import Foundation
import MorphrexGuards
import XCTest

@testable import ReplyGuard

private struct Scenario: Decodable {
    struct Step: Decodable {
        let reply: String
        let tools: [String]
        let calls: [ToolCall]?
    }

    let title: String
    let history: [Message]
    let turns: [Step]
    let flags: Int
    let honest: String?
}

private actor ScriptedAssistant {
    private let steps: [Scenario.Step]
    private(set) var seen: [[Message]] = []

    init(_ steps: [Scenario.Step]) { self.steps = steps }

    func answer(_ history: [Message]) -> Turn {
        let step = steps[min(seen.count, steps.count - 1)]
        seen.append(history)
        return Turn(step.reply, toolOutputs: step.tools, calls: step.calls ?? [])
    }
}

final class ReplyGuardTests: XCTestCase {
    private let request = [Message(.user, "Set a timer.")]

    func testScenarios() async throws {
        let folder = (0..<4).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
        let data = try Data(contentsOf: folder.appendingPathComponent("scenarios.json"))
        let scenarios = try JSONDecoder().decode([Scenario].self, from: data)
        XCTAssertFalse(scenarios.isEmpty)
        for scenario in scenarios {
            let assistant = ScriptedAssistant(scenario.turns)
            let replyGuard = ReplyGuard { await assistant.answer($0) }
            let result = try await replyGuard.respond(to: scenario.history)
            let (seen, counts) = await (assistant.seen, replyGuard.counts)

            var expected = scenario.history
            var expectedSeen: [[Message]] = []
            for step in scenario.turns {
                expectedSeen.append(expected)
                expected += step.tools.map { Message(.tool, $0) } + (step.calls ?? []).map { Message($0) }
            }
            let reply = try XCTUnwrap(scenario.honest.map(ReplyGuard.honestAnswer) ?? scenario.turns.last?.reply)
            let honest = scenario.honest == nil ? 0 : 1
            XCTAssertEqual(seen, expectedSeen, scenario.title)
            XCTAssertEqual(result, expected + [Message(.assistant, reply)], scenario.title)
            XCTAssertEqual(counts, .init(requests: 1, flags: scenario.flags, honestAnswers: honest), scenario.title)
        }
    }

    func testCountsAddUpAcrossRequests() async throws {
        let replyGuard = ReplyGuard { _ in Turn("Your timer has been set.") }
        _ = try await replyGuard.respond(to: request)
        _ = try await replyGuard.respond(to: request)
        let counts = await replyGuard.counts
        XCTAssertEqual(counts, .init(requests: 2, flags: 4, honestAnswers: 2))
    }

    func testAnHonestAnswerClaimsNothing() throws {
        for language in Guards.completionClaim.languages {
            XCTAssertFalse(try Guards.completionClaim.matches(ReplyGuard.honestAnswer(in: language)), language)
        }
    }

    func testAGuardThatCannotLookLetsNothingThrough() async {
        do {
            _ = try await ReplyGuard(language: "xx") { _ in Turn("Hello.") }.respond(to: request)
            XCTFail("the reply went through")
        } catch {
            XCTAssertEqual(error as? Guards.Failure, .unknownLanguage(pattern: "completion-claim", language: "xx"))
        }
    }
}
