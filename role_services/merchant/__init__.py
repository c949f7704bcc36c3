"""The agent for the shop's staff."""

from role_services.merchant.role import merchant_role

__all__ = ["merchant_role"]
