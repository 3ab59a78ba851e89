#!/bin/sh
# Runs a command with a microphone and a loudspeaker that exist only in a private PulseAudio.
#
#   scripts/rigs/virtual-room.sh [--echo] COMMAND...
#
#   --echo          the microphone also picks up the loudspeaker, ROOM_ECHO_MS (60) later
#   speak           paplay --latency-msec=200 -d "$ROOM_MIC_SINK" words.wav
#   record          parec --latency-msec=30 -d "$ROOM_SPEAKER_MONITOR" --file-format=wav host.wav
#   unplug          pactl unload-module module-remap-source
#   stall           pactl suspend-sink "$ROOM_MIC_SINK" 1
#   server death    kill "$ROOM_SERVER_PID"
#
# The exit status is the command's, or 125 if there is no room. Linux only: it needs Debian's
# pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2, or their like.
set -eu

fail() {
    echo "virtual-room: $1" >&2
    exit 125
}

loopback=
if [ "${1-}" = --echo ]; then
    loopback="load-module module-loopback source=speaker.monitor sink=mic_in adjust_time=0"
    loopback="$loopback latency_msec=${ROOM_ECHO_MS:-60}"
    # Otherwise it follows a microphone that is plugged in again, and the room howls.
    loopback="$loopback source_dont_move=true sink_dont_move=true"
    shift
fi
[ $# -gt 0 ] || fail "usage: virtual-room.sh [--echo] COMMAND..."
for program in pulseaudio pactl setsid setpriv; do
    command -v "$program" >/dev/null || fail "$program is not installed"
done

# Not under TMPDIR, which may be too long for a socket's name. Only this user can enter it.
ROOM_DIR=$(mktemp -d /tmp/room.XXXXXX)
ROOM_SERVER_PID=
leave() {
    if [ -n "$ROOM_SERVER_PID" ] && kill "$ROOM_SERVER_PID" 2>/dev/null; then
        wait "$ROOM_SERVER_PID" || true
    fi
    rm -rf "$ROOM_DIR"
}
trap leave EXIT
trap 'exit 143' HUP INT TERM

# Without norewinds a null sink buffers two seconds, and a new stream waits that long.
sink="module-null-sink rate=48000 channels=1 format=s16le norewinds=1"
cat >"$ROOM_DIR/server.pa" <<END
load-module module-native-protocol-unix socket=$ROOM_DIR/socket auth-anonymous=1 auth-cookie-enabled=0
load-module $sink sink_name=speaker sink_properties=device.description=Room-loudspeaker
load-module $sink sink_name=mic_in sink_properties=device.description=Room-air
load-module module-remap-source source_name=mic master=mic_in.monitor source_properties=device.description=Room-microphone
$loopback
set-default-sink speaker
set-default-source mic
END
printf '%s\n' 'autospawn = no' 'enable-shm = no' >"$ROOM_DIR/client.conf"
printf '%s.default { type pulse }\n' pcm ctl >"$ROOM_DIR/alsa.conf"

unset PULSE_SINK PULSE_SOURCE
export PULSE_SERVER="unix:$ROOM_DIR/socket" PULSE_COOKIE="$ROOM_DIR/cookie"
export PULSE_CLIENTCONFIG="$ROOM_DIR/client.conf" ALSA_CONFIG_PATH="$ROOM_DIR/alsa.conf"
export ROOM_DIR ROOM_SERVER_PID ROOM_MIC_SINK=mic_in ROOM_MIC_SOURCE=mic ROOM_SPEAKER_MONITOR=speaker.monitor

# In a session of its own, Ctrl-C passes the server by. It still ends with this script, however that ends.
env HOME="$ROOM_DIR" XDG_CONFIG_HOME="$ROOM_DIR" XDG_RUNTIME_DIR="$ROOM_DIR" \
    PULSE_RUNTIME_PATH="$ROOM_DIR" PULSE_STATE_PATH="$ROOM_DIR" \
    DBUS_SESSION_BUS_ADDRESS="unix:path=$ROOM_DIR/none" \
    setsid setpriv --pdeathsig TERM \
    pulseaudio -n --file="$ROOM_DIR/server.pa" --daemonize=no --use-pid-file=no --exit-idle-time=-1 \
    --realtime=no --high-priority=no --disable-shm=yes >"$ROOM_DIR/log" 2>&1 </dev/null &
ROOM_SERVER_PID=$!

attempts=400
while [ "$(pactl get-default-source 2>/dev/null)" != mic ]; do
    attempts=$((attempts - 1))
    if [ $attempts = 0 ] || ! kill -0 "$ROOM_SERVER_PID" 2>/dev/null; then
        cat "$ROOM_DIR/log" >&2
        fail "PulseAudio did not start"
    fi
    sleep 0.05
done

# The command runs in the background so that TERM can be passed on. A shell would then take its
# standard input and its Ctrl-C away, so both are given back.
exec 3<&0
env --default-signal=INT,QUIT "$@" <&3 3<&- &
command=$!
trap 'signalled=yes; kill "$command" 2>/dev/null || true' HUP TERM
trap 'signalled=yes' INT
while true; do
    signalled=no status=0
    wait "$command" || status=$?
    [ $signalled = yes ] || exit "$status"
done
