"""What the exports of several games share."""
