"""What a server tells its operators: logs, traces and metrics, none of them about a person."""
