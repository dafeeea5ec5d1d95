"""The channels' figures at /metrics."""

import prometheus_client as prometheus

CALLS = prometheus.Counter(
    "qabot_channel_calls", "Calls to a service: sent, postponed or dropped.", ["channel", "outcome"]
)
WAITING = prometheus.Gauge(
    "qabot_channel_waiting",
    "Messages taken whose reply has not been delivered.",
    ["channel"],
    multiprocess_mode="mostrecent",
)
