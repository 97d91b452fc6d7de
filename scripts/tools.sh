# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Sourced, not run.
# Tools go to the user's cache folder; only root installs system packages.

TRUNK_VERSION=0.21.14
BINDGEN_VERSION=0.2.129
PYTHON_TOOLS=(gymnasium==1.4.0 maturin==1.17.2 mypy==2.4.1 pytest==9.2.0 ruff==0.17.5)
TOOLS=${STACKLAB_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/stacklab/tools}
export PATH="$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/bin:$TOOLS/node/bin:$TOOLS/shellcheck/bin:$PATH:$HOME/.cargo/bin"

say() { echo "stacklab: $*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
have_version() { have "$1" && [[ $("$1" --version) == "$1 $2"* ]]; }

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  say "installing ${*:2} from conda-forge into $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  micromamba create -y -q -p "$TOOLS/$1" --override-channels -c conda-forge "${@:2}" >&2
}

# from_crates CRATE VERSION PROGRAM
from_crates() {
  say "installing $1 $2 with cargo into $TOOLS, which takes a few minutes"
  cargo install --locked --debug --force --root "$TOOLS" --version "$2" --bin "$3" "$1"
}

# from_debian PACKAGE: only root can install one.
from_debian() {
  have apt-get && [[ $(id -u) == 0 ]] || return 1
  say "installing the system package $1"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" >&2
}

have_wasm() { have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]; }

need_site_tools() {
  if ! have_wasm && have rustup; then
    say "installing Rust's wasm32-unknown-unknown target"
    rustup target add wasm32-unknown-unknown || true
  fi
  have_wasm || from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    fail "Rust with the wasm32-unknown-unknown target is missing. Install rustup, then run this again."
  hash -r
  have_version trunk $TRUNK_VERSION || from_conda trunk trunk=$TRUNK_VERSION || from_crates trunk $TRUNK_VERSION trunk
  have_version wasm-bindgen $BINDGEN_VERSION || from_crates wasm-bindgen-cli $BINDGEN_VERSION wasm-bindgen
  have wasm-opt || from_conda binaryen binaryen=121 || true
  hash -r
  cargo fetch --locked
}

# The headless shell is Chromium without its windows and menus, which a test would spend half of its time on.
find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    if CHROMIUM=$(command -v "$name") && "$CHROMIUM" --version >/dev/null 2>&1; then
      export CHROMIUM
      return
    fi
  done
  return 1
}

need_browser_tools() {
  have npm || from_conda node nodejs=22 || fail "Node.js 20 or later is missing. Install it, then run this again."
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "installing Playwright and the linters into node_modules"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
  if ! find_chromium && ! { from_debian chromium-headless-shell && find_chromium; }; then
    say "installing Playwright's own Chromium"
    npx playwright install chromium || fail "Chromium is missing. Install the package chromium, or set CHROMIUM to its path."
  fi
}

# Sets FIREFOX if there is one to be had. Without it, its tests are reported as skipped.
want_firefox() {
  local name
  have "${FIREFOX:-firefox}" || have firefox-esr || from_debian firefox-esr || true
  for name in "${FIREFOX:-}" firefox-esr firefox; do
    if FIREFOX=$(command -v "$name") && "$FIREFOX" --version >/dev/null 2>&1; then
      export FIREFOX
      return
    fi
  done
  unset FIREFOX
  say "Firefox is missing, so its tests will be skipped. To run them, install the package firefox-esr."
}

need_lint_tools() {
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    say "installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  have shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck ||
    fail "ShellCheck is missing. Install the package shellcheck, then run this again."
}

# python_environment FOLDER PACKAGE...: a virtual environment among the tools, with these packages in it.
python_environment() {
  local folder=$TOOLS/$1
  shift
  [[ -f $folder/.installed && $(<"$folder/.installed") == "$*" ]] && return
  [[ -x $folder/bin/python ]] || python3 -m venv "$folder"
  say "installing $* into $folder"
  "$folder/bin/python" -m pip install -q "$@" >&2
  echo "$*" >"$folder/.installed"
}

# Python runs the package, the example bot and the tests' mock bots.
need_python_tools() {
  export PATH="$PATH:$TOOLS/python/bin"
  if [[ ! -x $TOOLS/python/bin/python ]] && ! python3 -c 'import ensurepip, sys; assert sys.version_info >= (3, 10)' 2>/dev/null; then
    from_conda python python=3.12 pip || from_debian python3-venv ||
      fail "Python 3.10 or later, with its venv module, is missing. Install the package python3-venv, then run this again."
  fi
  python_environment python "${PYTHON_TOOLS[@]}"
  PYTHON=$TOOLS/python/bin/python
  export PYO3_PYTHON=$PYTHON
}

# build_python_package PROFILE: builds the wheel with that Cargo profile, and unpacks it where Python finds it.
build_python_package() {
  local folder=$PWD/target/wheels/$1
  rm -rf "$folder"
  # With the feature, Cargo keeps this build of PyO3 apart from Clippy's. Otherwise each would undo the other.
  "$TOOLS/python/bin/maturin" build --quiet --profile "$1" --features pyo3/extension-module --interpreter "$PYTHON" \
    --compression-method stored --out "$folder"
  "$PYTHON" -m zipfile --extract "$folder"/*.whl "$folder"
  export PYTHONPATH=$folder
}
