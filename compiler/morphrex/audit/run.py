"""Runs an audit: chooses the second opinion, gathers the words, and fills the three sections."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from morphrex.audit import sections
from morphrex.audit.analysis import Analyser
from morphrex.audit.findings import Audit
from morphrex.audit.terms import AuditedTerm, names_of_matched_terms
from morphrex.audit.vocabulary import TREEBANK_CLASSES, CorpusVocabulary, WordUsage
from morphrex.audit.zeyrek_adapter import Zeyrek
from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Corpus, CorpusSource, format_of, read_corpus, without_text
from morphrex.conformance.corpora.treebank import read_sentences
from morphrex.errors import Diagnostic, InputError, Position, did_you_mean

ANALYSERS: dict[str, Callable[[], Analyser]] = {"zeyrek": Zeyrek}
_SHORTEST_FORMS_A_TERM = 1000

AuditProgress = Callable[[int, int | None, str | None], object]
"""Takes the steps done, then a new total and a new description, or None."""


def audit_pattern(
    pattern: Pattern,
    corpora: Sequence[CorpusSource],
    sample: int = 200,
    seed: int = 0,
    progress: AuditProgress = lambda *_: None,
    on_empty_file: Callable[[Diagnostic], object] = lambda _: None,
) -> Audit:
    """`sample` is the number of generated forms for each term."""
    run, files = _Run(pattern, progress, on_empty_file), [Corpus.of(each) for each in corpora]
    pack = pattern.spec.pack
    if not pack.analyser:
        run.with_treebanks(files)
    elif pack.analyser in ANALYSERS:
        run.with_analyser(ANALYSERS[pack.analyser](), files, sample, seed)
    else:
        mend = did_you_mean(pack.analyser, ANALYSERS)
        raise InputError(Diagnostic(f"unknown analyser '{pack.analyser}'", Position(str(pack.files[0].parent)), mend))
    return run.audit


class _Run:
    def __init__(
        self, pattern: Pattern, progress: AuditProgress, on_empty_file: Callable[[Diagnostic], object]
    ) -> None:
        self.on_empty_file = on_empty_file
        self.pattern, self.progress, self.audit = pattern, progress, Audit()
        self.note = self.audit.notes.append

    def with_treebanks(self, files: Sequence[Corpus]) -> None:
        self.note(f"{self.pattern.spec.pack.name} has no analyser, so generated forms are not judged")
        treebanks = [file for file in files if format_of(file) == "conllu"]
        if not treebanks:
            self.note("give a treebank with --corpus FILE.conllu to audit against its annotation")
            return
        if unused := len(files) - len(treebanks):
            self.note(f"only .conllu files are annotated: {unused} of the corpus files were not read")
        if not (terms := self._terms(set(TREEBANK_CLASSES.values()), "a treebank")):
            return
        vocabulary = self._vocabulary(terms)
        for file in self._watching_for_text(treebanks):
            for record, tokens in read_sentences(file):
                vocabulary.add_sentence(file.file, record, tokens)
                self._count_record()
        if not vocabulary.usages:
            self.note("the treebank has no word with a lemma")
            return
        self.audit.source = "the treebank"
        self._compare(terms, list(vocabulary.usages.values()))

    def with_analyser(self, analyser: Analyser, files: Sequence[Corpus], size: int, seed: int) -> None:
        if not (terms := self._terms(set(analyser.word_classes), analyser.name)):
            return
        self.audit.source, vocabulary = analyser.name, self._vocabulary(terms)
        for file in self._watching_for_text(files):
            for record in read_corpus(file, self.pattern.spec.language):
                vocabulary.add_text(file.file, record)
                self._count_record()
        usages = self._worth_analysing(terms, vocabulary, analyser)
        samples: dict[AuditedTerm, list[tuple[WordUsage, str]]] = {}
        for term in terms:
            drawn = term.sample(self._known_lemmas(term, vocabulary, analyser), size, seed)
            samples[term] = [(vocabulary.add_form(form), lemma) for form, lemma in drawn]
            usages += (usage for usage, _ in samples[term])
            usages += map(vocabulary.add_form, term.shortest_forms(_SHORTEST_FORMS_A_TERM))
        usages = list({id(usage): usage for usage in usages}.values())
        self._analyse(usages, analyser)
        for term in (term for term in terms if term.is_open):
            drawn_forms = {usage.phrase for usage, _ in samples[term]}
            rest = (usage for usage in usages if usage.phrase not in drawn_forms)
            samples[term] += sections.sample_of_open_stems(term, rest)
        self._confirm(samples, analyser)
        if usages:
            self._compare(terms, usages)
        if not self.audit.records:
            self.audit.missed = None
            self.note("no corpus text was read, so missed words were not looked for: give some with --corpus")

    def _terms(self, word_classes: set[str], judge: str) -> list[AuditedTerm]:
        tree = self.pattern.tree
        terms = [AuditedTerm(name, tree, word_classes) for name in names_of_matched_terms(tree)]
        for term in terms:
            if term.other_classes:
                self.note(f"<{term.name}>: {judge} cannot judge the class {' or '.join(term.other_classes)}")
        if not terms:
            self.note("the match lines have only literal words, so there are no forms to audit")
        return [term for term in terms if term]

    def _vocabulary(self, terms: list[AuditedTerm]) -> CorpusVocabulary:
        self.progress(0, None, "Reading records")
        return CorpusVocabulary(self.pattern, [member.lexeme.lemma for term in terms for member in term.listed])

    def _watching_for_text(self, files: Sequence[Corpus]) -> Iterator[Corpus]:
        """The same files. One for which the caller counts no record is reported as empty."""
        for file in files:
            before = self.audit.records
            yield file
            if self.audit.records == before:
                self.on_empty_file(without_text(file, self.pattern.spec.language))

    def _count_record(self) -> None:
        self.audit.records += 1
        self.progress(1, None, None)

    def _worth_analysing(
        self, terms: list[AuditedTerm], vocabulary: CorpusVocabulary, analyser: Analyser
    ) -> list[WordUsage]:
        """Analysis is the slow step, and most words cannot be forms of the listed lemmas."""
        usages = list(vocabulary.usages.values())
        if any(term.is_open for term in terms):
            return usages
        key = self.pattern.spec.pack.writing.key
        lemmas = {member.lexeme.lemma.rpartition(" ")[2] for term in terms for member in term.listed}
        prefixes = tuple({analyser.prefix_of_forms(key(lemma)) for lemma in lemmas})
        return [usage for usage in usages if usage.matched or key(usage.word).startswith(prefixes)]

    def _known_lemmas(self, term: AuditedTerm, vocabulary: CorpusVocabulary, analyser: Analyser) -> list[str]:
        """Every form of an unknown lemma would fail, and hide the faults that matter."""
        usages = {lemma: vocabulary.add_form(lemma) for lemma in term.automata}
        self._analyse(list(usages.values()), analyser)
        known = [lemma for lemma, usage in usages.items() if any(term.readings(a, usage.head) for a in usage.analyses)]
        if unknown := [lemma for lemma in usages if lemma not in known]:
            self.note(f"<{term.name}>: {analyser.name} does not know {', '.join(unknown)}; their forms are not judged")
        return known

    def _analyse(self, usages: list[WordUsage], analyser: Analyser) -> None:
        words = sorted({usage.word for usage in usages})
        self.progress(0, len(words), f"Asking {analyser.name}")
        analyses = analyser.analyse(words, lambda: self.progress(1, None, None))
        for usage in usages:
            usage.analyses = analyses[usage.word]

    def _confirm(self, samples: dict[AuditedTerm, list[tuple[WordUsage, str]]], analyser: Analyser) -> None:
        failed = [row for term, sample in samples.items() for row in sections.unconfirmed_forms(term, sample)]
        judged = [row for row in failed if not analyser.lacks_ending(row.word)]
        if unjudged := [row.word for row in failed if analyser.lacks_ending(row.word)]:
            example = min(unjudged, key=len)
            self.note(
                f"{analyser.name} lacks the endings of {len(unjudged):,} drawn forms, such as {example}: not judged"
            )
        self.audit.sampled = sum(map(len, samples.values())) - len(unjudged)
        self.audit.unconfirmed = judged if self.audit.sampled else None

    def _compare(self, terms: list[AuditedTerm], usages: list[WordUsage]) -> None:
        self.progress(0, len(terms), "Comparing terms")
        missed, homographs = [], []
        for term in terms:
            missed += list(sections.missed_words(term, usages))
            homographs += list(sections.homographs(term, usages))
            self.progress(1, None, None)
        self.audit.missed = sorted(missed, key=lambda row: (-row.count, row.word))
        self.audit.homographs = sorted(homographs, key=lambda row: (-row.count, len(row.word), row.word))
