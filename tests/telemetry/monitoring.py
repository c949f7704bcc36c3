"""What deploy/monitoring asks of Prometheus."""

import json
from pathlib import Path

import yaml

FOLDER = Path(__file__).parents[2] / "deploy" / "monitoring"
ALERTS = FOLDER / "alerts.yaml"


def dashboard_queries():
    """Each panel's queries, with the text that labels their results."""
    panels = json.loads((FOLDER / "dashboard.json").read_text())["panels"]
    return [(it["expr"], it["legendFormat"]) for panel in panels for it in panel["targets"]]


def alert_queries():
    [group] = yaml.safe_load(ALERTS.read_text())["groups"]
    return [(rule["expr"], rule["annotations"]["summary"]) for rule in group["rules"]]
