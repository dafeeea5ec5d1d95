"""Pre-training, fine-tuning and the library of matching models."""
