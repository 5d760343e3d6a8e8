// A pattern's tables, on the matcher that the Swift export carries.

/// Each match's span, and what it tells, in the form that morphrex/engines/process.py describes.
func makeTablesFinder(_ tables: String) -> (String) -> [(start: Int, end: Int, told: String)] {
    let matcher = Matcher(tables)
    return { text in
        matcher.find(in: text.unicodeScalars).map { hit in
            let terms = hit.terms.map { term in
                let (lemma, data) = term.lookUp()
                let fields = [term.term, "\(term.place.lowerBound)", "\(term.place.upperBound)", lemma ?? ""]
                return (fields + data.map { "\($0)=\($1)" }.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) })
                    .joined(separator: "\u{1F}")
            }
            return (hit.place.lowerBound, hit.place.upperBound, ([hit.rule] + terms).joined(separator: "\u{1E}"))
        }
    }
}
