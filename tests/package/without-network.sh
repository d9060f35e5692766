#!/bin/sh
# Runs a command in a network namespace that has loopback and no route.
# X servers there cannot see which display numbers are taken, so they get a socket folder of their own.
set -eu
mkdir -p /tmp/.X11-unix
exec unshare --map-root-user --net --mount \
  sh -c 'ip link set lo up && mount -t tmpfs x11 /tmp/.X11-unix && exec "$@"' sh "$@"
