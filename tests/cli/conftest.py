import pytest

from dragonrules.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Runs the command in this process and in an empty folder. Gives the status and both outputs.

    That is far quicker than a new process. `test_process.py` has the tests that need one.
    """
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run
