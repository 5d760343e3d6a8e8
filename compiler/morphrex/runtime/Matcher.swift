// The matcher that runs a pattern's tables.
//
// One automaton finds the words that start at a place, and a short backtracking program puts them together. The
// program holds every rule about blanks, gaps and clauses, so this file knows none of them.

/// A type that conforms is never taken for the main actor's, whatever its module's default isolation is.
#if compiler(>=6.1)
  private nonisolated protocol AnyThread: Sendable {}
#else
  private protocol AnyThread: Sendable {}
#endif

/// One section of the tables: rows of numbers.
private struct Records: AnyThread {
  private let numbers: [Int32]
  private let starts: [Int]

  /// A number is any leading digits from `]` to `~`, and a last digit from `#` to `[`. A space ends a record.
  init(_ section: ArraySlice<UInt8>) {
    var (numbers, starts) = ([Int32](repeating: 0, count: section.count + 1), [0])
    var (count, leading) = (0, Int32(0))
    for code in section {
      if code == UInt8(ascii: " ") {
        starts.append(count)
      } else {
        let isLast = code < 93
        numbers[count] = leading &* 57 &+ Int32(code) &- 35
        (count, leading) = isLast ? (count &+ 1, 0) : (count, leading &* 34 &+ Int32(code) &- 93)
      }
    }
    (self.numbers, self.starts) = (numbers, starts + [count])
  }

  var count: Int { starts.count - 1 }
  func size(_ record: Int) -> Int { starts[record + 1] - starts[record] }
  subscript(record: Int, index: Int) -> Int { Int(numbers[starts[record] + index]) }
  subscript(record: Int) -> [Int] { numbers[starts[record]..<starts[record + 1]].map(Int.init) }
}

/// What is known of the characters that no token tells apart.
private struct CharacterClass: AnyThread {
  /// The number of its set of tokens.
  let tokens: UInt32
  /// Its column in the automaton's rows.
  let column: UInt16
  /// As bits: the kinds of character that go on with a word after this one, and its own kind.
  let joinsNext, joinsPrevious: UInt8
}

/// A token is a set of words or a set of characters. A set of tokens is a row of `width` words in `bits`.
private final class Tables: AnyThread {
  let header, ranges, program, lines, graph, labels, lists: Records
  let classes: [CharacterClass]
  /// Each state's row: where the next state's row starts for each column, and last the state's set of tokens.
  let rows: [Int32]
  let lastColumn: Int
  private let rangeStarts: [Int]
  private let lowClasses: [CharacterClass]
  private let bits: [UInt64]
  private let width: Int

  let signs, longestWord: Int

  init(_ encoded: String) {
    let sections = Array(encoded.utf8).split(separator: UInt8(ascii: "!"), omittingEmptySubsequences: false)
      .map(Records.init)
    let (classes, sets, states) = (sections[2], sections[3], sections[4])
    (header, ranges, program, lines) = (sections[0], sections[1], sections[5], sections[6])
    (graph, labels, lists) = (sections[7], sections[8], sections[9])
    (signs, longestWord) = (header[0, 0], header[0, 1])
    let described = (0..<classes.count).map { number in
      CharacterClass(
        tokens: UInt32(sets.count + number), column: UInt16(classes[number, 2]), joinsNext: UInt8(classes[number, 0]),
        joinsPrevious: UInt8(classes[number, 1]))
    }
    (self.classes, lastColumn) = (described, Int(described.map(\.column).max() ?? 0) + 1)

    var (starts, low) = ([Int](), [CharacterClass]())
    for index in stride(from: 0, to: ranges.size(0), by: 2) {
      starts.append((starts.last ?? 0) + ranges[0, index])
      let previous = described[index > 0 ? ranges[0, index - 1] : 0]
      low += repeatElement(previous, count: min(starts[index / 2], 0x3100) - low.count)
    }
    (rangeStarts, lowClasses) = (starts, low)

    let width = header[0, 8] / 64 + 1
    var bits = [UInt64](repeating: 0, count: (sets.count + classes.count) * width)
    for set in 0..<sets.count + classes.count {
      // Each token is stored as its distance from the one before.
      var token = 0
      for distance in set < sets.count ? sets[set][...] : classes[set - sets.count].dropFirst(3) {
        token += distance
        bits[set * width + token / 64] |= 1 << UInt64(token % 64)
      }
    }
    (self.bits, self.width) = (bits, width)

    // A row is stored as changes to an earlier one.
    let size = lastColumn + 1
    var rows = [Int32](repeating: 0, count: states.count * size)
    for state in 0..<states.count {
      let (row, base) = (state * size, states[state, 1] * size)
      for column in 0..<(base > 0 ? size : 0) { rows[row &+ column] = rows[base &+ column] }
      for index in stride(from: 2, to: states.size(state), by: 2) {
        let (changed, target) = (states[state, index], Int32(states[state, index + 1] * size))
        for column in 0..<lists.size(changed) { rows[row + lists[changed, column]] = target }
      }
      rows[row + size - 1] = Int32(states[state, 0])
    }
    self.rows = rows
  }

