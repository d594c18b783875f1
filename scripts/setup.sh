# shellcheck shell=bash
# What the scripts beside this one share: system packages, and the Python environment in .venv.
# Everything here talks on stderr alone, since stdin and stdout belong to the game.

checkout=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
venv=$checkout/.venv

# shellcheck disable=SC2034
{
    sound_packages=(libportaudio2 libspeexdsp1 espeak-ng libatomic1 ca-certificates)
    compiler_packages=(gcc libc6-dev python3-dev) # evdev has no wheels
}

note() { printf '%s\n' "$*" >&2; }

fail() {
    note "$*"
    exit 1
}

# do_without PART NOTE. Carries on without an optional part, and adds it to the list in $lacking.
lacking=
do_without() {
    lacking+=${lacking:+, }$1
    note "$2"
}

have() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Names this system if the speech packages have no wheels for it. companion/systems.py does the same for pip.
unsupported_system() {
    local version processor oldest=234
    processor=$(uname -m)
    case $(uname) in
    Linux)
        # A Pi can run a 64-bit kernel under a 32-bit system, so uname can't tell.
        ! have dpkg || processor=$(dpkg --print-architecture)
        version=$(getconf GNU_LIBC_VERSION 2>/dev/null) || version="no glibc"
        [[ $processor != arm64 && $processor != aarch64 ]] || oldest=231
        if [[ " arm64 aarch64 amd64 x86_64 " != *" $processor "* ]]; then
            echo "Linux on $processor"
        elif ! [[ $version =~ ([0-9]+)\.([0-9]+) ]] || ((BASH_REMATCH[1] * 100 + BASH_REMATCH[2] < oldest)); then
            echo "Linux with $version"
        fi
        ;;
    Darwin)
        version=$(sw_vers -productVersion)
        if [ "$processor" != arm64 ]; then
            echo "an Intel Mac"
        elif ((${version%%.*} < 15)); then
            echo "macOS $version"
        fi
        ;;
    MINGW* | MSYS* | CYGWIN*) echo Windows ;;
    *) uname ;;
    esac
}

require_supported_system() {
    local system
    system=$(unsupported_system)
    [ -z "$system" ] || fail "This is $system, and the companion needs 64-bit Linux with glibc 2.34 or later" \
        "(Raspberry Pi OS Bookworm, Debian 12, Ubuntu 22.04, or newer), or macOS 15 or later on Apple silicon."
}

package_installed() {
    [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -cx installed)" != 0 ]
}

missing_packages() {
    local package
    for package; do package_installed "$package" || echo "$package"; done
}

# Installs those that are missing. It never removes a package to make room.
install_packages() {
    local missing
    missing=$(missing_packages "$@" | xargs)
    [ -n "$missing" ] || return 0
    if [ "$EUID" = 0 ] || have sudo; then
        note "Installing $missing"
        as_root apt-get update -qq </dev/null >&2 || true # One stale source should not stop the others.
        # shellcheck disable=SC2086
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -o DPkg::Lock::Timeout=120 \
            --no-install-recommends --no-remove $missing </dev/null >/dev/null && return 0
    fi
    note "Some packages are missing. As root, run: apt-get install $missing"
    return 1
}

find_python() {
    local python
    for python in python3 python3.13 python3.12 python3.11; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return 0
        fi
    done
    return 1
}

# Takes Debian's names. A missing package is not fatal, because typing works without any.
prepare_system() {
    require_supported_system
    if have apt-get; then
        [ -x "$venv/bin/python" ] || find_python >/dev/null || set -- python3 python3-venv "$@"
        install_packages "$@" || true
    elif [ -d "$venv" ]; then
        return 0
    elif [ "$(uname)" = Darwin ]; then
        note "On macOS, this needs Python 3.11 or later, eSpeak NG and SpeexDSP:" \
            "brew install python@3.13 espeak-ng speexdsp"
    else
        note "This needs Python 3.11 or later, and your system's equivalents of Debian's $*"
    fi
}

