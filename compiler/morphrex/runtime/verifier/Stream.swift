// Verifies a reply while it is being written.

extension Verifier {
  /// Takes the pieces of one reply, and gives back whole sentences that can no longer become an unbacked claim.
  ///
  /// Use one stream, and its copies, from one task at a time.
  public struct Stream: AnyThread {
    private var judge: Judge
    private var scalars: [Scalar] = []
    private var released = 0, lookedAt = 0

    fileprivate init(_ judge: Judge) { self.judge = judge }

    /// The text that may now be shown.
    public mutating func feed(_ piece: String) -> String {
      scalars += piece.unicodeScalars
      guard let end = firmEnds(from: lookedAt).last, end > lookedAt else { return "" }
      lookedAt = end
      let text = Text(scalars).withoutMarkdown
      if judge.settledLanguage(text.head(end + 1)) == nil && text.count < Judge.opening { return "" }
      return release(verify(), upTo: end)
    }

    /// The last text that may be shown, and the verification of the whole reply.
    ///
    /// If that is not `ok`, the text stops before the first sentence at fault.
    public mutating func finish() -> (text: String, verification: Verification) {
      let verification = verify()
      return (release(verification, upTo: scalars.count), verification)
    }

    private mutating func verify() -> Verification {
      judge.turns[judge.turns.count - 1].reply = Text(scalars)
      return judge.verify(judge.turns.count - 1)
    }

    private mutating func release(_ verification: Verification, upTo limit: Int) -> String {
      let claims = verification.claims.filter { $0.status != .backed }.map(\.start)
      var end = limit
      if let fault = (claims + verification.ungrounded.map(\.start).filter { $0 >= 0 }).min(), fault < end {
        end = firmEnds(from: released).last { $0 <= fault } ?? 0
      }
      defer { released = max(end, released) }
      return Text(scalars)[released, end].description
    }

    /// The ends of sentences, from `start` on, that no phrase can cross.
    ///
    /// A phrase may go on after one line break, or after the stop of `3.` or `Dr.`, so the next sentence must be whole too.
    private func firmEnds(from start: Int) -> [Int] {
      let text = Text(scalars)
      var ends = text.from(start).sentenceEnds.map { start + $0 }
      let lastWord = text.tail(80).after(last: " \n")
      if (lastWord.last == "?" || lastWord.last == "!") && !lastWord.contains(".") && !lastWord.contains("/") {
        ends.append(text.count)
      }
      while let end = ends.last {
        let before = text[end - 8, end]
        let word = before.rightStripped().after(last: " \n")
        let isDoubtful = word.last == "." && (word.count <= 4 || word.head(word.count - 1).contains("."))
        let isOpenLine = before.last == "\n" && !before.ends(with: "\n\n") && !word.hasOne(of: ".!?", at: word.count - 1)
        guard isDoubtful || isOpenLine else { break }
        ends.removeLast()
      }
      return ends
    }
  }
}
