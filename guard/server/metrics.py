"""What a server counts, for Prometheus. No label comes from a client, so the series are few and hold no text."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120)
_TEXTS = (1, 2, 4, 8, 16, 32, 64, 128, 256)


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        self.requests = Counter("mlbench_requests", "Requests answered.", ["route", "status"], registry=own)
        self.request_seconds = Histogram(
            "mlbench_request_seconds",
            "From a request's start to its answer.",
            ["route"],
            buckets=_SECONDS,
            registry=own,
        )
        self.verdicts = Counter("mlbench_verdicts", "Texts judged: safe, unsafe or error.", ["label"], registry=own)
        self.gateway_calls = Counter(
            "mlbench_gateway_calls", "A gateway's calls: passed, unsafe, or an error's code.", ["outcome"], registry=own
        )
        self.without_prompt = Counter(
            "mlbench_gateway_calls_without_prompt", "Calls with a reply whose prompt is not known.", registry=own
        )
        self.queued = Gauge("mlbench_queued_texts", "Texts that wait for the guard.", registry=own)
        self.dropped = Counter("mlbench_dropped_texts", "Texts that left the queue unscored.", registry=own)
        self.batch_texts = Histogram("mlbench_batch_texts", "Texts in a batch.", buckets=_TEXTS, registry=own)
        self.batch_seconds = Histogram("mlbench_batch_seconds", "Time for a batch.", buckets=_SECONDS, registry=own)
        for label in ("safe", "unsafe", "error"):
            self.verdicts.labels(label)
