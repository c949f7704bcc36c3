"""The Messages API: where it is, how a reply is read, and what a call cost."""
