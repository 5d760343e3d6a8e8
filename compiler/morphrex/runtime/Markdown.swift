// Blanks what the writer of a Markdown text does not assert, one code point for one. It follows markdown.py.

/// The text without its code, block quotes, unticked tasks, link targets, tags and thinking. It takes linear time.
private nonisolated func blankMarkdown(_ text: [Unicode.Scalar]) -> [Unicode.Scalar] {
    var reader = MarkdownReader(text: text, out: text)
    reader.read()
    return reader.out
}

private struct MarkdownReader: AnyThread {
    // Inline code becomes a word of this letter, which no pattern lists, so its neighbours stay apart.
    static let codeLetter: Unicode.Scalar = "\u{1c2}"
    static let codeWord = 40
    static let blanks = " \t"
    static let digits = "0123456789"
    static let name = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
    static let hidingTags = ["thinking", "think", "code", "pre", "blockquote", "script", "style"]
    static let breakingTags = ["br", "p", "div", "li", "td", "th", "summary"]

    let text: [Unicode.Scalar]
    var out: [Unicode.Scalar]
    var absent: Set<String> = []

    mutating func read() {
        var (fence, fenceSize, fenceIndent) = ("`" as Unicode.Scalar, 0, 0)
        var (afterBlank, inList, inTask, inTable) = (true, false, false, false)
        var start = 0
        while start < text.count {
            let end = lineEnd(start)
            let first = skip(start, end, Self.blanks)
            let indent = first - start + 3 * count(start, first, "\t")
            var body = afterListMarkers(first, end)
            var stop = end
            if fenceSize > 0 {
                let run = skip(first, end, String(fence))
                if run - first >= fenceSize, indent < fenceIndent + 4, skip(run, end, Self.blanks) == end {
                    fenceSize = 0
                }
                fill(start, end)
            } else if first == end {
                (afterBlank, inTask, inTable) = (true, false, false)
            } else if indent >= 4, afterBlank, !inList, body == first {
                fill(start, end)
            } else {
                inList = body > first || (inList && (indent > 0 || !afterBlank))
                inTask = body > first ? has(body, "[ ]") : inTask && indent > 0
                inTable = count(body, end, "|") > 0 && (inTable || at(body) == "|" || isTableRule(nextLine(end)))
                afterBlank = false
                fence = at(body) == "~" ? "~" : "`"
                fenceIndent = indent + body - first
                let run = skip(body, end, String(fence))
                if run - body >= 3, count(run, end, fence) == 0 { fenceSize = run - body }
                if fenceSize > 0 || inTask || at(body) == ">" || isLinkDefinition(body, end) {
                    fill(start, end)
                } else {
                    if body > first, has(body, "[x] ") {
                        fill(body, body + 3)
                        body += 3
                    }
                    stop = readInline(body, end, inTable)
                }
            }
            start = stop > end ? stop : nextLine(end)
        }
    }

    func afterListMarkers(_ from: Int, _ end: Int) -> Int {
        var start = from
        while true {
            let digits = skip(start, end, Self.digits)
            if !isOne(digits, digits > start ? ".)" : "-*+") || !isOne(digits + 1, Self.blanks) { return start }
            start = skip(digits + 1, end, Self.blanks)
        }
    }

    func isTableRule(_ start: Int) -> Bool {
        let end = skip(start, text.count, "|-: \t")
        return isBreak(end) && count(start, end, "|") > 0 && count(start, end, "-") > 0
    }

    func isLinkDefinition(_ start: Int, _ end: Int) -> Bool {
        var close = start
        while close < end, at(close) != "]" { close += 1 }
        let target = skip(close + 2, end, Self.blanks)
        let isAddress = has(target, "http://") || has(target, "https://")
        return at(start) == "[" && has(close, "]:") && isAddress
    }

    /// Gives the offset at which it stopped. That is past the line's end if an element goes on there.
    mutating func readInline(_ start: Int, _ end: Int, _ inTable: Bool) -> Int {
        var lastTicks: [Int: Int] = [:]
        var here = start
        while here < end {
            let run = text[here] == "`" ? skip(here, end, "`") : here
            if run > here { lastTicks[run - here] = here }
            here = Swift.max(run, here + 1)
        }
        var brackets: [Int] = []
        here = start
        while here < end {
            let found = text[here]
            var after = here + 1
            if found == "\\", isOne(after, "\\`[]<|") {
                after += 1
            } else if found == "`" {
                after = skip(here, end, "`")
                if lastTicks[after - here, default: 0] > here { after = blankCode(here, after, end) }
            } else if found == "[" {
                brackets.append(here)
            } else if found == "]", let opening = brackets.popLast() {
                after = blankLink(opening, here, end)
            } else if found == "<" {
                after = blankTag(here, end, here == start)
            } else if found == "|", inTable {
                breakClause(at(here - 1) == " " ? here - 1 : here, at(after) == " " ? after + 1 : after)
            }
            here = after
        }
        return here
    }

