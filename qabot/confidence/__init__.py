"""From measurements to the probability that an entry is the right one."""
