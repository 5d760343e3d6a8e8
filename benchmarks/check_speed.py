"""Wall time and memory of the command line: its start, the main job, a large corpus and a large record."""

import itertools
import json
import tempfile
from pathlib import Path

import click

from benchmarks import release
from benchmarks.processes import processor_seconds, run_morphrex, succeeded
from benchmarks.texts import corpus_option, records


def repeated(texts, megabytes):
    size = 0
    for text in itertools.cycle(texts):
        if (size := size + len(text.encode())) > megabytes * 1e6:
            return
        yield text


def check_memory(title, spec, texts):
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.jsonl")
        with corpus.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
        cost = succeeded(run_morphrex("check", spec, "--corpus", corpus, watch_memory=True))
    peaks = ", ".join(f"{name} {size:.0f} MB" for name, size in cost.peak_megabytes.items())
    print(f"  {title:<28} {cost.seconds:6.1f} s, {cost.processor_seconds:.1f} s of processor; {peaks}", flush=True)


def second_check():
    """Of the first release's five languages, by that release and by this checkout."""
    seconds, names = [], [f"patterns/{language}" for language in release.LANGUAGES]
    for checkout in (release.released_checkout(), release.CHECKOUT):
        release.run_in(checkout, "check", *names, "--manifest", check=True)
        before = processor_seconds()
        release.run_in(checkout, "check", *names, "--manifest", check=True)
        seconds.append(processor_seconds() - before)
    old, new = seconds
    print(f"  {'a second check, 5 languages':<28} {new:7.2f} s of processor, {old / new:.1f}x as fast")


@click.command(help=__doc__)
@click.option("--spec", default="tr/completion-claim", help="For the large corpus and the large record.")
@click.option("--megabytes", default=200, help="Of the large corpus, which is the given text over and over.")
@corpus_option
def main(spec, megabytes, corpora):
    language = spec.partition("/")[0]
    main_job = ["check", f"patterns/{language}", *(part for path in corpora for part in ("--corpus", path))]
    for title, arguments, runs in (("--help", ["--help"], 5), (f"check patterns/{language}", main_job, 3)):
        print(f"  {title:<28} {min(succeeded(run_morphrex(*arguments)).seconds for _ in range(runs)):7.2f} s")
    second_check()
    texts = records(corpora, language)
    check_memory(f"{megabytes} MB of records", spec, repeated(texts, megabytes))
    check_memory("one record of 10 MB", spec, [" ".join(repeated(texts, 10))])


if __name__ == "__main__":
    main()
