"""Questions made from the current data. Every wrong answer is a mistake that students really make."""
