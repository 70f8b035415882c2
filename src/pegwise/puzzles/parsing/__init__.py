"""From bytes or text to rows of guesses and feedbacks. Nothing here knows the game yet."""
