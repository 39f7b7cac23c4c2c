"""`judge report`"""

from pathlib import Path

import click

from judge.cli.options import output_options
from judge.cli.outputs import Outputs
from judge.report.saved import read_results
from judge.report.terminal import describe_for
from judge.report.text import printable


@click.command("report")
@click.argument("path", metavar="RESULTS.json", type=click.Path(exists=True, path_type=Path))
@output_options
@click.option("--open", "open_report", is_flag=True, help="Open the report in a browser.")
def command(
    path: Path, out: Path, json_file: str | None, junit: Path | None, open_report: bool
) -> None:
    """Render saved results again, without running anything."""
    results = read_results(path / "results.json" if path.is_dir() else path)
    outputs = Outputs(out, json_file, junit)
    outputs.check()
    for result in results.submissions:
        outputs.say(describe_for(outputs.stream, result) + "\n")
    outputs.write(results)
    outputs.say(printable(f"Report: {outputs.index}"))
    if open_report:
        outputs.open()
