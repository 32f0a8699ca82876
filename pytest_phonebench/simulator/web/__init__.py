"""The pages that Safari can show."""
