// Reads one text a line, as code points with blanks between them, and prints each blanked.

while let line = readLine() {
    let text = line.split(separator: " ").compactMap { UInt32($0).flatMap(Unicode.Scalar.init) }
    print(blankMarkdown(text).map { String($0.value) }.joined(separator: " "))
}
