"""Questions made from the current data. Every wrong answer is a mistake that students really make.

A lesson's QUESTIONS use only what its steps, and the lessons before it, have taught. Its HARDER questions
need ideas from Explore.

An answer is saved with the name of its function and the words of its prompt and option. So those words never
depend on the notation, and a change to them needs an entry in state/reworded.py. Feedback is free to change.
"""