  @inline(__always) func classOf(_ scalar: Unicode.Scalar) -> CharacterClass {
    Int(scalar.value) < lowClasses.count ? lowClasses[Int(scalar.value)] : searchClass(Int(scalar.value))
  }

  private func searchClass(_ code: Int) -> CharacterClass {
    var (low, high) = (0, rangeStarts.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if rangeStarts[middle] <= code { low = middle } else { high = middle }
    }
    return classes[ranges[0, 2 * low + 1]]
  }

  func has(_ set: Int, _ token: Int) -> Bool { (bits[set &* width &+ (token >> 6)] &>> token) & 1 != 0 }

  func text(_ index: Int) -> String { Tables.string(lists[index]) }

  static func string(_ codes: [Int]) -> String {
    String(String.UnicodeScalarView(codes.map { Unicode.Scalar(UInt32($0)) ?? "\u{FFFD}" }))
  }

  func data(_ index: Int) -> [String: String] {
    let texts = lists[index].map(text)
    return Dictionary(stride(from: 0, to: texts.count, by: 2).map { (texts[$0], texts[$0 + 1]) }) { $1 }
  }

  /// A form's lemma and data: of a listed lemma if one fits, else of a known one, else of the shortest guess.
  func lookUp(_ form: [Unicode.Scalar], from node: Int) -> (lemma: String?, data: [String: String]) {
    var readings: [Reading] = []
    Search(self, form).read(node, Search.padding..<Search.padding + form.count, form, Reading(), into: &readings)
    func isKnown(_ lemma: [Int]) -> Bool {
      lists[header[0, 6]].contains { lists.size($0) == lemma.count && lists[$0] == lemma }
    }
    let best =
      readings.filter { $0.rank > 0 }.min { $0.rank < $1.rank }
      ?? readings.map { ($0, isKnown($0.lemma) ? 0 : 1, $0.lemma.count) }.min { ($0.1, $0.2) < ($1.1, $1.2) }?.0
    return (best.map { Tables.string($0.lemma) }, data(best?.data ?? 0))
  }

  func small(_ letter: Unicode.Scalar) -> Int {
    let (pairs, code) = (header[0, 7], Int(letter.value))
    let index = stride(from: 0, to: lists.size(pairs), by: 2).first { lists[pairs, $0] == code }
    return index.map { lists[pairs, $0 + 1] } ?? code
  }
}

/// One way to read a form. Only a listed lemma has a `rank`, which is its place in the spec.
private struct Reading: AnyThread {
  var lemma: [Int] = []
  var rank = 0
  var data = 0
}

/// One text on its way through one pattern. Offsets count the padding.
private struct Search: AnyThread {
  /// A text is searched between two line breaks, and beyond each is a character of class 0, which is in no set.
  static let padding = 2

  private enum Operation: Int {
    case accept, words, run, choice, look, boundary, later, earlier, arrive, remember
  }

