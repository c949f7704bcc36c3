"""The assembly service: everything that becomes prompt bytes."""
