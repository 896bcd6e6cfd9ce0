#!/usr/bin/env bash
# The part of try-wheel.sh that runs inside a root.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "$0")/newcomer.sh"
readonly portable="/home/newcomer/a folder" bin=/home/newcomer/venv/bin
readonly samples=$portable/share/arenascope/samples

# shows_window NAME [WRAPPER...]: it leaves NAME.png.
shows_window() {
    as_user "${@:2}" $bin/arenascope sample:digits --page live --source "$samples/digits" --screenshot "$1.png"
    expect . find "$1.png" -size +10k
}

heading "Debian $(</etc/debian_version): the tarball, with nothing else installed"
as_user mkdir "$portable"
as_user tar -xf $trial/*.tar.gz -C "$portable" --strip-components 1
expect '^cpu[, ]' "$portable/bin/arenascope-cli" sweep sample:digits --backend cpu,cpu-plain --batches 1 --min-time 0.1
as_user "$portable/bin/arenascope" sample:digits --language de --screenshot tarball.png
expect . find tarball.png -size +10k

heading "The wheel installs"
apt-get update -qq
add python3-venv
as_user python3 -m venv venv
as_user $bin/pip install --quiet --no-index --find-links $trial/wheels $trial/*.whl onnxruntime

heading "A sweep, with the ONNX Runtime of an environment that is not active"
expect '^onnxruntime[, ]' $bin/arenascope-cli sweep sample:digits --backend cpu,onnxruntime --batches 1,8 --min-time 0.1

heading "A folder"
as_user $bin/arenascope-cli predict sample:digits "$samples/digits" --top 1 --output rows.csv
expect '7\.png,.*,7,' cat rows.csv

heading "A video"
as_user $bin/arenascope-cli predict sample:digits "$samples/clip.mp4" --output frames.csv
(($(wc -l </home/newcomer/frames.csv) > 10)) || fail "the video gave too few rows"

heading "Python"
expect '^\(3, 10\)$' $bin/python -c '
import arenascope, numpy
with arenascope.compile("sample:digits", max_batch=4) as program:
    print(program.run({"image": numpy.zeros((3, 1, 16, 16), "float32")})[0].shape)'

heading "The window, with no display"
shows_window offscreen

heading "The window, under X"
add xauth xvfb
shows_window x11 xvfb-run --server-args '-screen 0 1600x1000x24'

heading "The window, under Wayland"
add weston
as_user mkdir -m 700 runtime
export XDG_RUNTIME_DIR=/home/newcomer/runtime
as_user weston --backend=headless-backend.so --socket=trial --width=1600 --height=1000 &>$trial/weston.log &
timeout 30 sh -c "until [ -S $XDG_RUNTIME_DIR/trial ]; do sleep 0.2; done" || fail "Weston did not start"
shows_window wayland QT_QPA_PLATFORM=wayland WAYLAND_DISPLAY=trial

heading "No Qt or OpenCV was installed on the way"
! dpkg-query --show | grep -E 'libqt|opencv' || fail "these could have stood in for the wheel's"
