"""What every section needs: boards, builds, measured runs, checks and the table."""
