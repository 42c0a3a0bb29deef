"""A command and its route take the same inputs."""

import click
import pytest

from foewright.cli import main
from foewright.combat.inputs import BalanceInput, SimulateInput, SuggestInput
from foewright.core.shapes import record_of
from foewright.files.bestiary import Bestiary
from foewright.operations.inputs import ExportInput, ImportInput, PaperInput, RescaleInput
from foewright.web.app import create_app


@pytest.mark.parametrize(
    ("inputs", "command", "route"),
    [
        (RescaleInput, "rescale", "rescale"),
        (ImportInput, "import", "import"),
        (ExportInput, "build", "export"),
        (PaperInput, "encounter", "evening"),
        (SuggestInput, "encounter", "suggest"),
        (SimulateInput, "simulate", "simulate"),
        (BalanceInput, "simulate", "balance"),
    ],
)
def test_every_declared_input_is_a_flag_and_a_key_of_the_request(inputs, command, route):
    names = {field.name for field in record_of(inputs).fields}
    flags = main.get_command(click.Context(main), command).params
    assert names <= {flag.name for flag in flags}
    operation = create_app(Bestiary()).openapi()["paths"][f"/api/{route}"]["post"]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    assert names <= schema["properties"].keys()
