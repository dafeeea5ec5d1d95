"""Learning to rank: examples, losses, the trainer, IRGAN, metrics and the comparison."""
