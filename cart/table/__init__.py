"""What every screen with a board shares: a session, its view and its coach."""
