"""Where ranks run: on this machine's GPUs, on a hostfile's nodes, or on a Slurm job's."""

import os
import re
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import InputError
from ...core.files import MEGABYTE, read_text

MAX_RANKS = 4096
_HOST_LINE = re.compile(r"(?P<host>\w[\w.@-]*)(?:[\s,;:]+(?:slots\s*=\s*)?(?P<slots>[1-9]\d{0,3}))?", re.IGNORECASE)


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

    def check_gpus(self, count: int | None) -> None:
        """Two ranks on one GPU would fail only once NCCL has started. None stands for a machine that has no GPU."""
        for node in self.nodes:
            if count and node.is_this_machine and node.ranks > count:
                raise InputError(
                    f"That makes {node.ranks} ranks on this machine, whose GPUs take {count}. Ask for fewer."
                )


def find_cluster(hostfile: str | Path | None, ranks_per_node: int) -> Cluster:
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
    return cluster


def _read_hostfile(path: Path, default_ranks: int) -> tuple[Node, ...]:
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
