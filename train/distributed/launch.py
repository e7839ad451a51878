"""Starting torchrun on every node, and following the ranks until they end."""

import os
import queue
import re
import shlex
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from ...core.errors import MlbenchError
from .cluster import Cluster, Node
from .job import Diverged, Event, WorkFolder

EVENT_MARK = "mlbench-event "
# What ssh does not carry over by itself. Keys stay behind, since anyone on a node can read a command line.
_FORWARDED = re.compile(
    # InfiniBand's PKEY is the number of a partition, and no secret.
    r"(?!.*(TOKEN|(?<!_IB_P)KEY|SECRET|PASSWORD))(PYTHONPATH|LD_LIBRARY_PATH|CUDA_HOME"
    r"|(NCCL|GLOO|FI|UCX|OFI|DS|DEEPSPEED|HF|TORCH|PYTORCH|TRITON|WANDB|TENSORBOARD)_.*)"
)
_CAUSE = re.compile(r"\b\w*(Error|Exception): |^(ssh|srun|bash|sh|env): |Permission denied")


def launch(
    cluster: Cluster, work: WorkFolder, report: Callable[[Event], None], log_to: str | None, log_file: Path
) -> None:
    """What the ranks print goes to `log_file`. When one node fails, all are stopped."""
    port = int(os.environ.get("MASTER_PORT") or _free_port())
    lines: queue.SimpleQueue[tuple[Node, str | int]] = queue.SimpleQueue()
    with ExitStack() as stack, log_file.open("w", encoding="utf-8", buffering=1) as log:
        for number, node in enumerate(cluster.nodes):
            command = _on_node(
                cluster, node, [*_torchrun(cluster, number, port), str(work.path), *filter(None, [log_to])]
            )
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            stack.callback(_stop, process)
            threading.Thread(target=_follow, args=(node, process, lines), daemon=True).start()

        running, cause = len(cluster.nodes), ""
        while running:
            node, line = lines.get()
            if line == 0:
                running -= 1
            elif isinstance(line, int):
                raise MlbenchError(f"Training stopped on {node.host}{cause}. All that it printed is in {log_file}.")
            elif line.startswith(EVENT_MARK):
                event = Event.model_validate_json(line.removeprefix(EVENT_MARK))
                if event.diverged:
                    raise Diverged
                if event.error:
                    raise MlbenchError(f"{event.error} All that {node.host} printed is in {log_file}.")
                report(event)
            elif line.strip():
                log.write(f"{node.host}: {line}")
                if not cause and _CAUSE.search(line):
                    cause = f" ({line.strip()[:300]})"


def _torchrun(cluster: Cluster, number: int, port: int) -> list[str]:
    first = cluster.nodes[0]
    address = first.host.rpartition("@")[2]
    if address.lower() == "localhost":
        address = "127.0.0.1" if len(cluster.nodes) == 1 else socket.gethostname()
    return [
        *(sys.executable, "-m", "torch.distributed.run", f"--nnodes={len(cluster.nodes)}", f"--node-rank={number}"),
        *(f"--nproc-per-node={cluster.nodes[number].ranks}", f"--master-addr={address}", f"--master-port={port}"),
        *("-m", f"{__package__}.rank"),
    ]


def _on_node(cluster: Cluster, node: Node, command: list[str]) -> list[str]:
    settings = {
        # DeepSpeed looks for `ninja` there, and an environment that was not activated has it beside its Python.
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
        "OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS") or str(max(1, _usable_cpus() // node.ranks)),
    }
    is_remote = not (cluster.under_slurm or node.is_this_machine)
    if is_remote:
        settings |= {name: value for name, value in os.environ.items() if _FORWARDED.fullmatch(name)}
    command = ["env", *(f"{name}={value}" for name, value in settings.items()), *command]
    if is_remote:
        return ["ssh", "-o", "BatchMode=yes", node.host, f"cd {shlex.quote(str(Path.cwd()))} && {shlex.join(command)}"]
    return ["srun", "--nodes=1", "--ntasks=1", f"--nodelist={node.host}", *command] if cluster.under_slurm else command


def _usable_cpus() -> int:
    """A Slurm job or a container may have been given only some of the machine's."""
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(allowed, int(os.environ.get("SLURM_CPUS_ON_NODE") or allowed))


def _follow(node: Node, process: subprocess.Popen[bytes], lines: queue.SimpleQueue[tuple[Node, str | int]]) -> None:
    """Each line that a node prints, and then its exit code."""
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put((node, line.decode(errors="replace")))
    lines.put((node, process.wait()))


def _stop(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    process.stdin.close()
    process.terminate()
    process.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
