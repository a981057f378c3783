"""Crap or Slap! What Would You Do?: match reactions to situations, and a judge picks. Rules C1 to C13."""
