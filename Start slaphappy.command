#!/bin/sh
# Sets slaphappy up the first time, then starts it and opens the browser. For macOS and Linux.
# Options are passed on to `slaphappy serve`.
set -u
here=$(cd "$(dirname "$0")" && pwd)
home="${XDG_CACHE_HOME:-$HOME/.cache}/slaphappy"
python="$home/python/bin/python"
case "$(uname)" in
  # Finder's PATH may lack what Homebrew and Python's own installer add.
  Darwin) PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:$HOME/.local/bin" ;;
  # A file manager runs this with no window, and so with nothing to read and no way to stop it.
  *) if [ ! -t 0 ] && [ ! -t 1 ] && [ $# = 0 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -z "${SLAPHAPPY_WINDOW:-}" ]; then
      export SLAPHAPPY_WINDOW=1
      for terminal in "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$here/$(basename "$0")"
      done
    fi ;;
esac
PATH="$here:$PATH:$home/uv"

give_up() {
  printf '\n%s\n' "$1" >&2
  if [ -t 0 ]; then printf 'Press Enter to close. ' && read -r _; fi
  exit 1
}

with_own_python() {
  for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    # Apple's is too old, and running it offers to install the developer tools.
    [ "$(uname):$(command -v $name)" = Darwin:/usr/bin/python3 ] && continue
    $name -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
      $name -m venv "$home/python" && return
  done
  return 1
}

with_uv() {
  if ! command -v uv >/dev/null; then
    echo "slaphappy needs Python 3.11 or later, and this computer has none that it can use."
    printf 'Press Enter to fetch one into %s with uv (astral.sh), or close this window. ' "$home"
    read -r _ || return
    { curl -LsSf https://astral.sh/uv/install.sh || wget -qO- https://astral.sh/uv/install.sh; } |
      UV_UNMANAGED_INSTALL="$home/uv" sh
  fi
  UV_PYTHON_INSTALL_DIR="$home/uv/pythons" uv venv --quiet --seed --clear --python '>=3.11' "$home/python"
}

[ -f "$here/pyproject.toml" ] || give_up "Keep this file in the slaphappy folder, with the rest."
wanted=$({ echo "$here"; cat "$here/pyproject.toml" "$here/requirements/run.txt"; } | cksum)
if [ "$(cat "$home/python/ready" 2>/dev/null)" != "$wanted" ] || ! "$python" -I -c 'import slaphappy' 2>/dev/null; then
  echo "Setting slaphappy up. This needs the internet, once, and takes about a minute..."
  rm -rf "$home/python"
  with_own_python || with_uv ||
    give_up "Install Python 3.11 or later from https://www.python.org/downloads/ and start this again."
  (cd "$here" && "$python" -m pip install --quiet --disable-pip-version-check -r requirements/run.txt -e .) ||
    give_up "The set-up did not finish. Check that this computer is online, and start this again."
  echo "$wanted" >"$home/python/ready"
fi

if [ -t 0 ]; then
  # The window stays, so that a reason for stopping can be read.
  "$python" -I -m slaphappy serve --open "$@" || give_up "slaphappy has stopped."
else
  exec "$python" -I -m slaphappy serve --open "$@"
fi