  private let tables: Tables
  private let classes: [CharacterClass]
  private var failed = Set<Int>()
  private var arrival = 0..<0
  /// For each place that has been walked, if at most one form starts there: that form's set of tokens.
  private var walked: [Int32]
  /// The tokens of the last match, from last to first.
  private(set) var trail: [(report: Int, place: Range<Int>)] = []

  var end: Int { classes.count - Search.padding }

  init(_ tables: Tables, _ text: [Unicode.Scalar]) {
    var classes = Array(repeating: tables.classes[0], count: text.count + 2 * Search.padding)
    (classes[1], classes[text.count + Search.padding]) = (tables.classOf("\n"), tables.classOf("\n"))
    for index in text.indices { classes[index &+ Search.padding] = tables.classOf(text[index]) }
    (self.tables, self.classes, walked) = (tables, classes, Array(repeating: -1, count: classes.count))
  }

  /// The first match that starts at `first` or later, with the line that found it.
  mutating func match(from first: Int) -> (place: Range<Int>, line: Int)? {
    var next = first
    while let start = firstStart(tables.signs, in: next..<end) {
      if failed.count > 30_000 { failed = [] }
      for line in 0..<tables.lines.count where starts(tables.program[tables.lines[line, 1], 1], at: start) {
        if !trail.isEmpty { trail.removeAll(keepingCapacity: true) }
        if let end = run(tables.lines[line, 1], start), run(tables.lines[line, 2], start) != nil {
          return (start..<end, line)
        }
      }
      next = start + 1
    }
    return nil
  }

  /// The first of the places that is inside no word, and at which one of a phrase's signs is met.
  mutating func firstStart(_ signs: Int, in places: Range<Int>) -> Int? {
    var next = places.lowerBound
    while let place = firstPlace(of: tables.lists[signs, 0], in: next..<places.upperBound) {
      next = place + 1
      let isRare = starts(tables.lists[signs, 1], at: place)
      for sign in stride(from: 2, to: tables.lists.size(signs), by: 5) {
        // The signs that can start at nearly every word come first.
        guard isRare || tables.lists[signs, sign + 4] != 0 else { break }
        guard starts(tables.lists[signs, sign], at: place) else { continue }
        let far = furthest(from: place, way: 1, tables.lists[signs, sign + 2], tables.lists[signs, sign + 3])
        for at in place...far where isBoundary(at) && starts(tables.lists[signs, sign + 1], at: at) { return place }
      }
    }
    return nil
  }

  /// The first of the places that is inside no word, and at which the token starts. Most of the time is spent here.
  private func firstPlace(of token: Int, in places: Range<Int>) -> Int? {
    let (tables, classes) = (tables, classes)
    var joins = classes[places.lowerBound - 1].joinsNext
    for place in places {
      let current = classes[place]
      if joins & current.joinsPrevious == 0 {
        var isFound = tables.has(Int(current.tokens), token)
        walk(from: place) { _, accepted in isFound = isFound || tables.has(accepted, token) }
        if isFound { return place }
      }
      joins = current.joinsNext
    }
    return nil
  }

  private func isBoundary(_ at: Int) -> Bool {
    classes[at &- 1].joinsNext & classes[at].joinsPrevious == 0
  }

  private func isIn(_ token: Int, _ at: Int) -> Bool { tables.has(Int(classes[at].tokens), token) }

  /// Whether the token starts here. Token 0 asks for nothing.
  @inline(__always) mutating func starts(_ token: Int, at start: Int) -> Bool {
    if token == 0 || isIn(token, start) { return true }
    if tables.rows[tables.lastColumn &+ 1 &+ Int(classes[start].column)] == 0 { return false }
    return walked[start] >= 0 ? tables.has(Int(walked[start]), token) : hasForm(token, at: start)
  }

  private mutating func hasForm(_ token: Int, at start: Int) -> Bool {
    var (forms, last, isFound) = (0, 0, false)
    walk(from: start) { _, accepted in
      (forms, last, isFound) = (forms + 1, accepted, isFound || tables.has(accepted, token))
    }
    if forms < 2 { walked[start] = Int32(last) }
    return isFound
  }

