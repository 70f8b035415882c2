import click
from click.shell_completion import get_completion_class

from pegwise.cli.render.output import say


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def command(shell: str) -> None:
    """Print the script that makes Tab complete commands, options, games and strategies.

    For example, in ~/.bashrc: eval "$(pegwise completion bash)"
    """
    kind, program = get_completion_class(shell), click.get_current_context().find_root().command
    assert kind is not None
    say(kind(program, {}, "pegwise", "_PEGWISE_COMPLETE").source())