    mutating func blankCode(_ start: Int, _ inside: Int, _ end: Int) -> Int {
        var (close, stop) = (inside, inside)
        while stop - close != inside - start {
            close = stop
            while at(close) != "`" { close += 1 }
            stop = skip(close, end, "`")
        }
        for here in start..<stop {
            out[here] = (here - start) % Self.codeWord == Self.codeWord - 1 ? " " : Self.codeLetter
        }
        if mayBeLetter(start - 1) { out[start] = " " }
        if mayBeLetter(stop) { out[stop - 1] = " " }
        return stop
    }

    mutating func blankLink(_ opening: Int, _ closing: Int, _ end: Int) -> Int {
        let stop = targetEnd(closing + 1, end)
        if stop < 0 { return closing + 1 }
        out[opening] = " "
        fill(closing, stop)
        // A phrase reaches across only a few blanks, so the end of a sentence is repeated next to the link's words.
        if isBreak(stop) {
            out[closing] = "\n"
        } else if isOne(stop, ".!?"), !mayBeLetter(stop + 1) {
            out[closing] = at(stop)
        }
        return stop
    }

    /// Of `(address "title")` or `[label]`; -1 if neither starts here.
    func targetEnd(_ start: Int, _ end: Int) -> Int {
        if at(start) == "[" {
            let stop = skip(start + 1, end, Self.name)
            return at(stop) == "]" ? stop + 1 : -1
        }
        var (depth, inTitle) = (0, false)
        var here = start
        while here < end, at(start) == "(", !has(here, "](") {
            let found = text[here]
            if found == "(" { depth += 1 } else if found == ")" { depth -= 1 }
            if depth == 0 { return here + 1 }
            if found == " ", !inTitle {
                if !isOne(here + 1, "\"'") { return -1 }
                inTitle = true
            }
            here += 1
        }
        return -1
    }

    mutating func blankTag(_ start: Int, _ end: Int, _ opensLine: Bool) -> Int {
        if has(start, "<!--") { return blankThrough(start, start + 1, "-->", false) }
        let name = at(start + 1) == "/" ? start + 2 : start + 1
        let nameEnd = skip(name, end, Self.name)
        var close = nameEnd
        while close < end, !isOne(close, "<>") { close += 1 }
        let hasAttributes = at(nameEnd) == " " && count(nameEnd, close, "=") > 0
        let isBare = skip(nameEnd, close, " /") == close
        if nameEnd == name || isOne(name, Self.digits) || at(close) != ">" || !(hasAttributes || isBare) {
            return start + 1
        }
        fill(start, close + 1)
        for tag in Self.breakingTags where nameEnd - name == tag.utf8.count && has(name, tag) {
            breakClause(start, start + 2)
        }
        for tag in Self.hidingTags where nameEnd - name == tag.utf8.count && has(start + 1, tag) {
            if at(close - 1) != "/" { return blankThrough(start, close + 1, "</\(tag)>", opensLine) }
        }
        return close + 1
    }

    mutating func blankThrough(_ start: Int, _ inside: Int, _ closing: String, _ mayStayOpen: Bool) -> Int {
        var here = absent.contains(closing) ? text.count : inside
        while here < text.count, !has(here, closing) { here += 1 }
        if here == text.count {
            absent.insert(closing)
            if !mayStayOpen { return inside }
        }
        let stop = Swift.min(here + closing.utf8.count, text.count)
        fill(start, stop)
        if closing != "-->" {
            out[start] = closing == "</code>" && !mayBeLetter(start - 1) ? Self.codeLetter : "\n"
        }
        return stop
    }

    /// A phrase may cross one line break, but not two.
    mutating func breakClause(_ start: Int, _ end: Int) {
        for here in start..<end { out[here] = "\n" }
    }

    mutating func fill(_ start: Int, _ end: Int) {
        for here in start..<end where !isBreak(here) { out[here] = " " }
    }

    func at(_ offset: Int) -> Unicode.Scalar {
        offset >= 0 && offset < text.count ? text[offset] : "\n"
    }

    func isOne(_ offset: Int, _ characters: String) -> Bool {
        characters.unicodeScalars.contains(at(offset))
    }

    func isBreak(_ offset: Int) -> Bool {
        at(offset) == "\n" || at(offset) == "\r"
    }

    func mayBeLetter(_ offset: Int) -> Bool {
        at(offset).value >= 0xc0 || isOne(offset, Self.name)
    }

    /// Whether the word stands here, in either case of its ASCII letters.
    func has(_ offset: Int, _ word: String) -> Bool {
        for (index, letter) in word.utf8.enumerated() {
            let found = at(offset + index).value
            let small: UInt32 = found >= 0x41 && found <= 0x5a ? found + 32 : found
            if small != UInt32(letter) { return false }
        }
        return true
    }

    func skip(_ from: Int, _ end: Int, _ characters: String) -> Int {
        var start = from
        while start < end, isOne(start, characters) { start += 1 }
        return start
    }

    func count(_ start: Int, _ end: Int, _ character: Unicode.Scalar) -> Int {
        var total = 0
        for here in start..<end where at(here) == character { total += 1 }
        return total
    }

    func lineEnd(_ from: Int) -> Int {
        var start = from
        while !isBreak(start) { start += 1 }
        return start
    }

    func nextLine(_ end: Int) -> Int {
        end + (has(end, "\r\n") ? 2 : 1)
    }
}