  /// Reports each place where a word from `start` ends, with the sets of words that hold it.
  @inline(__always) private func walk(from start: Int, _ found: (_ end: Int, _ tokens: Int) -> Void) {
    let (rows, classes, lastColumn) = (tables.rows, classes, tables.lastColumn)
    var (row, current) = (lastColumn &+ 1, classes[start])
    for end in start &+ 1..<start &+ 1 &+ tables.longestWord {
      row = Int(rows[row &+ Int(current.column)])
      if row == 0 { return }
      let next = classes[end]
      if current.joinsNext & next.joinsPrevious == 0, case let accepted = rows[row &+ lastColumn], accepted != 0 {
        found(end, Int(accepted))
      }
      current = next
    }
  }

  /// Where the program ends when it is run from this step and place, if it fits.
  private mutating func run(_ first: Int, _ start: Int) -> Int? {
    var (step, at) = (first, start)
    while starts(tables.program[step, 1], at: at) {
      let then = tables.program[step, 2]
      func argument(_ index: Int) -> Int { tables.program[step, 3 + index] }
      switch Operation(rawValue: tables.program[step, 0]) {
      case .accept, nil:
        return at
      case .choice:
        for index in 0..<tables.program.size(step) - 3 where starts(tables.program[argument(index), 1], at: at) {
          if let end = run(argument(index), at) { return end }
        }
      case .words:
        var limit = Int.max
        while let next = formEnd(argument(1), from: at, before: limit) {
          if argument(2) != 0 && formEnd(argument(2), from: at, before: .max) != nil { return nil }
          if let end = goOn(then, taking: at, next, report: argument(0)) { return end }
          limit = next
        }
        return nil
      case .run:
        guard let (nearest, furthest) = extent(argument(2), at) else { return nil }
        for next in stride(from: furthest, to: argument(1) != 0 ? nearest : furthest, by: nearest < furthest ? -1 : 1) {
          if let end = goOn(then, taking: at, next, report: argument(0)) { return end }
        }
        let last = argument(1) != 0 ? nearest : furthest
        if argument(0) != 0 { return goOn(then, taking: at, last, report: argument(0)) }
        at = last
      case .look:
        if (run(argument(0), at) != nil) != (argument(1) != 0) { return nil }
      case .boundary:
        if !isBoundary(at) { return nil }
      case .arrive:
        if !arrival.contains(at) { return nil }
      case .later:
        // The edge of the clause takes long to find, so it is sought only when the phrase stands within reach.
        let reach = min(at + tables.lists[argument(1), 3], end)
        guard let start = firstFit(step, in: at..<reach + 1), start <= extent(argument(1), at)?.furthest ?? at
        else { return nil }
      case .earlier:
        guard let edge = extent(argument(1), at)?.furthest else { return nil }
        // What fails to arrive in one window may arrive in the next, so the failures are kept apart.
        let outer = (failed, arrival)
        (failed, arrival) = ([], edge..<at + 1)
        let start = firstFit(step, in: furthest(from: edge, way: -1, argument(3), argument(4))..<at + 1)
        (failed, arrival) = outer
        if start == nil { return nil }
      case .remember:
        let key = at * tables.program.count + step
        if failed.contains(key) { return nil }
        if let end = run(then, at) { return end }
        failed.insert(key)
        return nil
      }
      step = then
    }
    return nil
  }

  private mutating func goOn(_ step: Int, taking start: Int, _ next: Int, report: Int) -> Int? {
    guard let end = run(step, next) else { return nil }
    if report != 0 { trail.append((report, start - Search.padding..<next - Search.padding)) }
    return end
  }

  /// The first of the places at which the phrase that this step looks for starts.
  private mutating func firstFit(_ step: Int, in places: Range<Int>) -> Int? {
    var next = places.lowerBound
    while let start = firstStart(tables.program[step, 5], in: next..<places.upperBound) {
      if run(tables.program[step, 3], start) != nil { return start }
      next = start + 1
    }
    return nil
  }

