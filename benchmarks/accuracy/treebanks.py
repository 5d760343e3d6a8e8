"""One pattern for each common lemma, against the annotation of every word in a treebank."""

import json
import re
import tempfile
from collections import Counter
from pathlib import Path

import regex

from benchmarks.accuracy.paradigms import turkish_infinitive
from benchmarks.accuracy.treebank_words import VERBAL, read_sentences
from morphrex import Pattern
from morphrex.pattern.build import load_tree
from morphrex.spec.workspace import Workspace

UNSPACED = ("ja", "zh")
# The Turkish treebanks tag these as nouns or verbs, and they do not inflect like one.
TURKISH_FUNCTION_WORDS = {"ora", "bura", "kimse", "herkes", "üzer", "var", "yok", "değil"}
PAST_OR_FUTURE = {"with": "VerbForm=Fin Tense=Past,Fut", "without": "Polarity=Neg Mood=Cnd,Imp,Opt,Nec"}
# No phrase of a pattern crosses an empty line.
BETWEEN_SENTENCES = "\n\n"


def is_verb(word):
    return word.part_of_speech in VERBAL


def is_turkish_noun(word):
    return word.part_of_speech == "NOUN" and all(row["upos"] == "AUX" or row["lemma"] == "ki" for row in word.parts[1:])


def is_turkish_past_or_future(word):
    head, *copulas = word.parts
    features = " ".join(f"{name}={value}" for row in word.parts for name, value in (row["feats"] or {}).items())
    is_finite = copulas or (head["feats"] or {}).get("VerbForm", "Fin") == "Fin"
    is_other_form = re.search(r"Polarity=Neg|Mood=\w*(Cnd|Des|Opt|Nec|Imp)|VerbForm=(Conv|Vnoun)|psor", features)
    # One treebank tags -mIş as present, so the suffix itself counts too.
    has_tense = re.search(r"Tense=(Past|Pqp|Fut)|Evident=Nfh", features) or re.search(
        "m[ıiuü]ş|[ae]c[ae]k", word.form[len(word.lemma) :]
    )
    is_plain = is_verb(word) and all(row["upos"] == "AUX" for row in copulas)
    return bool(is_plain and is_finite and has_tense and not is_other_form)


def commonest(words, part_of_speech, count):
    """Leaves out a lemma that mostly has another part of speech, or that is not a plain word."""
    uses = Counter(word.lemma for word in words)
    ranked = Counter(word.lemma for word in words if word.part_of_speech == part_of_speech).most_common()
    lemmas = (lemma for lemma, here in ranked if here > uses[lemma] / 2 and lemma not in TURKISH_FUNCTION_WORDS)
    return [lemma for lemma in lemmas if regex.fullmatch(r"[\p{L}\u0900-\u0963]+", lemma)][:count]


def tests_of(language, words):
    """Each test's name, the term of each of its lemmas, and which words of such a lemma should match."""
    if language == "tr":
        yield "nouns", {lemma: {"noun": lemma} for lemma in commonest(words, "NOUN", 100)}, is_turkish_noun
        verbs = {stem: {"verb": turkish_infinitive(stem), **PAST_OR_FUTURE} for stem in commonest(words, "VERB", 50)}
        yield "verbs", verbs, is_turkish_past_or_future
    else:
        yield "verbs", {lemma: {"verb": lemma} for lemma in commonest(words, "VERB", 100)}, is_verb


def compile_term(language, term, workspace):
    spec = {"language": language, "about": "One lemma.", "terms": {"it": term | {"except": "<homographs>"}}}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lemma.yaml")
        path.write_text(json.dumps(spec | {"match": "<it>"}, ensure_ascii=False), encoding="utf-8")
        return regex.compile(Pattern(load_tree(path, workspace)).regex)


def word_matches(pattern, words, language):
    """For each match, the numbers of the words that it touches: here always one, since each is tried alone."""
    forms = {word.form for word in words}
    matched = set(filter(pattern.fullmatch, forms))
    if language == "pt":  # A hyphen is a boundary, so trata-se may also be matched up to it.
        matched |= {form for form in forms if pattern.fullmatch(form.partition("-")[0])}
    return [[at] for at, word in enumerate(words) if word.form in matched]


def sentence_matches(pattern, sentences):
    """The same for a language without spaces, in which whole sentences are searched."""
    text, word_at, number = "", {}, 0
    for sentence in sentences:
        for word in sentence:
            word_at |= dict.fromkeys(range(len(text), len(text) + len(word.form)), number)
            text, number = text + word.form + " " * word.space_after, number + 1
        text += BETWEEN_SENTENCES
    return [{word_at[at] for at in range(*match.span()) if at in word_at} for match in pattern.finditer(text)]


def score(language, sentences, terms, should_match):
    """The count of words that were found, and the misses and false alarms by form and lemma."""
    words, workspace = [word for sentence in sentences for word in sentence], Workspace.find()
    hits, misses, false_alarms = 0, Counter(), Counter()
    for lemma, term in terms.items():
        pattern = compile_term(language, term, workspace)
        if language in UNSPACED:
            matches = sentence_matches(pattern, sentences)
        else:
            matches = word_matches(pattern, words, language)
        wanted = {at for at, word in enumerate(words) if word.lemma == lemma and should_match(word)}
        found = wanted.intersection(at for match in matches for at in match)
        hits += len(found)
        misses.update(f"{words[at].form}<{lemma}" for at in sorted(wanted - found))
        for match in matches:
            if not any(at in wanted or words[at].tolerated == lemma for at in match):
                false_alarms["".join(words[at].form for at in sorted(match)) + f"<{lemma}"] += 1
    return hits, misses, false_alarms


def treebanks(data, languages, listing):
    for language in languages:
        paths = sorted(data.glob(f"gold/ud/{language}_*.conllu"))
        if not paths:
            print(f"{language}: not measured, since there is no treebank")
            continue
        sentences = [sentence for path in paths for sentence in read_sentences(path, language)]
        words = [word for sentence in sentences for word in sentence if word.has_letters]
        for name, terms, should_match in tests_of(language, words):
            hits, misses, false_alarms = score(language, sentences, terms, should_match)
            recall, precision = (100 * hits / max(1, hits + wrong.total()) for wrong in (misses, false_alarms))
            print(f"{language} {name}  {recall:5.1f} / {precision:5.1f}  ({hits + misses.total():,} words)")
            for title, wrong in (("missed", misses), ("false alarms", false_alarms)) if listing else ():
                print(f"    {title}:", *(f"{word} {count}," for word, count in wrong.most_common(40)))
