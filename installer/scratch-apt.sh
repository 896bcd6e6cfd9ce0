#!/usr/bin/env bash
# scratch-apt.sh SCRATCH REPOSITORY KEY_FILE ARGUMENT...
# Runs apt-get in SCRATCH, where it knows that repository alone and none of this system's settings.
set -euo pipefail

mkdir -p "$1"/{etc/apt/{apt.conf.d,preferences.d},var/lib/apt/lists/partial,var/cache/apt/archives/partial}
scratch=$(readlink -f "$1")
ln -sfT "$(realpath -s "$2")" "$scratch/repository" # A source's address cannot have a space.
cp "$3" "$scratch/key.gpg"
cd "$scratch"
touch status
echo "deb [signed-by=$scratch/key.gpg] copy:$scratch/repository ./" >etc/apt/sources.list
cat >apt.conf <<TEXT
Dir "$scratch";
Dir::State::status "$scratch/status";
APT::Sandbox::User "$(id -un)";
APT::Update::Error-Mode "any";
TEXT
APT_CONFIG=$scratch/apt.conf exec apt-get -qq "${@:4}"
