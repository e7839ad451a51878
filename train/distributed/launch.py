"""Finding a run's nodes (this machine, a hostfile's or a Slurm job's), and running torchrun on each.

torchrun starts and supervises a node's ranks, but reaches no other node. DeepSpeed's launcher does, but it needs pdsh
or MPI for a hostfile, leaves paths unquoted in the remote shell, and leaves ranks running when it is killed.
"""

import os
import queue
import re
import shlex
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import InputError, MlbenchError
from ...core.files import MEGABYTE, read_text
from .job import Diverged, Event, Reporter, WorkFolder

EVENT_MARK = "mlbench-event "
MAX_RANKS = 4096
_HOST_LINE = re.compile(r"(?P<host>\w[\w.@-]*)(?:[\s,;:]+(?:slots\s*=\s*)?(?P<slots>[1-9]\d{0,3}))?", re.IGNORECASE)
# What ssh does not carry over by itself. Keys stay behind, since anyone on a node can read a command line.
_FORWARDED = re.compile(
    # InfiniBand's PKEY is the number of a partition, and no secret.
    r"(?!.*(TOKEN|(?<!_IB_P)KEY|SECRET|PASSWORD))(PYTHONPATH|LD_LIBRARY_PATH|CUDA_HOME"
    r"|(NCCL|GLOO|FI|UCX|OFI|DS|DEEPSPEED|HF|TORCH|PYTORCH|TRITON|WANDB|TENSORBOARD)_.*)"
)
_CAUSE = re.compile(r"\b\w*(Error|Exception): |^(ssh|srun|bash|sh|env): |Permission denied")


@dataclass(frozen=True)
class Node:
    host: str
    ranks: int

    @property
    def is_this_machine(self) -> bool:
        return self.host.lower() in ("localhost", socket.gethostname().lower())


@dataclass(frozen=True)
class Cluster:
    nodes: tuple[Node, ...]
    under_slurm: bool = False

    @property
    def ranks(self) -> int:
        return sum(node.ranks for node in self.nodes)


def find_cluster(hostfile: str | Path | None, ranks_per_node: int, gpus: int | None = None) -> Cluster:
    if "TORCHELASTIC_RUN_ID" in os.environ or int(os.environ.get("SLURM_STEP_NUM_TASKS", 1)) > 1:
        raise InputError("`mlbench train` starts its own ranks. Run it once, without torchrun or srun in front.")
    if hostfile:
        cluster = Cluster(_read_hostfile(Path(hostfile), ranks_per_node))
    elif int(os.environ.get("SLURM_JOB_NUM_NODES", 1)) > 1:
        hosts = subprocess.run(["scontrol", "show", "hostnames"], capture_output=True, text=True).stdout.split()
        if not hosts:
            raise InputError("`scontrol show hostnames` names no node of this Slurm job. Give --hostfile.")
        cluster = Cluster(tuple(Node(host, ranks_per_node) for host in hosts), under_slurm=True)
    else:
        cluster = Cluster((Node("localhost", ranks_per_node),))
    if not 1 <= cluster.ranks <= MAX_RANKS:
        raise InputError(f"That makes {cluster.ranks:,} ranks. Ask for 1 to {MAX_RANKS:,}.")
    # Two ranks on one GPU would fail only once NCCL has started.
    if gpus and (ranks := max((node.ranks for node in cluster.nodes if node.is_this_machine), default=0)) > gpus:
        raise InputError(f"That makes {ranks} ranks on this machine, whose GPUs take {gpus}. Ask for fewer.")
    return cluster


def _read_hostfile(path: Path, default_ranks: int) -> tuple[Node, ...]:
    # DeepSpeed's parser refuses a bare host, gives no line number, and takes a missing file for one machine.
    nodes: dict[str, Node] = {}
    for number, line in enumerate(read_text(path, MEGABYTE).split("\n"), 1):
        if not (entry := line.partition("#")[0].strip()):
            continue
        if not (match := _HOST_LINE.fullmatch(entry)):
            raise InputError(f"{path}, line {number}: write a host and its GPUs, as in 'node-1 slots=8'.")
        if match["host"].lower() in nodes:
            raise InputError(f"{path}, line {number}: {match['host']} is listed twice. Give it one line, with slots=N.")
        nodes[match["host"].lower()] = Node(match["host"], int(match["slots"] or default_ranks))
    if not nodes:
        raise InputError(f"{path} names no host. Write one on each line, as in 'node-1 slots=8'.")
    return tuple(nodes.values())


def launch(cluster: Cluster, work: WorkFolder, report: Reporter, tracker: str | None, log_file: Path) -> None:
    """Run the job on all nodes, and write what they print to `log_file`. When one node fails, all are stopped."""
    port = int(os.environ.get("MASTER_PORT") or _free_port())
    arguments = [str(work.path), *filter(None, [tracker])]
    lines: queue.SimpleQueue[tuple[Node, str | int]] = queue.SimpleQueue()
    with ExitStack() as stack, log_file.open("w", encoding="utf-8", buffering=1) as log:
        for node_rank, node in enumerate(cluster.nodes):
            command = _on_node(cluster, node, [*_torchrun(cluster, node_rank, port), *arguments])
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


def _torchrun(cluster: Cluster, node_rank: int, port: int) -> list[str]:
    address = cluster.nodes[0].host.rpartition("@")[2]
    if address.lower() == "localhost":
        address = "127.0.0.1" if len(cluster.nodes) == 1 else socket.gethostname()
    return [
        *(sys.executable, "-m", "torch.distributed.run", f"--master-addr={address}", f"--master-port={port}"),
        *(f"--nnodes={len(cluster.nodes)}", f"--node-rank={node_rank}"),
        *(f"--nproc-per-node={cluster.nodes[node_rank].ranks}", "-m", "mlbench.train.rank"),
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
    """The number of CPUs that this process may use. A Slurm job or a container may have only some of the machine's."""
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(allowed, int(os.environ.get("SLURM_CPUS_ON_NODE") or allowed))


def _follow(node: Node, process: subprocess.Popen[bytes], lines: queue.SimpleQueue[tuple[Node, str | int]]) -> None:
    """Queue each line that a node prints, and then its exit code."""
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
