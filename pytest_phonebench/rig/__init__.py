"""Which phones there are: lease, health check, reset."""
