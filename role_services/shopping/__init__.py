"""The agent for shoppers."""

from role_services.shopping.role import shopping_role

__all__ = ["shopping_role"]