# Changes when the dependencies do, or the checkout moves, or Python is upgraded.
fingerprint() {
    {
        echo "$checkout"
        "$venv/bin/python" --version
        cat "$checkout/pyproject.toml" "$checkout/requirements.lock"
    } 2>&1 | cksum
}

make_venv() {
    [ -e "$venv/bin/pip" ] || "$venv/bin/python" -m ensurepip --default-pip >/dev/null 2>&1 || true # uv leaves it out
    # A .venv that was moved, or whose Python was upgraded, no longer works.
    if ! "$venv/bin/pip" --version >/dev/null 2>&1 || ! grep -qF "$venv/" "$venv/bin/pip"; then
        local python
        python=$(find_python) || fail "There is no Python 3.11 or later with its venv module: install it, and try again."
        "$python" -m venv --clear "$venv" >&2 || fail "Can't make $venv: check its permissions and the free space."
    fi
}

# Installs the project with one extra ("core" for none), unless that is done already. pip's words go to a log.
install_extra() {
    local stamp=$venv/.installed-$1 target=$checkout lock=/dev/null
    [ "$(cat "$stamp" 2>/dev/null)" != "$(fingerprint)" ] || return 0
    make_venv
    [ "$1" = core ] || target="${checkout}[$1]"
    [ "$(uname)" != Linux ] || lock=$checkout/requirements.lock
    [ "$1" != core ] || note "Installing the Python packages; the first time, this takes a few minutes"
    "$venv/bin/python" -m pip install --disable-pip-version-check --constraint "$lock" --editable "$target" \
        </dev/null >"$venv/pip.log" 2>&1 && fingerprint >"$stamp"
}

require_extras() {
    local extra
    for extra in core "$@"; do
        install_extra "$extra" || fail "pip can't install the $extra packages: check the network; $venv/pip.log says more."
    done
}

# The natural voice is a nicety, so any failure is one line and the plain voice takes over.
try_piper() {
    local instead="Using the plain voice, since Piper can't be set up"
    if ! install_extra piper; then
        do_without "the Piper voice" "$instead: pip failed; $venv/pip.log says more."
    else
        try_model piper "the Piper voice" "$instead"
    fi
}

try_meaning() {
    try_model meaning "the meaning model" \
        "Understanding only the listed sentences, since the meaning model can't be fetched"
}

# try_model NAME PART INSTEAD. The progress bar, on stdout, goes to the terminal, while a failure's line is caught.
try_model() {
    local cause
    { cause=$("$venv/bin/companion" models get "$1" --quiet </dev/null 2>&1 >&3); } 3>&2 ||
        do_without "$2" "$3: ${cause#companion: }"
}

# The package refuses to be installed beside PulseAudio, so the tests get its files in .venv.
unpack_pipewire_alsa() (
    ! package_installed pipewire-alsa && [ ! -d "$venv/pipewire-alsa" ] || exit 0
    cd "$(mktemp -d)" && trap 'rm -r "$PWD"' EXIT || exit
    download() { apt-get download -qq pipewire-alsa 2>/dev/null; }
    { download || { as_root apt-get update -qq </dev/null >&2 && download; }; } &&
        dpkg-deb --extract pipewire-alsa_*.deb "$venv/pipewire-alsa"
)

prepare_for_tests() {
    prepare_system "${sound_packages[@]}" "${compiler_packages[@]}" pulseaudio-utils libasound2-plugins strace
    # The virtual sound card goes in apart, since some PipeWire packages refuse to live beside it.
    ! have apt-get || install_packages pulseaudio || true
    require_extras piper button test
    ! have apt-get || { install_packages pipewire wireplumber dbus && unpack_pipewire_alsa; } ||
        note "The PipeWire tests will be skipped."
    "$venv/bin/companion" models get meaning --quiet
}
