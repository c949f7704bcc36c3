"""The shopping and merchant services, on one turn loop and one executor."""
