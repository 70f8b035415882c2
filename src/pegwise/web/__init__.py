"""The web app: a JSON API under `/api`, and pages that use nothing else."""