  /// How far a phrase can reach that holds at most so many characters, and so many words that a space follows.
  private func furthest(from start: Int, way: Int, _ characters: Int, _ words: Int) -> Int {
    var (at, left) = (start, words)
    let space = tables.classOf(" ")
    let limit = way > 0 ? min(start + characters, end) : max(start - characters, 1)
    while at != limit && left >= 0 {
      at += way
      if classes[at].tokens == space.tokens && classes[at - 1].joinsNext != 0 { left -= 1 }
    }
    return at
  }

  /// Where a run of characters may end, if it is long enough.
  private mutating func extent(_ stretch: Int, _ at: Int) -> (nearest: Int, furthest: Int)? {
    let (leftwards, taken, fewest) = (tables.lists[stretch, 0], tables.lists[stretch, 1], tables.lists[stretch, 2])
    let (most, doubtful, stop) = (tables.lists[stretch, 3], tables.lists[stretch, 4], tables.lists[stretch, 5])
    let way = leftwards != 0 ? -1 : 1
    var (length, offset) = (0, at - leftwards)
    while length < most && isIn(taken, offset) && !(isIn(doubtful, offset) && run(stop, offset) != nil) {
      (length, offset) = (length + 1, offset + way)
    }
    return length < fewest ? nil : (at + way * fewest, at + way * length)
  }

  /// The end of the longest word of a set that ends before `limit`.
  private func formEnd(_ words: Int, from start: Int, before limit: Int) -> Int? {
    let (token, longestSure, node) = (tables.lists[words, 0], tables.lists[words, 1], tables.lists[words, 2])
    var longest = 0
    walk(from: start) { end, accepted in
      if end < limit && tables.has(accepted, token) { longest = end }
    }
    guard longest > 0 else { return nil }
    // The automaton does not count long repeats, so the graph judges a word that could hold too many.
    let loose = tables.header[0, 2]
    let hasRun = node != 0 && (start + 1..<longest).contains { isIn(loose, $0 - 1) && isIn(loose, $0) }
    guard hasRun || (node != 0 && longest - start > longestSure) else { return longest }
    var readings: [Reading] = []
    read(node, start..<longest, [], Reading(), into: &readings)
    return readings.isEmpty ? formEnd(words, from: start, before: longest) : longest
  }

  /// Finds each way through the graph from this node that takes exactly the place. `form` is copied into guesses.
  func read(_ node: Int, _ place: Range<Int>, _ form: [Unicode.Scalar], _ soFar: Reading, into found: inout [Reading]) {
    if place.isEmpty && tables.graph[node, 0] != 0 { found.append(soFar) }
    for edge in stride(from: 1, to: tables.graph.size(node), by: 2) {
      let (label, target) = (tables.graph[node, edge], tables.graph[node, edge + 1])
      let (token, fewest, output) = (tables.labels[label, 0], tables.labels[label, 1], tables.labels[label, 3])
      var (at, reading) = (place.lowerBound, soFar)
      if token == 0 && output != 0 {
        let added = tables.lists[output]
        reading = Reading(lemma: soFar.lemma + tables.lists[added[2]], rank: added[0], data: added[1])
      }
      for count in 0...tables.labels[label, 2] {
        // An edge with no token and a minimum asks that no spaced word goes on.
        if count >= fewest || (token == 0 && !isIn(tables.header[0, 3], at)) {
          read(target == 0 ? node + 1 : target, at..<place.upperBound, form, reading, into: &found)
        }
        guard at < place.upperBound && isIn(token, at) else { break }
        if output != 0 { reading.lemma.append(tables.small(form[at - Search.padding])) }
        at = min(afterMarks(at + 1), place.upperBound)
      }
    }
  }

  /// Where the marks end that a text may add to a letter, such as the vowels of an abjad.
  private func afterMarks(_ start: Int) -> Int {
    var at = start
    while isIn(tables.header[0, 4], at) && at - start < tables.header[0, 5] && isIn(tables.header[0, 3], start - 1) {
      at += 1
    }
    return at
  }
}

