"""The game's fights: budgets, the simulator's rules and the tracker's."""
