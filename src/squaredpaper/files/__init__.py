"""Records, boards and class lists, read as people save them.

Every reader takes bytes, tells the format from the content, and gives a result or a RuleError.
"""
