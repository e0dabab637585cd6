"""Changes to the index: a run's verdict, people's decisions, and the policy."""
