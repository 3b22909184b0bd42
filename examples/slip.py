"""A whole checker with one slip, which `grade` finds."""
board = [["_", "q", "_", "_"],
         ["_", "_", "_", "q"],
         ["q", "_", "_", "_"],
         ["_", "_", "q", "_"]]

queens = [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "q"]
is_correct = len(queens) == len(board)
for i, (r, c) in enumerate(queens):
    for other_r, other_c in queens[i:]:
        if r == other_r or c == other_c or abs(r - other_r) == abs(c - other_c):
            is_correct = False
print("YES" if is_correct else "NO")
