"""A per-call cache, progress reports, message formatting and pickle migration."""
