"""The screens, which put rules, views, saves and the coach together."""
