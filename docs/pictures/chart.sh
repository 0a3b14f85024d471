#!/bin/sh
# Draws the benchmark's ratios as SVG, for the performance page:
#
#   tests/bench/run FOLDER | docs/pictures/chart.sh > docs/performance.svg
set -eu

awk '
BEGIN { left = 300; decade = 95; decades = 6; pitch = 22; top = 44 }

# The chart has the rows beside libtcod or OpenCV, but not those of routes on small maps, or with a
# new pathfinder.
/^[^ ]/ {
    is_drawn = /, beside (libtcod|cv::)/ && !/, small maps|^A new pathfinder|^The same/
    title = $0; sub(/(, on maps|, beside| between).*/, "", title); peer = /cv::/ ? "OpenCV" : "libtcod"
}
is_drawn && /^  geometric mean/ { mean[++rows] = $3; name[rows] = title; against[rows] = peer }
is_drawn && /^  worst case/ { worst[rows] = $3 }

function x_of(ratio) { return left + decade * log(ratio) / log(10) }

END {
    width = left + decade * decades; bottom = top + pitch * rows
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\"", width, bottom + 30, width
    print " font-family=\"sans-serif\" font-size=\"12\" fill=\"#24292f\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    print "<text x=\"12\" y=\"24\" font-size=\"14\">Times faster than the peer. A bar is the geometric mean, and its dark part the worst case.</text>"
    for (ratio = 1; ratio < 10 ^ (decades - 1); ratio *= 10) {
        printf "<path d=\"M%.1f %dV%d\" stroke=\"#d0d7de\"/>", x_of(ratio), top - 4, bottom
        printf "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d x</text>\n", x_of(ratio), bottom + 18, ratio
    }
    for (i = 1; i <= rows; i++) {
        y = top + pitch * (i - 1)
        printf "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n", left - 8, y + 13, name[i]
        printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"18\" fill=\"#8cb8e8\"/>", left, y, x_of(mean[i]) - left
        printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"18\" fill=\"#2563a8\"/>\n", left, y, x_of(worst[i]) - left
        printf "<text x=\"%.1f\" y=\"%d\">" (mean[i] < 20 ? "%.1f" : "%.0f") " x %s</text>\n", x_of(mean[i]) + 6, y + 13, mean[i], against[i]
    }
    print "</svg>"
}'
