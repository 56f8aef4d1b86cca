"""Prints the shell script of a CI definition, so that a check can run the very lines that users get.

step.py FILE NAME, where NAME is the id of a step in a GitHub action or workflow, or the name of a GitLab job.
"""

import shlex
import sys
from pathlib import Path

import yaml


def script(path: Path, name: str) -> str:
    document = yaml.safe_load(path.read_text())
    if "runs" in document or "jobs" in document:
        jobs = document["jobs"].values() if "jobs" in document else [document["runs"]]
        (found,) = (step["run"] for job in jobs for step in job["steps"] if step.get("id") == name)
        return str(found)
    job = document[name]
    variables = [f"{key}={shlex.quote(value)}" for key, value in job["variables"].items()]
    return "\n".join(variables + job["script"])


if __name__ == "__main__":
    print("#!/usr/bin/env bash\nset -eo pipefail")
    print(script(Path(sys.argv[1]), sys.argv[2]))
