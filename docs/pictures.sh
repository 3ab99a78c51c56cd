#!/usr/bin/env bash
# Remakes the pictures beside this file from the real program. It needs a display of 1280 × 800.
set -euo pipefail

program=$1
cd "$(dirname "${BASH_SOURCE[0]}")"
home=$(mktemp -d)
# Xvfb starts afresh whenever its last client leaves, and turns away those that come meanwhile.
xdotool sleep 600 &
keeper=$!
trap 'kill "$keeper"; rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home

# screenshot FILE SOURCE [KEYS]
screenshot() {
    "$program" "$2" &
    local process=$! window
    # A search fails if a window goes while it looks, as those that Qt tries OpenGL with do.
    until window=$(xdotool search --onlyvisible --pid "$process" 2>/dev/null); do
        kill -0 "$process"
        sleep 0.2
    done
    xdotool windowfocus --sync "$window" mousemove 1279 799 sleep 1 key --delay 30 "${@:3}" sleep 2
    import -window "$window" -strip "$1"
    kill "$process"
    wait "$process" || true
}

screenshot window.png crazy:8 shift+Right Right Right Right Right Right Right
screenshot castle.png castle:7 End Left Left Left
"$program" render crazy:6 --size 440x440 -o forcing.gif

examples=../resources/examples
"$program" render $examples/boards/02-balanced.dominoscope --size 520x300 -o "$home/1.png"
"$program" render $examples/boards/07-bridge.dominoscope --size 520x300 -o "$home/2.png"
"$program" render aztec:60 --story sample --show circle --no-coordinates --size 520x400 -o "$home/3.png"
"$program" render castle:6 --isolate 3 --set projection=perspective --show pairs --size 520x400 -o "$home/4.png"
convert \( "$home"/[12].png +append \) \( "$home"/[34].png +append \) -append -strip figures.png

"$program" render castle:7 --set projection=perspective --theme paper --no-caption --size 440x440 -o "$home/1.png"
"$program" render rect:MxN --pieces L3 --set m=5 --set n=9 --theme paper --size 660x440 -o "$home/2.png"
"$program" render hexagon:16x16x16 --story sample --theme paper --no-caption --no-coordinates --size 440x440 \
    -o "$home/3.png"
convert "$home"/[123].png +append -strip first-sight.png

"$program" render aztec:8 --story sample --show paths --theme paper --no-coordinates --size 520x500 -o "$home/1.png"
"$program" render aztec:18 --story double --theme paper --no-coordinates --size 520x500 -o "$home/2.png"
convert "$home"/[12].png +append -strip paths-and-loops.png

cat >"$home/annotated.dominoscope" <<'END'
{"format": "dominoscope", "version": 2, "kind": "board",
 "board": ["......", "......", "..##..", "..##..", "......", "......"],
 "annotations": [
  {"kind": "outline", "at": "1,1 1,2 2,1 2,2", "color": "accent"},
  {"kind": "text", "at": "2,1", "text": "Two dominoes here can flip", "right": -2, "down": -0.3, "color": "accent"},
  {"kind": "tint", "at": "5,4 5,5 5,6 6,4 6,5 6,6"},
  {"kind": "label", "at": "1,5", "text": "c_1", "math": true},
  {"kind": "label", "at": "4,6", "text": "c_2", "math": true},
  {"kind": "arrow", "at": "1,5 4,6"}],
 "step": 0, "settings": {}}
END
"$program" render "$home/annotated.dominoscope" --step 0 --theme paper --no-caption --no-coordinates --no-embed \
    --width 9cm --dpi 160 -o annotations.png
