"""What words and sentences mean, as vectors."""
