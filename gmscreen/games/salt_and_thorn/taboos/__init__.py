"""The hidden laws, and what breaking one brings."""
