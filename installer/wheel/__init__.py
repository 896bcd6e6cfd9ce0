"""The wheel and the portable tarball, which carry the libraries that they need."""
