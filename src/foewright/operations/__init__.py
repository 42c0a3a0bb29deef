"""Operations on creatures: importing, auditing, rescaling and re-rolling."""
