# Part of release.sh: all that uses the key. The passphrase is the agent's business alone.
# shellcheck shell=bash disable=SC2154 # release.sh sets the variables.

# An agent that gpg starts must not inherit the folder's lock.
run_gpg() { gpg --batch --no-tty --quiet "$@" 9<&-; }

# Sets fingerprint, and exports the public key, which is all that signatures are checked against.
find_key() {
    fingerprint=$(run_gpg --with-colons --list-keys -- "$key" |
        awk -F: '$1 == "fpr" && previous == "pub" { print $10 } { previous = $1 }') ||
        fail "there is no key $key"
    [[ $fingerprint != *$'\n'* ]] || fail "several keys match $key; give a fingerprint"
    run_gpg --export --export-options export-minimal "$fingerprint" >"$scratch/key.gpg"
}

# sign GPG_ARGUMENT...: with no terminal, a locked key fails at once and does not wait at a prompt.
sign() {
    local prompt=error terminal=
    [[ ! -t 0 ]] || prompt=ask terminal=$(tty)
    GPG_TTY=$terminal run_gpg --yes --pinentry-mode $prompt --local-user "$fingerprint" \
        --digest-algo SHA512 "$@"
}

# Only a signature shows that the key is present, unlocked and not expired.
check_signing() {
    sign --detach-sign --output "$scratch/trial.sig" "$scratch/key.gpg" ||
        fail "cannot sign with $fingerprint. With no terminal, unlock it in the agent first."
}

# check_signature SIGNATURE [FILE]
check_signature() {
    gpgv --keyring "$scratch/key.gpg" "$@" 2>"$scratch/gpgv.log" ||
        fail "$1 is not a good signature by $fingerprint"$'\n'"$(<"$scratch/gpgv.log")"
}
