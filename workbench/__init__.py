"""What a person runs: the command, the simulator and the test kit."""
