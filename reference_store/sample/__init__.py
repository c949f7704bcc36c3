"""Fernway Outfitters, an invented outdoor shop. Its brands, products and terms are made up."""
