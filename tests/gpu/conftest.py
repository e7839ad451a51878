"""Checks for a GPU, with random weights and no download.

`make test-gpu` runs them on the real shapes. `make test` runs the same code on toy shapes, on any device.
"""

import pytest
import torch

from mlbench.modeling.loading import disable_cudnn_attention
from support.shapes import IS_REAL, free_the_device


@pytest.fixture(scope="session", autouse=True)
def _a_gpu_for_real_shapes():
    if IS_REAL and not torch.cuda.is_available():
        pytest.exit("The real shapes need a CUDA device. `make test-gpu SHAPES=toy` runs anywhere.", returncode=2)
    disable_cudnn_attention()


@pytest.fixture(autouse=True)
def _an_empty_device():
    free_the_device()
