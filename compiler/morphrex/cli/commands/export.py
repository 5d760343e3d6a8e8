"""`morphrex export`: source code for an app, or a check that it is up to date."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from morphrex.cli.terminal import print_json, print_notices, printable

# The keys of `export.targets.TARGETS`, repeated so that `--help` need not load the templates.
_TARGETS = ("swift", "python", "typescript", "java", "json")


@click.command("export")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--target", required=True, type=click.Choice(_TARGETS), help="The language to write.")
@click.option("--out", metavar="DIR", required=True, type=click.Path(path_type=Path), help="The folder to write to.")
@click.option(
    "--verifier", is_flag=True, help="Write the reply verifier, for python or swift. A SPEC is then a language."
)
@click.option(
    "--tools", metavar="FILE", type=click.Path(path_type=Path), help="A tools.yaml to build into the verifier."
)
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if the output is stale or was edited.")
@click.option("--name", metavar="NAME", help="The module's name; for Java, the class with its package.")
@click.option("--no-tests", is_flag=True, help="Leave the generated tests out.")
@click.option("--single-file", is_flag=True, help="Write only the source file, straight into DIR.")
@click.option("--force", is_flag=True, help="Discard edits to generated files. Other files are never replaced.")
@click.option("--strict", is_flag=True, help="Write nothing if an example fails (exit 1) or a file is unread (exit 3).")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each file.")
def command(
    specs: tuple[str, ...],
    target: str,
    out: Path,
    verifier: bool,
    tools: Path | None,
    check: bool,
    name: str | None,
    no_tests: bool,
    single_file: bool,
    force: bool,
    strict: bool,
    as_json: bool,
) -> None:
    """Write patterns as code with no dependencies, and tests for it.

    Patterns that share a name become one guard with several languages. Without SPEC, every pattern is exported.
    """
    from morphrex.compiled.loading import compile_patterns
    from morphrex.conformance.results import Outcome
    from morphrex.export.fitness import fitness
    from morphrex.export.folder import FileState, update
    from morphrex.export.plan import plan_export
    from morphrex.export.targets import ExportOptions, checked_name
    from morphrex.spec.workspace import Workspace

    if check and force:
        raise click.UsageError("--check writes nothing, so it cannot go with --force")
    if tools and not verifier:
        raise click.UsageError("--tools goes only with --verifier")
    checked_name(target, name)
    options, workspace = ExportOptions(name, tests=not no_tests, single_file=single_file), Workspace.find()
    if verifier:
        from morphrex.verifier.export_plan import plan_verifier_export

        statuses, found = plan_verifier_export(specs, tools, target, out, options)
    else:
        patterns = compile_patterns(specs, workspace)
        print_notices(notice for pattern in patterns for notice in pattern.notices)
        statuses, found = plan_export(patterns, target, out, options), fitness(specs, patterns, workspace)
    print_notices(found.warnings)
    if strict and found.outcome is not Outcome.PASS:
        print(f"{found.outcome.name}: {found.reason}, so --strict refuses this export", file=sys.stderr)
        sys.exit(found.outcome.value)
    if not check:
        update(out, statuses, force)
    for status in statuses:
        if as_json:
            print_json({"file": str(status.path), "state": status.state, "action": None if check else status.action})
        else:
            print(printable(f"{status.state if check else status.action:<10} {status.path}"))
    if check:
        states = {status.state for status in statuses} - {FileState.CURRENT}
        mend = "with --force in place of --check" if FileState.EDITED in states else "without --check"
        if not as_json:
            print(f"FAIL: to renew the export, run this {mend}" if states else "PASS: the export is up to date")
        sys.exit(1 if states else 0)
