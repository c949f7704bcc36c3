"""What a history may hold. Assembly refuses by these rules, and the role services store by them."""
