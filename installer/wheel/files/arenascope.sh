#!/bin/sh
# Starts the window with its own plugins and font. Another Qt's plugins would load that Qt too.
prefix=$(dirname "$(dirname "$(readlink -f "$0")")")
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_QPA_FONTDIR
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$prefix/share/arenascope/fonts/fonts.conf}"
exec "$prefix/libexec/arenascope" "$@"
