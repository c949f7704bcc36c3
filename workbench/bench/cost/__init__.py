"""What the same shopping traffic costs in input under each caching policy, on the simulator."""
