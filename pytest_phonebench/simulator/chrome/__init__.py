"""What the system draws round and over an app's views."""
