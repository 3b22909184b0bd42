#include "attack.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned edges_of(nq_square square, int n)
{
    return (square.row == 0 ? EDGE_TOP : 0U) | (square.row == n - 1 ? EDGE_BOTTOM : 0U) |
           (square.column == 0 ? EDGE_LEFT : 0U) | (square.column == n - 1 ? EDGE_RIGHT : 0U);
}

enum line line_between(nq_square a, nq_square b)
{
    return a.row == b.row                         ? LINE_ROW
           : a.column == b.column                 ? LINE_COLUMN
           : a.row - a.column == b.row - b.column ? LINE_FALLING
           : a.row + a.column == b.row + b.column ? LINE_RISING
                                                  : NO_LINE;
}

struct attack attack_between(nq_square a, nq_square b, int n)
{
    struct attack attack = {
        .line = line_between(a, b), .edges = {edges_of(a, n), edges_of(b, n)}, .length = n};
    attack.distance = (int)(attack.line == LINE_ROW ? b.column - a.column : b.row - a.row);
    if (is_diagonal(attack.line)) {
        int offset =
            (int)(attack.line == LINE_FALLING ? a.row - a.column : a.row + a.column - (n - 1));
        attack.length = n - abs(offset);
        attack.side = offset > 0;
    }
    return attack;
}

void name_attack(struct attack attack, char *name, size_t size)
{
    static const char *const lines[] = {"row", "column", "falling-diagonal", "rising-diagonal"};
    unsigned edges = attack.edges[0] | attack.edges[1];
    snprintf(name, size, "%s-%d-apart%s%s%s%s", lines[attack.line], attack.distance,
             edges & EDGE_TOP ? "-top" : "", edges & EDGE_BOTTOM ? "-bottom" : "",
             edges & EDGE_LEFT ? "-left" : "", edges & EDGE_RIGHT ? "-right" : "");
}
