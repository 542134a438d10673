"""The journey: each world as a map that the face walks on, and the endings."""
