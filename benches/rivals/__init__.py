"""The programs that `fences` is measured against."""