/// The code points of a text. `Array(text.unicodeScalars)` would go through it twice.
private nonisolated func codePoints(of text: String) -> [Unicode.Scalar] {
  var (scalars, count) = ([Unicode.Scalar](repeating: "\0", count: text.utf8.count), 0)
  for scalar in text.unicodeScalars {
    scalars[count] = scalar
    count &+= 1
  }
  scalars.removeLast(scalars.count - count)
  return scalars
}

/// A match as the matcher finds it. Offsets are code points.
private struct Hit: AnyThread {
  struct Term: Sendable {
    let term: String
    let place: Range<Int>
    let lookUp: @Sendable () -> (lemma: String?, data: [String: String])
  }

  let place: Range<Int>
  let rule: String
  let terms: [Term]
}

/// One pattern in one language. It is safe to use from any thread.
private struct Matcher: AnyThread {
  private let tables: Tables

  init(_ encoded: String) { tables = Tables(encoded) }

  func matches(_ text: some Sequence<Unicode.Scalar>) -> Bool {
    var search = Search(tables, Array(text))
    return search.match(from: Search.padding) != nil
  }

  func find(in scalars: some Collection<Unicode.Scalar>) -> [Hit] {
    let text = Array(scalars)
    var (search, hits, next) = (Search(tables, text), [Hit](), Search.padding)
    while let (found, line) = search.match(from: next) {
      let place = found.lowerBound - Search.padding..<found.upperBound - Search.padding
      next = found.upperBound
      let (matched, tokens) = (Array(text[place]), Array(search.trail.reversed()))
      var terms: [Hit.Term] = []
      var uses = Set<Int>()
      for token in tokens where uses.insert(tables.lists[token.report, 0]).inserted {
        let own = tokens.filter { tables.lists[$0.report, 0] == tables.lists[token.report, 0] }
        terms.append(term(own, in: matched, at: place.lowerBound))
      }
      hits.append(Hit(place: place, rule: tables.text(tables.lines[line, 0]), terms: terms))
    }
    return hits
  }

  /// The rules whose words the text's opening has most of. Where that says little, they are all there.
  func likeliestRules(of text: some Sequence<Unicode.Scalar>) -> [String] {
    var (search, next) = (Search(tables, Array(text.prefix(400))), Search.padding)
    let lines = 0..<tables.lines.count
    var votes = lines.map { _ in 0 }
    while let start = search.firstStart(tables.signs, in: next..<search.end) {
      let voters = lines.filter { search.starts(tables.program[tables.lines[$0, 1], 1], at: start) }
      for line in voters { votes[line] += 120 / voters.count }
      next = start + 1
    }
    let best = votes.max() ?? 0
    return lines.filter { best - votes[$0] < 180 || 4 * votes[$0] >= 3 * best }.map { tables.text(tables.lines[$0, 0]) }
  }

  private func term(_ tokens: [(report: Int, place: Range<Int>)], in match: [Unicode.Scalar], at start: Int) -> Hit.Term {
    let (tables, place) = (tables, tokens[0].place.lowerBound..<tokens[tokens.count - 1].place.upperBound)
    return Hit.Term(term: tables.text(tables.lists[tokens[0].report, 1]), place: place) {
      let data = tokens.reduce(into: [:]) { $0.merge(tables.data(tables.lists[$1.report, 2])) { first, _ in first } }
      let inflected = tokens.filter { tables.lists[$0.report, 3] != 0 }
      guard let word = inflected.first else { return (nil, data) }
      func text(_ place: Range<Int>) -> [Unicode.Scalar] { place.map { match[$0 - start] } }
      let node = tables.lists[word.report, 3]
      // The graph reads a particle first, so that all verbs share their endings.
      let particle = inflected.dropFirst().first { tables.lists[$0.report][3...] == [node, 1] }
      let found = tables.lookUp((particle.map { text($0.place) + [" "] } ?? []) + text(word.place), from: node)
      return (found.lemma, data.merging(found.data) { $1 })
    }
  }
}
