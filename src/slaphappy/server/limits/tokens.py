"""Secrets, and the hashes that are stored in their place."""

import hashlib
import secrets
import unicodedata
from hmac import compare_digest


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """A token is long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def hash_password(password: str, salt: str = "") -> str:
    """Slow on purpose, so call it off the event loop. Phones add spaces and compose accents as they like."""
    salt = salt or secrets.token_hex(16)
    typed = unicodedata.normalize("NFKC", password.strip()).encode()
    return f"pbkdf2${salt}${hashlib.pbkdf2_hmac('sha256', typed, salt.encode(), 200_000).hex()}"


def password_matches(password: str, hashed: str) -> bool:
    return compare_digest(hash_password(password, hashed.split("$")[1]), hashed)
