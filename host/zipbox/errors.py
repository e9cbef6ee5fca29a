"""The failures that users see."""


class Problem(Exception):
    """Something the user can put right. Its message gives the cause and the cure."""


class Mistake(Problem):
    """Something wrong in what a person typed. Whoever knows the file puts its name in front."""
