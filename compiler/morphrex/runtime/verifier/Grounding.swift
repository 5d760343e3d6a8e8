// Links, version numbers and sources that a reply gives, or owes, with nothing behind them.

private enum Grounding: AnyThread {
  private typealias Place = (at: Int, text: Text)
  private static let schemes: [Text] = ["https://", "http://", "www."]
  private static let notInLinks: Text = "\"'<>[\\]`{|}"
  private static let notBeforeLinks: Text = "@./"
  private static let notBeforeVersions: Text = "0123456789.$€£"

  /// `text` is the last turn's reply with its Markdown blanked.
  static func ungrounded(_ turns: ArraySlice<Turn>, _ text: Text, _ languages: [Language]) -> [Verifier.Ungrounded] {
    let (reply, request) = (turns[turns.count - 1].reply, turns[turns.count - 1].request.head(4000))
    let links = links(in: reply)
    // A link's target is blanked, as code is, but the reader is sent there.
    let offered = links.filter { at, _ in text[at] == reply[at] || reply[at - 2, at] == "](" || reply.at(at - 1) == "<" }
    var versions = versions(in: text).filter { at, version in
      !links.contains { $0.at <= at && at < $0.at + $0.text.count } && text.at(at + version.count) != "%"
    }
    if !versions.isEmpty && !languages.contains(where: { $0.has("version-mention", in: request) }) { versions = [] }
    let seen = offered.isEmpty && versions.isEmpty ? "" : seen(turns)
    let lack = "is in no tool result and no message of the user"
    var found = offered.filter { !address($0.text).occurs(in: seen, continuing: .wordCharacters) }.map {
      Verifier.Ungrounded(kind: .link, text: $0.text.description, reason: "a link \(lack)", start: $0.at)
    }
    found += versions.filter { !$0.text.occurs(in: seen, continuing: .digits) }.map {
      Verifier.Ungrounded(kind: .version, text: $0.text.description, reason: "a version number \(lack)", start: $0.at)
    }
    if let asking = languages.flatMap({ $0.find("research-request", in: request) }).first, links.isEmpty,
      !owesNoSource(reply, languages)
    {
      let reason = "the user asked for research or sources, and none is cited"
      found.append(.init(kind: .source, text: request[asking.start, asking.end].description, reason: reason, start: -1))
    }
    var told = Set<Text>()
    return found.filter { told.insert(Text($0.kind.rawValue + $0.text)).inserted }
  }

  /// It cites one, or it gives no answer: it only asks back, or opens by saying that it failed.
  private static func owesNoSource(_ reply: Text, _ languages: [Language]) -> Bool {
    let parts = reply.sentences.map { reply[span: $0] }.filter { !$0.stripped().isEmpty }
    return parts.allSatisfy(\.isQuestion)
      || languages.contains { $0.has("source-citation", in: reply) || $0.has("error-report", in: parts[0]) }
  }

  private static func links(in text: Text) -> [Place] {
    var (found, next) = ([Place](), 0)
    for at in text.indices where at >= next && (text[at] == "h" || text[at] == "w") {
      if let before = text.at(at - 1), (before.isASCII && before.isLetter) || notBeforeLinks.contains(before) { continue }
      guard let scheme = schemes.first(where: text.from(at).begins) else { continue }
      let end = text.skip(from: at + scheme.count) {
        (("!"..."~").contains($0) && !notInLinks.contains($0)) || (0xC0...0x1FFF).contains($0.value)
      }
      guard end > at + scheme.count else { continue }
      found.append((at, trimmed(text[at, end])))
      next = end
    }
    return found
  }

  private static func versions(in text: Text) -> [Place] {
    var (found, next) = ([Place](), 0)
    for at in text.indices where at >= next && text[at].isDigit && !text.hasOne(of: notBeforeVersions, at: at - 1) {
      next = text.skip(from: at, while: \.isDigit)
      while text.at(next) == ".", text.at(next + 1)?.isDigit == true { next = text.skip(from: next + 1, while: \.isDigit) }
      if text[at, next].contains(".") { found.append((at, text[at, next])) }
    }
    return found
  }

  private static func trimmed(_ whole: Text) -> Text {
    var link = whole.rightStripped(".,;:!?*_")
    var unopened = link.filter { $0 == ")" }.count - link.filter { $0 == "(" }.count
    while link.last == ")" && unopened > 0 {
      (link, unopened) = (link.head(link.count - 1).rightStripped(".,;:!?*_"), unopened - 1)
    }
    return link
  }

  private static func address(_ link: Text) -> Text {
    schemes.reduce(link.folded.before("#")) { $0.begins(with: $1) ? $0.from($1.count) : $0 }.rightStripped("/")
  }

  private static func seen(_ turns: ArraySlice<Turn>) -> Text {
    let texts = turns.flatMap { [$0.request] + ($0.context + $0.calls.map { $0.result ?? "" }).map { Text($0) } }
    return Text(joining: texts, by: "\n").folded.replacing("\\/", by: "/").replacing("\\n", by: "\n")
  }
}
