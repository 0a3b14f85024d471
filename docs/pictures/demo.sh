#!/bin/sh
# Plays a few moves of the demo and draws its last frame as SVG, for the README:
#
#   docs/pictures/demo.sh build/examples/tyle > docs/demo.svg
set -eu
demo=${1:?usage: demo.sh PATH-TO-TYLE}

echo dwdwwwaaaaaaaaaaaaaaaaaaasssssssssddddwddwddwddwdddddddwdwddddd |
    "$demo" --generate caves --rows 18 --cols 42 --fog 6 --enemies 2 --blocks 3 --seed 73 \
        --color always |
    awk '
BEGIN {
    # What a dark terminal makes of each escape code.
    ink["0"] = "#e6e9ef"; ink["2"] = "#7d8594"; ink["90"] = "#343a48"
    ink["31"] = "#ff6b5e"; ink["2;31"] = "#8f4540"; ink["32"] = "#5df27a"; ink["33"] = "#ffd84d"
    advance = 9.64; leading = 19; margin = 20; bar = 30
}

# A prompt ends a frame, and the last whole frame is the picture.
{ pending[++count] = $0 }
/^Move / {
    for (rows = 0; rows < count; rows++) frame[rows] = pending[rows + 1]
    count = 0
}

# One line as spans, with a new span only where the colour changes. Widens `columns` to hold it.
function spans(line,    pieces, n, i, end, code, text, open, out, width) {
    n = split("0m" line, pieces, /\033\[/)
    for (i = 1; i <= n; i++) {
        end = index(pieces[i], "m")
        code = substr(pieces[i], 1, end - 1)
        text = substr(pieces[i], end + 1)
        if (text ~ /[^ ]/ && code != open) {
            out = out (open == "" ? "" : "</tspan>") "<tspan fill=\"" ink[code] "\">"
            open = code
        }
        out = out text
        width += length(text)
    }
    if (width > columns) columns = width
    return out "</tspan>"
}

END {
    if (rows == 0) exit 1
    for (y = 0; y < rows; y++) frame[y] = spans(frame[y])
    w = int((columns - 1) * advance) + 2 * margin
    h = bar + rows * leading + margin
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", w, h
    printf " viewBox=\"0 0 %d %d\">\n", w, h
    print "<title>The demo: a cave in fog, the part that is remembered, and an enemy</title>"
    printf "<rect width=\"%d\" height=\"%d\" rx=\"9\" fill=\"#14161d\"/>\n", w, h
    for (i = 0; i < 3; i++)
        printf "<circle cx=\"%d\" cy=\"17\" r=\"5\" fill=\"#343a48\"/>\n", margin + 5 + 18 * i
    printf "<g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16\""
    print " font-weight=\"bold\">"
    for (y = 0; y < rows; y++)
        printf "<text x=\"%d\" y=\"%d\" xml:space=\"preserve\">%s</text>\n",
            margin, bar + (y + 1) * leading, frame[y]
    print "</g>\n</svg>"
}'
