"""The library. It turns Python values into games and positions, and calls the operations.

Codes go in and come out as text. `pegwise.__all__` says what is public.
"""
