"""Proves that a JSON Schema in schemas/ and the program's own loader agree on a file."""
import functools
import json

import jsonschema
import yaml
from conftest import ROOT


@functools.cache
def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


def schema_errors(name, text):
    """What schemas/NAME.schema.json finds wrong with a YAML text."""
    as_json = json.loads(json.dumps(yaml.safe_load(text), default=str))  # JSON has no type for dates
    return [error.message for error in validator(name).iter_errors(as_json)]


def assert_agree(steward, name, text, *command, valid, accepted=(0,)):
    """Both the schema and `steward COMMAND... FILE` accept `text` if it is `valid`, and both refuse it if not.

    `accepted` holds the exit codes that mean that the file was read.
    """
    errors = schema_errors(name, text)
    assert (not errors) == valid, f"the schema says {errors or 'valid'} of:\n{text}"
    done = steward(*command, steward.write(f"{name}.yaml", text), exit=None)
    assert (done.returncode in accepted) == valid, f"exit {done.returncode}: {done.stdout}{done.stderr}for:\n{text}"
