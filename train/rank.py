"""One of the processes that `launch` starts: `python -m mlbench.train.rank FOLDER [TRACKER]`."""

import os
import sys
import threading
import traceback
from datetime import timedelta
from pathlib import Path

from ..core.errors import MlbenchError
from .distributed.job import Diverged, Event, WorkFolder
from .distributed.launch import EVENT_MARK

# Ranks wait while another reads or writes a large model on a shared disk. One that dies stops all at once anyway.
TIMEOUT_MINUTES = 120


def _report(event: Event) -> None:
    if event.error or os.environ["RANK"] == "0":
        # One write, so that the lines of several ranks do not mix.
        os.write(1, f"\n{EVENT_MARK}{event.model_dump_json()}\n".encode())


def _die_with_the_launcher() -> None:
    """Exit once stdin closes. The launcher's end closes it, through ssh and srun too, even when it is killed."""
    while os.read(0, 1):
        pass
    os._exit(1)


def set_timeout() -> timedelta:
    """Set how long a rank waits for the others, as torch's default, which DeepSpeed's further process groups take."""
    from torch.distributed import distributed_c10d

    timeout = timedelta(minutes=int(os.environ.get("DEEPSPEED_TIMEOUT") or TIMEOUT_MINUTES))
    vars(distributed_c10d).update(default_pg_timeout=timeout, default_pg_nccl_timeout=timeout)
    return timeout


def main(folder: str, tracker: str | None = None) -> None:
    threading.Thread(target=_die_with_the_launcher, daemon=True).start()
    try:
        if not Path(folder).is_dir():
            raise MlbenchError(f"A node cannot see {folder}. Put --out on a file system that all nodes share.")
        import deepspeed
        import torch

        from .trainer import fit

        if torch.cuda.is_available():
            torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
        # On CPUs it would first spend minutes compiling a shortcut that training can do without.
        deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
        # ZeRO-3 needs this before the model loads.
        deepspeed.init_distributed(timeout=set_timeout())
        fit(WorkFolder(Path(folder)), _report, tracker)
        torch.distributed.barrier()
        torch.distributed.destroy_process_group()
    except MlbenchError as error:
        # First, since the launcher stops reading at the event.
        print(traceback.format_exc(), file=sys.stderr, flush=True)
        _report(Event(error=str(error), diverged=isinstance(error, Diverged)))
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
