"""Letting in friends far away, through a tunnel that the host's cloudflared opens."""
