"""The kinds of id that the merchant's tools put in a session's provenance."""

LISTING = "listing"
CONTENT = "listing_content"
"""A listing whose whole content has been read, which a search does not give."""
METRIC = "metric"
CAMPAIGN = "campaign"
ORDER_ISSUE = "order_issue"
CHANGE = "change"
