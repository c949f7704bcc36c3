"""What a role is, and what turns and buttons both need: sessions, bundles, tools and context."""
