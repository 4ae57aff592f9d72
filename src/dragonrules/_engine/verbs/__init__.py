"""What each verb does: one function for each row of `_model/verbs.py`."""
