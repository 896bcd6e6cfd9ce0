#!/usr/bin/env bash
# The part of try-in-clean-root.sh that runs inside the root.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "$0")/newcomer.sh"
readonly digits=/usr/share/arenascope/samples/digits

install -D -m 644 $trial/repository/arenascope.gpg /etc/apt/keyrings/arenascope.gpg
echo "deb [signed-by=/etc/apt/keyrings/arenascope.gpg] file:$trial/repository ./" \
    >/etc/apt/sources.list.d/arenascope.list
apt-get update -qq --error-on=any

heading "A package with one byte changed is rejected"
package=$trial/repository/$(apt-cache show --no-all-versions arenascope | sed -n 's/^Filename: //p')
cp "$package" $trial/intact.deb
# This is a digit of an archive member's date, so dpkg itself would notice nothing.
printf 9 | dd of="$package" bs=1 seek=24 conv=notrunc status=none
! add arenascope 2>$trial/output || fail "apt installed it"
grep 'Hash Sum mismatch' $trial/output || fail "apt failed for another reason: $(<$trial/output)"
[[ ! -e /usr/bin/arenascope ]] || fail "it was unpacked"
mv $trial/intact.deb "$package"

heading "The intact package installs"
add arenascope
expect '^Back ends.* onnxruntime' arenascope-cli --version

heading "A sweep"
expect '^onnxruntime[, ]' arenascope-cli sweep sample:digits --backend cpu,onnxruntime --batches 1,8

heading "A folder"
as_user arenascope-cli predict sample:digits $digits --top 1 --output rows.csv
expect '7\.png,.*,7,' cat rows.csv

heading "The window, with no display"
as_user arenascope sample:digits --screenshot offscreen.png
expect . find offscreen.png -size +10k

heading "The window, under X"
add xauth xvfb
as_user xvfb-run arenascope sample:digits --page live --source $digits --screenshot xvfb.png
expect . find xvfb.png -size +10k

if apt-cache show arenascope-cuda &>/dev/null; then
    heading "The CUDA add-on does no harm without NVIDIA's libraries"
    add arenascope-cuda
    expect 'cuda' arenascope-cli --version
fi

heading "An outside project"
add libarenascope-dev cmake g++ libstb-dev make
as_user cmake -S $trial/classify -B classify --log-level=WARNING
as_user cmake --build classify
for backend in cpu onnxruntime; do
    expect '^class 7$' classify/classify sample:digits $digits/7.png $backend
done

heading "Removal leaves nothing"
apt-get purge -y -qq arenascope >>$trial/apt.log
left=$(find /usr -iname '*arenascope*')
[[ -z $left ]] || fail "left behind: $left"
