"""What Prometheus can read at /metrics. No label holds anything a caller typed."""

import os

import prometheus_client as prometheus
from prometheus_client import multiprocess

REPLIES = prometheus.Counter("qabot_replies", "Replies given.", ["bank", "channel", "kind"])
REFUSED = prometheus.Counter("qabot_refused", "Requests turned down.", ["status"])
FEEDBACK = prometheus.Counter("qabot_feedback", "Ratings stored.", ["rating"])
RELOADS = prometheus.Counter("qabot_reloads", "Edits that went live.", ["bank"])
REPLY_SECONDS = prometheus.Histogram(
    "qabot_reply_seconds",
    "From taking a question to having its reply, waiting included.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
BANK_BROKEN = prometheus.Gauge(
    "qabot_bank_broken",
    "1 while a bank's files can't be built and its last good build answers.",
    ["bank"],
    multiprocess_mode="mostrecent",
)
DATABASE_UP = prometheus.Gauge(
    "qabot_database_up", "0 while answering without memory.", multiprocess_mode="mostrecent"
)

CONTENT_TYPE = prometheus.CONTENT_TYPE_PLAIN_0_0_4


def render() -> bytes:
    """With several workers, each writes to a shared folder and any of them reports the sum."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return prometheus.generate_latest()
    registry = prometheus.CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)
    return prometheus.generate_latest(registry)
