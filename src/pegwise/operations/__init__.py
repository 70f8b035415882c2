"""One function for each thing that Pegwise does, each with one type of result.

The library, the command line and the web app all call these, and nothing below them. A result holds
plain values, with codes as text.
"""
