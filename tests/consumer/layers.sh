#!/bin/sh
# Includes point one way, down the layers that docs/architecture.md draws. Public headers and
# examples see nothing of lib/.
. "$(dirname -- "$0")/common.sh"
cd "$root"

for folder in lib/*/; do
    layer=$(basename "$folder")
    case $layer in
    level) continue ;;
    base | labeller) allowed='base' ;;
    enclosure | route) allowed='base|map|labeller' ;;
    io) allowed='base' ;;
    mask) allowed='base|io' ;;
    patch) allowed='base|map|save' ;;
    save) allowed='base|map|io|play|sight' ;;
    text) allowed='base|map|io' ;;
    *) allowed="base|map|$layer" ;;
    esac
    grep -rn '^# *include *"\.\./' "lib/$layer" | grep -Ev "\"\.\./($allowed)/" |
        expect_none "lib/$layer includes from above or beside itself"
done

for folder in lib/level/*/; do
    case $(basename "$folder") in
    model) allowed='' ;;
    input | query) allowed='|model' ;;
    load) allowed='|input|ldtk|picture|tiled' ;;
    *) allowed='|input|model' ;;
    esac
    grep -rn '^# *include *"\.\./' "$folder" | grep -Ev "\"\.\./(\.\./base|\.\./io$allowed)/" |
        expect_none "$folder includes from above or beside itself"
done

grep -rn '^# *include' include/tyle | grep -Ev '"[a-z]+\.h"|<std(bool|def|int)\.h>' |
    expect_none "A public header includes more than its fellows and the standard types"
grep -rnE '^# *include.*[/"<](lib|tests)/' examples |
    expect_none "An example includes what a user would not have"
